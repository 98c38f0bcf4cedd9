//! Accepting connections, within the quotas and with a limit on how slow each may be.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::quotas::Quotas;

/// For a request's head to arrive, which is also how long an idle connection is kept.
const HEAD_TIME: Duration = Duration::from_secs(10);
const LARGEST_HEAD: usize = 16 << 10;
/// A plain connection is closed after this long, so a client that never reads cannot keep it.
const LIFETIME: Duration = Duration::from_secs(600);

pub async fn accept(listener: TcpListener, router: Router, quotas: Arc<Quotas>) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let Some(pass) = quotas.admit(peer.ip()).map(Arc::new) else {
            turn_away(stream);
            continue;
        };
        if let Err(error) = stream.set_nodelay(true) {
            tracing::debug!(%error, "small replies may be delayed");
        }
        let routes = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer);
            request.extensions_mut().insert(pass.clone());
            routes.call(request)
        });
        tokio::spawn(async move {
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIME).max_buf_size(LARGEST_HEAD);
            let mut connection = std::pin::pin!(
                http.serve_connection(TokioIo::new(stream), service).with_upgrades()
            );
            if timeout(LIFETIME, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                // Whether or not it ends by itself, it is dropped now.
                timeout(6 * HEAD_TIME, connection).await.ok();
            }
        });
    }
}

fn turn_away(stream: TcpStream) {
    let body = r#"{"error":"too many connections; try again soon"}"#;
    let head =
        "HTTP/1.1 429 Too Many Requests\r\ncontent-type: application/json\r\nconnection: close";
    let reply = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let told = stream.into_std().and_then(|mut stream| {
        // Closing with the request unread would reset the connection, and lose the reply.
        std::io::Read::read(&mut stream, &mut [0; 4096]).ok();
        stream.write_all(reply.as_bytes())
    });
    tracing::debug!(was_told = told.is_ok(), "turned a connection away");
}
