//! The terminal's events. On Windows a paste arrives as keys, each of which would be a command.

use std::io;
use std::time::Duration;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};

/// Keys that follow each other more closely than this were not typed.
const GAP: Duration = Duration::from_millis(10);
/// Fewer may be keys that were pressed together, or a word from an input method.
const SHORTEST_PASTE: usize = 5;

/// A resize is heard of only from the first look at the events on, so that must come before any drawing.
pub fn listen() -> io::Result<()> {
    event::poll(Duration::ZERO).map(drop)
}

/// Waits for the next events.
pub fn read() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    if !cfg!(windows) || typed(&burst[0]).is_none() {
        return Ok(burst);
    }
    while event::poll(GAP)? {
        burst.push(event::read()?);
    }
    Ok(as_paste(&burst).map_or(burst, |text| vec![Event::Paste(text)]))
}

fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_event().filter(|key| key.kind != KeyEventKind::Release)?;
    match key.code {
        _ if key.modifiers == KeyModifiers::CONTROL && key.code != KeyCode::Enter => None,
        KeyCode::Char(typed) => Some(typed),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

fn as_paste(burst: &[Event]) -> Option<String> {
    let text = Vec::from_iter(burst.iter().filter_map(typed));
    // A key that is held down repeats one character.
    (text.len() >= SHORTEST_PASTE && text.iter().any(|&each| each != text[0]))
        .then(|| String::from_iter(text))
}

#[test]
fn a_burst_of_keys_is_a_paste_unless_it_is_short_or_one_key_held_down() {
    use event::KeyEvent;
    let burst = |text: &str| {
        let code = |typed| if typed == '\n' { KeyCode::Enter } else { KeyCode::Char(typed) };
        let key = |typed, kind| KeyEvent::new_with_kind(code(typed), KeyModifiers::NONE, kind);
        let both =
            |typed| [KeyEventKind::Press, KeyEventKind::Release].map(|kind| key(typed, kind));
        as_paste(&Vec::from_iter(text.chars().flat_map(both).map(Event::Key)))
    };
    assert_eq!(burst("g8 h9\n棋").as_deref(), Some("g8 h9\n棋"));
    assert_eq!([burst("h8\n"), burst(",,,,,,,")], [None, None]);
}
