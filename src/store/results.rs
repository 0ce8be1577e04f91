//! The ten best results of each game, mode and speed, or in a journey the best of each stage. Each
//! is a document of its own, so that two windows never write the same one.

use std::{cmp::Reverse, collections::HashSet, ops::Not};

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document, solved};
use crate::{
    calendar::Day,
    codec::{Recording, format::board_id},
    games::GAMES,
    phrase::Phrase,
    round::{Board, Game, Journey, Mode, Outcome, Speed, Standing, Start},
    stages::Stages,
    text::excerpt,
};

const KEPT: usize = 10;

#[derive(Clone, Copy)]
pub struct Table {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub speed: Option<Speed>,
}

/// A recording, with what a table needs to list it without running it.
#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    #[serde(flatten)]
    pub recording: Recording,
    pub listing: Listing,
}

impl Document for Kept {}

impl Kept {
    /// Whether this is a round that was left, and `other` the same one at that moment or later.
    fn leads_to(&self, other: &Self) -> bool {
        let (own, other) = (&self.recording, &other.recording);
        self.listing.unfinished
            && own.start.seed == other.start.seed
            && own.log.leads_to(&other.log)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Listing {
    #[serde(skip)]
    pub key: String,
    pub standing: Standing,
    pub hinted: bool,
    pub title: Option<String>,
    board: Option<String>,
    pub saved: u64,
    /// Whether the player left the round while it was going on.
    #[serde(default, skip_serializing_if = "Not::not")]
    unfinished: bool,
    /// The date of a daily round.
    #[serde(skip)]
    daily: Option<Day>,
}

impl Listing {
    pub fn is_on(&self, board: &str) -> bool {
        self.board == Some(board_id(board))
    }

    /// The date of its map if that is a daily one, or else the player's own on the day of the result.
    pub fn day(&self) -> Day {
        self.daily.unwrap_or_else(|| Day::here_at(self.saved))
    }
}

impl Table {
    pub fn of(start: &Start) -> Self {
        Self { game: start.game, mode: start.mode, speed: start.chosen_speed() }
    }

    pub fn all() -> Vec<Self> {
        let mut tables = Vec::new();
        for (game, mode) in
            GAMES.iter().flat_map(|&game| game.modes.iter().map(move |it| (game, it)))
        {
            let speeds = if mode.has_speeds() { Speed::ALL.map(Some).into() } else { vec![None] };
            tables.extend(speeds.into_iter().map(|speed| Self { game, mode, speed }));
        }
        tables
    }

    pub fn folder(&self) -> String {
        let speed = self.speed.map_or(String::new(), |speed| format!("-{}", speed.id()));
        format!("records/{}-{}{speed}", self.game.id, self.mode.id)
    }

    /// What the keys of the results on `board` begin with. A journey's name their stage, so that
    /// one stage can be looked up without reading the others.
    fn prefix(&self, board: Option<&str>) -> String {
        let stage = board.filter(|_| self.mode.journey.is_some()).map(|it| board_id(it) + "-");
        format!("{}/{}", self.folder(), stage.unwrap_or_default())
    }

    pub fn title(&self) -> Phrase {
        let mode = (self.game.modes.len() > 1).then(|| self.mode.title.into());
        let parts = [Some(self.game.title.into()), mode, self.speed.map(Speed::title)];
        Phrase::list(parts.into_iter().flatten())
    }
}

/// Results with hints come after all others. Of two equal ones, the earlier stays ahead.
fn rank(listings: &mut Vec<Listing>, table: Table) {
    listings.sort_by_key(|it| (it.hinted, Reverse(it.standing.merit()), it.saved));
    let mut boards = HashSet::new();
    // One board, solved again and again, takes one place.
    listings.retain(|listing| listing.board.clone().is_none_or(|board| boards.insert(board)));
    // So does a daily run, and the latest day's best stays whatever its place, to be raced.
    let (mut days, mut place) = (HashSet::new(), 0);
    let day_of = |it: &Listing| it.daily.filter(|_| it.board.is_none()).map(Day::seed);
    listings.retain(|listing| day_of(listing).is_none_or(|day| days.insert(day)));
    let latest = days.into_iter().max();
    listings.retain(|listing| {
        place += 1;
        place <= KEPT
            || table.mode.journey.is_some()
            || latest.is_some() && day_of(listing) == latest
    });
}

impl Store {
    /// The best first.
    pub fn results(&self, table: Table) -> Vec<Listing> {
        self.results_on(table, None)
    }

    /// Each with its place, or in a journey with the number of its stage. A stage that is no longer
    /// among those of `stages_of` has no number, and comes last.
    pub fn numbered_results(
        &self,
        table: Table,
        stages_of: impl FnOnce(&Mode) -> Stages,
    ) -> Vec<(Option<usize>, Listing)> {
        let results = self.results(table);
        if table.mode.journey.is_none() || results.is_empty() {
            return (1..).map(Some).zip(results).collect();
        }
        let stages = stages_of(table.mode);
        let number_of =
            |listing: &Listing| stages.boards().find(|it| listing.is_on(&it.1)).map(|it| it.0);
        let mut results = Vec::from_iter(results.into_iter().map(|it| (number_of(&it), it)));
        results.sort_by_key(|it| it.0.unwrap_or(usize::MAX));
        results
    }

    fn results_on(&self, table: Table, board: Option<&str>) -> Vec<Listing> {
        let mut listings = Vec::from_iter(self.kept(table, board).into_iter().map(|it| it.listing));
        rank(&mut listings, table);
        listings
    }

    /// Those of a board that the player has won. In a journey, it is the most at any speed.
    pub fn stars(&self, journey: Option<&Journey>, board: &Board) -> Option<u32> {
        let Some(journey) = journey else { return Some(self.solved_by_player(board)?.stars) };
        let is_of_journey =
            |it: &Table| it.mode.journey.is_some_and(|it| it.folder == journey.folder);
        let tables = Table::all().into_iter().filter(is_of_journey);
        let results = tables.flat_map(|table| self.results_on(table, Some(&board.text)));
        results.filter_map(|it| Some(it.standing.grade?.stars)).max()
    }

    /// The best of the mode, speed and stage of `start`. On a daily seed, it is the best of that day.
    pub fn best_run(&self, start: &Start) -> Option<Listing> {
        let is_fit = |it: &Listing| !start.mode.is_daily || it.daily == Day::of_seed(start.seed);
        let results = || self.results_on(Table::of(start), board_of(start));
        start.is_solo_run().then(|| results().into_iter().find(is_fit))?
    }

    pub fn replay_of(&self, listing: &Listing) -> Option<Recording> {
        self.read::<Kept>(&listing.key).map(|kept| kept.recording)
    }

    pub(super) fn record_on(&self, start: &Start) -> Option<Recording> {
        let id = Some(board_id(&start.board.as_ref()?.text));
        self.replay_of(self.results(Table::of(start)).iter().find(|listing| listing.board == id)?)
    }

    /// Returns its place in its table, from 0, if it has earned a new one.
    pub fn keep_result(
        &self,
        recording: Recording,
        standing: Standing,
        outcome: Outcome,
        saved: u64,
    ) -> Option<usize> {
        let (start, table) = (&recording.start, Table::of(&recording.start));
        let may_have_no_score = start.contest().is_some() || start.mode.journey.is_some();
        if may_have_no_score && standing.score.is_zero() || start.practice.is_some() {
            return None;
        }
        let key = table.prefix(board_of(start)) + &recording.id();
        let listing = Listing {
            key: key.clone(),
            standing: Some(standing).filter(Standing::is_earned)?,
            hinted: recording.log.has_help(),
            title: start.stage.as_ref().and_then(|stage| Some(excerpt(stage.title.as_ref()?, 80))),
            board: start.board.as_ref().map(|board| board_id(&board.text)),
            saved,
            unfinished: outcome == Outcome::Unfinished,
            daily: Day::of_seed(start.seed).filter(|_| start.mode.is_daily),
        };
        let known = self.kept(table, board_of(start));
        let new = Kept { recording, listing };
        if known.iter().any(|known| known.listing.key == key || new.leads_to(known)) {
            return None;
        }
        let rivals = known.iter().filter(|known| !known.leads_to(&new)).chain([&new]);
        let mut ranked = Vec::from_iter(rivals.map(|kept| kept.listing.clone()));
        rank(&mut ranked, table);
        let place_of = |key: &str| ranked.iter().position(|listing| listing.key == key);
        let place = place_of(&key)?;
        self.merge_in(&key, new);
        known
            .iter()
            .filter(|it| place_of(&it.listing.key).is_none())
            .for_each(|it| self.displace(it));
        Some(place)
    }

    fn displace(&self, Kept { recording, listing }: &Kept) {
        // It may be from a version that kept a solution nowhere else.
        self.keep_solution(recording);
        let solution = board_of(&recording.start).filter(|_| recording.start.is_turn_based());
        let solution = solution.map(solved::key_of);
        let mut successors = solution.into_iter().chain([Table::of(&recording.start).folder()]);
        if successors.all(|successor| self.may_give_way(&listing.key, &successor)) {
            self.remove::<Kept>(&listing.key);
        }
    }

    fn kept(&self, table: Table, board: Option<&str>) -> Vec<Kept> {
        let kept_at = |key: String| {
            let Kept { recording, listing } = self.read(&key)?;
            let daily = Day::of_seed(recording.start.seed).filter(|_| table.mode.is_daily);
            Some(Kept { recording, listing: Listing { key, daily, ..listing } })
        };
        let (keys, prefix) = (self.keys(&table.folder()), table.prefix(board));
        keys.into_iter().filter(|key| key.starts_with(&prefix)).filter_map(kept_at).collect()
    }
}

fn board_of(start: &Start) -> Option<&str> {
    start.board.as_ref().map(|board| &*board.text)
}
