//! The sequential probability ratio test (SPRT), which ends a match as soon as it has an answer.

use inarow::app::lang::Lang;
use serde_json::json;

use crate::help::{Key, say};

/// Beyond this ratio of likelihoods, either mistake has a chance of at most 5%.
const SURE_ODDS: f64 = 19.0;

/// The Elo differences to choose between.
#[derive(Clone, Copy)]
pub struct Sprt {
    low: f64,
    high: f64,
}

pub fn parse(text: &str) -> Result<Sprt, String> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let ends = text.split_once([',', '，']).and_then(|(low, high)| elo(low).zip(elo(high)));
    let sprt = ends.filter(|(low, high)| low < high).map(|(low, high)| Sprt { low, high });
    sprt.ok_or_else(|| say(Key::GiveElo))
}

impl Sprt {
    /// The log of how much likelier `high` makes these pairs than `low` does, by the normal law.
    fn evidence(self, pairs: [u32; 5]) -> f64 {
        // A made-up pair of each kind keeps a short run of like results from looking certain.
        let counts = pairs.map(|count| f64::from(count) + 1.0);
        let total: f64 = counts.iter().sum();
        let moment = |power| {
            let terms = (0..)
                .zip(counts)
                .map(|(halves, count)| count * (f64::from(halves) / 4.0).powi(power));
            terms.sum::<f64>() / total
        };
        let variance = moment(2) - moment(1).powi(2);
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        total * (high - low) * (2.0 * moment(1) - low - high) / (2.0 * variance)
    }

    /// Whether the first player is the stronger, once that is known.
    pub fn verdict(self, pairs: [u32; 5]) -> Option<bool> {
        let evidence = self.evidence(pairs);
        (evidence.abs() >= SURE_ODDS.ln()).then_some(evidence > 0.0)
    }

    pub fn report(self, lang: Lang, pairs: [u32; 5]) -> String {
        let Sprt { low, high } = self;
        let verdict = match self.verdict(pairs) {
            Some(true) => {
                tr!(lang, SprtHigh, high = format!("{high:+}"), low = format!("{low:+}"))
            }
            Some(false) => {
                tr!(lang, SprtLow, low = format!("{low:+}"), high = format!("{high:+}"))
            }
            None => tr!(lang, SprtUndecided),
        };
        let evidence = self.evidence(pairs);
        let bound = SURE_ODDS.ln();
        tr!(
            lang,
            SprtReport,
            verdict,
            evidence = format!("{evidence:+.2}"),
            bound = format!("{bound:.2}")
        )
    }

    pub fn json(self, pairs: [u32; 5]) -> serde_json::Value {
        let verdict = self.verdict(pairs).map_or("undecided", |is_stronger| {
            if is_stronger { "stronger" } else { "not_stronger" }
        });
        json!({ "verdict": verdict, "llr": self.evidence(pairs) })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_errs_in_about_one_match_in_twenty_at_either_end() {
        let sprt = parse("0,40").unwrap();
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for (chance, truth) in [(0.5, false), (0.5573, true)] {
            let mut errs = || {
                let mut pairs = [0; 5];
                loop {
                    pairs[2 * (0..2).filter(|_| dice.random_bool(chance)).count()] += 1;
                    if let Some(verdict) = sprt.verdict(pairs) {
                        return verdict != truth;
                    }
                }
            };
            let errors = (0..2000).filter(|_| errs()).count();
            assert!((50..130).contains(&errors), "{errors}");
        }
    }
}
