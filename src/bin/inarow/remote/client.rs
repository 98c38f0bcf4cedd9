//! Talking to a server: requests, and a socket that reconnects by itself.

use std::net::{TcpStream, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use ureq::tls::{RootCerts, TlsConfig};

use crate::text::{self, Lang};

const PATIENCE: Duration = Duration::from_secs(10);
/// The server pings every 15 seconds, so a longer silence means that the line is dead.
const SILENCE: Duration = Duration::from_secs(35);
const LARGEST_REPLY: usize = 256 << 10;

pub enum Fault {
    Unreachable(String),
    Refused { status: u16, cause: String },
}

impl Fault {
    pub fn message(self) -> String {
        let (Fault::Unreachable(cause) | Fault::Refused { cause, .. }) = self;
        cause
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
        #[allow(deprecated, reason = "ring lacks post-quantum keys, but builds faster than aws-lc")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        // No proxy and no redirects, since the socket could follow neither.
        let config = ureq::Agent::config_builder().tls_config(tls).proxy(None).max_redirects(0);
        let agent =
            config.http_status_as_error(false).timeout_global(Some(PATIENCE)).build().into();
        Client { site, agent, lang }
    }

    /// A `POST` if there is a body, and otherwise a `GET`.
    pub fn call(
        &self,
        path: &str,
        body: Option<&Value>,
        token: Option<&str>,
    ) -> Result<Value, Fault> {
        let (url, site, lang) = (format!("{}/api/games{path}", self.site), &self.site, self.lang);
        let response = match (body, token) {
            (None, _) => self.agent.get(url).call(),
            (Some(body), None) => self.agent.post(url).send(body.to_string()),
            (Some(body), Some(token)) => self
                .agent
                .post(url)
                .header("authorization", format!("Bearer {token}"))
                .send(body.to_string()),
        };
        let unreachable = |error: ureq::Error| {
            Fault::Unreachable(tr!(
                lang,
                "cannot reach {site}: {error}",
                "无法连接 {site}：{error}"
            ))
        };
        let mut response = response.map_err(unreachable)?;
        let bytes = response
            .body_mut()
            .with_config()
            .limit(LARGEST_REPLY as u64)
            .read_to_vec()
            .map_err(unreachable)?;
        let (reply, status) =
            (serde_json::from_slice(&bytes).unwrap_or(Value::Null), response.status().as_u16());
        let cause = reply[if lang == Lang::Zh { "error_zh" } else { "error" }]
            .as_str()
            .or(reply["error"].as_str());
        match cause {
            Some(cause) => Err(Fault::Refused { status, cause: text::printable(cause) }),
            None if status == 200 && reply.is_object() => Ok(reply),
            None => Err(Fault::Unreachable(tr!(
                lang,
                "{site} does not answer as an inarow server (status {status})",
                "{site} 不像是 inarow 服务器（状态码 {status}）"
            ))),
        }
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
            if let Some(mut socket) = connect(&url) {
                let _ =
                    token.map(|token| socket.send(json!({ "token": token }).to_string().into()));
                while let Ok(message) = socket.read() {
                    failures = 0;
                    if let Message::Text(text) = message
                        && !deliver(Some(&text))
                    {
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

fn connect(
    url: &str,
) -> Option<tungstenite::WebSocket<tungstenite::stream::MaybeTlsStream<TcpStream>>> {
    let uri: Uri = url.parse().ok()?;
    let port = uri.port_u16().unwrap_or(if url.starts_with("wss") { 443 } else { 80 });
    let mut addresses = (uri.host()?.trim_matches(['[', ']']), port).to_socket_addrs().ok()?;
    let stream =
        addresses.find_map(|address| TcpStream::connect_timeout(&address, PATIENCE).ok())?;
    stream.set_read_timeout(Some(SILENCE)).ok()?;
    let config = WebSocketConfig::default().max_message_size(Some(LARGEST_REPLY));
    Some(tungstenite::client_tls_with_config(uri, stream, Some(config), None).ok()?.0)
}
