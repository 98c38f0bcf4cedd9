use std::time::Duration;

use crate::Game;

use super::*;

fn session(moves: &str) -> Session {
    let position = Position::parse(Game::TIC_TAC_TOE, moves, None).unwrap();
    Session::new(position, [Player::Human, Player::Computer(Level::Best)])
}

fn send(session: &mut Session, seat: Side, command: Command) -> Result<(), Refusal> {
    session.apply(seat, command, Instant::now())
}

fn at(cell: &str, ply: usize) -> Command {
    Command::Move { cell: cell.parse().unwrap(), ply }
}

#[test]
fn a_move_out_of_turn_or_out_of_date_is_refused() {
    let mut session = session("b2");
    assert_eq!(send(&mut session, Side::X, at("a1", 1)), Err(Refusal::NotYourTurn));
    assert_eq!(send(&mut session, Side::O, at("a1", 3)), Err(Refusal::OutOfDate));
    assert_eq!(send(&mut session, Side::O, at("a1", 1)), Ok(()));
}

#[test]
fn undo_returns_to_the_senders_turn_and_takes_the_result_back() {
    let mut session = session("a1 a2 b1 b2 c3 c2");
    assert_eq!(session.score().wins, [0, 1]);
    send(&mut session, Side::X, Command::Undo).unwrap();
    assert_eq!((session.ply(), session.score()), (4, Score::default()));
}

#[test]
fn the_stones_of_a_set_up_board_cannot_be_undone() {
    assert_eq!(
        send(&mut session("XO./.../..."), Side::X, Command::Undo),
        Err(Refusal::NothingToUndo)
    );
}

#[test]
fn an_offer_takes_both_sides_and_lapses_with_the_next_move() {
    let mut session = session("b2 a1");
    let takeback = Offer::Takeback;
    send(&mut session, Side::O, Command::Offer(takeback)).unwrap();
    assert_eq!(send(&mut session, Side::O, Command::Accept(takeback)), Err(Refusal::NoOffer));
    assert_eq!(send(&mut session, Side::X, Command::Accept(Offer::Draw)), Err(Refusal::NoOffer));
    send(&mut session, Side::X, Command::Accept(takeback)).unwrap();
    assert_eq!(session.ply(), 1);

    send(&mut session, Side::X, Command::Offer(Offer::Draw)).unwrap();
    send(&mut session, Side::O, at("c3", 1)).unwrap();
    assert_eq!(send(&mut session, Side::O, Command::Accept(Offer::Draw)), Err(Refusal::NoOffer));
}

#[test]
fn a_rematch_swaps_the_sides_and_the_score_follows_the_players() {
    let mut session = session("b2");
    assert_eq!(
        send(&mut session, Side::X, Command::Offer(Offer::Rematch)),
        Err(Refusal::StillPlaying)
    );
    send(&mut session, Side::O, Command::Resign).unwrap();
    assert_eq!(send(&mut session, Side::O, at("a1", 1)), Err(Refusal::Move(MoveError::GameOver)));
    for side in Side::BOTH {
        send(&mut session, side, Command::Offer(Offer::Rematch)).unwrap();
    }
    assert_eq!(
        (session.ply(), session.score().wins, session.player(Side::O)),
        (0, [0, 1], Player::Human)
    );
}

#[test]
fn the_clock_charges_the_thinker_and_a_late_move_loses() {
    let (start, second) = (Instant::now(), Duration::from_secs(1));
    let mut session = session("").with_clock(Some(Clock::new(10 * second, 2 * second)));
    session.release_clock(start);
    session.apply(Side::X, at("b2", 0), start + 60 * second).unwrap();
    session.apply(Side::O, at("a1", 1), start + 63 * second).unwrap();
    let left = Side::BOTH.map(|side| session.clock().unwrap().left(side, start + 64 * second));
    assert_eq!(left, [11 * second, 9 * second]);

    // Stored and loaded an hour later, it has lost nothing.
    let later = start + 3600 * second;
    let mut session = Session::from_facts(session.facts(start + 64 * second), later).unwrap();
    assert_eq!(session.clock().unwrap().deadline(), Some(later + 11 * second));
    assert!(session.apply(Side::X, at("c3", 2), later + 11 * second).is_err());
    assert_eq!((session.state(), session.reason()), (State::Won(Side::O), Some(Reason::Timeout)));
}
