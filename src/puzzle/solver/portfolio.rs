//! Runs several feature-space searches in turns, because levels differ in which one suits them.

use super::{
    Part,
    fess::{Aim, Outcome, Preference, Room, Search, Style, Weighing, Workshop},
    floor::{Floor, Motion},
    meter::{Halt, Meter},
    replay,
    store::Id,
};
use crate::puzzle::push::Step;

/// Larger boards get one style, and no packing order: the rest cost too much to prepare.
const LARGEST_PLANNED_BOARD: usize = 3_000;

/// Long enough for a search to have its own data in the processor's cache for most of it.
const WORK_FOR_A_TURN: u64 = 100_000;

/// Guests are styles that are drawn by chance, and dropped if they do not succeed soon. Each stays
/// for this much work, and for a part of all the work before it.
const GUESTS_JOIN_AT: u64 = 30_000_000;
const SHORTEST_STAY: u64 = 20_000_000;
const GUEST_SHARE: u64 = 4;

/// Each search needs a bit of its own in the store.
const MOST_SEARCHES: usize = u64::BITS as usize;

/// When memory runs out all searches start afresh, with other seeds, unless it lasted for less
/// work than this.
const WORK_FOR_A_ROUND: u64 = 100_000_000;
const MOST_ROUNDS: usize = 32;

/// A style that is searched in from both ends.
struct Strategy {
    style: Style,
    /// It joins after this much work, so that easy levels do not pay for preparing it.
    joins_at: u64,
    /// Its claim on the time, relative to the others.
    share: u64,
}

const USUAL: Style = Style {
    motion: Motion::Push,
    aim: Aim::Nearing,
    room: Room::Mobility(2),
    order: Some((Preference::OpenFloor, 300_000)),
    weighing: Weighing::Flat(1),
    is_strict: false,
    seed: 0,
};

const STRATEGIES: [Strategy; 5] = [
    Strategy { style: USUAL, joins_at: 0, share: 4 },
    Strategy {
        style: Style {
            room: Room::Traffic,
            order: Some((Preference::OpenAndShort, 1_000_000)),
            ..USUAL
        },
        joins_at: 1_000_000,
        share: 3,
    },
    Strategy {
        style: Style {
            aim: Aim::Blend { region: 12, step: 2 },
            room: Room::Traffic,
            order: None,
            ..USUAL
        },
        joins_at: 1_000_000,
        share: 3,
    },
    Strategy {
        style: Style {
            aim: Aim::Packing,
            room: Room::Traffic,
            order: Some((Preference::ShortTrips, 3_000_000)),
            weighing: Weighing::Flat(0),
            is_strict: true,
            ..USUAL
        },
        joins_at: 8_000_000,
        share: 2,
    },
    Strategy {
        style: Style {
            aim: Aim::Packing,
            room: Room::Traffic,
            order: Some((Preference::OpenFloor, 20_000_000)),
            weighing: Weighing::ByPath,
            is_strict: true,
            ..USUAL
        },
        joins_at: 80_000_000,
        share: 2,
    },
];

struct Runner<const N: usize> {
    search: Box<Search<N>>,
    share: u64,
    /// The work that it has done, divided by its share. The runner with the least goes next.
    clock: u64,
    is_guest: bool,
}

struct Round<'a, const N: usize> {
    floor: &'a Floor<N>,
    workshop: &'a mut Workshop<N>,
    runners: Vec<Runner<N>>,
    /// How many searches have been started.
    count: usize,
}

/// A solution, or `None` if there is none.
#[inline(never)]
pub fn search<const N: usize>(
    floor: &Floor<N>,
    part: Part,
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Halt> {
    if floor.start.boxes == floor.goals {
        return Ok(Some(Vec::new()));
    }
    let workshop = &mut Workshop::new(floor, meter)?;
    let free_bytes = meter.free_bytes;
    for number in 0..MOST_ROUNDS {
        let began = meter.work();
        meter.free_bytes = free_bytes;
        let ending =
            Round::new(floor, workshop, meter)?.run(part, number * part.count + part.index, meter);
        meter.free_bytes = free_bytes;
        match ending {
            Ok(meeting) => {
                return meeting.map(|ids| steps_through(floor, workshop, ids, meter)).transpose();
            }
            Err(Halt::OutOfMemory) if meter.work() - began > WORK_FOR_A_ROUND => {}
            Err(halt) => return Err(halt),
        }
    }
    Err(Halt::OutOfMemory)
}

impl<'a, const N: usize> Round<'a, N> {
    fn new(
        floor: &'a Floor<N>,
        workshop: &'a mut Workshop<N>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        workshop.restart(floor, meter)?;
        Ok(Self { floor, workshop, runners: Vec::new(), count: 0 })
    }

    /// Returns where two searches meet. No two rounds of a level have the same `number`.
    fn run(
        mut self,
        part: Part,
        number: usize,
        meter: &mut Meter,
    ) -> Result<Option<[Id; 2]>, Halt> {
        let (began, first_seed) = (meter.work(), (number * MOST_SEARCHES) as u32);
        let is_large = self.floor.area > LARGEST_PLANNED_BOARD;
        // Parts that run side by side divide the strategies between them.
        let own = STRATEGIES.iter().skip(part.index % STRATEGIES.len()).step_by(part.count);
        let mut strategies = own.take(if is_large { 1 } else { usize::MAX }).peekable();
        let mut next_guest = if is_large { u64::MAX } else { GUESTS_JOIN_AT };
        loop {
            let work = meter.work() - began;
            if let Some(&Strategy { style, share, .. }) =
                strategies.next_if(|it| it.joins_at <= work || self.count == 0)
            {
                let seed = if number < part.count.min(STRATEGIES.len()) { 0 } else { first_seed };
                let style = Style { order: style.order.filter(|_| !is_large), seed, ..style };
                self.start(style, share, false, meter)?;
            } else if work >= next_guest && self.count + 2 * (strategies.len() + 1) <= MOST_SEARCHES
            {
                let left = self.runners.extract_if(.., |runner| runner.is_guest);
                left.for_each(|guest| meter.release(guest.search.bytes()));
                self.start(Style::draw(first_seed + self.count as u32), GUEST_SHARE, true, meter)?;
                next_guest = meter.work() - began + SHORTEST_STAY + work / 10;
            }
            match self.take_turn(meter)? {
                Outcome::Nothing => {}
                Outcome::Exhausted => return Ok(None),
                Outcome::Met(one, other) => return Ok(Some([one, other])),
            }
        }
    }

    fn start(
        &mut self,
        style: Style,
        share: u64,
        is_guest: bool,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let clock = self.runners.iter().map(|runner| runner.clock).min().unwrap_or(0);
        for motion in [Motion::Push, Motion::Pull] {
            let search = Search::new(
                self.floor,
                self.workshop,
                (self.count, Style { motion, ..style }),
                meter,
            )?;
            self.runners.push(Runner { search, share, clock, is_guest });
            self.count += 1;
        }
        Ok(())
    }

    fn take_turn(&mut self, meter: &mut Meter) -> Result<Outcome, Halt> {
        let runner =
            self.runners.iter_mut().min_by_key(|it| it.clock).expect("a search has been started");
        let began = meter.work();
        while meter.work() < began + WORK_FOR_A_TURN {
            match runner.search.advance(self.floor, self.workshop, meter)? {
                Outcome::Nothing => {}
                ending => return Ok(ending),
            }
        }
        runner.clock += (meter.work() - began) / runner.share;
        Ok(Outcome::Nothing)
    }
}

/// The solution through two positions, one from each end, that are one move apart.
fn steps_through<const N: usize>(
    floor: &Floor<N>,
    Workshop { store, .. }: &Workshop<N>,
    mut meeting: [Id; 2],
    meter: &mut Meter,
) -> Result<Vec<Step>, Halt> {
    meeting.sort_by_key(|&id| store[id].notes.motion == Motion::Pull);
    let mut ids = Vec::from_iter(store.lineage(meeting[0]));
    ids.reverse();
    ids.extend(store.lineage(meeting[1]));
    let chain = ids[1..].iter().map(|&id| floor.position(store[id].boxes, store[id].player()));
    Ok(replay::steps_of(floor, &replay::pushes_through(floor, chain, meter)?))
}

/// The usual styles and some guests, each from both ends.
#[cfg(test)]
pub fn styles() -> impl Iterator<Item = Style> {
    let styles = STRATEGIES.iter().map(|it| it.style).chain((1..4).map(Style::draw));
    styles.flat_map(|style| [Motion::Push, Motion::Pull].map(|motion| Style { motion, ..style }))
}

#[cfg(test)]
pub fn search_alone<const N: usize>(
    floor: &Floor<N>,
    style: Style,
    meter: &mut Meter,
) -> Result<Option<Vec<Step>>, Halt> {
    let workshop = &mut Workshop::new(floor, meter)?;
    workshop.restart(floor, meter)?;
    let mut search = Search::new(floor, workshop, (0, style), meter)?;
    loop {
        match search.advance(floor, workshop, meter)? {
            Outcome::Nothing => {}
            Outcome::Exhausted => return Ok(None),
            Outcome::Met(one, other) => {
                return steps_through(floor, workshop, [one, other], meter).map(Some);
            }
        }
    }
}
