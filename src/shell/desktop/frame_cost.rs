//! For `benches/frame-cost`: prints the microseconds that the game's own systems take in a frame.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::shell::{Phase, board::Drawing, screens::Screen};

#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Stopwatch { started: Instant::now(), total: Duration::ZERO });
    app.add_systems(Update, (start.before(Phase::Tick), stop.after(Phase::Present)));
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

fn print(mut stopwatch: ResMut<Stopwatch>, screen: Res<State<Screen>>) {
    let total = std::mem::take(&mut stopwatch.total);
    if *screen == Screen::Playing {
        eprintln!("frame {}", total.as_micros());
    }
}
