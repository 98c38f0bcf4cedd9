//! Swap2 as the protocol has it: one `SWAP2BOARD` and one reply for each of a player's turns.

use std::time::Instant;

use inarow::app::balance::half_of;
use inarow::app::opponent::Opponents;
use inarow::app::session::{Command, Opening, Pick, Player, Session};
use inarow::engine::Level;
use inarow::solver::Limits;
use inarow::{Cell, Position, Side, normalize};

use super::notation::{parse_cell, spell};

/// The reply to `SWAP2BOARD` and the side that the engine then plays. Its stones are added.
pub fn answer(
    position: &mut Position,
    limits: &Limits,
    seed: u64,
) -> Result<(String, Side), String> {
    let given = position.moves().len();
    let mut session = negotiated(position).ok_or("SWAP2BOARD takes no stones, three or five")?;
    let me = session.turn().ok_or("the game is over")?;
    let mut opponents = Opponents::new(seed);
    // A turn has at most two searches: a choice, and then a stone.
    let limits = half_of(limits);
    while session.turn() == Some(me)
        && let Some((seat, command)) = opponents.reply(&session, &limits)
    {
        session.apply(seat, command, Instant::now()).map_err(|refusal| format!("{refusal:?}"))?;
    }
    *position = session.position().clone();
    let placed: Vec<_> = position.moves()[given..].iter().map(|&cell| spell(cell)).collect();
    let reply = if placed.is_empty() { "SWAP".to_owned() } else { placed.join(" ") };
    Ok((reply, session.side_of(me)))
}

/// The opening in which these stones stand at the start of a turn.
fn negotiated(position: &Position) -> Option<Session> {
    let players = [Level::Best; 2].map(Player::Computer);
    let session = Session::new(position.after_moves(0), players);
    let mut session = session.opening_with(Some(Opening::Swap2)).ok()?;
    let commands = match position.moves() {
        stones @ ([] | [_, _, _]) => moves(stones, 0).collect::<Vec<_>>(),
        stones @ [_, _, _, _, _] => moves(&stones[..3], 0)
            .chain([Command::Choose(Pick::Add)])
            .chain(moves(&stones[3..], 3))
            .collect(),
        _ => return None,
    };
    for command in commands {
        session.apply(session.turn()?, command, Instant::now()).ok()?;
    }
    Some(session)
}

fn moves(cells: &[Cell], first_ply: usize) -> impl Iterator<Item = Command> {
    cells.iter().zip(first_ply..).map(|(&cell, ply)| Command::Move { cell, ply })
}

pub fn request(position: &Position) -> String {
    let lines: String = position.moves().iter().map(|&cell| spell(cell) + "\r\n").collect();
    format!("SWAP2BOARD\r\n{lines}DONE")
}

/// What another engine's reply means. `None` if it is no reply to this position.
pub fn commands(position: &Position, reply: &str) -> Option<Vec<Command>> {
    let reply = normalize(reply);
    let cells = reply.split_whitespace().filter(|&word| word != "swap");
    let cells: Vec<_> =
        cells.map(|word| parse_cell(position.game(), word).ok()).collect::<Option<_>>()?;
    let ply = position.moves().len();
    let pick = match (ply, cells.len()) {
        (0, 3) => None,
        (3 | 5, 0) => Some(Pick::Take(Side::X)),
        (3 | 5, 1) => Some(Pick::Take(Side::O)),
        (3, 2) => Some(Pick::Add),
        _ => return None,
    };
    Some(pick.map(Command::Choose).into_iter().chain(moves(&cells, ply)).collect())
}
