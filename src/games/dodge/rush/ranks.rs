//! Ranks, the colours that come with them, and the best time.

use bevy::prelude::*;

use crate::{
    grid::Cell,
    round::{
        ActionLog, Best, BoardCommands, Cue, Field, Mood, Outcome, Readout, Readouts, Score, Spin,
        Start, Wash,
    },
};

const BEST: Field = Field { id: "Best", label: "field-best" };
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

/// Tints the upper and the lower lane. Without a graphics card, each tinted pixel is dear.
pub(super) fn spawn_decor(mut commands: BoardCommands, start: Res<Start>) {
    let [red, green, blue] = RANKS[0].colour;
    let corner = |ring: i32, index: usize| {
        let (near, far) = (ring, 29 - ring);
        let (x, y) = [(near, near), (far, near), (far, far), (near, far)][index % 4];
        Cell::new(x, y)
    };
    for side in [0, 2] {
        let corners =
            [corner(0, side), corner(0, side + 1), corner(13, side + 1), corner(13, side)];
        let colour = [red, green, blue, 8];
        commands.spawn(Wash { corners, colour });
    }
    let spin = Spin(DEGREES_A_SECOND[start.speed as usize]);
    commands.spawn((Mood(RANKS[0].colour), spin));
}

pub(super) fn promote(
    (start, log): (Res<Start>, Res<ActionLog>),
    mut mood: Single<&mut Mood>,
    mut washes: Query<&mut Wash>,
    mut cues: MessageWriter<Cue>,
) {
    let rank = after(log.ticks, &start);
    if rank.seconds != after(log.ticks - 1, &start).seconds {
        cues.write(Cue::Rank(rank.name));
        mood.0 = rank.colour;
        washes.iter_mut().for_each(|mut wash| wash.colour[..3].copy_from_slice(&rank.colour));
    }
}

pub(super) fn report(
    (start, log): (Res<Start>, Res<ActionLog>),
    outcome: Res<Outcome>,
    best: Res<Best>,
    mut readouts: ResMut<Readouts>,
) {
    let ms = if *outcome == Outcome::Unfinished { 0 } else { start.ms_after(log.ticks) };
    readouts.push(Readout::new(BEST, Score::time(ms).max(best.0)).personal());
    let rank = after(log.ticks, &start);
    readouts.push(Readout::new(RANK, rank.id).shown_as(rank.name));
}
