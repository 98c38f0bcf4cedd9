//! What is wrong with a record. The English is the library's own.

use crate::record::{self, Format, Problem, ReadError, Record, Warning, WriteError};
use crate::{GameError, MoveError, Side, State};

use super::errors;
use crate::app::lang::Lang;
use crate::app::voice::Voice;

const FORMATS: &str = "可以读取 SGF、PSQ、PlayOK、RenjuNet 的 XML、C5、弈心的 .sav 和 .pos、\
    Gomocalc 链接、inarow 的 JSON、棋盘图，以及 h8 i9 这样的着法列表";

pub fn bad_record(lang: Lang, error: &ReadError) -> String {
    let line = error.line;
    let cause = problem(lang, &error.problem);
    match error.problem {
        // These are about the whole file.
        Problem::NoGames | Problem::OtherFormat(_) => cause,
        _ => tr!(lang, "line {line}: {cause}", "第 {line} 行：{cause}"),
    }
}

pub fn problem(lang: Lang, problem: &Problem) -> String {
    match problem {
        _ if lang == Lang::En => problem.to_string(),
        Problem::NoGames => format!("这里没有棋谱；{FORMATS}"),
        Problem::OtherFormat(name) => format!("不支持这个文件的格式（{name}）；{FORMATS}"),
        Problem::TooLarge => "文本太大了，上限是 64 MB".to_owned(),
        Problem::GameTooLarge => "这一局太大了，上限是 4 MB、20 万个属性值".to_owned(),
        Problem::LineTooLong => "这一行（或这份着法列表）太长了，上限是 64 kB".to_owned(),
        Problem::Unclosed => "从这里开始的棋谱不完整：缺少 ] 或 )".to_owned(),
        Problem::Unreadable(text) => format!("无法识别“{text}”"),
        Problem::Game(error) => bad_game(lang, error),
        Problem::Position(error) => errors::bad_position(lang, error),
        Problem::OutOfTurn(number) => format!("第 {number} 手的落子顺序不对"),
        Problem::LateSetup(number) => format!("第 {number} 手之后又摆了棋子；只能在开局前摆子"),
        Problem::SkippedColumn(number) => format!("第 {number} 手在 i 列，可见列名没有跳过 i"),
        Problem::Damaged { format, cause } => format!("{format} 已损坏：{cause}"),
        Problem::Go => {
            "从贴目或以目数计的结果看，这是围棋棋谱；加上 -g gomoku 可以强行读取".to_owned()
        }
        Problem::Caro => "这是 caro（两端被堵的五连不算赢）的棋谱，这里不支持这种规则".to_owned(),
    }
}

pub fn bad_game(lang: Lang, error: &GameError) -> String {
    match error {
        _ if lang == Lang::En => error.to_string(),
        GameError::UnknownName(name) => {
            format!("“{name}”不是棋种；可以试试 3x3、4x4-square、6x5-4、gomoku 或 renju")
        }
        GameError::UnknownRule(rule) => {
            format!("“{rule}”不是规则；尺寸后面可以跟连子数、square、exact、renju 或 misere")
        }
        GameError::RepeatedRule(rule) => format!("规则“{rule}”重复了"),
        GameError::Size => "宽和高都必须在 2 到 26 之间".to_owned(),
        GameError::LineLength { longest } => format!("这个棋盘的连子数必须在 2 到 {longest} 之间"),
        GameError::SquareWithLine => "square 以 2x2 方块取胜，不能再加连子数或 exact".to_owned(),
        GameError::RenjuWithOtherRule => {
            "连珠以五子取胜，不能再加 exact、square 或 misere".to_owned()
        }
        GameError::TooSmallForRenju => "连珠以五子取胜，宽或高至少要有 5".to_owned(),
    }
}

pub fn warning(voice: Voice, warning: &Warning) -> String {
    let lang = voice.lang;
    let result = |state: &State| {
        if let State::Won(side) = state { format!(" {side} 获胜") } else { "和棋".to_owned() }
    };
    match warning {
        &Warning::ForbiddenLastMove { cell, foul } => {
            let cause = errors::bad_move(voice, &MoveError::Forbidden { cell, foul });
            let white = voice.side(Side::O);
            say!(
                voice,
                "{cause}; this last move is left out, and {white} wins",
                "{cause}；这最后一手不计入，{white} 获胜"
            )
        }
        _ if lang == Lang::En => warning.to_string(),
        Warning::UnknownRule { rule, used } => format!("不支持“{rule}”规则，按 {used} 读取"),
        Warning::OtherRules(game) => format!("文件注明规则是 {game}，以文件为准"),
        Warning::WrongResult { stated, played } => {
            format!("文件记的是{}，但按着法是{}", result(stated), result(played))
        }
        Warning::Title(title) => format!("“{title}”被当作标题跳过了"),
        Warning::Pass(number) => {
            format!("第 {number} 手是停着，这里的规则不允许；只读取了之前的着法")
        }
        Warning::CutOff => "文件不完整，只读取了其中完整的着法".to_owned(),
        Warning::VariationsDropped => {
            "加上变化图后这一局超过了 4 MB、20 万个属性值的上限，所以只保留了主线".to_owned()
        }
    }
}

pub fn unwritable(lang: Lang, error: WriteError) -> String {
    match error {
        _ if lang == Lang::En => error.to_string(),
        WriteError::Setup => "只有 SGF 能保存预先摆好的棋子".to_owned(),
        WriteError::Rules => "PSQ 只能保存 X 先手、连成一线获胜的对局；请改用 SGF".to_owned(),
        WriteError::NoMoves => "着法列表无法保存没有着法的对局".to_owned(),
    }
}

/// What is to be said of `text`, which is `record` in `format`: what it drops, or cannot show.
pub fn losses(lang: Lang, record: &Record, format: Format, text: &str) -> Vec<String> {
    if format == Format::Sgf {
        return Vec::new();
    }
    let position = &record.position;
    let game = position.game();
    let reread = record::read(text, None, None).next().and_then(Result::ok);
    let keeps_rules = reread.is_some_and(|(reread, _)| {
        (reread.position.game(), reread.position.first()) == (game, position.first())
    });
    let flags = format!("-g {game}{}", if position.first() == Side::O { " --first o" } else { "" });
    let mut losses = Vec::from_iter((!keeps_rules).then(|| {
        tr!(
            lang,
            "this format does not hold the rules; read it with {flags}",
            "这种格式不记录规则；读取时请加上 {flags}"
        )
    }));
    let has_names = record.names.iter().any(|name| !name.is_empty());
    let has_own_result = record.stated_result.is_some_and(|(state, _)| state != position.state());
    losses.extend(dropped(
        lang,
        [
            (record.extras().has_comments, "comments", "注释"),
            (format == Format::Moves && has_names, "names", "棋手姓名"),
            (has_own_result, "a result that the board does not show", "棋盘上看不出的结果"),
        ],
    ));
    losses.extend(losses_of_json(lang, record));
    if format == Format::Psq && game.width().min(game.height()) < 5 {
        losses.push(tr!(
            lang,
            "Piskvork cannot show a board under 5x5, and will enlarge this one",
            "Piskvork 无法显示小于 5x5 的棋盘，会把这个棋盘放大"
        ));
    }
    losses
}

/// JSON holds more than PSQ or a move list, so they drop all this too.
pub fn losses_of_json(lang: Lang, record: &Record) -> Vec<String> {
    let extras = record.extras();
    dropped(
        lang,
        [
            (extras.has_variations, "variations", "变化图"),
            (extras.has_markup, "markup", "棋盘上的标记"),
            (extras.has_properties, "other properties, such as a date", "日期等其他属性"),
        ],
    )
}

fn dropped(lang: Lang, kinds: [(bool, &str, &str); 3]) -> Vec<String> {
    let sentence = |(_, english, chinese)| {
        tr!(lang, "this format does not hold {english}", "这种格式不保存{chinese}")
    };
    kinds.into_iter().filter(|&(is_dropped, ..)| is_dropped).map(sentence).collect()
}
