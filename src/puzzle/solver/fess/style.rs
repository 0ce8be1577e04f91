//! The ways in which searches of the same level differ.

use crate::{dice::Dice, puzzle::solver::floor::Motion};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub motion: Motion,
    pub aim: Aim,
    pub room: Room,
    /// How to find a packing order, and in how much work. With none, any target will do.
    pub order: Option<(Preference, u64)>,
    pub weighing: Weighing,
    /// Whether a step back stays in its parent's cell, so that only progress earns more time.
    pub is_strict: bool,
    /// Breaks ties between moves. With 0, the shorter goes first.
    pub seed: u32,
}

/// What a search counts as progress.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Boxes on targets, and then few regions.
    Packing,
    /// The same, with ties broken by distance.
    Nearing,
    /// A short distance, with so many pushes added for each region and each step of packing.
    Blend { region: i32, step: i32 },
}

/// How a search tells that there is room to work in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Room {
    /// Passages are clear, and no box is in another's way. It suits rooms and corridors.
    Traffic,
    /// Many moves are possible, counted in lots of so many. It suits crowded floors.
    Mobility(u32),
}

/// Which box is packed last when several could be.
#[derive(Clone, Copy, Debug)]
pub enum Preference {
    /// The one whose going joins the most regions, and then the one that comes from farthest.
    OpenFloor,
    /// The one with the shortest way.
    ShortTrips,
    /// As the first, and then as the second.
    OpenAndShort,
}

/// How long the moves of a position that shows nothing new must wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weighing {
    /// By the cost of all moves since the last position that did.
    ByPath,
    /// By this much.
    Flat(u32),
}

impl Style {
    /// A style for a fresh try, in case the usual ones have all set off the wrong way.
    pub fn draw(seed: u32) -> Self {
        let dice = &mut Dice::new(seed.into());
        let blend = Aim::Blend { region: 2 + dice.below(11) as i32, step: dice.below(7) as i32 };
        let aim = pick(dice, [Aim::Packing, Aim::Nearing, Aim::Nearing, blend, blend]);
        let preferences = [Preference::OpenFloor, Preference::ShortTrips, Preference::OpenAndShort];
        let order = Some((pick(dice, preferences), 2_000_000));
        Self {
            motion: Motion::Push,
            aim,
            room: pick(
                dice,
                [
                    Room::Traffic,
                    Room::Traffic,
                    Room::Mobility(1),
                    Room::Mobility(2),
                    Room::Mobility(4),
                ],
            ),
            order: order.filter(|_| !dice.one_in(if aim == blend { 2 } else { 6 })),
            weighing: pick(
                dice,
                [
                    Weighing::ByPath,
                    Weighing::Flat(0),
                    Weighing::Flat(1),
                    Weighing::Flat(1),
                    Weighing::Flat(3),
                ],
            ),
            is_strict: dice.one_in(2),
            seed,
        }
    }
}

fn pick<T: Copy, const COUNT: usize>(dice: &mut Dice, options: [T; COUNT]) -> T {
    options[dice.below(COUNT as u32) as usize]
}
