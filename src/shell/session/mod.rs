//! The player's rounds: opening them, acting in them, their time, and keeping what comes of them.
//! Other parts of the shell ask for these things by triggering the events that are listed here.

mod acting;
mod advancing;
pub mod clock;
mod current;
mod dealer;
mod entering;
pub mod exchange;
mod ghost;
mod limits;
mod opening;
mod playback;
mod results;
mod saving;
pub mod status;

use bevy::prelude::*;

pub use acting::{Again, Perform, Retry, TakeBackEnding};
pub use advancing::Advance;
#[cfg(not(target_arch = "wasm32"))]
pub use advancing::Reload;
pub use clock::RoundClock;
pub use current::{CurrentRound, StageList};
pub use dealer::{Dealer, MapMade, MapWanted};
pub use entering::{Enter, Leave, PendingRound, Resume, SetAside};
pub use ghost::Ghost;
pub use opening::{Open, OpenEditor, OpenLast, OpenShared, TakeOver, last_place};
pub use playback::{Motion, Playback, Rewind, Seek, StopWatching, Watch};
pub use results::{LatestResult, Newcomer, Regrade, Series};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<current::LevelFile>();
    app.add_plugins((dealer::plugin, saving::plugin, entering::plugin, opening::plugin));
    app.add_plugins((acting::plugin, advancing::plugin, results::plugin, playback::plugin));
    app.add_plugins((
        clock::plugin,
        limits::plugin,
        status::plugin,
        exchange::plugin,
        ghost::plugin,
    ));
}
