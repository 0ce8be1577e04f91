//! Plays an effect for each thing that happens.

use bevy::prelude::*;

use super::{SoundOrder, Sounds};
use crate::{
    grid::Cell,
    round::{Cue, Look, Outcome, RoundBegan, Slides, Start},
    shell::{
        runtime::Phase,
        screens::{FallingStars, Page, Selection},
        state::{Activity, Screen},
    },
    store::Preferences,
};

/// In semitones: a major scale, which keeps to the key of the music.
const SCALE: [u8; 12] = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

/// The effects that this frame has asked for, each with the semitones that it is raised by.
#[derive(Resource, Default, Deref, DerefMut)]
struct Due(Vec<(&'static str, u8)>);

/// How many there have been in this round.
#[derive(Resource, Default)]
struct Bites(u8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Due>().init_resource::<Bites>();
    app.add_observer(|_: On<RoundBegan>, mut bites: ResMut<Bites>| bites.0 = 0);
    app.add_systems(OnEnter(Activity::Finished), sound_outcome);
    app.add_systems(
        Update,
        (sound_cues, sound_stars, sound_menus, play).chain().in_set(Phase::Present),
    );
}

fn sound_outcome(outcome: Res<Outcome>, mut due: ResMut<Due>) {
    due.push((if *outcome == Outcome::Won { "win" } else { "lose" }, 0));
}

fn sound_cues(
    mut cues: MessageReader<Cue>,
    pieces: Query<(&Cell, &Look), With<Slides>>,
    start: Option<Res<Start>>,
    (mut bites, mut due): (ResMut<Bites>, ResMut<Due>),
) {
    let highest = SCALE[SCALE.len() - 1];
    due.extend(cues.read().filter_map(|cue| match *cue {
        Cue::Step => Some(("step", 0)),
        Cue::Push => Some(("push", 0)),
        Cue::Placed(cell) => {
            // Those that were placed before it look the same.
            let placed = pieces.iter().find(|it| *it.0 == cell).map(|it| it.1);
            let count = pieces.iter().filter(|it| Some(it.1) == placed).count();
            Some(("placed", *SCALE.get(count.saturating_sub(1)).unwrap_or(&highest)))
        }
        Cue::Blocked => Some(("blocked", 0)),
        Cue::Undo => Some(("undo", 0)),
        Cue::Eat(_) => {
            bites.0 = bites.0.saturating_add(1);
            Some(("eat", (bites.0 - 1).min(highest)))
        }
        Cue::Rank(_) | Cue::Opened(_) => Some(("rank", 0)),
        Cue::NewBest => Some(("best", 0)),
        Cue::Hit(_) if start.as_ref().is_some_and(|it| it.contest().is_some()) => {
            bites.0 = 0;
            Some(("blocked", 0))
        }
        Cue::Hit(_) | Cue::Crumbs(_) => None,
    }));
}

fn sound_stars(stars: Option<Res<FallingStars>>, mut heard: Local<usize>, mut due: ResMut<Due>) {
    let landed = stars.map_or(0, |stars| stars.landed as usize);
    if landed > std::mem::replace(&mut *heard, landed) {
        due.push(("star", SCALE[2 * (landed - 1)]));
    }
}

/// Ticks when the selection moves, and when a page of choices opens or closes.
fn sound_menus(
    (page, screen, selection): (Res<Page>, Res<State<Screen>>, Res<Selection>),
    mut last: Local<Option<Option<(Screen, usize)>>>,
    mut due: ResMut<Due>,
) {
    let place = (!page.choices.is_empty()).then(|| (**screen, selection.on(**screen)));
    if last.replace(place).is_some_and(|last| last != place) {
        due.push(("menu", 0));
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
    due.dedup_by_key(|it| it.0);
    for (name, semitones) in due.drain(..).filter(|_| !preferences.muted) {
        let speed = (f32::from(semitones) / 12.0).exp2();
        orders.write_batch(sounds.clip("sounds", name).map(|clip| SoundOrder::Effect(clip, speed)));
    }
}
