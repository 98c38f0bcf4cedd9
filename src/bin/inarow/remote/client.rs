//! Talking to a server: requests, and a socket that reconnects by itself.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use inarow::app::lang::{Lang, printable};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use ureq::tls::{RootCerts, TlsConfig};

/// For a reply, and for a socket to say something. A silent socket is then pinged, and given up
/// if it stays silent as long again.
const PATIENCE: Duration = Duration::from_secs(5);
/// How often a request is tried before a game has been entered.
const TRIES: u32 = 3;
const LARGEST_REPLY: usize = 256 << 10;

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

pub enum Fault {
    Unreachable(String),
    Refused { status: u16, cause: String },
}

impl Fault {
    /// Whether the same request may succeed later.
    pub fn may_pass(&self) -> bool {
        matches!(self, Fault::Unreachable(_) | Fault::Refused { status: 408 | 429 | 502.., .. })
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> String {
        let (Fault::Unreachable(cause) | Fault::Refused { cause, .. }) = fault;
        cause
    }
}

pub fn random_key() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// A request that changes something. The server knows it again by its key, so it can be resent.
pub struct Post {
    body: String,
    key: String,
    token: Option<String>,
}

impl Post {
    pub fn new(body: &impl Serialize, key: String, token: Option<String>) -> Post {
        Post { body: json!(body).to_string(), key, token }
    }
}

#[derive(Clone)]
pub struct Client {
    /// Such as `https://games.example.org`.
    pub site: String,
    agent: ureq::Agent,
    lang: Lang,
}

impl Client {
    pub fn new(site: String, lang: Lang) -> Client {
        // It fails only if it has been done before.
        #[allow(
            deprecated,
            reason = "ring lacks post-quantum keys, but builds faster than aws-lc"
        )]
        rustls::crypto::ring::default_provider().install_default().ok();
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        // No proxy and no redirects, since the socket could follow neither.
        let config = ureq::Agent::config_builder().tls_config(tls).proxy(None).max_redirects(0);
        let agent =
            config.http_status_as_error(false).timeout_global(Some(PATIENCE)).build().into();
        Client { site, agent, lang }
    }

    /// Like `call`, but tries again a few times.
    pub fn insist<T: DeserializeOwned>(&self, path: &str, post: Option<&Post>) -> Result<T, Fault> {
        for _ in 1..TRIES {
            match self.call(path, post) {
                Err(fault) if fault.may_pass() => thread::sleep(Duration::from_millis(200)),
                answer => return answer,
            }
        }
        self.call(path, post)
    }

    /// A `GET`, unless there is something to post.
    pub fn call<T: DeserializeOwned>(&self, path: &str, post: Option<&Post>) -> Result<T, Fault> {
        let Client { site, agent, lang } = self;
        let url = format!("{site}/api/games{path}");
        let response = match post {
            None => agent.get(url).call(),
            Some(Post { body, key, token }) => {
                let mut request = agent.post(url).header("idempotency-key", key);
                if let Some(token) = token {
                    request = request.header("authorization", format!("Bearer {token}"));
                }
                request.send(body)
            }
        };
        let unreachable = |error| Fault::Unreachable(self.unreachable(error));
        let mut response = response.map_err(unreachable)?;
        let status = response.status().as_u16();
        let body = response.body_mut().with_config().limit(LARGEST_REPLY as u64);
        let reply: Value =
            serde_json::from_slice(&body.read_to_vec().map_err(unreachable)?).unwrap_or_default();
        let in_own_language = reply[tr!(lang, ErrorField)].as_str();
        if let Some(cause) = in_own_language.or(reply["error"].as_str()) {
            return Err(Fault::Refused { status, cause: printable(cause) });
        }
        T::deserialize(reply)
            .ok()
            .filter(|_| status == 200)
            .ok_or_else(|| Fault::Unreachable(tr!(lang, NotOurServer, site, status)))
    }

    /// Every round of a game, as SGF.
    pub fn record(&self, id: &str) -> Result<Vec<u8>, String> {
        let Client { site, agent, .. } = self;
        let response = agent.get(format!("{site}/api/games/{id}/record")).call();
        let body = response.and_then(|mut response| response.body_mut().read_to_vec());
        body.map_err(|error| self.unreachable(error))
    }

    fn unreachable(&self, error: ureq::Error) -> String {
        let error = match error {
            ureq::Error::Timeout(_) => tr!(self.lang, NoAnswer),
            ureq::Error::Io(error) => crate::failure::cause(self.lang, &error),
            error => tr!(self.lang, SystemSays, error),
        };
        tr!(self.lang, CannotReach, site = self.site, error)
    }

    /// Passes on each message about a game, and `None` whenever the line drops, until `deliver`
    /// returns false.
    pub fn listen(
        &self,
        game_id: &str,
        token: Option<&str>,
        deliver: impl Fn(Option<&str>) -> bool,
    ) {
        let url = format!("ws{}/api/games/{game_id}/events", self.site.trim_start_matches("http"));
        let mut failures = 0;
        loop {
            if let Some(mut socket) = connect(&url, token) {
                while let Some(text) = next_text(&mut socket) {
                    failures = 0;
                    if !deliver(Some(&text)) {
                        return;
                    }
                }
            }
            if !deliver(None) {
                return;
            }
            // The spread keeps a whole class from returning in the same instant.
            thread::sleep(Duration::from_millis(rand::random_range(100..200) << failures.min(4)));
            failures += 1;
        }
    }
}

/// `None` once the line is dead.
fn next_text(socket: &mut Socket) -> Option<String> {
    let mut is_pinged = false;
    loop {
        match socket.read() {
            Ok(Message::Text(text)) => return Some(text.to_string()),
            Ok(_) => is_pinged = false,
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut)
                    && !is_pinged =>
            {
                socket.send(Message::Ping(Default::default())).ok()?;
                is_pinged = true;
            }
            Err(_) => return None,
        }
    }
}

fn connect(url: &str, token: Option<&str>) -> Option<Socket> {
    let uri: Uri = url.parse().ok()?;
    let port = uri.port_u16().unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let mut addresses = (uri.host()?.trim_matches(['[', ']']), port).to_socket_addrs().ok()?;
    let stream =
        addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())?;
    stream.set_read_timeout(Some(PATIENCE)).ok()?;
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_REPLY));
    let (mut socket, _) =
        tungstenite::client_tls_with_config(uri, stream, Some(config), None).ok()?;
    if let Some(token) = token {
        socket.send(json!({ "token": token }).to_string().into()).ok()?;
    }
    Some(socket)
}
