//! Sokoban as plain data: levels, the files that hold them, and searches over them. No ECS here.

pub mod formats;
pub mod hint;
mod level;
pub mod moves;
pub mod open_field;
mod planner;
pub mod route;
mod run_length;
pub mod solver;

pub use level::Level;
