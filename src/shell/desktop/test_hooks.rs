//! For tests and screenshots of the real window, which must not depend on chance or on how busy
//! the machine is. `GLYPH_ARCADE_TEST` holds JSON with any of the fields of [`Hooks`].

use std::{env, path::PathBuf, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy};
use serde::Deserialize;

use crate::{
    round::{Action, ActionLog},
    shell::{
        input::{Device, Intent, Intents, Legend},
        runtime::{Phase, awake::Awake, tasks::Tasks},
        session::clock::Absence,
        state::{Activity, in_front},
        theme::IdleTime,
    },
    store::Incoming,
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Hooks {
    /// Every fresh seed follows from it.
    pub seed: Option<u64>,
    /// Leaves out the notice that the processor draws, which would cover a part of each picture.
    pub hides_software: bool,
    /// How long a frame must take to pause a round.
    absence_ms: Option<u64>,
    /// Shows the interface for fingers, whatever is pressed.
    touch: bool,
    /// No background task ever ends, so that the waits for them can be seen.
    stall_tasks: bool,
    /// How long idle animation goes on.
    idle_ms: Option<u64>,
    /// Each frame counts as this long, however long it takes, so that motion can be filmed.
    frame_ms: Option<u64>,
    /// The file of a recording. Its moves are made in the round in play, as if by the player.
    autoplay: Option<PathBuf>,
}

impl Hooks {
    pub fn from_environment() -> Self {
        serde_json::from_str(&env::var("GLYPH_ARCADE_TEST").unwrap_or_default()).unwrap_or_default()
    }

    pub fn install(&self, app: &mut App) {
        if let Some(ms) = self.absence_ms {
            app.insert_resource(Absence(Duration::from_millis(ms)));
        }
        if let Some(ms) = self.idle_ms {
            app.insert_resource(IdleTime(Duration::from_millis(ms)));
        }
        if let Some(ms) = self.frame_ms {
            app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(ms)));
            app.add_systems(Update, |mut awake: ResMut<Awake>| awake.keep());
        }
        if let Some(Ok(Incoming::Replay(recording))) = self.autoplay.as_deref().map(Incoming::open)
        {
            let play = (move || recording.log.clone()).pipe(autoplay);
            app.add_systems(
                Update,
                play.run_if(in_front(Activity::Playing)).in_set(Phase::ReadInput),
            );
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

/// It keeps in step as long as no frame holds more than one tick.
fn autoplay(In(script): In<ActionLog>, log: Res<ActionLog>, mut intents: ResMut<Intents>) {
    for entry in script.entries.iter().skip(log.entries.len()).take_while(|it| it.tick <= log.ticks)
    {
        if let Action::Move(way) = entry.action {
            intents.push_back(Intent::Move(way));
        }
    }
}
