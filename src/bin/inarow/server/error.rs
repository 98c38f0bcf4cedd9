//! A refused request: a status, and its cause in both languages.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use inarow::app::lang::{Lang, Text};
use inarow::app::refused::{Kind, Refused};
use inarow::app::session::Refusal;
use serde_json::json;

#[derive(Clone, Debug)]
pub struct HttpError {
    pub status: StatusCode,
    pub cause: Text,
}

pub type HttpResult<T> = Result<T, HttpError>;

/// An [`HttpError`] with the named status.
macro_rules! refused {
    ($status:ident, $($message:tt)*) => {
        $crate::server::error::HttpError {
            status: axum::http::StatusCode::$status,
            cause: inarow::app::lang::Text::of(|lang| tr!(lang, $($message)*)),
        }
    };
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let [english, chinese] = Lang::BOTH.map(|lang| self.cause.get(lang));
        (self.status, Json(json!({ "error": english, "error_zh": chinese }))).into_response()
    }
}

impl From<Refused> for HttpError {
    fn from(Refused { kind, cause }: Refused) -> HttpError {
        let status = match kind {
            Kind::Invalid => StatusCode::BAD_REQUEST,
            Kind::Forbidden => StatusCode::FORBIDDEN,
            Kind::Conflict => StatusCode::CONFLICT,
        };
        HttpError { status, cause }
    }
}

impl From<Refusal> for HttpError {
    fn from(refusal: Refusal) -> HttpError {
        Refused::from(refusal).into()
    }
}

impl From<tokio::task::JoinError> for HttpError {
    fn from(error: tokio::task::JoinError) -> HttpError {
        tracing::error!(%error, "a task failed");
        refused!(INTERNAL_SERVER_ERROR, ServerFailed)
    }
}
