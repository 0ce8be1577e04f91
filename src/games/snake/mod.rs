//! Snake.

mod body;
mod field;
mod food;
mod maze;
mod pictures;
mod portal;
mod ribbon;
mod segment;
mod steering;
#[cfg(test)]
mod tests;
mod variant;

use bevy::prelude::*;

use self::variant::is_classic;
use crate::round::{
    Act, Controls, Field, Game, Readout, Readouts, Report, Role, Score, Setup, SpriteSpec,
    Standing, Tick,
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
        SpriteSpec::FLOOR,
        SpriteSpec::WALL,
        SpriteSpec::plain("body").turning().lit(0.3),
        SpriteSpec::plain("food").lit(1.0),
        SpriteSpec::plain("portal").lit(1.0),
        SpriteSpec::variant("head", "body").turning().lit(1.0),
        SpriteSpec::variant("bend", "body").turning().lit(0.3),
        SpriteSpec::variant("tail", "body").turning().lit(0.3),
        SpriteSpec::detail("face", "head").turning(),
        face("face_open"),
        face("face_dazed"),
        face("face_glance_left"),
        face("face_glance_right"),
        SpriteSpec::variant("wall_top", "wall").edge(),
        SpriteSpec::variant("wall_side", "wall").edge(),
        SpriteSpec::variant("wall_bottom", "wall").edge(),
    ],
    art: ID,
    takes_skins: false,
    first_theme: "glyph",
    music: None,
    picture: pictures::GAME,
    plugin,
};

const fn face(variant: &'static str) -> SpriteSpec {
    SpriteSpec::variant(variant, "face").going_with("head").turning()
}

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
    readouts.push(Readout::new(SCORE, standing.score).with_role(Role::Main));
}
