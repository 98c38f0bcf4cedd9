//! The application under every front end. It does no I/O, and is promised to nobody: any release
//! may change any of it. Each module imports only those listed above it.

// The two languages.
#[macro_use]
pub mod lang;

// What a reader calls the sides and the cells.
pub mod voice;

// How the library's types travel as JSON.
pub mod wire;

// One game in progress: seats, turns, offers, clocks and the score.
pub mod session;

// Which sentence says what.
pub mod text;

// Why a request is refused.
#[macro_use]
pub mod refused;

// The JSON that commands print.
pub mod json;

#[cfg(feature = "packing")]
pub mod packing;

// A game on a server: what is stored of it, and what is sent.
pub mod network;

// A room on a server, in which many people play a round robin, a Swiss or an arena.
pub mod event;

// Choosing a new game, and a link to a position.
pub mod choice;
pub mod link;

// The computer's turn.
pub mod balance;
pub mod opponent;

// Measuring a player: against perfect play, and in a series against another.
pub mod even_start;
pub mod exam;
pub mod tally;

// What a front end shows of a game.
pub mod view;

// Puzzles: the collection, judging an answer, and what a person has solved.
pub mod puzzle;

// A series of games and its cursor: playing, variations, the coach and the board editor.
pub mod sitting;

// Opening a file, a save or a paste.
pub mod import;

// What was played from a position, in a file of games.
pub mod explorer;

// The algorithms, step by step.
pub mod lesson;

// A position as a picture.
pub mod picture;

// The page's requests and replies, and the one function between them.
pub mod protocol;
pub mod service;
mod shelf;

// That function for a browser's worker.
pub mod worker;
