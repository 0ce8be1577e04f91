//! Bamboo Poop: Sokoban in prepared stages, with a panda. It plays level files too.

use bevy::prelude::*;

use super::sokoban::{self, History};
use crate::{
    puzzle::{Level, moves},
    round::{Controls, Game, Mode, Picture, Readout, Readouts, Report, Start, Supply},
};

const ID: &str = "bamboo";

pub static GAME: Game = Game {
    id: ID,
    title: "Bamboo Poop",
    pitch: "Help a panda tidy up, one stage after another.",
    help: &[
        "The panda is tidying up. Push every poop into a bin to clear the stage.",
        "You push one at a time, and can never pull. A poop in a corner is stuck: undo is free.",
    ],
    cast: &[("player", "Panda"), ("box", "Poop"), ("goal", "Bin"), ("box_on_goal", "Tidied")],
    banner: None,
    accent: [0x7b, 0xd8, 0x6f],
    modes: &[Mode::new("classic", "Classic", "One stage after another")],
    supply: Supply::Stages,
    data: None,
    controls: Controls::FourWay,
    sprites: sokoban::SPRITES,
    first_theme: "pixel",
    music: Some(sokoban::MUSIC),
    picture: Picture {
        rows: ["#######", "#  # *#", "#@$  .#", "#  #  #", "#######"],
        legend: sokoban::LEGEND,
    },
    plugin,
};

fn plugin(app: &mut App) {
    sokoban::add_rules(app, ID, level_of_stage);
    app.add_systems(Report(ID), (report, sokoban::report_hints).chain());
}

fn level_of_stage(start: Res<Start>) -> Level {
    let stage = start.stage.as_ref();
    stage.expect("a game supplied by stages starts with one").level.clone()
}

fn report(start: Res<Start>, history: Res<History>, mut readouts: ResMut<Readouts>) {
    if let Some(stage) = &start.stage {
        readouts.push(Readout::new("Stage", format!("{}/{}", stage.number, stage.count)));
    }
    readouts.push(Readout::new("Steps", history.steps().len()));
    readouts.push(Readout::new("Pushes", moves::count_pushes(history.steps())));
}
