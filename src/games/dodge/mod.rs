//! Dodge: a four-sided Super Hexagon.

mod arena;
mod fairness;
mod player;
mod spawner;
#[cfg(test)]
mod tests;
mod walls;

use bevy::prelude::*;

use crate::round::{
    Act, Controls, Game, Look, Mode, Music, Outcome, Picture, Readout, Readouts, Record, Report,
    Setup, SpriteSpec, Start, Supply, Tick,
};

const ID: &str = "dodge";
const TICKS_PER_BEAT: u32 = 12;

pub static GAME: Game = Game {
    id: ID,
    title: "Dodge",
    pitch: "Walls close in from four sides. Find the gap.",
    help: &[
        "You stand on one side of the box. Right moves you clockwise, and Left moves you back.",
        "Be elsewhere when a wall arrives. There is always a way out. Your score is your time.",
    ],
    cast: &[("player", "You"), ("wall", "Wall")],
    banner: None,
    accent: [0xff, 0x5f, 0xa2],
    modes: &[Mode { id: "classic", tick_ms: Some([48, 40, 32]) }],
    supply: Supply::Seeds("New round"),
    controls: Controls::TwoWay,
    sprites: &[
        SpriteSpec::plain("floor"),
        SpriteSpec::plain("wall"),
        SpriteSpec::plain("centre"),
        SpriteSpec::plain("player"),
        SpriteSpec::variant("lane", "floor"),
        SpriteSpec::variant("centre_top", "centre").edge(),
        SpriteSpec::variant("centre_side", "centre").edge(),
    ],
    first_theme: "glyph",
    music: Some(Music {
        tracks: ["dodge_slow", "dodge_normal", "dodge_fast"],
        ticks_per_beat: Some(TICKS_PER_BEAT),
    }),
    picture: Picture {
        rows: ["   0   ", "@ +-+ @", "@ | | @", "@ +-+ @", "  @@@  "],
        legend: &[
            ('@', Look::of("wall")),
            ('0', Look::of("player")),
            ('+', Look::of("centre")),
            ('-', Look::of("centre_top")),
            ('|', Look::of("centre_side")),
        ],
    },
    plugin,
};

fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), (arena::spawn, player::spawn, spawner::reset).chain());
    app.add_systems(Act(ID), player::queue_presses);
    let tick = (player::take_press, walls::close_in, player::check_hit, spawner::spawn_walls);
    app.add_systems(Tick(ID), tick.chain());
    app.add_systems(Report(ID), report);
}

fn report(
    start: Res<Start>,
    record: Res<Record>,
    outcome: Res<Outcome>,
    mut readouts: ResMut<Readouts>,
) {
    let ms = u64::from(record.ticks) * u64::from(start.tick_ms().unwrap_or(0));
    readouts.push(Readout::clock("Time", ms, *outcome == Outcome::Unfinished));
}
