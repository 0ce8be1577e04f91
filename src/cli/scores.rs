//! `scores`: prints the records. Each score comes from running its replay.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde::Serialize;
use serde_json::Number;

use super::{Failure, Options, check_data_dir, print_json, replay::json_number, warn, warn_of};
use crate::{
    calendar::Day,
    games::{GAMES, MAP_GAME, sokoban::Effort},
    round::{Skill, Speed, Standing, Start, Supply, star_marks},
    stages::Stages,
    store::{Store, Table},
    text::printable,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Print one JSON object for each result
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line {
    game: &'static str,
    mode: &'static str,
    speed: Option<Speed>,
    score: Option<Number>,
    replay: String,
    hints: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    bombs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skill: Option<Skill>,
    #[serde(flatten)]
    stage: Option<OfStage>,
}

/// Only a built-in stage has a number.
#[derive(Serialize)]
struct OfStage {
    stage: Option<usize>,
    title: Option<String>,
    stars: u32,
}

pub(super) fn run(arguments: &Arguments, options: Options) -> Result<ExitCode, Failure> {
    check_data_dir(&options).unwrap_or_else(|cause| warn(format!("{cause}.")));
    let folder = Store::folder(options.data_dir.clone());
    let store = Store::on_disk(options.data_dir);
    let mut text = String::new();
    for table in Table::all() {
        let results = store.numbered_results(table, Stages::built_in_journey);
        for (index, (number, listing)) in results.into_iter().enumerate() {
            let Some(Ok(round)) = store.replay_of(&listing).map(|it| it.run()) else { continue };
            let Standing { score, grade } = round.resource::<Standing>().clone();
            let has_maps = matches!(table.mode.supply, Supply::Maps);
            let bombs = grade.as_ref().filter(|_| has_maps).map(|grade| Effort::from(grade).boxes);
            let skill = round.resource::<Start>().rivals.skill();
            let replay = Store::file_of(&folder, &listing.key).to_string_lossy().into_owned();
            if arguments.json {
                let (game, mode, speed) = (table.game.id, table.mode.id, table.speed);
                let (score, hints) = (json_number(score), listing.hinted);
                let stars = grade.map_or(0, |grade| grade.stars);
                let stage = table.mode.journey.map(|_| OfStage {
                    stage: number,
                    title: listing.title,
                    stars,
                });
                print_json(&Line { game, mode, speed, score, replay, hints, bombs, skill, stage })?;
                continue;
            }
            if index == 0 {
                text += &format!("{}\n", table.title());
            }
            let notes = [
                grade.map(|grade| star_marks(grade.stars)),
                bombs.map(|bombs| format!("bombs: {bombs}")),
                skill.map(|skill| format!("rivals: {}", skill.id())),
                listing.title.clone(),
                Some(listing.day().to_string()),
                listing.hinted.then(|| "with hints".to_owned()),
                Some(replay),
            ];
            let notes = printable(&Vec::from_iter(notes.into_iter().flatten()).join("  "));
            let number = number.map(|it| it.to_string()).unwrap_or_default();
            text += &format!("{number:>3} {score:>8}  {notes}\n");
        }
    }
    if !arguments.json {
        let records = if text.is_empty() { "No records yet.\n" } else { &text };
        let (tallies, streak) = (other_tallies(&store), store.streak(MAP_GAME, Day::today()));
        writeln!(io::stdout(), "{records}{tallies}Daily streak: {streak}")?;
    }
    warn_of(&store);
    Ok(ExitCode::SUCCESS)
}

/// A line for each game's wins against rivals, and for each streak but that of the daily map.
fn other_tallies(store: &Store) -> String {
    let mut text = String::new();
    for game in GAMES {
        for (skill, wins) in Skill::ALL.into_iter().zip(store.wins(game)).filter(|it| it.1 > 0) {
            text += &format!("{} wins against {}: {wins}\n", game.status_id, skill.id());
        }
        let streak = store.streak(game, Day::today());
        if streak > 0 && game.id != MAP_GAME.id {
            text += &format!("{} streak: {streak}\n", game.status_id);
        }
    }
    text
}
