//! Snake.

mod body;
mod field;
mod food;
mod maze;
mod portal;
mod ribbon;
mod segment;
mod steering;
#[cfg(test)]
mod tests;
mod variant;

use bevy::prelude::*;

use self::variant::is_classic;
use crate::{
    grid::Direction::{Down, Right, Up},
    round::{
        Act, Controls, Field, Game, Look, Picture, Readout, Readouts, Report, Score, Setup,
        SpriteSpec, Standing, Tick,
    },
};

const ID: &str = "snake";

const SCORE: Field = Field { id: "Score", label: "field-score" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Snake",
    title: "snake-title",
    rules: 1,
    pitch: "snake-pitch",
    help: &["snake-help-aim", "snake-help-rules"],
    cast: &[("head", "snake-player"), ("food", "snake-food")],
    banner: Some(include_str!("banner.txt")),
    accent: [0x4f, 0xd6, 0xe8],
    modes: variant::MODES,
    board_format: None,
    remark: None,
    controls: Controls::FourWay,
    sprites: &[
        SpriteSpec::plain("floor"),
        SpriteSpec::plain("wall"),
        SpriteSpec::plain("body").turning(),
        SpriteSpec::plain("food"),
        SpriteSpec::variant("head", "body").turning(),
        SpriteSpec::variant("bend", "body").turning(),
        SpriteSpec::variant("tail", "body").turning(),
        SpriteSpec::variant("wall_top", "wall").edge(),
        SpriteSpec::variant("wall_side", "wall").edge(),
        SpriteSpec::variant("wall_bottom", "wall").edge(),
    ],
    art: ID,
    first_theme: "glyph",
    music: None,
    picture: Picture {
        rows: ["       ", "  r-> $", "  |    ", "t-j  $ ", "       "],
        legend: &[
            ('$', Look::of("food")),
            ('>', Look::of("head").facing(Right)),
            ('-', Look::of("body").facing(Right)),
            ('|', Look::of("body").facing(Up)),
            ('r', Look::of("bend").facing(Up)),
            ('j', Look::of("bend").facing(Down)),
            ('t', Look::of("tail").facing(Right)),
        ],
    },
    plugin,
};

fn plugin(app: &mut App) {
    app.add_systems(
        Setup(ID),
        (field::lay_out.pipe(field::spawn), food::replenish.run_if(not(is_classic))).chain(),
    );
    app.add_systems(Act(ID), steering::queue_turn);
    let feed = (food::scatter.run_if(is_classic), food::replenish.run_if(not(is_classic)));
    let tick = (steering::take_turn, body::step, body::dress, portal::close_gates, feed);
    app.add_systems(Tick(ID), tick.chain());
    app.add_systems(Report(ID), (report, ribbon::describe));
}

fn report(
    snakes: Query<&body::Snake>,
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) {
    let longest = snakes.iter().map(|snake| snake.segments.len()).max();
    standing.score = Score::whole(longest.unwrap_or(0) as u64);
    readouts.push(Readout::new(SCORE, standing.score));
}
