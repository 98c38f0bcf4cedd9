//! Reading a game's link.

use inarow::normalize;
use tungstenite::http::Uri;

/// The site, and the game if the address names one. A link is taken as people paste it.
pub fn split(url: &str) -> Option<(String, Option<String>)> {
    let url = normalize(url);
    let url = url.trim_matches(|c: char| !c.is_alphanumeric() && !"[]".contains(c));
    let uri: Uri =
        if url.contains("://") { url.to_owned() } else { format!("http://{url}") }.parse().ok()?;
    let scheme = uri.scheme_str().filter(|scheme| ["http", "https"].contains(scheme))?;
    let site = format!("{scheme}://{}", uri.authority()?);
    match uri.path().split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        // With moves or a game it is the page's link to a position, which has no seats.
        [] if uri
            .query()
            .is_some_and(|query| query.contains("game=") || query.contains("moves=")) =>
        {
            None
        }
        [] => Some((site, None)),
        ["g", id] | ["api", "games", id] if is_id(id) => Some((site, Some(id.to_owned()))),
        _ => None,
    }
}

/// An id becomes part of a file's name.
pub fn is_id(text: &str) -> bool {
    text.len() <= 64 && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
