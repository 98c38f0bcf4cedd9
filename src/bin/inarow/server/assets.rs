//! The page's files, which are built into the program.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use tower_http::compression::CompressionLayer;

macro_rules! web_files {
    ($($name:literal)*) => { [$((concat!("/", $name), include_str!(concat!("../../../../web/", $name)))),*] };
}

/// It watches the other files load, so it must come with the page itself.
const BOOT_SCRIPT: &str = include_str!("../../../../web/boot.js");

static INDEX: LazyLock<String> = LazyLock::new(|| {
    let inline = format!("<script>{BOOT_SCRIPT}</script>");
    include_str!("../../../../web/index.html")
        .replace(r#"<script src="/boot.js"></script>"#, &inline)
});

/// The page may use nothing but its own files.
pub static POLICY: LazyLock<String> = LazyLock::new(|| {
    // A browser hashes a script with its line ends made plain, whatever the checkout had.
    let boot = BASE64_STANDARD.encode(Sha256::digest(BOOT_SCRIPT.replace("\r\n", "\n")));
    format!(
        "default-src 'none'; script-src 'self' 'sha256-{boot}'; style-src 'self'; img-src 'self' blob:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
});

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let files = web_files!(
        "icon.svg" "style.css" "board.css" "main.js" "board.js" "chooser.js" "controls.js" "dom.js"
        "drawing.js" "games.js" "look.js" "local.js" "online.js" "panel.js" "presses.js" "scene.js" "screen.js" "sound.js"
        "storage.js" "insight.js" "tree.js" "import.js" "study.css" "lesson.js" "lesson.css" "host.js" "workers.js" "study.js" "text.js" "transport.js"
    );
    let serve = |name: &str, text: &'static str| {
        let kind = match name.rsplit('.').next() {
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        get(move || async move { ([(header::CONTENT_TYPE, kind)], text) })
    };
    let all = [("/", INDEX.as_str()), ("/g/{id}", INDEX.as_str())].into_iter().chain(files);
    all.fold(Router::new(), |router, (path, text)| router.route(path, serve(path, text)))
        .layer(CompressionLayer::new())
}
