//! `inarow serve`: the browser game and network play.

#[macro_use]
mod error;

mod api;
mod events;
mod guard;
mod hall;
mod listener;
mod page;
mod pool;
mod quotas;
mod room;
mod store;

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::http::Uri;
use axum::routing::get;
use axum::{Router, middleware};
use clap::Args;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use crate::failure::{Failure, Outcome};
use crate::text::Lang;
use crate::{files, saves};
use hall::Hall;
use pool::Pool;
use quotas::Quotas;
use store::Store;

const USUAL_PORT: u16 = 8080;
/// Holds the running server's own address, for the terminal game to find.
const URL_FILE: &str = "server.url";

#[derive(Args)]
pub struct ServeArgs {
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 picks a free one
    #[arg(long, default_value_t = USUAL_PORT)]
    port: u16,
    /// Where to keep network games [default: the data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Open the game in a browser
    #[arg(long)]
    open: bool,
    /// The address that players see, when a proxy stands in front
    #[arg(long, value_name = "URL", value_parser = parse_public_url)]
    public_url: Option<Uri>,
}

fn parse_public_url(text: &str) -> Result<Uri, &'static str> {
    let is_site = |url: &Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.path() == "/"
            && url.query().is_none()
    };
    text.parse()
        .ok()
        .filter(is_site)
        .ok_or("give a site without a path, such as https://games.example.org")
}

pub struct Server {
    hall: Hall,
    pool: Pool,
    quotas: Arc<Quotas>,
    address: SocketAddr,
    public_url: Option<Uri>,
    /// This machine's address on its network, if the server listens on all of them.
    lan_address: Option<SocketAddr>,
    /// Keeps a second server out of the folder.
    _lock: File,
}

impl Server {
    fn own_url(&self) -> String {
        let mut address = self.address;
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() {
                Ipv4Addr::LOCALHOST.into()
            } else {
                Ipv6Addr::LOCALHOST.into()
            });
        }
        format!("http://{address}")
    }

    /// The address for other machines, where that differs from this one's own.
    fn shared_url(&self) -> Option<String> {
        let public =
            self.public_url.as_ref().map(|url| url.to_string().trim_end_matches('/').to_owned());
        public.or(self.lan_address.map(|address| format!("http://{address}")))
    }

    async fn tidy(self: Arc<Self>) {
        for minute in 0_u64.. {
            if minute % (24 * 60) == 0 {
                let _ = self.hall.store.delete_unstarted().await;
            }
            tokio::time::sleep(hall::IDLE_TIME).await;
            self.hall.evict(hall::IDLE_TIME);
            self.quotas.forget_old_clients();
            tracing::debug!(games = self.hall.count(), "in memory");
        }
    }
}

fn listen(host: &str, port: u16) -> io::Result<TcpListener> {
    let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
    let address =
        addresses.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // A restart gets its port back at once. On Windows this would let others take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// A home network's address comes before a container bridge's or a VPN's.
fn lan_address(port: u16) -> Option<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces
        .filter(|card| card.ip().is_ipv4() && !card.is_loopback() && !card.is_link_local());
    let rank = |card: &if_addrs::Interface| {
        ["192.168.", "10."].map(|home| !card.ip().to_string().starts_with(home))
    };
    usable.min_by_key(rank).map(|card| SocketAddr::new(card.ip(), port))
}

/// The folder's lock, or `None` if another server has it.
fn claim(folder: &Path) -> io::Result<Option<File>> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("server.lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// A server whose tasks run for as long as its runtime does.
struct Running {
    runtime: Runtime,
    server: Arc<Server>,
    store_thread: std::thread::JoinHandle<()>,
}

fn start(args: &ServeArgs, lang: Lang) -> Outcome<Running> {
    let folder = args.data.clone().map_or_else(saves::data_folder, Ok)?;
    let (name, ServeArgs { host, port, .. }) = (files::name(&folder), args);
    let unusable = |cause: String| {
        Failure::Input(tr!(
            lang,
            "cannot keep games in {name}: {cause}",
            "无法在 {name} 保存对局：{cause}"
        ))
    };
    let lock = claim(&folder).map_err(|error| unusable(error.to_string()))?.ok_or_else(|| {
        Failure::Input(tr!(
            lang,
            "another server is using {name}; stop it, or give --data another folder",
            "另一个服务器正在使用 {name}；请先停止它，或用 --data 换一个文件夹"
        ))
    })?;
    let runtime = Runtime::new()?;
    let listener = runtime.block_on(async { listen(host, *port) }).map_err(|error| {
        Failure::Input(tr!(
            lang,
            "cannot listen on {host}:{port}: {error}; try another --host or --port",
            "无法监听 {host}:{port}：{error}；请换一个 --host 或 --port"
        ))
    })?;
    let (store, store_thread) = Store::open(&folder.join("server.sqlite3")).map_err(unusable)?;
    // Some files must be left for the database and for turning clients away.
    let most_files = quotas::MOST_CONNECTIONS as u64 + 64;
    let open_files =
        rlimit::increase_nofile_limit(most_files).unwrap_or(most_files).min(most_files);
    let address = listener.local_addr()?;
    let server = Arc::new(Server {
        hall: Hall::new(store),
        pool: Pool::new(),
        quotas: Arc::new(Quotas::new(open_files.saturating_sub(64) as usize)),
        address,
        public_url: args.public_url.clone(),
        lan_address: address.ip().is_unspecified().then(|| lan_address(address.port())).flatten(),
        _lock: lock,
    });
    let _ = fs::write(folder.join(URL_FILE), server.own_url());

    let router = Router::new()
        .route("/healthz", get(|| async { "ok\n" }))
        .merge(api::routes())
        .merge(page::routes())
        .fallback(|| async {
            refused!(NOT_FOUND, "there is nothing at this address", "这个地址不存在")
        })
        .method_not_allowed_fallback(|| async {
            refused!(
                METHOD_NOT_ALLOWED,
                "this address takes another method",
                "这个地址不接受这种请求方法"
            )
        })
        .layer(middleware::from_fn_with_state(server.clone(), guard::check))
        .with_state(server.clone());
    runtime.spawn(listener::accept(listener, router, server.quotas.clone()));
    runtime.spawn(server.clone().tidy());
    Ok(Running { runtime, server, store_thread })
}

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
    announce(&server, lang)?;
    if args.open
        && let Err(error) = open::that_detached(server.own_url())
    {
        tracing::warn!(%error, "cannot open a browser");
    }
    tracing::info!(address = %server.address, "listening");
    runtime.block_on(async {
        stop.await;
        server.hall.stop_clocks().await;
    });
    // Once nothing can reach the store, its thread closes the database and empties the log.
    runtime.shutdown_timeout(Duration::from_secs(2));
    if Arc::into_inner(server).is_some() {
        let _ = store_thread.join();
    }
    tracing::info!("stopped");
    Ok(())
}

fn announce(server: &Server, lang: Lang) -> io::Result<()> {
    let (mut out, own) = (io::stdout(), server.own_url());
    writeln!(out, "{}", tr!(lang, "Play at {own}", "在浏览器里打开 {own}"))?;
    let Some(url) = server.shared_url() else { return Ok(()) };
    // A script may have read its one line and gone.
    let _ = writeln!(out, "{}", tr!(lang, "Others can play at {url}", "其他人请打开 {url}"));
    if out.is_terminal() {
        let style = anstyle::Ansi256Color(16).on(anstyle::Ansi256Color(231));
        crate::diagram::qr_code(&url)
            .iter()
            .try_for_each(|row| writeln!(out, "{style}{row}{style:#}"))?;
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move { tokio::select!(_ = terminate.recv() => {}, _ = interrupt.recv() => {}) })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

/// The address of a server for the terminal game to invite a friend to: the one that is running
/// on the data folder, or else a new one that is open to the network until the program ends.
pub fn find_or_start(lang: Lang) -> Outcome<String> {
    let folder = saves::data_folder()?;
    if claim(&folder)?.is_none() {
        return Ok(fs::read_to_string(folder.join(URL_FILE))?);
    }
    let on_port = |port| {
        start(
            &ServeArgs { host: "0.0.0.0".into(), port, data: None, open: false, public_url: None },
            lang,
        )
    };
    let running = Box::leak(Box::new(on_port(USUAL_PORT).or_else(|_| on_port(0))?));
    Ok(running.server.own_url())
}
