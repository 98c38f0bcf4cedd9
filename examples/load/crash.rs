//! Kills the server in the thick of play, and checks that no acknowledged move is lost.

use std::path::Path;
use std::time::Duration;

use inarow::Cell;
use tokio::task::JoinSet;

use crate::Outcome;
use crate::client::{Client, Table};
use crate::server::{self, Server};

const GAMES_AT_ONCE: usize = 100;

/// A game's path, and its acknowledged moves.
type Promise = (String, Vec<Cell>);

/// Plays one game after another, as fast as it can, until the server is gone.
async fn play(port: u16) -> Vec<Promise> {
    let mut promises = Vec::new();
    while let Ok(mut table) = Table::open(port).await {
        while table.position.moves().len() < 100 && table.play().await.is_ok() {}
        promises.push((table.path, table.position.moves().to_vec()));
    }
    promises
}

async fn check_moves(port: u16, promises: &[Promise]) -> Outcome {
    let mut client = Client::new(port);
    for (path, moves) in promises {
        let stored = &client.json(path, None).await?["moves"];
        if !moves.iter().enumerate().all(|(ply, cell)| stored[ply] == cell.to_string()) {
            return Err(format!("{path} holds {stored}, but {moves:?} were acknowledged").into());
        }
    }
    Ok(())
}

/// Checks a copy, so that recovering the real one is left to the server.
fn check_database(folder: &Path) -> Outcome {
    let copy = tempfile::tempdir()?;
    for name in ["server.sqlite3", "server.sqlite3-wal"] {
        std::fs::copy(folder.join(name), copy.path().join(name))?;
    }
    let database = rusqlite::Connection::open(copy.path().join("server.sqlite3"))?;
    let report: String = database.query_row("PRAGMA integrity_check", [], |row| row.get(0))?;
    if report == "ok" { Ok(()) } else { Err(report.into()) }
}

pub async fn run(rounds: u32) -> Outcome {
    let (folder, mut promises) = (server::data_folder()?, Vec::new());
    let mut server = Server::start(folder.path())?;
    for _ in 0..rounds {
        let players: JoinSet<_> = (0..GAMES_AT_ONCE).map(|_| play(server.port)).collect();
        tokio::time::sleep(Duration::from_millis(rand::random_range(100..900))).await;
        drop(server);
        let latest = players.join_all().await.concat();
        check_database(folder.path())?;
        server = Server::start(folder.path())?;
        check_moves(server.port, &latest).await?;
        promises.extend(latest);
    }
    check_moves(server.port, &promises).await?;
    let (games, moves) =
        (promises.len(), promises.iter().map(|(_, moves)| moves.len()).sum::<usize>());
    if moves == 0 {
        return Err("no move was played, so nothing was checked".into());
    }
    println!("{rounds} kills: all {moves} acknowledged moves of {games} games were kept");
    Ok(())
}
