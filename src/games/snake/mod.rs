//! Snake.

mod battle;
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

use self::variant::{is_battle, is_classic};
use crate::round::{
    Act, Controls, Field, Game, Readout, Readouts, Report, Role, Score, Seat, Setup, SpriteSpec,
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
        livery(SpriteSpec::plain("body_p2"), "body", 1).lit(0.3),
        livery(SpriteSpec::variant("head_p2", "body_p2"), "head", 1).lit(1.0),
        livery(SpriteSpec::variant("bend_p2", "body_p2"), "bend", 1).lit(0.3),
        livery(SpriteSpec::variant("tail_p2", "body_p2"), "tail", 1).lit(0.3),
        livery(SpriteSpec::plain("body_p3"), "body", 2).lit(0.3),
        livery(SpriteSpec::variant("head_p3", "body_p3"), "head", 2).lit(1.0),
        livery(SpriteSpec::variant("bend_p3", "body_p3"), "bend", 2).lit(0.3),
        livery(SpriteSpec::variant("tail_p3", "body_p3"), "tail", 2).lit(0.3),
        livery(SpriteSpec::plain("body_p4"), "body", 3).lit(0.3),
        livery(SpriteSpec::variant("head_p4", "body_p4"), "head", 3).lit(1.0),
        livery(SpriteSpec::variant("bend_p4", "body_p4"), "bend", 3).lit(0.3),
        livery(SpriteSpec::variant("tail_p4", "body_p4"), "tail", 3).lit(0.3),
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

const fn livery(sprite: SpriteSpec, of: &'static str, seat: u8) -> SpriteSpec {
    sprite.in_livery(of, Seat(seat)).turning()
}

fn plugin(app: &mut App) {
    let replenish = || food::replenish.run_if(not(is_classic));
    let solo = (field::hatch, replenish()).chain().run_if(not(is_battle));
    app.add_systems(Setup(ID), (field::lay_out.pipe(field::spawn), solo, battle::setup()).chain());
    app.add_systems(Act(ID), steering::queue_turn);
    let feed = (food::scatter.run_if(is_classic), replenish());
    let tick = (steering::take_turn, body::step, body::dress, portal::close_gates, feed);
    app.add_systems(Tick(ID), tick.chain().run_if(not(is_battle)));
    app.add_systems(Report(ID), (report.run_if(not(is_battle)), ribbon::describe));
    app.add_plugins(battle::plugin);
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
