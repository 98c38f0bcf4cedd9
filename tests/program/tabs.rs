//! Whatever two tabs do to one store, through the page's service, nothing is lost.

use std::collections::{BTreeMap, BTreeSet};

use inarow::app::lang::Lang;
use inarow::app::opponent::Opponents;
use inarow::app::protocol::Request;
use inarow::app::service::{self, Host};
use inarow::record;
use inarow::solver::Limits;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn ask(name: &str, body: &Value) -> Value {
    let host = Host {
        lang: Lang::En,
        style: Default::default(),
        limits: &Limits::new().with_threads(1).with_nodes(2000),
        opponents: &mut Opponents::new(0),
        analyst: &mut Default::default(),
    };
    let request = Request::parse(name, body.to_string().as_bytes()).unwrap();
    json!(service::serve(request, host).unwrap())
}

type Store = BTreeMap<u32, String>;

/// The finished games and the comments that a store holds.
fn work(store: &Store) -> BTreeSet<String> {
    let mut work = BTreeSet::new();
    for save in store.values() {
        for (record, _) in record::read(save, None, None).map(Result::unwrap) {
            let moves = record.position.moves();
            work.extend(record.stated_result.map(|result| format!("{moves:?} {result:?}")));
        }
        work.extend(save.split('<').skip(1).map(|rest| rest[..rest.find('>').unwrap()].to_owned()));
    }
    work
}

struct Tab {
    id: u32,
    seen: Option<String>,
    reply: Value,
}

impl Tab {
    fn open(store: &Store, dice: &mut Dice) -> Tab {
        let stored =
            Vec::from_iter(store).choose(dice).copied().filter(|_| dice.random_ratio(4, 5));
        let opponent = ["friend", "easy"].choose(dice);
        let reply = match stored {
            Some((_, save)) => ask("steps", &json!({ "save": save })),
            None => ask("start", &json!({ "opponent": opponent })),
        };
        let id = stored.map_or_else(|| dice.random(), |(&id, _)| id);
        Tab { id, seen: store.get(&id).cloned(), reply }
    }

    /// Stores the changes as both hosts do.
    fn take(&mut self, step: &Value, store: &mut Store, dice: &mut Dice) {
        let (save, study) = (&self.reply["save"], &self.reply["study"]);
        self.reply = ask("steps", &json!({ "save": save, "study": study, "steps": [step] }));
        for change in self.reply["changes"].as_array().unwrap() {
            if change == "leave" || store.get(&self.id) != self.seen.as_ref() {
                self.id = dice.random();
            }
            self.seen = change["write"]["save"].as_str().map(str::to_owned);
            store.remove(&self.id);
            store.extend(self.seen.clone().map(|save| (self.id, save)));
        }
    }

    fn any_step(&self, number: usize, dice: &mut Dice) -> Value {
        let (game, view) = (&self.reply["game"], &self.reply["view"]);
        let cell = format!("{}{}", ['a', 'b', 'c'].choose(dice).unwrap(), dice.random_range(1..4));
        let ply = game["moves"].as_array().unwrap().len();
        let here = &view["line"][view["ply"].as_u64().unwrap() as usize];
        let comment = format!("{}<{number}>", here["comment"].as_str().unwrap_or(""));
        let tools =
            ["promote", "delete", "undo", "undo", "tryAgain", "review", "annotate", "setUp"];
        let (turn, search) = (&self.reply["turn"], &self.reply["search"]);
        match dice.random_range(0..20) {
            0..6 if !turn.is_null() => json!({ "reply": [turn, ask("think", turn)["command"]] }),
            0..6 => json!({ "command": { "move": { "cell": cell, "ply": ply } } }),
            6..9 => json!({ "command": (["undo", "rematch", "rematch", "resign"].choose(dice)) }),
            9 => json!({ "lookAt": dice.random_range(0..9) }),
            10 | 11 => json!({ "play": cell }),
            12 | 13 => json!({ "comment": [view["here"]["path"], comment] }),
            14..17 => json!({ "use": tools.choose(dice) }),
            17 if !search.is_null() => json!({ "found": ask("search", search) }),
            17 => json!({ "game": dice.random_range(0..3) }),
            _ => json!({ "edit": (["cancel", "done"].choose(dice)) }),
        }
    }
}

#[test]
fn no_finished_game_result_or_comment_is_lost_unless_it_is_deleted() {
    let mut kept = 0;
    for seed in 0..60 {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut store = Store::new();
        let mut tabs = [(); 2].map(|()| Tab::open(&store, dice));
        for number in 0..150 {
            let tab = &mut tabs[usize::from(dice.random_ratio(1, 4))];
            match dice.random_range(0..40) {
                0 => _ = store.remove(&tab.id),
                1 | 2 => *tab = Tab::open(&store, dice),
                // It follows the other tab, or is reloaded, and keeps its study.
                3..9 if let Some(save) = store.get(&tab.id) => {
                    tab.reply = ask("steps", &json!({ "save": save, "study": tab.reply["study"] }));
                    tab.seen = Some(save.clone());
                }
                _ => {
                    let step = tab.any_step(number, dice);
                    let mut expected = work(&store);
                    tab.take(&step, &mut store, dice);
                    // Deleting a variation deletes its comments.
                    expected.retain(|work| step["use"] != "delete" || work.starts_with('['));
                    let is_typed = step["comment"].is_array() && tab.reply["refusal"].is_null();
                    expected.extend(is_typed.then(|| number.to_string()));
                    let now = work(&store);
                    let lost = Vec::from_iter(expected.difference(&now));
                    assert!(lost.is_empty(), "seed {seed}, {step} loses {lost:?}: {store:#?}");
                }
            }
        }
        kept += work(&store).len();
    }
    assert!(kept > 300, "{kept}");
}
