//! The application under every front end. It does no I/O, and is promised to nobody: any release
//! may change any of it.

#[macro_use]
pub mod lang;

pub mod json;
pub mod session;
pub mod text;
