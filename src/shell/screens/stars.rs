//! Times the stars of a result, which land one by one. They are seen and heard by this.

use std::time::Duration;

use bevy::prelude::*;

use crate::shell::{
    runtime::{Phase, awake::Awake},
    state::Activity,
};

const FALL: Duration = Duration::from_millis(340);

/// It exists while a result is on show.
#[derive(Resource)]
pub struct FallingStars {
    began: Duration,
    count: u32,
    /// How many have landed, and how far the next has come.
    pub landed: f32,
}

impl FallingStars {
    pub(super) fn new(began: Duration, count: u32) -> Self {
        Self { began, count, landed: 0.0 }
    }

    pub fn is_over(&self) -> bool {
        self.landed >= self.count as f32
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fall.in_set(Phase::Tick));
    app.add_systems(OnExit(Activity::Finished), |mut commands: Commands| {
        commands.remove_resource::<FallingStars>();
    });
}

fn fall(mut stars: If<ResMut<FallingStars>>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    if !stars.is_over() {
        stars.landed =
            (time.elapsed() - stars.began).div_duration_f32(FALL).min(stars.count as f32);
        awake.keep();
    }
}
