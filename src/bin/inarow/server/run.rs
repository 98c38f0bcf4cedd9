//! The `serve` command: saying where the server is, and stopping it cleanly.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use inarow::app::lang::Lang;

use super::address::Addresses;
use super::startup::{Running, ServeArgs, start};
use crate::diagram;
use crate::failure::Outcome;

pub fn run(args: &ServeArgs, lang: Lang) -> Outcome {
    let level = std::env::var("INAROW_LOG").ok().and_then(|level| level.parse().ok());
    tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .log_internal_errors(false)
        .with_target(false)
        .with_max_level(level.unwrap_or(tracing::Level::INFO))
        .init();
    let Running { runtime, server, store_thread } = start(args, lang)?;
    let stop = runtime.block_on(async { stop_signal() })?;
    announce(&server.addresses, lang)?;
    if args.open
        && let Err(error) = open::that_detached(server.addresses.own_url())
    {
        tracing::warn!(%error, "cannot open a browser");
    }
    tracing::info!(address = %server.addresses.listening, "listening");
    runtime.block_on(async {
        stop.await;
        server.rooms.stop_clocks().await;
    });
    // Once nothing can reach the store, its thread closes the database and empties the log.
    runtime.shutdown_timeout(Duration::from_secs(2));
    if Arc::into_inner(server).is_some() && store_thread.join().is_err() {
        tracing::error!("the database was not closed cleanly");
    }
    tracing::info!("stopped");
    Ok(())
}

fn announce(addresses: &Addresses, lang: Lang) -> io::Result<()> {
    let mut out = io::stdout();
    let own = addresses.own_url();
    let mut text = tr!(lang, PlayAt, own);
    if let Some(url) = addresses.shared_url() {
        text += &tr!(lang, OthersPlayAt, url);
        let style = match diagram::has_colour() {
            true => anstyle::Ansi256Color(16).on(anstyle::Ansi256Color(231)),
            false => anstyle::Style::new().invert(),
        };
        let code = if out.is_terminal() { diagram::qr_code(&url) } else { Vec::new() };
        text.extend(code.iter().map(|row| format!("{style}{row}{style:#}\n")));
    }
    // In one piece, since a script may read the first line and go.
    out.write_all(text.as_bytes())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move { tokio::select!(_ = terminate.recv() => {}, _ = interrupt.recv() => {}) })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
