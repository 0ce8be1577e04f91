//! Snake.

mod battle;
mod body;
mod field;
mod food;
mod maze;
mod modes;
mod pictures;
mod portal;
mod quest;
mod ribbon;
mod segment;
mod steering;
#[cfg(test)]
mod tests;
mod variant;

use bevy::prelude::*;

use self::variant::{is_classic, is_endless};
use crate::round::{
    Act, Controls, Field, Game, Readout, Readouts, Report, Role, RoundDice, Score, Seat, Setup,
    SpriteSpec, Standing, Start, Tick,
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
    modes: modes::MODES,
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
        SpriteSpec::plain("exit").lit(1.0),
        SpriteSpec::plain("exit_closed"),
        SpriteSpec::plain("portal_b").lit(1.0),
        SpriteSpec::plain("portal_c").lit(1.0),
        SpriteSpec::plain("key").lit(1.0),
        SpriteSpec::plain("key_b").lit(1.0),
        SpriteSpec::plain("door").lit(0.3),
        SpriteSpec::plain("door_b").lit(0.3),
        SpriteSpec::plain("gate").turning().edge(),
        SpriteSpec::plain("hazard").lit(1.0),
        SpriteSpec::plain("runaway").lit(1.0),
        SpriteSpec::plain("rival_food").lit(0.5),
        SpriteSpec::plain("stone2"),
        SpriteSpec::plain("stone3"),
        SpriteSpec::plain("stone4"),
        SpriteSpec::plain("stone5"),
        SpriteSpec::plain("stone6"),
        SpriteSpec::plain("stone7"),
        SpriteSpec::plain("stone8"),
        SpriteSpec::plain("stone9"),
        SpriteSpec::plain("star"),
        SpriteSpec::plain("no_star"),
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
    let solo = (field::hatch, replenish()).chain().run_if(is_endless);
    let lay_out = |start: Res<Start>, mut dice: ResMut<RoundDice>| match start.board {
        Some(_) => quest::Layout::of(&start).field(),
        None => field::lay_out(&start, &mut dice),
    };
    app.add_systems(
        Setup(ID),
        (lay_out.pipe(field::spawn), solo, battle::setup(), quest::setup()).chain(),
    );
    app.add_systems(Act(ID), steering::queue_turn);
    let feed = (food::scatter.run_if(is_classic), replenish());
    let tick = (steering::take_turn, body::step, body::dress, portal::close_gates, feed);
    app.add_systems(Tick(ID), tick.chain().run_if(is_endless));
    app.add_systems(Report(ID), (report.run_if(is_endless), ribbon::describe));
    app.add_plugins((battle::plugin, quest::plugin));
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
