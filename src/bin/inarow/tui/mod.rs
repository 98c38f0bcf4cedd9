//! The full-screen game. It sleeps until a key, a finished search or the network wakes it.

mod action;
mod actions;
mod app;
mod board;
mod canvas;
mod cell;
mod chooser;
mod confirm;
mod dialog;
mod dialog_view;
mod events;
mod field;
mod games;
mod import;
mod insight;
mod keys;
mod marks;
mod moves;
mod panel;
mod preferences;
mod run;
mod scene;
mod screen;
mod stones;
mod study;
mod terminal;
mod work;

pub use app::Settings;
pub use run::{join, open, play};
