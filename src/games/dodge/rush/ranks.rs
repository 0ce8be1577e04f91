//! Ranks, the colours that come with them, and the best time.

use bevy::prelude::*;

use crate::round::{
    ActionLog, BEST, Best, BoardCommands, Cue, Field, Mood, Outcome, Readout, Readouts, Role,
    Score, Spin, Start,
};

const RANK: Field = Field { id: "Rank", label: "field-rank" };

pub struct Rank {
    seconds: u32,
    /// In the status line.
    id: &'static str,
    name: &'static str,
    colour: [u8; 3],
}

pub const RANKS: [Rank; 6] = [
    Rank { seconds: 0, id: "Dot", name: "rank-dot", colour: [0xff, 0x5f, 0xa2] },
    Rank { seconds: 10, id: "Dash", name: "rank-dash", colour: [0xb0, 0x85, 0xff] },
    Rank { seconds: 20, id: "Slash", name: "rank-slash", colour: [0x4f, 0xd6, 0xe8] },
    Rank { seconds: 30, id: "Hash", name: "rank-hash", colour: [0x7b, 0xd8, 0x6f] },
    Rank { seconds: 45, id: "Star", name: "rank-star", colour: [0xff, 0xe1, 0x4d] },
    Rank { seconds: 60, id: "Glyph", name: "rank-glyph", colour: [0xff, 0x9f, 0x43] },
];

const DEGREES_A_SECOND: [u32; 3] = [0, 6, 12];

pub(super) fn at(seconds: u32) -> usize {
    RANKS.partition_point(|rank| rank.seconds <= seconds) - 1
}

fn after(ticks: u32, start: &Start) -> &'static Rank {
    &RANKS[at((start.ms_after(ticks) / 1000) as u32)]
}

pub(super) fn spawn_decor(mut commands: BoardCommands, start: Res<Start>) {
    let spin = Spin(DEGREES_A_SECOND[start.speed as usize]);
    commands.spawn((Mood(RANKS[0].colour), spin));
}

pub(super) fn promote(
    (start, log): (Res<Start>, Res<ActionLog>),
    mut mood: Single<&mut Mood>,
    mut cues: MessageWriter<Cue>,
) {
    let rank = after(log.ticks, &start);
    if rank.seconds != after(log.ticks - 1, &start).seconds {
        cues.write(Cue::Rank(rank.name));
        mood.0 = rank.colour;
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
    readouts.extend(start.is_solo_run().then(|| best.with_role(Role::Benchmark).personal()));
    let rank = after(log.ticks, &start);
    let progress = RANKS.get(at(rank.seconds) + 1).map_or(1.0, |next| {
        let seconds = start.ms_after(log.ticks) as f32 / 1000.0;
        (seconds - rank.seconds as f32) / (next.seconds - rank.seconds) as f32
    });
    readouts.push(Readout::new(RANK, rank.id).shown_as(rank.name).with_progress(progress));
}
