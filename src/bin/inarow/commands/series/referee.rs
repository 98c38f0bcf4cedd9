//! Playing a series' games, several at once.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;
use inarow::app::even_start;
use inarow::app::opponent::Opponents;
use inarow::app::session::{Command, Opening, Player, Refusal, Seat, Session};
use inarow::app::text::errors;
use inarow::app::voice::{Style, Voice};
use inarow::engine::{Computer, Level};
use inarow::record::{Ending, Format, Record};
use inarow::solver::Limits;
use inarow::{Position, Side, State};

use super::entrant::{self, Counts, Entrant, Kind, follow};
use super::openings;
use crate::args::{OpeningArg, Options};
use crate::bot::{self, Bot};
use crate::class::ConfinementArg;
use crate::door::{Door, Log, head};
use crate::failure::{Failure, Outcome};
use crate::gomocup::Guest;
use crate::help::{Key, say};
use crate::interrupt;
use crate::process::{Fault, Forfeit, Process};
use crate::search_args::LimitArgs;

const EVENT: &str = "inarow series";
const DEFAULT_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct SeriesArgs {
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    #[arg(help = say(Key::HelpSeriesOpenings))]
    openings: Option<PathBuf>,
    #[command(flatten)]
    opening: OpeningArg,
    #[arg(long, value_name = "FILE", help = say(Key::HelpSeriesSave))]
    save: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitArgs,
    #[command(flatten)]
    confinement: ConfinementArg,
}

impl SeriesArgs {
    /// The door to the series' files, and the file of its games, to which a later series adds.
    pub fn files(&self, options: &Options) -> Outcome<(Door, Option<Log>)> {
        let mut door = Door::new(options, self.openings.as_deref());
        let open = |path| {
            door.open_log(path, || {
                head(std::fs::File::open(path)).contains(&format!("EV[{EVENT}]"))
            })
        };
        let games = self.save.as_deref().map(open).transpose().map_err(Failure::Input)?;
        Ok((door, games))
    }
}

/// A game to be played.
#[derive(Clone, Copy)]
pub struct Fixture {
    /// Its place in the series, from 0.
    pub number: usize,
    /// The entrants, by seat.
    pub entrants: [usize; 2],
    /// Which of the series' openings it starts from; `None` for the empty board.
    pub opening: Option<usize>,
}

pub struct Played {
    pub number: usize,
    /// The entrants, by side.
    pub entrants: [usize; 2],
    pub winner: Option<Side>,
    /// By side. With two, both have lost.
    pub forfeits: [Option<Forfeit>; 2],
    pub record: Record,
    /// How many of its moves belong to the opening.
    pub opening_plies: usize,
}

/// The kinds of fault that have been shown, by entrant.
pub type Told = HashSet<(usize, Discriminant<Fault>)>;

pub struct Referee {
    pub entrants: Vec<Entrant>,
    pub left_out: Vec<String>,
    empty: Position,
    openings: Vec<Position>,
    opening_rule: Option<Opening>,
    limits: Limits,
    time: Duration,
    threads: usize,
    seed: u64,
    /// A bot's.
    voice: Voice,
}

impl Referee {
    pub fn new(
        players: &[PathBuf],
        counts: Counts,
        args: &SeriesArgs,
        options: &Options,
    ) -> Outcome<Referee> {
        let voice = options.voice(options.game());
        let empty = Position::with_first(options.game(), options.first.unwrap_or(Side::X));
        let opening_rule = args.opening.opening;
        if let Some(opening) = opening_rule.filter(|opening| opening.start(&empty).is_none()) {
            return Err(Failure::Usage(errors::refusal(voice, &Refusal::Unsuitable(opening))));
        }
        let (entrants, left_out) = entrant::read_all(players, counts, &args.confinement, options)?;
        for entrant in &entrants {
            match (&entrant.kind, opening_rule) {
                (Kind::Proof(_), _) if opening_rule.is_some() || args.openings.is_some() => {
                    return Err(Failure::Usage(tr!(voice, ProofNoOpenings)));
                }
                (Kind::Level(_) | Kind::Proof(_), _)
                | (_, None | Some(Opening::Set(_)))
                | (Kind::Engine(_), Some(Opening::Swap2)) => {}
                (Kind::Engine(_), _) => return Err(Failure::Usage(tr!(voice, EngineOnlySwap2))),
                (Kind::Bot(_), _) => return Err(bot::no_opening_rule(voice.lang)),
            }
        }
        let claims =
            Vec::from_iter(entrants.iter().filter_map(|entrant| Some(entrant.strategy()?.claim())));
        if claims.len() > 1
            && claims
                .iter()
                .any(|it| it.outcome != State::Draw || it.position != claims[0].position)
        {
            return Err(Failure::Usage(tr!(voice, ProofsDiffer)));
        }
        let openings =
            args.openings.as_ref().map_or(Ok(Vec::new()), |path| openings::read(path, options))?;
        let threads = args.limits.threads.map_or(1, usize::from);
        Ok(Referee {
            entrants,
            left_out,
            empty,
            openings,
            opening_rule,
            limits: args.limits.limits(Some(DEFAULT_TIME.as_secs_f64()))?.with_threads(threads),
            time: args.limits.time.unwrap_or(DEFAULT_TIME),
            threads,
            seed: options.seed(),
            voice: Style::plain(options.rows).voice(voice.lang, options.game()),
        })
    }

    pub fn has_bots(&self) -> bool {
        self.entrants.iter().any(|each| matches!(each.kind, Kind::Bot(_)))
    }

    pub fn has_openings(&self) -> bool {
        !self.openings.is_empty()
    }

    /// Plays `count` games, and hands each to `finished` until that has had enough, or Ctrl-C is
    /// pressed. `study` runs on the game's own thread.
    pub fn run<T: Send>(
        &self,
        (count, parallel): (usize, usize),
        mut saved: Option<Log>,
        fixture: impl Fn(usize) -> Fixture + Sync,
        study: impl Fn(&Played) -> T + Sync,
        mut finished: impl FnMut(Played, T) -> ControlFlow<()>,
    ) {
        let _shield = interrupt::Shield::raise();
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, results) = mpsc::sync_channel(0);
            for _ in 0..parallel {
                let (sender, next, fixture, study) = (sender.clone(), &next, &fixture, &study);
                scope.spawn(move || {
                    while let Some(number) =
                        Some(next.fetch_add(1, Relaxed)).filter(|&number| number < count)
                        && let Some(played) = self.play(fixture(number))
                        && sender.send((study(&played), played)).is_ok()
                    {}
                });
            }
            drop(sender);
            for (studied, played) in results {
                if let Some(saved) = &mut saved {
                    saved.add(&played.record.write(Format::Sgf).expect("SGF holds every game"));
                }
                if finished(played, studied).is_break() {
                    break;
                }
            }
        })
    }

    /// What to say of a game that was forfeited, once for each loser and kind of fault.
    /// The saved games have every cause.
    pub fn complaints(&self, played: &Played, told: &mut Told) -> Vec<String> {
        let complaint = |side: Side| {
            let (loser, forfeit) = (played.entrants[side], played.forfeits[side].as_ref()?);
            let (number, cause) = (played.number + 1, forfeit.report(self.voice.lang));
            let is_news = told.insert((loser, discriminant(&forfeit.fault)));
            is_news.then(|| {
                tr!(
                    self.voice.lang,
                    GameForfeited,
                    number,
                    name = &self.entrants[loser].name,
                    cause
                )
            })
        };
        Side::BOTH.into_iter().filter_map(complaint).collect()
    }

    fn salted_seed(&self, salt: usize) -> u64 {
        self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(salt as u64)
    }

    fn start_of(&self, fixture: Fixture) -> Position {
        match fixture.opening.filter(|_| self.opening_rule.is_none()) {
            None => self.empty.clone(),
            Some(at) if self.has_openings() => self.openings[at % self.openings.len()].clone(),
            Some(at) => even_start::opening(&self.empty, at, self.salted_seed(at)),
        }
    }

    /// A certificate plays from its own position, and if it is a win, on the winner's side.
    fn arrange(&self, mut fixture: Fixture) -> (Fixture, Position) {
        let proof = |seat: usize| {
            let strategy = self.entrants[fixture.entrants[seat]].strategy()?;
            Some((seat, strategy.claim().outcome, strategy.start(self.empty.game())?))
        };
        let Some((seat, outcome, start)) = (0..2).find_map(proof) else {
            return (fixture, self.start_of(fixture));
        };
        if outcome == State::Won(!Side::BOTH[seat]) {
            fixture.entrants.reverse();
        }
        (fixture, start)
    }

    /// `None` after Ctrl-C.
    fn play(&self, fixture: Fixture) -> Option<Played> {
        let (fixture, start) = self.arrange(fixture);
        let entrants = fixture.entrants.map(|at| &self.entrants[at]);
        let players = entrants.map(|entrant| match entrant.kind {
            Kind::Level(level) => Player::Computer(level),
            Kind::Engine(_) | Kind::Bot(_) | Kind::Proof(_) => Player::Human,
        });
        let session = Session::new(start, players).opening_with(self.opening_rule);
        let mut session = session.expect("the opening was checked");
        let mut computers = Opponents::new(!self.salted_seed(fixture.number * 2));
        let (mut guests, mut held) = ([None, None], [None, None]);
        let mut opening_plies = session.ply();
        let mut forfeit = None;
        let play = |session: &mut Session, seat, cell| {
            let command = Command::Move { cell, ply: session.ply() };
            session.apply(seat, command, Instant::now()).expect("the move has been checked");
        };
        while let Some(seat) = session.turn()
            && forfeit.is_none()
        {
            let is_opening = session.stage().is_some();
            let turn = match &entrants[seat].kind {
                Kind::Level(_) => {
                    // Only the first player has another network, so that two can be matched.
                    let limits = match fixture.entrants[seat] {
                        0 => self.limits.clone(),
                        _ => self.limits.clone().with_network(None),
                    };
                    let (_, command) = computers.reply(&session, &limits)?;
                    apply(&mut session, seat, command).map_err(Forfeit::of)
                }
                Kind::Bot(bot) => bot
                    .choose(session.position(), self.time, self.voice, &mut held[seat])
                    .map(|cell| play(&mut session, seat, cell)),
                Kind::Proof(strategy) => {
                    follow(strategy, session.position()).map(|cell| play(&mut session, seat, cell))
                }
                Kind::Engine(path) => {
                    self.engines_turn(path, &mut guests[seat], &mut session, seat)
                }
            };
            if interrupt::was_pressed() {
                return None;
            }
            if is_opening {
                opening_plies = session.ply();
            }
            forfeit = turn.err().map(|forfeit| (session.side_of(seat), forfeit));
        }
        let mut forfeits = [None, None];
        if let Some((loser, forfeit)) = forfeit {
            let seat = session.seat_of(!loser);
            forfeits[loser] = Some(forfeit);
            if let Kind::Bot(bot) = &entrants[seat].kind {
                forfeits[!loser] =
                    self.play_out(bot, &mut held[seat], session.position(), !loser).err();
            }
        }
        let winner = match (&forfeits, session.state()) {
            _ if interrupt::was_pressed() => return None,
            ([Some(_), None], _) => Some(Side::O),
            ([None, Some(_)], _) => Some(Side::X),
            (_, State::Won(side)) => Some(side),
            _ => None,
        };
        let entrants = Side::BOTH.map(|side| fixture.entrants[session.seat_of(side)]);
        let mut record = session.record();
        record.names = entrants.map(|at| self.entrants[at].name.clone());
        record.set_opening_moves(opening_plies);
        record.properties.insert("EV".to_owned(), EVENT.to_owned());
        record.properties.insert("RO".to_owned(), (fixture.number + 1).to_string());
        let voice = Style::default().voice(self.voice.lang, record.position.game());
        let mut remarks = Vec::new();
        for (loser, forfeit) in
            Side::BOTH.into_iter().filter_map(|side| Some((side, forfeits[side].as_ref()?)))
        {
            let ending = if forfeit.fault.is_hang() { Ending::Timeout } else { Ending::Forfeit };
            record.stated_result = winner.map(|winner| (State::Won(winner), ending));
            remarks.push(tr!(
                voice,
                SideForfeits,
                side = voice.side(loser),
                cause = forfeit.report(voice.lang)
            ));
        }
        record.comments.extend((!remarks.is_empty()).then(|| (session.ply(), remarks.join("\n"))));
        Some(Played { number: fixture.number, entrants, winner, forfeits, record, opening_plies })
    }

    /// A bot wins by a forfeit only if it could have finished that game, against random moves.
    fn play_out(
        &self,
        bot: &Bot,
        held: &mut Option<Process>,
        from: &Position,
        side: Side,
    ) -> Result<(), Forfeit> {
        let (mut game, mut stand_in) = (from.clone(), Computer::new(Level::Random, self.seed));
        while let Some(random) = stand_in.choose(&game, &self.limits) {
            let cell = if game.to_move() == Some(side) {
                bot.choose(&game, self.time, self.voice, held)?
            } else {
                random
            };
            game.play(cell).expect("both moves are legal");
        }
        Ok(())
    }

    fn engines_turn(
        &self,
        path: &std::path::Path,
        guest: &mut Option<Guest>,
        session: &mut Session,
        seat: Seat,
    ) -> Result<(), Forfeit> {
        let guest = match guest {
            Some(guest) => guest,
            None => guest.insert(Guest::spawn(path, self.time)?),
        };
        let position = session.position();
        let commands = match session.stage() {
            Some(_) => guest.open(position, self.threads),
            None => guest
                .choose(position, self.threads)
                .map(|cell| vec![Command::Move { cell, ply: session.ply() }]),
        };
        commands
            .and_then(|commands| {
                commands.into_iter().try_for_each(|command| apply(session, seat, command))
            })
            .map_err(|fault| guest.convict(fault))
    }
}

fn apply(session: &mut Session, seat: Seat, command: Command) -> Result<(), Fault> {
    session.apply(seat, command, Instant::now()).map_err(|_| match command {
        Command::Move { cell, .. } => Fault::Said(cell.to_string()),
        _ => Fault::Said("SWAP".to_owned()),
    })
}
