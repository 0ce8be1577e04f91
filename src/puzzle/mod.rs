//! Sokoban as plain data: levels, the files that hold them, and searches over them. No ECS here.

pub mod formats;
mod level;
pub mod moves;
pub mod open_field;
mod planner;
mod route;

pub use level::Level;
