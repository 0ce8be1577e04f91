//! The page's URL parameters, which mean what the command line's options do.

use std::{collections::HashMap, str::FromStr};

use crate::{
    calendar::Day,
    games::find_game,
    request::{Request, RequestError, Wish},
    round::{Speed, Start},
    stages::Stages,
    text::excerpt,
};

/// The parameter that stands for the puzzle last played, which may have no other name.
pub const CONTINUE: &str = "continue";

pub type Parameters = HashMap<String, String>;

/// The round that a link asks for. Without a game it asks for the menu.
pub fn wish_of(parameters: &Parameters, stages: &Stages) -> Result<Option<Wish>, String> {
    let given = |name| parameters.get(name).filter(|value| !value.is_empty());
    let request = Request {
        mode: given("mode").cloned(),
        speed: given("speed").cloned(),
        seed: given("seed").map(|value| number("seed", value)).transpose()?,
        level: given("level").map(|value| number("level", value)).transpose()?,
    };
    match given("game") {
        Some(name) => find_game(name)
            .map_err(RequestError::from)
            .and_then(|game| {
                request.start(game, stages).map(|_| Some(Wish { game, request, file: None }))
            })
            .map_err(|error| error.to_string()),
        None if request == Request::default() => Ok(None),
        None => Err("it does not say which game".to_owned()),
    }
}

fn number<T: FromStr>(name: &str, value: &str) -> Result<T, String> {
    let refusal = |_| format!("the {name} `{}` is not a whole number in range", excerpt(value, 40));
    value.trim().parse().map_err(refusal)
}

/// The query that opens this round again.
pub fn query_of(start: &Start) -> String {
    let mut query = format!("game={}", start.game.id);
    if start.mode.id != start.game.modes[0].id {
        query += &format!("&mode={}", start.mode.id);
    }
    if start.speed != Speed::default() {
        query += &format!("&speed={}", start.speed.id());
    }
    match &start.stage {
        Some(stage) => query + &format!("&level={}", stage.number),
        None if start.mode.is_daily && start.seed == Day::today().seed() => query,
        None => query + &format!("&seed={}", start.seed),
    }
}
