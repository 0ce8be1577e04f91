//! Plays the game's music. Music with a beat follows the round's clock, through pauses and stalls.

use std::time::Duration;

use bevy::prelude::*;

use super::{Clip, SoundOrder, Sounds};
use crate::{
    phrase::phrase,
    round::{Soundtrack, Start},
    shell::{runtime::Phase, screens::Dress, session::RoundClock},
    store::Preferences,
};

/// In seconds. Further from the round than this, the music jumps.
const MOST_DRIFT: f64 = 0.06;

struct Playing {
    clip: Clip,
    /// When its start was, or would have been, in seconds on the real clock.
    origin: f64,
}

pub(super) fn plugin(app: &mut App) {
    let report = report_missing_track.run_if(resource_exists_and_changed::<Soundtrack>);
    app.add_systems(Update, (conduct, report).in_set(Phase::Present));
}

fn report_missing_track(wanted: Res<Soundtrack>, mut sounds: Sounds, mut last: Local<String>) {
    // Every try at a stage asks for its track again.
    if std::mem::replace(&mut *last, wanted.track.clone()) == wanted.track {
        return;
    }
    let path = format!("music/{}.ogg", wanted.track);
    // A stage may name none.
    if !wanted.track.ends_with('/') && sounds.files.paths_under(&path).is_empty() {
        sounds.notices.post(phrase!("asset-left-out", name = path, cause = "asset-not-found"));
    }
}

fn conduct(
    (start, clock, time): (Option<Res<Start>>, RoundClock, Res<Time<Real>>),
    (soundtrack, preferences): (Option<Res<Soundtrack>>, Res<Preferences>),
    mut sounds: Sounds,
    mut playing: Local<Option<Playing>>,
    mut orders: MessageWriter<SoundOrder>,
) {
    let wanted = start.filter(|_| !preferences.muted).and_then(|start| {
        // It is decoded even while the round waits, so that the first key does not stall.
        let clip = match soundtrack {
            Some(own) => sounds.clip("music", &own.track),
            None => music_of_game(&start, &mut sounds),
        }?;
        match clock.ticks_per_beat() {
            Some(_) => clock.is_running().then(|| (clip, Some(clock.elapsed()))),
            None => Some((clip, None)),
        }
    });
    let Some((clip, position)) = wanted else {
        orders.write_batch(playing.take().map(|_| SoundOrder::StopMusic));
        return;
    };
    let origin = time.elapsed_secs_f64() - position.map_or(0.0, |it| it.as_secs_f64());
    let is_right = playing.as_ref().is_some_and(|playing| {
        playing.clip.is(&clip)
            && (position.is_none() || (playing.origin - origin).abs() < MOST_DRIFT)
    });
    if !is_right {
        orders.write(SoundOrder::Music(clip.clone(), position.unwrap_or(Duration::ZERO)));
        *playing = Some(Playing { clip, origin });
    }
}

fn music_of_game(start: &Start, sounds: &mut Sounds) -> Option<Clip> {
    let usual = start.game.music.as_ref()?.tracks[start.speed as usize];
    let is_own = |name: &str| sounds.files.is_replaced(&format!("music/{name}.ogg"));
    // Somebody who has replaced the usual piece wants it in every chapter, unless they have
    // replaced that chapter's too.
    let chapter = Dress::from(start).chapter.filter(|it| is_own(it) || !is_own(usual));
    chapter.and_then(|it| sounds.clip("music", &it)).or_else(|| sounds.clip("music", usual))
}
