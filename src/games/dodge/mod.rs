//! Dodge: a four-sided Super Hexagon.

mod arena;
mod duel;
mod fairness;
mod pictures;
mod player;
mod rush;
mod spawner;
#[cfg(test)]
mod tests;
mod tour;
mod variant;
mod walls;

use bevy::prelude::*;

use self::variant::{Variant, elapsed_ms, is_classic};
use crate::round::{
    Abilities, Act, ActionLog, Controls, Data, Field, Game, Mode, Music, Outcome, Readout,
    Readouts, Report, Role, Score, Seat, Setup, SpriteSpec, Standing, Start, Tick,
};

const ID: &str = "dodge";
const TICKS_PER_BEAT: u32 = 12;
const TICK_MS: [u32; 3] = [48, 40, 32];

const TIME: Field = Field { id: "Time", label: "field-time" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Dodge",
    title: "dodge-title",
    rules: 1,
    pitch: "dodge-pitch",
    help: &["dodge-help-aim", "dodge-help-rules"],
    cast: &[("player", "dodge-player"), ("wall", "dodge-wall")],
    banner: None,
    accent: [0xff, 0x5f, 0xa2],
    modes: &[
        Mode::new("classic", "dodge-classic", "dodge-classic-pitch")
            .of_variant(&Variant::Classic)
            .pictured(pictures::CLASSIC)
            .paced(TICK_MS)
            .easing_in(),
        like_rush("rush", "dodge-rush", "dodge-rush-pitch").for_newcomers(),
        Mode::new("tour", "dodge-tour", "dodge-tour-pitch")
            .of_variant(&Variant::Tour)
            .pictured(pictures::TOUR)
            .paced(tour::PACE)
            .restarting_at_once()
            .easing_in()
            .travelling(&tour::JOURNEY, &tour::ENDING),
        like_rush("daily", "dodge-daily", "dodge-daily-pitch").pictured(pictures::DAILY).daily(),
        like_rush("duel", "dodge-duel", "dodge-duel-pitch")
            .pictured(pictures::DUEL)
            .with(Abilities::of_contest(&duel::CONTEST)),
    ],
    board_format: None,
    remark: None,
    controls: Controls::TwoWay,
    sprites: &[
        SpriteSpec::FLOOR,
        SpriteSpec::plain("wall").lit(0.5),
        SpriteSpec::plain("centre"),
        SpriteSpec::plain("player").lit(1.0),
        SpriteSpec::variant("player_hit", "player").lit(1.0),
        SpriteSpec::variant("player_p1", "player").lit(1.0),
        SpriteSpec::plain("player_p2").in_livery("player", Seat(1)).lit(1.0),
        SpriteSpec::plain("player_p3").in_livery("player", Seat(2)).lit(1.0),
        SpriteSpec::plain("player_p4").in_livery("player", Seat(3)).lit(1.0),
        SpriteSpec::variant("ring", "wall"),
        SpriteSpec::variant("lane", "floor"),
        SpriteSpec::variant("track", "lane"),
        SpriteSpec::variant("centre_top", "centre").edge(),
        SpriteSpec::variant("centre_side", "centre").edge(),
        SpriteSpec::plain("star"),
        SpriteSpec::plain("no_star"),
    ],
    art: ID,
    takes_skins: false,
    first_theme: "glyph",
    music: Some(Music {
        tracks: ["dodge_slow", "dodge_normal", "dodge_fast"],
        ticks_per_beat: Some(TICKS_PER_BEAT),
    }),
    picture: pictures::RUSH,
    plugin,
};

const fn like_rush(id: &'static str, title: &'static str, pitch: &'static str) -> Mode {
    Mode::new(id, title, pitch)
        .of_variant(&Variant::Rush)
        .paced(TICK_MS)
        .restarting_at_once()
        .easing_in()
        .reading(Data { folder: "patterns", tidy: rush::pattern::tidy })
}

fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), (arena::spawn, player::spawn, spawner::reset).chain());
    app.add_systems(Act(ID), player::queue_press);
    let tick = (
        player::take_press,
        walls::close_in,
        player::check_hit,
        spawner::spawn_walls.run_if(is_classic),
    );
    app.add_systems(Tick(ID), tick.chain());
    app.add_systems(Report(ID), report);
    app.add_plugins((rush::plugin, tour::plugin, duel::plugin));
}

fn report(
    start: Res<Start>,
    log: Res<ActionLog>,
    outcome: Res<Outcome>,
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) {
    let ms = elapsed_ms(&start, log.ticks);
    standing.score = Score::time(ms);
    readouts.extend(Readout::of_stage(&start));
    readouts.push(Readout::clock(TIME, ms, *outcome == Outcome::Unfinished).with_role(Role::Main));
}
