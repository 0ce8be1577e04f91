//! Four small console games on Bevy. `docs/architecture.md` is the map of this code.
//!
//! The library offers the program itself, [`run`], and the rules without a window:
//!
//! ```
//! use glyph_arcade::{Action, Direction, Simulation};
//!
//! let mut snake = Simulation::new("snake", "classic", 7).unwrap();
//! snake.act(Action::Move(Direction::Up));
//! (0..4).for_each(|_| snake.tick());
//! assert_eq!(snake.status(), "Snake | lost | Score 4 | Seed 7");
//! ```

// Some things are only for the window or the commands. The desktop build finds what is dead.
#![cfg_attr(any(not(feature = "window"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod built_in;
mod calendar;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod codec;
mod dice;
mod games;
mod grid;
mod language;
mod phrase;
mod puzzle;
mod request;
mod round;
#[cfg(feature = "window")]
mod shell;
mod simulation;
mod stages;
mod store;
mod task;
mod text;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
pub use grid::Direction;
pub use round::{Action, Outcome};
pub use simulation::Simulation;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        dice::Dice,
        grid::{Cell, Direction},
        request::Request,
        stages::Stages,
    };

    pub mod codec {
        pub use crate::codec::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
    pub mod puzzle {
        pub use crate::puzzle::*;
    }
    pub mod round {
        pub use crate::round::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
}
