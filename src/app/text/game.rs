//! Words for rules, players, states and values.

use crate::engine::Level;
use crate::solver::{Rating, Value};
use crate::{Game, Goal, Position, State};

use crate::app::lang::Lang;
use crate::app::session::{Player, Reason, Score, Session};

/// The rule of a game, in a sentence.
pub fn rule(lang: Lang, game: Game) -> String {
    let shape = match game.goal() {
        Goal::Square => tr!(lang, "fill a 2x2 square", "占满一个 2x2 方块"),
        Goal::ExactLine(k) => tr!(lang, "get exactly {k} in a row", "恰好连成 {k} 子"),
        goal => {
            let k = goal.stones();
            tr!(lang, "get {k} in a row", "连成 {k} 子")
        }
    };
    if game.is_misere() {
        tr!(lang, "The first to {shape} loses.", "先{shape}的一方输。")
    } else {
        tr!(lang, "The first to {shape} wins.", "先{shape}的一方获胜。")
    }
}

pub fn player(lang: Lang, player: Player) -> String {
    match player {
        Player::Human => tr!(lang, "human", "玩家"),
        Player::Computer(level) => {
            let level = self::level(lang, level);
            tr!(lang, "computer, {level}", "电脑，{level}")
        }
    }
}

pub fn level(lang: Lang, level: Level) -> &'static str {
    match level {
        _ if lang == Lang::En => level.name(),
        Level::Random => "随机",
        Level::Heuristic => "经验规则",
        Level::Easy => "简单",
        Level::Medium => "中等",
        Level::Hard => "困难",
        Level::Best => "最强",
    }
}

/// Whose turn it is, or how the game ended.
pub fn state(lang: Lang, position: &Position) -> String {
    match (position.state(), position.to_move()) {
        (_, Some(side)) => tr!(lang, "{side} to move.", "轮到 {side}。"),
        (State::Won(side), _) => tr!(lang, "{side} wins.", "{side} 获胜。"),
        _ => tr!(lang, "Draw.", "和棋。"),
    }
}

/// Like `state`, for a game that may also have ended off the board.
pub fn standing(lang: Lang, session: &Session) -> String {
    let State::Won(winner) = session.state() else {
        return match session.reason() {
            Some(Reason::Agreement) => tr!(lang, "Agreed. Draw.", "双方同意和棋。"),
            _ => state(lang, session.position()),
        };
    };
    let loser = !winner;
    match session.reason() {
        Some(Reason::Resignation) => {
            tr!(lang, "{loser} resigns. {winner} wins.", "{loser} 认输，{winner} 获胜。")
        }
        Some(Reason::Timeout) => {
            tr!(lang, "{loser} ran out of time. {winner} wins.", "{loser} 超时，{winner} 获胜。")
        }
        _ => state(lang, session.position()),
    }
}

pub fn score(lang: Lang, Score { wins: [x, o], draws }: Score) -> String {
    tr!(
        lang,
        "Score: X {x}, O {o}, drawn {draws}.",
        "比分：X 胜 {x} 局，O 胜 {o} 局，和 {draws} 局。"
    )
}

/// What a move does for the side that plays it.
pub fn rating(lang: Lang, rating: Rating) -> String {
    match (rating.value, rating.plies) {
        (Value::Win, Some(plies)) => tr!(lang, "wins in {plies}", "将在 {plies} 手内获胜"),
        (Value::Win, None) => tr!(lang, "wins", "必胜"),
        (Value::Loss, Some(plies)) => tr!(lang, "loses in {plies}", "将在 {plies} 手内落败"),
        (Value::Loss, None) => tr!(lang, "loses", "必败"),
        (Value::Draw, _) => tr!(lang, "draws", "可保和棋"),
        (Value::Unknown, _) => tr!(lang, "unknown", "未知"),
    }
}

/// What perfect play makes of a position.
pub fn prospect(lang: Lang, position: &Position, value: Value, plies: Option<usize>) -> String {
    let Some(mover) = position.to_move() else { return state(lang, position) };
    let winner = if value == Value::Win { mover } else { !mover };
    let verdict = match (value, plies) {
        (Value::Unknown, _) => tr!(
            lang,
            "The result is unknown: the search stopped before it had a proof.",
            "结果未知：搜索在得到证明之前停止了。"
        ),
        (Value::Draw, _) => tr!(lang, "Perfect play is a draw.", "双方都不失误则是和棋。"),
        (_, None) => tr!(lang, "{winner} can force a win.", "{winner} 必胜。"),
        (_, Some(plies)) => {
            tr!(lang, "{winner} can force a win in {plies}.", "{winner} 必胜，还需 {plies} 手。")
        }
    };
    tr!(lang, "{mover} to move. {verdict}", "轮到 {mover}。{verdict}")
}
