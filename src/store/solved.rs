//! The best solutions of each board, whichever file it came from. They are kept for good.

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::{
    codec::{
        DataError, Recording,
        format::{board_id, damage},
    },
    games::sokoban::Effort,
    phrase::{Phrase, phrase},
    puzzle::stars,
    round::{Board, Outcome, Standing, Start, star_rating},
};

/// The fewest moves and the fewest pushes may come from different solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    pub moves: u32,
    pub pushes: u32,
    /// None at all if the solution was played for the player.
    pub stars: u32,
    pub hinted: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct SolvedBoard {
    /// It follows from the rest. A document without solutions has nothing else.
    #[serde(flatten)]
    best: Solved,
    /// Figures that came without a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    unproven: Option<Solved>,
    /// The lowest that a file or the solver has given.
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solutions: Vec<Solution>,
}

#[derive(Serialize, Deserialize)]
struct Solution {
    #[serde(flatten)]
    recording: Recording,
    moves: u32,
    pushes: u32,
}

impl Solved {
    /// Such as `★★☆ 40/12`, or `★★★ 30/9 hint`.
    pub fn summary(self) -> Phrase {
        let Self { moves, pushes, stars, .. } = self;
        let stars = star_rating(stars);
        self.with_help(phrase!("best-figures", stars = stars, steps = moves, pushes = pushes))
    }

    /// The id of a text that sets it apart from the `others` of its board.
    pub fn distinction(self, others: impl Iterator<Item = Self> + Clone) -> &'static str {
        let has_fewest = |count: fn(Self) -> u32| {
            others.clone().all(|it| it.stars == 0 || count(self) <= count(it))
        };
        match (has_fewest(|it| it.moves), has_fewest(|it| it.pushes)) {
            _ if self.stars == 0 => "field-solution",
            (true, false) => "saved-fewest-steps",
            (false, true) => "saved-fewest-pushes",
            _ => "field-solution",
        }
    }

    /// The figures of a recording that solves its board.
    pub fn of(recording: &Recording) -> Option<Self> {
        Some(Solution::of(recording)?.figures(recording.start.board.as_ref()?.par))
    }

    pub fn counts(self) -> Phrase {
        phrase!("best-counts", steps = self.moves, pushes = self.pushes)
    }

    pub fn steps(self) -> Phrase {
        self.with_help(phrase!("count-steps", count = self.moves))
    }

    fn with_help(self, figures: Phrase) -> Phrase {
        let help = [None, Some("best-hinted"), Some("best-shown")][self.help()];
        Phrase::series([figures].into_iter().chain(help.map(Phrase::from)))
    }

    /// 0 for none, 1 for hints, and 2 for the whole solution.
    fn help(self) -> usize {
        usize::from(self.hinted) + usize::from(self.stars == 0)
    }

    fn is_possible(self) -> bool {
        (1..=self.moves).contains(&self.pushes) && (1..=3).contains(&self.stars)
    }

    /// The best of those that had the least help.
    fn best_of(all: impl Iterator<Item = Self>) -> Option<Self> {
        all.reduce(|one, other| match one.help() == other.help() {
            true => Self {
                moves: one.moves.min(other.moves),
                pushes: one.pushes.min(other.pushes),
                stars: one.stars.max(other.stars),
                ..one
            },
            false => std::cmp::min_by_key(one, other, |it| it.help()),
        })
    }
}

impl Solution {
    /// It is run, so its figures are true. A board that begins solved has no solution.
    fn of(recording: &Recording) -> Option<Self> {
        recording.start.keeps_position().then_some(())?;
        let round = recording.run().ok().filter(|round| round.outcome() == Outcome::Won)?;
        let Effort { moves, pushes, .. } = round.resource::<Standing>().grade.as_ref()?.into();
        let recording = Recording { start: recording.start.clone(), log: round.straight_log() };
        (moves > 0).then_some(Self { recording, moves, pushes })
    }

    fn figures(&self, par: Option<u32>) -> Solved {
        let Self { moves, pushes, recording: Recording { log, .. } } = self;
        let stars = if log.shows_solution() { 0 } else { stars(*pushes, par) };
        Solved { moves: *moves, pushes: *pushes, stars, hinted: log.has_help() }
    }
}

impl SolvedBoard {
    fn unproven(&self) -> Option<Solved> {
        let claim = if self.solutions.is_empty() { Some(self.best) } else { self.unproven };
        claim.filter(|claim| claim.is_possible())
    }

    /// The figures of each solution. Their stars go by the best par known, and not by the par that
    /// they were played against.
    fn figures(&self, par: Option<u32>) -> impl Iterator<Item = Solved> {
        let par = lowest(self.par, par);
        let regraded =
            move |old: Solved| par.map_or(old, |_| Solved { stars: stars(old.pushes, par), ..old });
        self.solutions.iter().map(move |it| it.figures(par)).chain(self.unproven().map(regraded))
    }

    /// The solutions with the fewest moves and the fewest pushes: without help, with hints at most,
    /// and of all. Of two equal ones, the earlier stays.
    fn keep_best_solutions(&mut self) {
        let all = Vec::from_iter(self.solutions.iter().map(|it| it.figures(None)).enumerate());
        let mut best = Vec::new();
        for most_help in 0..3 {
            let allowed = all.iter().filter(|(_, it)| it.help() <= most_help);
            best.extend(allowed.clone().min_by_key(|(_, it)| (it.moves, it.pushes, it.help())));
            best.extend(allowed.min_by_key(|(_, it)| (it.pushes, it.moves, it.help())));
        }
        let mut is_best = (0..).map(|index| best.iter().any(|it: &&(usize, _)| it.0 == index));
        self.solutions.retain(|_| is_best.next() == Some(true));
    }
}

impl Document for SolvedBoard {
    fn merged(mut self, mut other: Self) -> Self {
        let claim = Solved::best_of(self.unproven().into_iter().chain(other.unproven()));
        self.par = lowest(self.par, other.par);
        self.solutions.append(&mut other.solutions);
        self.keep_best_solutions();
        (self.best, self.unproven) = (claim.unwrap_or_default(), claim);
        let best = Solved::best_of(self.figures(None)).unwrap_or_default();
        let proven = Solved::best_of(self.solutions.iter().map(|it| it.figures(self.par)));
        let adds_nothing = |claim: &mut Solved| proven == Some(best) && claim.help() == best.help();
        self.unproven.take_if(adds_nothing);
        Self { best, ..self }
    }
}

fn lowest(one: Option<u32>, other: Option<u32>) -> Option<u32> {
    one.into_iter().chain(other).min()
}

pub(super) fn key_of(board: &str) -> String {
    format!("solved/{}", board_id(board))
}

impl Store {
    /// A solution without help counts for more than any with it.
    pub fn solved(&self, board: &Board) -> Option<Solved> {
        Solved::best_of(self.solved_board(board)?.figures(board.par))
    }

    /// The same, unless the only solution is one that was played for the player.
    pub fn solved_by_player(&self, board: &Board) -> Option<Solved> {
        self.solved(board).filter(|best| best.stars > 0)
    }

    /// The best with hints, where it has more stars than what counts as the best.
    pub fn solved_better_with_hints(&self, board: &Board) -> Option<Solved> {
        let hinted =
            Solved::best_of(self.solved_board(board)?.figures(board.par).filter(|it| it.hinted))?;
        (hinted.stars > self.solved(board)?.stars).then_some(hinted)
    }

    /// The kept solutions of the board of `start`, each with its figures.
    pub fn solutions(&self, start: &Start) -> Vec<(Solved, Recording)> {
        let Some(board) = &start.board else { return Vec::new() };
        let kept = self.solved_board(board).unwrap_or_default();
        // Figures that came without their solution may have it among the records.
        let record = kept.unproven().and_then(|_| self.record_on(start));
        let solutions = Vec::from_iter(record.as_ref().and_then(Solution::of));
        let all = kept.merged(SolvedBoard { solutions, ..SolvedBoard::default() });
        let par = lowest(all.par, board.par);
        let listed = |solution: Solution| {
            let start = Start {
                board: Some(Board { par, ..board.clone() }),
                target: None,
                ..start.clone()
            };
            (solution.figures(par), Recording { start, log: solution.recording.log })
        };
        all.solutions.into_iter().map(listed).collect()
    }

    /// The lowest par that is known for `board`, from wherever.
    pub fn par(&self, board: &Board) -> Option<u32> {
        lowest(board.par, self.solved_board(board).and_then(|solved| solved.par))
    }

    /// It is kept only for a board that has been solved, for the sake of its stars.
    pub fn keep_par(&self, board: &Board) {
        let par = SolvedBoard { par: board.par, ..SolvedBoard::default() };
        self.update(&key_of(&board.text), |old: Option<SolvedBoard>| Some(old?.merged(par)));
    }

    /// Does nothing with a round that does not solve a board.
    pub fn keep_solution(&self, recording: &Recording) {
        if let Some((board, solution)) = recording.start.board.as_ref().zip(Solution::of(recording))
        {
            let new = SolvedBoard { solutions: vec![solution], ..SolvedBoard::default() };
            self.add_solved(&key_of(&board.text), new);
        }
    }

    /// It believes no figure that a solution can prove, and none that no solution could have.
    pub(super) fn merge_solved(&self, key: &str, mut new: SolvedBoard) -> Result<(), DataError> {
        for solution in &mut new.solutions {
            let board = solution.recording.start.board.as_ref();
            let proven =
                board.filter(|it| key_of(&it.text) == key).and(Solution::of(&solution.recording));
            *solution = proven.ok_or_else(|| damage("damage-wrong-solution"))?;
        }
        match new.figures(None).count() {
            1.. => self.add_solved(key, new),
            // A board that begins solved was once saved like this.
            _ if (new.best.moves, new.best.pushes) == (0, 0) => {}
            _ => return Err(damage("damage-impossible")),
        }
        Ok(())
    }

    fn add_solved(&self, key: &str, new: SolvedBoard) {
        self.update(key, |old: Option<SolvedBoard>| Some(old.unwrap_or_default().merged(new)));
    }

    fn solved_board(&self, board: &Board) -> Option<SolvedBoard> {
        self.read(&key_of(&board.text))
    }
}
