//! Ranks, the colours that come with them, and the best time.

use bevy::prelude::*;

use super::super::variant::elapsed_ms;
use crate::round::{
    ActionLog, BEST, Best, BoardCommands, Checkpoint, Cue, Field, Mood, Outcome, Readout, Readouts,
    Role, Score, Spin, Start,
};

const RANK: Field = Field { id: "Rank", label: "field-rank" };

pub const RANKS: [Checkpoint; 6] = [
    Checkpoint { seconds: 0, name: "rank-dot" },
    Checkpoint { seconds: 10, name: "rank-dash" },
    Checkpoint { seconds: 20, name: "rank-slash" },
    Checkpoint { seconds: 30, name: "rank-hash" },
    Checkpoint { seconds: 45, name: "rank-star" },
    Checkpoint { seconds: 60, name: "rank-glyph" },
];
/// In the status line.
const IDS: [&str; RANKS.len()] = ["Dot", "Dash", "Slash", "Hash", "Star", "Glyph"];

const COLOURS: [[u8; 3]; RANKS.len()] = [
    [0xff, 0x5f, 0xa2],
    [0xb0, 0x85, 0xff],
    [0x4f, 0xd6, 0xe8],
    [0x7b, 0xd8, 0x6f],
    [0xff, 0xe1, 0x4d],
    [0xff, 0x9f, 0x43],
];
const DEGREES_A_SECOND: [i32; 3] = [0, 6, 12];

/// The ranks take these in turn.
#[derive(Component)]
pub struct Colours(Vec<[u8; 3]>);

pub(super) fn at(seconds: u32) -> usize {
    RANKS.partition_point(|rank| rank.seconds <= seconds) - 1
}

pub fn after(ticks: u32, start: &Start) -> usize {
    at((elapsed_ms(start, ticks) / 1000) as u32)
}

pub fn decor(colours: &[[u8; 3]], degrees_a_second: i32, start: &Start) -> impl Bundle + use<> {
    let mood = Mood(colours[after(0, start) % colours.len()]);
    (mood, Colours(colours.to_vec()), Spin::new(degrees_a_second))
}

pub(super) fn spawn_decor(mut commands: BoardCommands, start: Res<Start>) {
    commands.spawn(decor(&COLOURS, DEGREES_A_SECOND[start.speed as usize], &start));
}

pub(super) fn promote(
    (start, log): (Res<Start>, Res<ActionLog>),
    decor: Single<(&mut Mood, &Colours)>,
    mut cues: MessageWriter<Cue>,
) {
    let (rank, (mut mood, Colours(colours))) = (after(log.ticks, &start), decor.into_inner());
    if rank != after(log.ticks - 1, &start) {
        cues.write(Cue::Rank(RANKS[rank].name));
        mood.0 = colours[rank % colours.len()];
    }
}

pub fn report(
    (start, log): (Res<Start>, Res<ActionLog>),
    outcome: Res<Outcome>,
    best: Res<Best>,
    mut readouts: ResMut<Readouts>,
) {
    let ms = if *outcome == Outcome::Unfinished { 0 } else { start.ms_after(log.ticks) };
    let best = Readout::new(BEST, Score::time(ms).max(best.0));
    let has_best = start.is_solo_run() && start.practice.is_none();
    readouts.extend(has_best.then(|| best.with_role(Role::Benchmark).personal()));
    let index = after(log.ticks, &start);
    let rank = &RANKS[index];
    let progress = RANKS.get(index + 1).map_or(1.0, |next| {
        let seconds = elapsed_ms(&start, log.ticks) as f32 / 1000.0;
        (seconds - rank.seconds as f32) / (next.seconds - rank.seconds) as f32
    });
    readouts.push(Readout::new(RANK, IDS[index]).shown_as(rank.name).with_progress(progress));
}
