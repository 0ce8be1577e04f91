//! Plays an effect for each thing that happens.

use bevy::prelude::*;

use super::{SoundOrder, Sounds};
use crate::{
    round::{Cue, Outcome},
    shell::{
        runtime::Phase,
        screens::{Page, Selection},
        state::{Activity, Screen},
    },
    store::Preferences,
};

pub const NAMES: [&str; 10] =
    ["step", "push", "placed", "blocked", "undo", "eat", "win", "lose", "menu", "rank"];

/// The effects that this frame has asked for.
#[derive(Resource, Default, Deref, DerefMut)]
struct Due(Vec<&'static str>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Due>();
    app.add_systems(OnEnter(Activity::Finished), sound_outcome);
    app.add_systems(Update, (sound_cues, sound_menus, play).chain().in_set(Phase::Present));
}

fn sound_outcome(outcome: Res<Outcome>, mut due: ResMut<Due>) {
    due.push(if *outcome == Outcome::Won { "win" } else { "lose" });
}

fn sound_cues(mut cues: MessageReader<Cue>, mut due: ResMut<Due>) {
    due.extend(cues.read().filter_map(|cue| match cue {
        Cue::Step => Some("step"),
        Cue::Push => Some("push"),
        Cue::Placed(_) => Some("placed"),
        Cue::Blocked => Some("blocked"),
        Cue::Undo => Some("undo"),
        Cue::Eat(_) => Some("eat"),
        Cue::Rank(_) => Some("rank"),
        Cue::Hit(_) => None,
    }));
}

/// Ticks when the selection moves, and when a page of choices opens or closes.
fn sound_menus(
    (page, screen, selection): (Res<Page>, Res<State<Screen>>, Res<Selection>),
    mut last: Local<Option<Option<(Screen, usize)>>>,
    mut due: ResMut<Due>,
) {
    let place = (!page.choices.is_empty()).then(|| (**screen, selection.on(**screen)));
    if last.replace(place).is_some_and(|last| last != place) {
        due.push("menu");
    }
}

fn play(
    mut due: ResMut<Due>,
    preferences: Res<Preferences>,
    mut sounds: Sounds,
    mut orders: MessageWriter<SoundOrder>,
) {
    // Copies of one sound that start together only add up to a louder one.
    due.sort_unstable();
    due.dedup();
    for name in due.drain(..).filter(|_| !preferences.muted) {
        orders.write_batch(sounds.clip("sounds", name).map(SoundOrder::Effect));
    }
}
