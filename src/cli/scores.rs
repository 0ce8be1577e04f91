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
    games::sokoban::Effort,
    round::{Speed, Standing, Supply, star_marks},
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
}

pub(super) fn run(arguments: &Arguments, options: Options) -> Result<ExitCode, Failure> {
    check_data_dir(&options).unwrap_or_else(|cause| warn(format!("{cause}.")));
    let folder = Store::folder(options.data_dir.clone());
    let store = Store::on_disk(options.data_dir);
    let mut text = String::new();
    for table in Table::all() {
        for (place, listing) in (1..).zip(store.results(table)) {
            let Some(Ok(round)) = store.replay_of(&listing).map(|it| it.run()) else { continue };
            let Standing { score, grade } = round.resource::<Standing>().clone();
            let has_maps = matches!(table.mode.supply, Supply::Maps);
            let bombs = grade.as_ref().filter(|_| has_maps).map(|grade| Effort::from(grade).boxes);
            let replay = Store::file_of(&folder, &listing.key).to_string_lossy().into_owned();
            if arguments.json {
                let (game, mode, speed) = (table.game.id, table.mode.id, table.speed);
                let (score, hints) = (json_number(score), listing.hinted);
                print_json(&Line { game, mode, speed, score, replay, hints, bombs })?;
                continue;
            }
            if place == 1 {
                text += &format!("{}\n", table.title());
            }
            let notes = [
                grade.map(|grade| star_marks(grade.stars)),
                bombs.map(|bombs| format!("bombs: {bombs}")),
                listing.title.clone(),
                Some(listing.day().to_string()),
                listing.hinted.then(|| "with hints".to_owned()),
                Some(replay),
            ];
            let notes = printable(&Vec::from_iter(notes.into_iter().flatten()).join("  "));
            text += &format!("{place:>3} {score:>8}  {notes}\n");
        }
    }
    if !arguments.json {
        let records = if text.is_empty() { "No records yet.\n" } else { &text };
        writeln!(io::stdout(), "{records}Daily streak: {}", store.streak(Day::today()))?;
    }
    warn_of(&store);
    Ok(ExitCode::SUCCESS)
}
