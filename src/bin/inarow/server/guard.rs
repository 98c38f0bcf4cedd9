//! What every request must pass, and the headers that every reply carries.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Server;
use super::error::Reply;

const LARGEST_API_BODY: usize = 4 << 10;
/// The page sends whole records.
const LARGEST_PAGE_BODY: usize = 256 << 10;
const BODY_TIME: Duration = Duration::from_secs(10);
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Who sent a request, and how others can reach the server.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    site: String,
}

impl Visitor {
    pub fn link_to(&self, game_id: &str) -> String {
        format!("{}/g/{game_id}", self.site)
    }
}

pub async fn check(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match admit(&server, peer.ip(), request).await {
        Ok(request) => next.run(request).await,
        Err(refused) => refused.into_response(),
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn admit(server: &Server, peer: IpAddr, request: Request) -> Reply<Request> {
    let (mut head, body) = request.into_parts();
    head.extensions.insert(identify(server, peer, &head.headers)?);
    let limit =
        if head.uri.path().starts_with("/ui/") { LARGEST_PAGE_BODY } else { LARGEST_API_BODY };
    let kilobytes = limit >> 10;
    let too_large = || {
        refused!(
            PAYLOAD_TOO_LARGE,
            "this is too large; the limit is {kilobytes} kB",
            "内容太大了，上限是 {kilobytes} kB"
        )
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let body = tokio::time::timeout(BODY_TIME, to_bytes(body, limit)).await;
    let body = body.map_err(|_| {
        refused!(REQUEST_TIMEOUT, "the request took too long to arrive", "请求发送得太慢了")
    })?;
    Ok(Request::from_parts(head, Body::from(body.map_err(|_| too_large())?)))
}

fn is_loopback(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost")
        || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified())
}

fn identify(server: &Server, peer: IpAddr, headers: &HeaderMap) -> Reply<Visitor> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or(""));
    let host: Option<Authority> = text("host").and_then(|host| host.parse().ok());
    let host =
        host.ok_or_else(|| refused!(BAD_REQUEST, "the request names no Host", "请求缺少 Host"))?;
    let public = server.public_url.as_ref().and_then(Uri::authority);
    // Another site's page could reach a loopback server by pointing its own name at 127.0.0.1.
    if server.address.ip().is_loopback()
        && !is_loopback(&host)
        && public.is_none_or(|public| public.host() != host.host())
    {
        return Err(refused!(
            FORBIDDEN,
            "this server answers only to localhost; behind a proxy, give it --public-url",
            "本服务器只接受 localhost；如果在代理后面，请加上 --public-url"
        ));
    }
    if let Some(origin) = text("origin") {
        let origin = origin.parse::<Uri>().ok().filter(|origin| origin.scheme().is_some());
        if !origin
            .as_ref()
            .and_then(Uri::authority)
            .is_some_and(|origin| *origin == host || Some(origin) == public)
        {
            return Err(refused!(
                FORBIDDEN,
                "requests from other sites are refused",
                "拒绝来自其他网站的请求"
            ));
        }
    }
    // A proxy on this machine adds the address that it saw at the end.
    let forwarded =
        text("x-forwarded-for").filter(|_| public.is_some() && peer.to_canonical().is_loopback());
    let address =
        forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer);
    let site = if public.is_some() || is_loopback(&host) { server.shared_url() } else { None };
    Ok(Visitor { address, site: site.unwrap_or_else(|| format!("http://{host}")) })
}
