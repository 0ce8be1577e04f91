//! The controls of a replay that is being watched.

use bevy::prelude::*;

use super::{
    page::{self, Page},
    prompts::{self, Prompt},
};
use crate::{
    grid::Direction,
    shell::{
        input::Intent,
        session::{Motion, Playback, Rewind, StepReplay, StopWatching},
        state::{Overlay, in_front},
    },
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Viewer, describe);
    app.add_observer(respond.run_if(in_front(Overlay::Viewer)));
}

fn describe(playback: Res<Playback>) -> Page {
    let mut prompts = vec![
        Prompt::button("viewer-pause-or-play", Intent::Confirm),
        Prompt::button("viewer-step", Intent::Move(Direction::Right)),
        Prompt::button("viewer-faster", Intent::Move(Direction::Up)),
        Prompt::button("viewer-slower", Intent::Move(Direction::Down)),
        Prompt::button("viewer-rewind", Intent::Again),
    ];
    let ways = playback.shortening.into_iter().flatten().zip([Intent::Hint, Intent::Redo]);
    prompts.extend(ways.map(|(label, intent)| Prompt::button(label, intent)));
    prompts.push(prompts::BACK);
    Page { prompts, ..default() }
}

fn respond(intent: On<Intent>, mut playback: ResMut<Playback>, mut commands: Commands) {
    match (*intent, playback.motion) {
        (Intent::Again | Intent::Restart, _) | (Intent::Confirm, Motion::Ended) => {
            commands.trigger(Rewind)
        }
        (Intent::Confirm | Intent::Pause, Motion::Running) => playback.motion = Motion::Paused,
        (Intent::Confirm | Intent::Pause, Motion::Paused) => playback.motion = Motion::Running,
        (Intent::Move(Direction::Right), Motion::Running | Motion::Paused) => {
            playback.motion = Motion::Paused;
            commands.trigger(StepReplay);
        }
        (Intent::Move(Direction::Up), _) => playback.change_speed(1),
        (Intent::Move(Direction::Down), _) => playback.change_speed(-1),
        (Intent::Back | Intent::Leave, _) => commands.trigger(StopWatching),
        _ => {}
    }
}
