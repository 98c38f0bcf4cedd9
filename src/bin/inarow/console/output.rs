//! What both kinds of line-by-line game print.

use std::io::{self, Write};

use inarow::app::lang::{Lang, sentence};
use inarow::app::session::Session;
use inarow::app::study::review_pace;
use inarow::app::text::{game as words, players};
use inarow::app::voice::Voice;
use inarow::solver::Limits;
use inarow::{Game, Position};

use crate::diagram::STRONG;
use crate::{files, report};

pub fn say(message: &str) -> io::Result<()> {
    writeln!(anstream::stdout(), "{message}")
}

pub fn say_refusal(cause: &str, lang: Lang) -> io::Result<()> {
    say(&sentence(lang, cause))
}

pub fn say_title(game: Game, voice: Voice) -> io::Result<()> {
    say(&format!("{STRONG}inarow {game}{STRONG:#}  {}", words::rule(voice, game)))
}

pub fn say_goodbye(lang: Lang) -> io::Result<()> {
    say(&tr!(lang, "End of input. Goodbye.", "输入结束，再见。"))
}

pub fn line_up(lang: Lang, [x, o]: [String; 2]) -> String {
    tr!(lang, "X: {x}. O: {o}.", "X：{x}。O：{o}。")
}

/// Whose turn it is, or the result and the score.
pub fn standing(session: &Session, voice: Voice) -> String {
    let standing = format!("{STRONG}{}{STRONG:#}", words::standing(voice, session));
    if !session.is_over() {
        return standing;
    }
    let lines = [players::headline(voice.lang, session), standing, words::score(voice, session)];
    lines.join("\n").trim_start().to_owned()
}

pub fn say_review(game: &Position, limits: &Limits, voice: Voice) -> io::Result<()> {
    let review = report::review(game, &limits.clone().with_time(review_pace(game)), voice.lang);
    say(&report::lines(&review, voice))
}

/// Without a name, the file is given a new one.
pub fn say_saved(name: &str, session: &Session, lang: Lang) -> io::Result<()> {
    let path = match name.trim() {
        "" => files::fresh_name(session.position().game()).into(),
        name => files::typed_path(name),
    };
    match files::save(&path, session, lang) {
        Ok(done) => say(&done),
        Err(cause) => say_refusal(&cause, lang),
    }
}
