//! Runs several feature-space searches in turns, because levels differ in which one suits them.

use super::{
    board::{Board, Motion, Position},
    deadlock::Judge,
    fess::{Outcome, Plan, Preference, Search, find_order},
    meter::{Halt, Meter},
    store::Id,
};

/// Larger boards get only the plain forward search: the others cost too much to prepare.
const LARGEST_PLANNED_BOARD: usize = 3_000;

struct Strategy {
    motion: Motion,
    /// How to find a packing order, and in how much work. With none, any target will do.
    order: Option<(Preference, u64)>,
    /// It joins after this much work, so that easy levels do not pay for preparing it.
    joins_at: u64,
    /// Its claim on the time, relative to the others.
    share: u64,
}

const QUICK_ORDER: Option<(Preference, u64)> = Some((Preference::OpenFloor, 1_000_000));
const THOROUGH_ORDER: Option<(Preference, u64)> = Some((Preference::ShortTrips, 30_000_000));

const STRATEGIES: [Strategy; 5] = [
    Strategy { motion: Motion::Push, order: QUICK_ORDER, joins_at: 0, share: 6 },
    Strategy { motion: Motion::Pull, order: QUICK_ORDER, joins_at: 2_000_000, share: 3 },
    Strategy { motion: Motion::Push, order: None, joins_at: 4_000_000, share: 1 },
    Strategy { motion: Motion::Pull, order: None, joins_at: 4_000_000, share: 1 },
    Strategy { motion: Motion::Push, order: THOROUGH_ORDER, joins_at: 60_000_000, share: 4 },
];

struct Runner {
    search: Search,
    share: u64,
    /// The work that it has done, divided by its share. The runner with the least goes next.
    clock: u64,
}

/// The positions of a solution, or `None` if there is none.
pub fn search(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Position>>, Halt> {
    let mut judges =
        [Judge::new(board, Motion::Push, meter)?, Judge::new(board, Motion::Pull, meter)?];
    let mut runners = Vec::<Runner>::new();
    let is_large = board.size() > LARGEST_PLANNED_BOARD;
    let mut strategies =
        STRATEGIES.iter().take(if is_large { 1 } else { STRATEGIES.len() }).peekable();
    loop {
        if let Some(strategy) = strategies.next_if(|strategy| strategy.joins_at <= meter.work()) {
            let motion = strategy.motion;
            let plan = match strategy.order.filter(|_| !is_large) {
                Some((preference, work)) => {
                    let order = find_order(board, motion, preference, work, meter)?;
                    Plan::ordered(board, motion, order, meter)?
                }
                None => Plan::unordered(board, motion),
            };
            let search = Search::new(board, plan, &mut judges[motion as usize], meter)?;
            let clock = runners.first().map_or(0, |runner| runner.clock);
            runners.push(Runner { search, share: strategy.share, clock });
        }
        let turn = (0..runners.len()).min_by_key(|&turn| runners[turn].clock).unwrap_or(0);
        let Runner { search, share, clock } = &mut runners[turn];
        let work_before = meter.work();
        let outcome = search.advance(board, &mut judges[search.motion as usize], meter)?;
        *clock += (meter.work() - work_before) / *share;
        match outcome {
            Outcome::Exhausted => return Ok(None),
            Outcome::Nothing => {}
            Outcome::Found(id) => {
                let search = &runners[turn].search;
                if search.motion == Motion::Push {
                    let packed =
                        board.goals.count() - board.goals.count_outside(&search.position.boxes);
                    meter.progress.boxes_packed = meter.progress.boxes_packed.max(packed);
                }
                if let Some(chain) = solution_through(board, search, id, &runners) {
                    return Ok(Some(chain));
                }
            }
        }
    }
}

/// A solution, if the newest position of `search` is solved or known from the other end.
fn solution_through(
    board: &Board,
    search: &Search,
    id: Id,
    runners: &[Runner],
) -> Option<Vec<Position>> {
    let mut opposites =
        runners.iter().map(|runner| &runner.search).filter(|other| other.motion != search.motion);
    let is_solved = search.motion == Motion::Push && search.position.boxes == board.goals;
    let meeting = opposites.find_map(|other| Some((other, other.store.find(&search.position)?)));
    if !is_solved && meeting.is_none() {
        return None;
    }
    let mut chain: Vec<_> = search.store.lineage(id).collect();
    chain.reverse();
    if let Some((other, id)) = meeting {
        chain.extend(other.store.lineage(id).skip(1));
    }
    if search.motion == Motion::Pull {
        chain.reverse();
    }
    Some(chain)
}
