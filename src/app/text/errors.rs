//! Why something was refused. The English for the library's errors is their own.

use crate::solver::CountError;
use crate::{Game, MoveError, PositionError, Side};

use crate::app::lang::Lang;
use crate::app::session::Refusal;
use crate::app::voice::Voice;

pub fn last_column(game: Game) -> char {
    char::from(b'a' + game.width() as u8 - 1)
}

pub fn bad_move(voice: Voice, error: &MoveError) -> String {
    match *error {
        MoveError::Forbidden { cell, foul } => {
            let cell = voice.cell(cell);
            let black = voice.side(Side::X);
            let foul = super::game::foul(voice.lang, foul);
            say!(
                voice,
                "{cell} is forbidden for {black}: it makes {foul}",
                "{cell} 是 {black} 的{foul}禁手"
            )
        }
        MoveError::Taken(cell) => match voice.lang {
            Lang::En => MoveError::Taken(voice.cell(cell)).to_string(),
            Lang::Zh => format!("{} 已经有棋子了，请选一个空格", voice.cell(cell)),
        },
        _ if voice.lang == Lang::En => error.to_string(),
        MoveError::NotACell(ref text) => format!("“{text}”不是格子；请输入列字母和行号，例如 b2"),
        MoveError::OffBoard { ref cell, game } => {
            let last = last_column(game);
            let rows = game.height();
            format!("{cell} 不在棋盘上；列为 a 到 {last}，行为 1 到 {rows}")
        }
        MoveError::GameOver => "对局已经结束，不能再落子".to_owned(),
    }
}

pub fn bad_position(lang: Lang, error: &PositionError) -> String {
    match error {
        _ if lang == Lang::En => error.to_string(),
        PositionError::Move { number, cause } => {
            format!("第 {number} 手：{}", bad_move(Voice::plain(lang), cause))
        }
        PositionError::Character(character) => {
            format!("棋盘里不能有 {character:?}；请用 X、O 和表示空格的点，例如 XO./.X./...")
        }
        PositionError::CellCount { found, game } => {
            format!("棋盘有 {found} 格，而 {game} 应有 {} 格", game.cell_count())
        }
        PositionError::RowLength { row, found, game } => {
            format!("第 {row} 行有 {found} 格，而 {game} 每行应有 {} 格", game.width())
        }
        PositionError::StoneCounts { x, o, first } => {
            format!("棋子数不对：X 有 {x} 个，O 有 {o} 个；{first} 先手，应与对方一样多或多一个")
        }
        PositionError::BothCompleted => "双方都已连成，但一方连成时对局就结束了".to_owned(),
        PositionError::PlayedOn(side) => format!("{side} 已经连成，但从棋子数看对方之后还落了子"),
        PositionError::NoLastMove(side) => {
            format!("{side} 连成的几处不可能由最后一子同时完成，对局早该结束了")
        }
    }
}

pub fn uncounted(lang: Lang, error: CountError) -> String {
    match (error, lang) {
        (CountError::Memory { .. }, Lang::En) => {
            format!("{error}; choose a smaller game or raise --memory")
        }
        (CountError::Memory { game, megabytes }, Lang::Zh) => {
            format!(
                "{game} 的局面太多，{megabytes} MB 内存放不下；请换小一些的棋盘，或调大 --memory"
            )
        }
        (CountError::TooLarge(game), Lang::Zh) => {
            format!("{game} 太大，无法统计；上限是 64 格、2^128 局")
        }
        _ => error.to_string(),
    }
}

pub fn refusal(voice: Voice, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Move(error) => bad_move(voice, error),
        Refusal::NotYourTurn => say!(voice, "it is not your turn", "还没轮到你"),
        Refusal::MustChoose => {
            say!(voice, "choose a side before the next stone", "请先选定执哪一方，再落子")
        }
        Refusal::NoSuchChoice => {
            say!(voice, "there is no such choice to make now", "现在没有这个选项")
        }
        Refusal::NoSwap2Here => say!(
            voice,
            "Swap2 is for five in a row, from an empty board, with X first",
            "Swap2 只用于五子棋类对局，须从空棋盘开始，且 X 先行"
        ),
        Refusal::OutOfDate => say!(voice, "the board has changed since", "棋盘已经变了"),
        Refusal::NothingToUndo => say!(voice, "there is no move to take back", "没有可悔的棋"),
        Refusal::NoOffer => say!(voice, "there is no such offer", "没有这样的提议"),
        Refusal::StillPlaying => say!(voice, "the game is not over yet", "对局还没有结束"),
        Refusal::NoOpponent => say!(voice, "nobody has taken the other seat yet", "对手还没有入座"),
        Refusal::NeedsConsent => {
            say!(voice, "your opponent has to agree to that", "这需要对手同意")
        }
        Refusal::NobodyToAsk => {
            say!(voice, "offers are for network games", "只有联网对局才能向对方提议")
        }
        Refusal::OnlyARecord => say!(
            voice,
            "this is a record, in which you can try any move but play no game",
            "这是一份棋谱，可以随意摆变化，但不是对局"
        ),
        Refusal::Watching => say!(voice, "you are watching, not playing", "你正在观战，不能操作"),
    }
}
