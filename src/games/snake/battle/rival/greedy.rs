//! The easy and the normal rival. Both make for food, and neither thinks of the other snakes' plans.

use super::{
    cells::{Cells, Spot},
    sight::Sight,
};
use crate::{dice::Dice, grid::Direction};

/// On one tick in so many, it does not notice that it should turn for food, or for its life.
const EASY_DAWDLES: u32 = 3;
const EASY_CRASHES: u32 = 14;
const NORMAL_DAWDLES: u32 = 5;
/// On one tick in so many, the normal rival overlooks a head that is next to its own.
const NORMAL_OVERLOOKS: u32 = 4;
/// In steps. Food that is farther off is all the same.
const FARTHEST: usize = 40;

/// It goes for food as the crow flies, into dead ends too, and turns late.
pub fn easy(sight: &Sight, dice: &mut Dice) -> Direction {
    let (taken, mut moves) = (sight.taken(), sight.own().moves());
    let (heading, ahead) = moves[0];
    if dice.one_in(if taken.has(ahead) { EASY_CRASHES } else { EASY_DAWDLES }) {
        return heading;
    }
    moves.swap(1, 1 + dice.below(2) as usize);
    let open = moves.into_iter().filter(|it| !taken.has(it.1));
    open.min_by_key(|it| steps_to(sight.food, it.1, !sight.walls)).map_or(heading, |it| it.0)
}

/// It finds its way to food, keeps out of dead ends, and mostly shies from longer snakes.
pub fn normal(sight: &Sight, dice: &mut Dice) -> Direction {
    let (own, free) = (sight.own(), !sight.taken());
    let (is_dawdling, is_wary) = (dice.one_in(NORMAL_DAWDLES), !dice.one_in(NORMAL_OVERLOOKS));
    let mut moves = own.moves();
    moves.swap(1, 1 + dice.below(2) as usize);
    let drawbacks = |&(_, spot): &(Direction, Spot)| {
        (
            own.length().saturating_sub(room(spot, free, own.length())),
            is_wary && sight.is_contested(spot, &sight.snakes[1..]),
            sight.threatened.has(spot),
            if is_dawdling { 0 } else { steps_to(sight.food & !sight.threatened, spot, free) },
        )
    };
    let open = moves.into_iter().filter(|it| free.has(it.1));
    open.min_by_key(drawbacks).map_or(own.heading, |it| it.0)
}

/// What can be reached from `from` in no steps, in one, and so on.
fn floods(from: Spot, free: Cells) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some(Cells::from_iter([from])), move |reached| {
        Some(reached.spread() & free).filter(|wider| wider != reached)
    })
}

fn steps_to(goals: Cells, from: Spot, free: Cells) -> usize {
    floods(from, free).take(FARTHEST).position(|it| !(it & goals).is_empty()).unwrap_or(FARTHEST)
}

/// It looks no farther than `enough` steps.
fn room(from: Spot, free: Cells, enough: usize) -> usize {
    floods(from, free).take(enough).last().map_or(0, |reached| reached.count())
}
