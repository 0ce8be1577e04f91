//! For the benchmarks and the monkey. With `GLYPH_ARCADE_PROBE` set, every frame prints `frame`,
//! the microseconds that the game's own systems took, the number of entities, and the screen.
//! Its value is how many milliseconds to wait before each frame, so that frames can be told apart.

use std::{
    env, thread,
    time::{Duration, Instant},
};

use bevy::{
    ecs::{resource::IsResource, system::SystemIdMarker},
    prelude::*,
};

use crate::shell::{board::Drawing, runtime::Phase, state::Screen};

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let Some(ms) = env::var("GLYPH_ARCADE_PROBE").ok().and_then(|it| it.parse().ok()) else {
        return;
    };
    app.add_systems(First, move || thread::sleep(Duration::from_millis(ms)));
    app.insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO });
    app.add_systems(Update, (start.before(Phase::Receive), stop.after(Phase::Present)));
    let start = start.after(bevy::ui::UiSystems::Layout).before(Drawing::Fit);
    let stop = stop.after(Drawing::Paint).before(TransformSystems::Propagate);
    app.add_systems(PostUpdate, (start, stop)).add_systems(Last, print);
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.started = Instant::now();
}

fn stop(mut stopwatch: ResMut<Stopwatch>) {
    let lap = stopwatch.started.elapsed();
    stopwatch.total += lap;
}

/// Resources and cached systems are entities too, and come with their first use.
type Thing = (Without<IsResource>, Without<SystemIdMarker>);

fn print(mut stopwatch: ResMut<Stopwatch>, screen: Res<State<Screen>>, things: Query<(), Thing>) {
    let micros = std::mem::take(&mut stopwatch.total).as_micros();
    let line = format!("frame {micros} {} {:?}", things.count(), **screen);
    eprintln!("{line}");
}
