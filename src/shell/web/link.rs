//! The page's URL parameters, which mean what the command line's options do.

use std::{collections::HashMap, str::FromStr};

use bevy::prelude::Commands;

use crate::{
    calendar::Day,
    games::find_game,
    phrase::{Phrase, phrase},
    request::{Company, Request},
    round::{Speed, Start},
    shell::{
        files::AssetFiles,
        session::{Open, OpenEditor, OpenLast},
        state::Overrides,
    },
    text::excerpt,
};

/// The parameter that stands for the board last played, which may have no other name.
pub const CONTINUE: &str = "continue";

pub const EDIT: &str = "edit";

pub type Parameters = HashMap<String, String>;

/// Opens what the parameters ask for.
pub fn follow(
    parameters: &Parameters,
    is_return: bool,
    files: &AssetFiles,
    overrides: &mut Overrides,
    commands: &mut Commands,
) -> Result<(), Phrase> {
    if let Some(code) = given(parameters, "language") {
        overrides.impose(|preferences| preferences.language = code.clone());
    }
    if let Some(theme) = given(parameters, "theme") {
        let themes = files.one_theme_for_all(theme)?;
        overrides.impose(|preferences| preferences.themes = themes.clone());
    }
    match request_of(parameters, files)? {
        Some(request) => commands.trigger(Open(Request { is_return, ..request })),
        None if parameters.contains_key(EDIT) => commands.trigger(OpenEditor { is_return }),
        None if parameters.contains_key(CONTINUE) => commands.trigger(OpenLast),
        None => {}
    }
    Ok(())
}

/// A parameter without a value counts as left out.
fn given<'a>(parameters: &'a Parameters, name: &str) -> Option<&'a String> {
    parameters.get(name).filter(|value| !value.is_empty())
}

/// The round that a link asks for. Without a game it asks for the menu.
fn request_of(parameters: &Parameters, files: &AssetFiles) -> Result<Option<Request>, Phrase> {
    let given = |name| given(parameters, name);
    let (mode, speed) = (given("mode").cloned(), given("speed").cloned());
    let seed = given("seed").map(|value| number("seed", value)).transpose()?;
    let level = given("level").map(|value| number("level", value)).transpose()?;
    let count = |name| given(name).map(|value| number(name, value)).transpose();
    let company = Company {
        players: count("players")?,
        rivals: count("rivals")?,
        skill: given("skill").cloned(),
    };
    let Some(name) = given("game") else {
        let options = ["mode", "speed", "seed", "level", "players", "rivals", "skill"];
        let has_options = options.into_iter().any(|name| given(name).is_some());
        return if has_options { Err(phrase!("link-no-game")) } else { Ok(None) };
    };
    let game = find_game(name)?;
    let request = Request { mode, speed, seed, level, company, ..Request::new(game) };
    request.start_now(|mode| files.stages_of(mode))?;
    Ok(Some(request))
}

fn number<T: FromStr>(name: &str, value: &str) -> Result<T, Phrase> {
    let refusal =
        |_| phrase!("link-bad-number", name = name.to_owned(), value = excerpt(value, 40));
    value.trim().parse().map_err(refusal)
}

/// The query that opens this round again.
pub fn query_of(start: &Start) -> String {
    let mut query = format!("game={}", start.game.id);
    if start.mode.id != start.game.modes[0].id {
        query += &format!("&mode={}", start.mode.id);
    }
    if start.chosen_speed().is_some_and(|speed| speed != Speed::default()) {
        query += &format!("&speed={}", start.speed.id());
    }
    if start.contest().is_some() {
        query += &format!("&players={}", start.people().count());
    }
    if start.abilities().has_rivals() {
        query += &format!("&rivals={}", start.rivals.count());
    }
    query.extend(start.rivals.skill().map(|skill| format!("&skill={}", skill.id())));
    match &start.stage {
        Some(stage) => query + &format!("&level={}", stage.number),
        None if start.mode.is_daily && start.seed == Day::today().seed() => query,
        None => query + &format!("&seed={}", start.seed),
    }
}
