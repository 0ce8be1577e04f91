//! Sokoban as plain data: levels, the files that hold them, and searches over them.
//! It stands on plain Rust, and `web/solver/` compiles it without Bevy.

mod box_routes;
pub mod difficulty;
pub mod draft;
pub mod formats;
pub mod generator;
pub mod hint;
mod level;
pub mod moves;
mod par;
mod passages;
pub mod push;
pub mod reverse;
pub mod route;
mod run_length;
pub mod solver;
pub mod task;

pub use box_routes::BoxRoutes;
pub use level::{Level, NoSolution};
pub use par::{Puzzle, stars};
