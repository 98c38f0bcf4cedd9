//! From a request to its reply.

use web_time::Instant;

use crate::Game;
use crate::app::choice::{self, CLOCKS, Choice, FIVES, GAMES, OPPONENTS, Start};
use crate::app::import::{self, Opened};
use crate::app::lang::{Key, LABELS, Lang, Text};
use crate::app::opponent::{Opponents, REPLY_TIME};
use crate::app::picture;
use crate::app::protocol::{
    Catalogue, ClockOption, GameOption, GameReply, GameRequest, Listed, OpponentOption,
    PasteRequest, PictureRequest, Reply, Request, StudyReply, StudyRequest,
};
use crate::app::refused::Refused;
use crate::app::session::{Refusal, Session};
use crate::app::sitting::Study;
use crate::app::text::{game as words, swap2};
use crate::app::view::Summary;
use crate::app::voice::{Style, Voice};
use crate::coach::Analyst;
use crate::record::{self, Contents};
use crate::search::Limits;

/// What a host lends the service for one request.
pub struct Host<'a> {
    pub lang: Lang,
    pub style: Style,
    /// For a search.
    pub limits: &'a Limits,
    pub opponents: &'a mut Opponents,
    /// If it is the one that the last search had, analysis goes on from there.
    pub analyst: &'a mut Analyst,
}

pub fn serve(request: Request, host: Host) -> Result<Reply, Refused> {
    let Host { lang, style, limits, opponents, analyst } = host;
    match request {
        Request::Think(GameRequest { save, .. }) => {
            let (mut session, _) = import::open(&save)?;
            let (seat, command) = opponents.reply(&session, limits).ok_or(Refusal::NotYourTurn)?;
            session.apply(seat, command, Instant::now())?;
            Ok(Reply::Game(Box::new(GameReply::of(&session, lang, style))))
        }
        Request::Search(search) => {
            Ok(Reply::Found(Box::new(search.run(analyst, limits, opponents.seed()))))
        }
        other => serve_at_once(other, lang, style, record::decode),
    }
}

/// The requests that take no search. A host that calls only this is spared the code of the searches.
pub(super) fn serve_at_once(
    request: Request,
    lang: Lang,
    style: Style,
    decode: fn(&[u8]) -> String,
) -> Result<Reply, Refused> {
    let show = |session: &Session| Reply::Game(Box::new(GameReply::of(session, lang, style)));
    Ok(match request {
        Request::Catalogue => Reply::Catalogue(catalogue(style)),
        Request::Describe(choice) => Reply::Rule { rule: choice.description(lang, style)? },
        Request::Start(choice) => match choice.start()? {
            Start::Here(session) => show(&session),
            Start::Online(create) => Reply::Create { create },
        },
        Request::Link(link) => show(&link.open()?),
        Request::Open(bytes) => list(import::all_records(
            &Contents::decoded_by(&bytes, decode),
            Default::default(),
            style,
        )?)?,
        Request::Paste(PasteRequest { text, game }) => list(import::pasted(&text, game, style)?)?,
        Request::Picture(request) => {
            let PictureRequest { position, numbers } = *request;
            Reply::Picture {
                svg: picture::svg(&position, style.voice(lang, position.game()), numbers),
            }
        }
        Request::Lesson(request) => {
            Reply::Lesson(request.answer(style.voice(lang, request.position.game())))
        }
        Request::Command(GameRequest { save, command }) => {
            let (mut session, _) = import::open(&save)?;
            if let Some(command) = command {
                session.submit(command, Instant::now())?;
            }
            show(&session)
        }
        Request::Study(request) => Reply::Study(Box::new(study(*request, lang, style)?)),
        Request::Think(_) | Request::Search(_) => {
            return Err(refused!(Invalid, HostDoesNotSearch));
        }
    })
}

fn study(request: StudyRequest, lang: Lang, style: Style) -> Result<StudyReply, Refused> {
    let StudyRequest { subject, study, steps } = request;
    let mut study = study.unwrap_or_else(|| Study::new(subject.clone()));
    study.follow(subject);
    let voice = style.voice(lang, study.shown().game());
    for step in steps {
        study.take(step, voice)?;
    }
    let save = study.take_changes();
    Ok(StudyReply {
        view: study.view(lang, style),
        save,
        study: (!study.is_idle()).then_some(study),
    })
}

fn list(records: Vec<Opened>) -> Result<Reply, Refused> {
    let listed = |(record, notes): Opened| {
        let session = import::session_or_study(record)?;
        Ok(Listed {
            save: session.save(),
            summary: Lang::BOTH.map(|lang| Summary::of(&session, lang)),
            notes,
        })
    };
    Ok(Reply::Games { games: records.into_iter().map(listed).collect::<Result<_, Refused>>()? })
}

fn catalogue(style: Style) -> Catalogue {
    let label = |&label: &Key| (label.name(), Text::of(|lang| label.text(lang)));
    let game = |value: &'static str| {
        let game = value.parse().expect("a preset is a game");
        let name = Text::of(|lang| words::name(lang, game));
        GameOption {
            value,
            name,
            rule: Text::of(|lang| words::rule(style.voice(lang, game), game)),
        }
    };
    let five = |(value, label): (_, Key)| GameOption {
        name: Text::of(|lang| label.text(lang)),
        ..game(value)
    };
    let starters = |opponent: choice::Opponent, game| {
        [0, 1].map(|at| {
            Text::of(|lang| opponent.starters(Style::default().voice(lang, game))[at].clone())
        })
    };
    let opponent = |value: choice::Opponent| OpponentOption {
        value,
        name: Text::of(|lang| value.name(lang)),
        starters: starters(value, Game::TIC_TAC_TOE),
        stone_starters: starters(value, Game::GOMOKU),
    };
    let clock =
        |value| ClockOption { value, name: Text::of(|lang| choice::clock_name(lang, value)) };
    Catalogue {
        labels: LABELS.iter().map(label).collect(),
        games: GAMES.map(game).into(),
        fives: FIVES.map(five).into(),
        swap2: Text::of(|lang| swap2::summary(Voice::plain(lang))),
        opponents: OPPONENTS.map(opponent).into(),
        clocks: CLOCKS.map(clock).into(),
        usual_choice: Choice::default(),
        reply_ms: REPLY_TIME.as_millis() as u64,
    }
}
