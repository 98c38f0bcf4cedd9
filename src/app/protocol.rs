//! The page's requests and replies. Whoever answers keeps nothing: the page holds a game as its
//! saved record, and a study as it was last given, and sends them along.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::app::choice::{Choice, Opponent};
use crate::app::import::Link;
use crate::app::lang::{Lang, Text};
use crate::app::lesson::{Lesson, LessonRequest};
use crate::app::network::{NewGame, TimeControl};
use crate::app::refused::{Refused, parse_json};
use crate::app::session::{Command, Session};
use crate::app::sitting::{Finding, Search, Step, Study, StudyView, Subject};
use crate::app::view::{GameView, Summary};
use crate::app::voice::Style;
use crate::{Game, Position};

pub enum Request {
    /// The words and choices that never change.
    Catalogue,
    /// The rule of the game that a choice names.
    Describe(Choice),
    Start(Choice),
    Link(Link),
    /// A file, as it is.
    Open(Vec<u8>),
    Paste(PasteRequest),
    Picture(Box<PictureRequest>),
    Lesson(Box<LessonRequest>),
    /// Applies a command to a game, or without one only shows it.
    Command(GameRequest),
    /// Lets the computer take its turn.
    Think(GameRequest),
    Study(Box<StudyRequest>),
    Search(Box<Search>),
}

#[derive(Deserialize)]
pub struct GameRequest {
    pub save: String,
    pub command: Option<Command>,
}

#[derive(Deserialize)]
pub struct PasteRequest {
    pub text: String,
    /// The one on the screen.
    pub game: Game,
}

#[derive(Deserialize)]
pub struct PictureRequest {
    pub position: Position,
    pub numbers: bool,
}

#[derive(Deserialize)]
pub struct StudyRequest {
    pub subject: Subject,
    pub study: Option<Study>,
    pub steps: Vec<Step>,
}

impl Request {
    pub fn parse(name: &str, body: &[u8]) -> Result<Request, Refused> {
        Ok(match name {
            "catalogue" => Request::Catalogue,
            "describe" => Request::Describe(parse_json(body)?),
            "start" => Request::Start(parse_json(body)?),
            "link" => Request::Link(parse_json(body)?),
            "open" => Request::Open(body.to_vec()),
            "paste" => Request::Paste(parse_json(body)?),
            "picture" => Request::Picture(parse_json(body)?),
            "lesson" => Request::Lesson(parse_json(body)?),
            "command" => Request::Command(parse_json(body)?),
            "think" => Request::Think(parse_json(body)?),
            "study" => Request::Study(parse_json(body)?),
            "search" => Request::Search(parse_json(body)?),
            _ => {
                return Err(refused!(Invalid, NoSuchRequest));
            }
        })
    }

    /// Whether the request of this name may keep a core busy.
    pub fn is_search(name: &str) -> bool {
        matches!(name, "think" | "search" | "lesson")
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Catalogue(Catalogue),
    Rule {
        rule: String,
    },
    Game(Box<GameReply>),
    /// The choice was a network game, which a server has to be asked for.
    Create {
        create: NewGame,
    },
    /// Of a file, or of what was pasted.
    Games {
        games: Vec<Listed>,
    },
    Picture {
        svg: String,
    },
    Lesson(Lesson),
    Study(Box<StudyReply>),
    Found(Box<Finding>),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    pub labels: BTreeMap<&'static str, Text>,
    pub games: Vec<GameOption>,
    /// The rules of the last game.
    pub fives: Vec<GameOption>,
    pub opponents: Vec<OpponentOption>,
    pub clocks: Vec<ClockOption>,
    pub swap2: Text,
    pub usual_choice: Choice,
    pub reply_ms: u64,
}

#[derive(Serialize)]
pub struct GameOption {
    pub value: &'static str,
    pub name: Text,
    pub rule: Text,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OpponentOption {
    pub value: Opponent,
    pub name: Text,
    pub starters: [Text; 2],
    /// The same on a board with stones.
    pub stone_starters: [Text; 2],
}

#[derive(Serialize)]
pub struct ClockOption {
    pub value: Option<TimeControl>,
    pub name: Text,
}

#[derive(Serialize)]
pub struct GameReply {
    pub view: GameView,
    /// What to send with a request about the study.
    pub subject: Subject,
    /// What to show until the page has a study of its own.
    pub idle: StudyView,
    /// For the list of games, in both languages.
    pub summary: [Summary; 2],
    /// Of a game at one screen.
    pub save: Option<String>,
    /// Of a network game.
    pub revision: Option<u64>,
}

#[derive(Serialize)]
pub struct Listed {
    pub save: String,
    pub summary: [Summary; 2],
    /// What should be said about it, and with the first about its file.
    pub notes: Vec<Text>,
}

impl GameReply {
    pub fn of(session: &Session, lang: Lang, style: Style) -> GameReply {
        let subject = Subject::of(session);
        GameReply {
            view: GameView::of(session, lang, style, Instant::now()),
            idle: Study::new(subject.clone()).view(lang, style),
            subject,
            summary: Lang::BOTH.map(|lang| Summary::of(session, lang)),
            save: (!session.is_networked()).then(|| session.save()),
            revision: None,
        }
    }
}

#[derive(Serialize)]
pub struct StudyReply {
    /// `None` while it is idle.
    pub study: Option<Study>,
    pub view: StudyView,
    /// The game's record, if the study has changed it.
    pub save: Option<String>,
}
