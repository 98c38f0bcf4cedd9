//! A series' score, and the difference in strength that it suggests.

use inarow::app::lang::Lang;
use serde_json::json;

/// For the first player.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl Tally {
    pub fn add(&mut self, winner: Option<usize>) {
        *match winner {
            Some(0) => &mut self.wins,
            Some(_) => &mut self.losses,
            None => &mut self.draws,
        } += 1;
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    fn share(self) -> f64 {
        if self.games() == 0 {
            0.5
        } else {
            f64::from(2 * self.wins + self.draws) / f64::from(2 * self.games())
        }
    }

    /// The Elo difference, and the ends of its 95% interval. An end can be infinite.
    fn elo(self) -> [f64; 3] {
        // Wilson's interval, which stays honest at a clean sweep, with the variance of games
        // that can also be drawn.
        let games = f64::from(self.games().max(1));
        let share = self.share();
        let z = 1.96;
        let variance = share * (1.0 - share) - f64::from(self.draws) / games / 4.0;
        let prior = z * z / games;
        let half = (prior * variance.max(0.0) + prior * prior / 4.0).sqrt();
        let end = |sign: f64| (share + prior / 2.0 + sign * half) / (1.0 + prior);
        let (low, high) =
            (if share == 0.0 { 0.0 } else { end(-1.0) }, if share == 1.0 { 1.0 } else { end(1.0) });
        [share, low, high].map(elo)
    }

    pub fn score_line(self, lang: Lang) -> String {
        let Tally { wins, draws, losses } = self;
        let percent = self.share() * 100.0;
        tr!(
            lang,
            "won {wins}, drew {draws}, lost {losses} ({percent:.1}%)",
            "{wins} 胜 {draws} 和 {losses} 负（得分率 {percent:.1}%）"
        )
    }

    pub fn report(self, lang: Lang, [first, second]: &[String; 2]) -> String {
        let score = self.score_line(lang);
        let [elo, low, high] = self.elo().map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        tr!(
            lang,
            "{first} against {second}: {score}\nElo difference {elo} (95% interval {low} to {high})",
            "{first} 对 {second}：{score}\nElo 分差 {elo}（95% 置信区间 {low} 到 {high}）"
        )
    }

    /// An infinite difference is null.
    pub fn json(self) -> serde_json::Value {
        let Tally { wins, draws, losses } = self;
        let [elo, low, high] = self.elo().map(f64::round);
        json!({ "wins": wins, "draws": draws, "losses": losses, "score": self.share(), "elo": elo, "elo_low": low, "elo_high": high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_wilsons_and_survives_a_sweep() {
        // Wilson's interval for 75 of 100 is 0.657 to 0.825.
        assert_eq!(
            Tally { wins: 75, draws: 0, losses: 25 }.elo().map(f64::round),
            [191.0, 113.0, 269.0]
        );
        assert_eq!(
            Tally { wins: 10, draws: 0, losses: 0 }.elo().map(f64::round),
            [f64::INFINITY, 166.0, f64::INFINITY]
        );
    }
}
