//! A level as the searches see it: numbered cells, positions on them, and moves between those.

use super::{
    bits::{Bits, MOST_NARROW_WORDS, Spot},
    stuck::DeadCells,
};
use crate::{
    grid::{Cell, Direction, Grid},
    puzzle::Level,
};

/// An index into [`Direction::ALL`].
pub type Side = usize;
pub const SIDES: [Side; 4] = [0, 1, 2, 3];

#[inline(always)]
pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// Searches from the start push boxes. Searches from the end pull them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Push,
    Pull,
}

impl Motion {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position<const N: usize> {
    pub boxes: Bits<N>,
    /// Everywhere that the player can walk to.
    pub reach: Bits<N>,
}

impl<const N: usize> Position<N> {
    /// The spot that stands for all of the player's region.
    #[inline(always)]
    pub fn player(&self) -> Spot {
        self.reach.first().unwrap_or(0)
    }
}

/// One box taken any distance while the others stay, and the side of it that the player ends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub from: Spot,
    pub to: Spot,
    pub side: Side,
}

/// The part of a level that the player could ever reach. Rows share one column of wall, and a row
/// of wall lies above the first, so that every cell of the floor has eight numbered neighbours.
pub struct Layout {
    stride: usize,
    cells: Vec<Spot>,
    goals: Vec<Spot>,
    boxes: Vec<Spot>,
    player: Spot,
}

impl Layout {
    /// `None` if what is out of reach shows that the level is lost.
    pub fn new(level: &Level) -> Option<Self> {
        let walls = DeadCells::new(level).walls_and_frozen(&level.boxes);
        let mut is_inside = Grid::filled(level.size(), false);
        let (mut cells, mut frontier) = (Vec::new(), vec![level.player]);
        while let Some(cell) = frontier.pop() {
            if walls.get(cell) == Some(&false) && !is_inside[cell] {
                is_inside[cell] = true;
                cells.push(cell);
                frontier.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        let mut is_unmatched = Grid::filled(level.size(), false);
        let pieces = || level.boxes.iter().chain(&level.goals);
        pieces().for_each(|&cell| is_unmatched[cell] ^= true);
        if level.boxes.len() != level.goals.len()
            || pieces().any(|&cell| !is_inside[cell] && is_unmatched[cell])
        {
            return None;
        }
        let left = cells.iter().map(|cell| cell.x).min()?;
        let top = cells.iter().map(|cell| cell.y).min()?;
        let stride = cells.iter().map(|cell| cell.x).max()? - left + 2;
        let spot = |cell: &Cell| ((cell.y - top + 1) * stride + cell.x - left + 1) as Spot;
        let [cells, goals, boxes] = [&cells, &level.goals, &level.boxes]
            .map(|cells| cells.iter().filter(|&&cell| is_inside[cell]).map(spot).collect());
        Some(Self { stride: stride as usize, cells, goals, boxes, player: spot(&level.player) })
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// How many words a set of its cells needs.
    pub fn words(&self) -> usize {
        let words = self.cells.iter().max().map_or(1, |last| last / 64 + 1);
        if self.stride < 64 { words } else { words.max(MOST_NARROW_WORDS + 1) }
    }
}

/// Evaluates `$body` with `$floor` as the [`Floor`] of a layout, in the smallest size that holds
/// it. Each size is compiled by itself, which lets its sets stay in registers.
macro_rules! on_floor {
    ($layout:expr, |$floor:ident| $body:expr) => {
        on_floor!($layout, $floor, $body, 2 3 5 8 20 160)
    };
    ($layout:expr, $floor:ident, $body:expr, $($words:literal)*) => {
        match $layout.words() {
            $(words if words <= $words => {
                let $floor = &*Floor::<$words>::new($layout);
                $body
            })*
            // Enough for the largest board that a file may hold.
            _ => {
                let $floor = &*Floor::<1033>::new($layout);
                $body
            }
        }
    };
}
pub(super) use on_floor;

pub struct Floor<const N: usize> {
    pub cells: Bits<N>,
    pub goals: Bits<N>,
    pub start: Position<N>,
    pub player: Spot,
    /// The length of a table that has a place for every cell and its neighbours.
    pub size: usize,
    pub area: usize,
    stride: usize,
    /// What to add to a spot for each of its eight neighbours, clockwise from the top.
    offsets: [usize; 8],
}

impl<const N: usize> Floor<N> {
    #[inline(never)]
    pub fn new(layout: &Layout) -> Box<Self> {
        let [cells, goals, boxes] = [&layout.cells, &layout.goals, &layout.boxes]
            .map(|spots| Bits::from_iter(spots.iter().copied()));
        let (stride, row) = (layout.stride, layout.stride as isize);
        let reach = Bits::only(layout.player).flood(&(cells - boxes), stride);
        Box::new(Self {
            cells,
            goals,
            start: Position { boxes, reach },
            player: layout.player,
            size: layout.cells.iter().max().unwrap_or(&0) + stride + 2,
            area: layout.area(),
            stride,
            offsets: [-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1].map(|it| it as usize),
        })
    }

    #[inline(always)]
    pub fn next(&self, spot: Spot, side: Side) -> Spot {
        self.neighbour(spot, 2 * side)
    }

    /// One of the eight cells round `spot`, counted clockwise from the top.
    #[inline(always)]
    pub fn neighbour(&self, spot: Spot, place: usize) -> Spot {
        spot.wrapping_add(self.offsets[place % 8])
    }

    /// Every spot of the set moved one cell towards `side`.
    #[inline(always)]
    pub fn shifted(&self, set: &Bits<N>, side: Side) -> Bits<N> {
        match side {
            0 => set.lowered(self.stride),
            1 => set.raised(1),
            2 => set.raised(self.stride),
            _ => set.lowered(1),
        }
    }

    /// The set and whatever shares a side with it, walls too.
    #[inline(always)]
    pub fn grown(&self, set: &Bits<N>) -> Bits<N> {
        *set | set.lowered(self.stride) | set.raised(1) | set.raised(self.stride) | set.lowered(1)
    }

    /// The set and whatever shares a side or a corner with it.
    #[inline(always)]
    pub fn surrounded(&self, set: &Bits<N>) -> Bits<N> {
        let wide = *set | set.raised(1) | set.lowered(1);
        wide | wide.raised(self.stride) | wide.lowered(self.stride)
    }

    #[inline(always)]
    pub fn flood(&self, seeds: Bits<N>, open: &Bits<N>) -> Bits<N> {
        seeds.flood(open, self.stride)
    }

    #[inline(always)]
    pub fn position(&self, boxes: Bits<N>, player: Spot) -> Position<N> {
        Position { boxes, reach: self.flood(Bits::only(player), &(self.cells - boxes)) }
    }

    /// The same position with only some of its boxes.
    #[inline(always)]
    pub fn keeping(&self, position: &Position<N>, boxes: Bits<N>) -> Position<N> {
        Position { boxes, reach: self.flood(position.reach, &(self.cells - boxes)) }
    }

    #[inline(always)]
    pub fn after(&self, boxes: &Bits<N>, step: Move) -> Position<N> {
        self.position(boxes.moved(step.from, step.to), self.next(step.to, step.side))
    }

    /// The free floor that the player cannot walk to.
    #[inline(always)]
    pub fn shut_off(&self, position: &Position<N>) -> Bits<N> {
        self.cells - position.boxes - position.reach
    }

    /// The separate areas of `open`.
    #[inline(always)]
    pub fn regions(&self, mut open: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        std::iter::from_fn(move || {
            let region = self.flood(Bits::only(open.first()?), &open);
            open -= region;
            Some(region)
        })
    }

    /// The box on `from` moved one cell by a player on its `side`. Nothing is checked.
    #[inline(always)]
    pub fn step(&self, motion: Motion, from: Spot, side: Side) -> Move {
        let towards = if motion == Motion::Push { opposite(side) } else { side };
        Move { from, to: self.next(from, towards), side }
    }

    /// The boxes that the player can move from their `side` onto a cell that is `allowed`.
    #[inline(always)]
    pub fn movable(
        &self,
        motion: Motion,
        Position { boxes, reach }: &Position<N>,
        side: Side,
        allowed: &Bits<N>,
    ) -> Bits<N> {
        let back = opposite(side);
        *boxes
            & match motion {
                Motion::Push => {
                    self.shifted(reach, back) & self.shifted(&(*allowed - *boxes), side)
                }
                Motion::Pull => {
                    self.shifted(&(*reach & *allowed & self.shifted(reach, back)), back)
                }
            }
    }

    /// Where the boxes of a search end up.
    #[inline(always)]
    pub fn targets(&self, motion: Motion) -> &Bits<N> {
        if motion == Motion::Push { &self.goals } else { &self.start.boxes }
    }

    /// The positions that a search starts from. A solution can leave the player in any region.
    pub fn roots(&self, motion: Motion) -> impl Iterator<Item = Position<N>> {
        let boxes = *self.targets(motion.reversed());
        let open = if motion == Motion::Push { self.start.reach } else { self.cells - boxes };
        self.regions(open).map(move |reach| Position { boxes, reach })
    }
}
