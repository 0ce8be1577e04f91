//! Turns rounds and other documents into text and back, for saves and for links.
//! `docs/saves.md` describes the formats.

pub mod actions;
pub mod format;
mod link;
pub mod packing;
mod recording;

pub use format::DataError;
pub use recording::{LONGEST_TITLE, Recording};
