//! For tests and screenshots of the real window, which must not depend on chance or on how busy
//! the machine is. `GLYPH_ARCADE_TEST` holds JSON with any of the fields of [`Hooks`].

use std::{env, time::Duration};

use bevy::prelude::*;
use serde::Deserialize;

use crate::shell::{
    input::{Device, Legend},
    runtime::{Phase, tasks::Tasks},
    session::clock::Absence,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Hooks {
    /// Every fresh seed follows from it.
    pub seed: Option<u64>,
    /// How long a frame must take to pause a round.
    absence_ms: Option<u64>,
    /// Shows the interface for fingers, whatever is pressed.
    touch: bool,
    /// No background task ever ends, so that the waits for them can be seen.
    stall_tasks: bool,
}

impl Hooks {
    pub fn from_environment() -> Self {
        serde_json::from_str(&env::var("GLYPH_ARCADE_TEST").unwrap_or_default()).unwrap_or_default()
    }

    pub fn install(&self, app: &mut App) {
        if let Some(ms) = self.absence_ms {
            app.insert_resource(Absence(Duration::from_millis(ms)));
        }
        if self.touch {
            let touch = |mut legend: ResMut<Legend>| Legend::note_use(&mut legend, Device::Touch);
            app.add_systems(Update, touch.after(Phase::ReadInput).before(Phase::Respond));
        }
        if self.stall_tasks {
            app.world_mut().resource_mut::<Tasks>().orders.clear();
            app.add_systems(PostUpdate, |mut tasks: ResMut<Tasks>| tasks.orders.clear());
        }
    }
}
