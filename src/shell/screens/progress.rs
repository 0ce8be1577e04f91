//! How far the player has come, for the screens that show it.

use std::ops::Range;

use crate::{
    phrase::{Phrase, phrase},
    round::{Game, Mode, Skill, Supply},
    stages::Stages,
    store::{Preferences, Store, Table},
};

/// The stars of the stage at `index`, if it is solved.
pub(super) fn stars_at(index: usize, stages: &Stages, store: &Store) -> Option<u32> {
    Some(store.solved_by_player(&stages.summary(index + 1)?.board.ok()?)?.stars)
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
    let table = Table { game, mode, speed: mode.tick_ms.map(|_| preferences.speed(game)) };
    let score = store.results(table).first()?.standing.score;
    Some(phrase!("modes-best", score = score.with_unit()))
}

/// The stars, the streak, or the best in the mode last played.
pub(super) fn of_game(
    game: &'static Game,
    campaign: &Stages,
    preferences: &Preferences,
    store: &Store,
) -> Option<Phrase> {
    if matches!(game.modes[0].supply, Supply::Stages(_)) {
        return Some(Tally::of(0..campaign.count(), campaign, store).stars());
    }
    let last =
        game.modes.iter().find(|it| preferences.modes.get(game.id).is_some_and(|id| id == it.id));
    let best =
        || last.into_iter().chain(game.modes).find_map(|it| best(game, it, preferences, store));
    streak(game, store).or_else(best)
}
