//! Repeats a held key or button, on boards that wait for the player.

use std::time::Duration;

use bevy::prelude::*;

use super::{Intent, Intents, PadButton, has_lost_focus};
use crate::{
    round::Start,
    shell::{
        runtime::{Phase, awake::Awake},
        state::Screen,
    },
};

const REPEAT_AFTER: Duration = Duration::from_millis(200);
const REPEAT_EVERY: Duration = Duration::from_millis(85);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Key(KeyCode),
    Pad(PadButton),
}

#[derive(Resource, Default)]
pub(super) struct Held(Option<Repeat>);

struct Repeat {
    source: Source,
    intent: Intent,
    due: Option<Duration>,
}

impl Held {
    pub fn press(&mut self, source: Source, intent: Intent) {
        self.0 = can_repeat(intent).then_some(Repeat { source, intent, due: None });
    }

    pub fn release(&mut self, source: Source) {
        self.0.take_if(|repeat| repeat.source == source);
    }

    pub fn release_all(&mut self) {
        self.0 = None;
    }
}

fn can_repeat(intent: Intent) -> bool {
    match intent {
        Intent::OneOf(intents) => intents.iter().copied().any(can_repeat),
        _ => matches!(intent, Intent::Move(_) | Intent::Undo | Intent::Redo),
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>();
    // The release of a key goes to whichever window has the focus by then.
    let forget = (|mut held: ResMut<Held>| held.release_all()).run_if(has_lost_focus);
    app.add_systems(
        Update,
        (forget, repeat).chain().after(Phase::ReadInput).before(Phase::Respond),
    );
}

fn repeat(
    mut held: ResMut<Held>,
    mut intents: ResMut<Intents>,
    mut awake: ResMut<Awake>,
    (screen, start): (Res<State<Screen>>, Option<Res<Start>>),
    time: Res<Time<Real>>,
) {
    if !screen.can_zoom() || start.is_some_and(|start| !start.is_turn_based()) {
        held.release_all();
    }
    if let Some(repeat) = &mut held.0 {
        let due = repeat.due.get_or_insert(time.elapsed() + REPEAT_AFTER);
        if time.elapsed() >= *due {
            intents.push_back(repeat.intent);
            *due = (*due + REPEAT_EVERY).max(time.elapsed());
        }
        awake.keep();
    }
}
