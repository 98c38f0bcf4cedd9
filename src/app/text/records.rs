//! What is wrong with a record. The English is the library's own.

use crate::record::{Problem, ReadError, Warning, WriteError};
use crate::{GameError, State};

use super::errors;
use crate::app::lang::Lang;

const FORMATS: &str = "可以读取 SGF、PSQ、PlayOK、RenjuNet 的 XML、C5、弈心的 .sav 和 .pos、\
    Gomocalc 链接、inarow 的 JSON、棋盘图，以及 h8 i9 这样的着法列表";

pub fn bad_record(lang: Lang, error: &ReadError) -> String {
    let cause = match &error.problem {
        _ if lang == Lang::En => return error.to_string(),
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
    };
    format!("第 {} 行：{cause}", error.line)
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

pub fn warning(lang: Lang, warning: &Warning) -> String {
    let result = |state: &State| {
        if let State::Won(side) = state { format!(" {side} 获胜") } else { "和棋".to_owned() }
    };
    match warning {
        _ if lang == Lang::En => warning.to_string(),
        Warning::UnknownRule { rule, used } => format!("不支持“{rule}”规则，按 {used} 读取"),
        Warning::OtherRules(game) => format!("文件注明规则是 {game}，以文件为准"),
        Warning::WrongResult { stated, played } => {
            format!("文件记的是{}，但按着法是{}", result(stated), result(played))
        }
        Warning::Title(title) => format!("“{title}”被当作标题跳过了"),
        Warning::ForbiddenLastMove { cell, foul } => {
            let foul = super::game::foul(lang, *foul);
            format!("最后一手 {cell} 是 X 的{foul}禁手；这一手不计入，O 获胜")
        }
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
