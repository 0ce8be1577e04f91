//! How far the player has come, for the screens that show it.

use std::ops::Range;

use crate::{
    phrase::{Phrase, phrase},
    round::{Game, Mode, Skill, Supply},
    shell::files::AssetFiles,
    stages::Stages,
    store::{Preferences, Store, Table},
};

/// The stars of the stage at `index`, if it is solved.
pub(super) fn stars_at(index: usize, stages: &Stages, store: &Store) -> Option<u32> {
    store.stars(stages.journey(), &stages.summary(index + 1)?.board.ok()?)
}

pub(super) fn stars(stages: &Stages, store: &Store) -> Phrase {
    Tally::of(0..stages.count(), stages, store).stars()
}

/// How many of some stages are solved, and with how many stars.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub stages: usize,
    pub solved: usize,
    pub stars: u32,
}

impl Tally {
    pub fn of(indices: Range<usize>, stages: &Stages, store: &Store) -> Self {
        let stars = Vec::from_iter(indices.clone().filter_map(|it| stars_at(it, stages, store)));
        Self { stages: indices.len(), solved: stars.len(), stars: stars.iter().sum() }
    }

    pub fn plus(self, other: Self) -> Self {
        let (stages, solved) = (self.stages + other.stages, self.solved + other.solved);
        Self { stages, solved, stars: self.stars + other.stars }
    }

    /// Such as `★ 14/36`.
    pub fn stars(self) -> Phrase {
        phrase!("count-stars-of", count = self.stars, all = 3 * self.stages)
    }
}

/// Those against the greatest skill that has been beaten.
pub(super) fn wins(game: &Game, store: &Store) -> Option<Phrase> {
    let (skill, count) = Skill::ALL.into_iter().zip(store.wins(game)).rfind(|it| it.1 > 0)?;
    Some(phrase!("modes-wins", wins = phrase!("count-wins", count = count), skill = skill.title()))
}

pub(super) fn streak(game: &Game, store: &Store) -> Option<Phrase> {
    let (is_done, days) = (store.has_day(game, store.today()), store.streak(game, store.today()));
    (days > 0)
        .then(|| phrase!(if is_done { "modes-streak-done" } else { "modes-streak" }, count = days))
}

/// At the speed that is chosen.
pub(super) fn best(
    game: &'static Game,
    mode: &'static Mode,
    preferences: &Preferences,
    store: &Store,
) -> Option<Phrase> {
    let table = Table { game, mode, speed: mode.has_speeds().then(|| preferences.speed(game)) };
    let score = store.results(table).first()?.standing.score;
    Some(phrase!("modes-best", score = score.with_unit()))
}

/// The stars, the streak, or the best in the mode last played.
pub(super) fn of_game(
    game: &'static Game,
    files: &AssetFiles,
    preferences: &Preferences,
    store: &Store,
) -> Option<Phrase> {
    let last =
        game.modes.iter().find(|it| preferences.modes.get(game.id).is_some_and(|id| id == it.id));
    let has_stages = |mode: &&Mode| matches!(mode.supply, Supply::Stages(_));
    if let Some(mode) = last.or(game.modes.first()).filter(has_stages) {
        return Some(stars(&files.stages_of(mode), store));
    }
    let mut modes = last.into_iter().chain(game.modes).filter(|it| !has_stages(it));
    let best = || modes.find_map(|it| best(game, it, preferences, store));
    let is_begun = |it: &Table| {
        it.game.id == game.id && it.mode.journey.is_some() && !store.results(*it).is_empty()
    };
    let journey = || {
        Table::all().into_iter().find(is_begun).map(|it| stars(&files.stages_of(it.mode), store))
    };
    streak(game, store).or_else(best).or_else(journey)
}
