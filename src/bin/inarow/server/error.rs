//! A refused request: a status, and its cause in both languages.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use inarow::MoveError;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::session::Refusal;
use crate::text::{Lang, errors};

#[derive(Debug)]
pub struct Refused {
    status: StatusCode,
    causes: [String; 2],
}

pub type Reply<T> = Result<T, Refused>;

/// A [`Refused`] with the named status.
macro_rules! refused {
    ($status:ident, $english:literal, $chinese:literal $(,)?) => {
        $crate::server::error::Refused::new(axum::http::StatusCode::$status, |lang| {
            tr!(lang, $english, $chinese)
        })
    };
}

impl Refused {
    pub fn new(status: StatusCode, cause: impl Fn(Lang) -> String) -> Refused {
        Refused { status, causes: [Lang::En, Lang::Zh].map(cause) }
    }

    pub fn bad(cause: impl Fn(Lang) -> String) -> Refused {
        Refused::new(StatusCode::BAD_REQUEST, cause)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let [english, chinese] = self.causes;
        (self.status, Json(json!({ "error": english, "error_zh": chinese }))).into_response()
    }
}

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Refused {
        let is_nonsense =
            matches!(refusal, Refusal::Move(MoveError::NotACell(_) | MoveError::OffBoard { .. }));
        let status = if is_nonsense { StatusCode::BAD_REQUEST } else { StatusCode::CONFLICT };
        Refused::new(status, |lang| errors::refusal(lang, &refusal))
    }
}

impl From<tokio::task::JoinError> for Refused {
    fn from(error: tokio::task::JoinError) -> Refused {
        tracing::error!(%error, "a task failed");
        refused!(INTERNAL_SERVER_ERROR, "the server failed; try again", "服务器出错了，请重试")
    }
}

/// Reads a body as JSON whatever its declared type, since `curl -d` calls it a form.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Reply<T> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body).trim_ascii();
    serde_json::from_slice(if body.is_empty() { b"{}" } else { body }).map_err(|error| {
        refused!(
            BAD_REQUEST,
            "the body is not the JSON expected: {error}",
            "请求内容不是预期的 JSON：{error}"
        )
    })
}
