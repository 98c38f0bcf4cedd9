//! The words that a person can type at a prompt.

use inarow::normalize;

use crate::session::Offer;

pub enum Request {
    Undo,
    Hint,
    Review,
    /// With the file's name as it was typed.
    Save(String),
    Resign,
    Offer(Offer),
    Help,
    Quit,
    Yes,
    No,
    Nothing,
    /// Perhaps a cell.
    Other,
}

impl Request {
    pub fn read(line: &str) -> Request {
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
        if matches!(normalize(word).as_str(), "save" | "保存") {
            return Request::Save(rest.to_owned());
        }
        match normalize(line).as_str() {
            "undo" | "takeback" | "悔棋" => Request::Undo,
            "hint" | "提示" => Request::Hint,
            "review" | "r" | "复盘" => Request::Review,
            "resign" | "认输" => Request::Resign,
            "draw" | "求和" => Request::Offer(Offer::Draw),
            "rematch" | "再来" | "再来一局" => Request::Offer(Offer::Rematch),
            "help" | "?" | "帮助" => Request::Help,
            "quit" | "exit" | "q" | "退出" => Request::Quit,
            "y" | "yes" | "accept" | "是" | "好" | "同意" => Request::Yes,
            "n" | "no" | "decline" | "否" | "不" | "拒绝" => Request::No,
            "" => Request::Nothing,
            _ => Request::Other,
        }
    }
}
