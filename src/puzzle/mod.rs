//! Sokoban as plain data: levels, the files that hold them, and searches over them. No ECS here.

pub mod difficulty;
pub mod formats;
pub mod generator;
pub mod hint;
mod level;
pub mod moves;
pub mod open_field;
mod par;
mod planner;
pub mod route;
mod run_length;
pub mod solver;
pub mod task;

pub use level::Level;
pub use par::{Puzzle, stars};
