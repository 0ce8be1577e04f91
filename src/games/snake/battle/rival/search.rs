//! The hard rival. It looks a few steps ahead, and expects the worst of the nearest snake. The
//! others are taken to stand still.

use super::{
    cells::{Cells, Spot, distance},
    sight::Sight,
    territory,
};
use crate::{dice::Dice, grid::Direction};

/// It judges no more positions than this for one move, so it plays alike on every machine.
const MOST_JUDGED: u32 = 100;
const DEEPEST: u32 = 4;

const WIN: i32 = 100_000;
/// A draw is better than a loss, but no way to win a match.
const DRAW: i32 = -WIN / 2;
/// For a step that a third snake could spoil.
const RISK: i32 = 600;
/// For each step sooner that it eats. Without this it would put every meal off.
const HASTE: i32 = 10;
/// Chance tips the balance by up to this much, or two rivals would mirror each other for ever.
const WHIM: u32 = 3;

type Move = (Direction, Spot);

struct Search {
    /// The first two snakes are the ones that move.
    sight: Sight,
    judged: u32,
}

pub fn hard(sight: &Sight, dice: &mut Dice) -> Direction {
    let mut search = Search { sight: sight.clone(), judged: 0 };
    let (own, taken) = (sight.own(), sight.taken());
    search.sight.snakes[1..].sort_by_key(|snake| distance(snake.head(), own.head()));
    let mut moves = own.moves().map(|it| {
        let is_risky = sight.is_contested(it.1, &search.sight.snakes[2..]);
        (it, dice.below(WHIM) as i32 - RISK * i32::from(is_risky))
    });
    for depth in 1..=DEEPEST {
        let (mut best, mut choice) = (-2 * WIN, 0);
        for (place, &(own, bias)) in moves.iter().enumerate() {
            let worth = search.worst_reply(own, taken, depth, best - bias, 2 * WIN) + bias;
            if worth > best {
                (best, choice) = (worth, place);
            }
        }
        if search.judged > MOST_JUDGED {
            break;
        }
        // The next search tries it first, and so can leave more out.
        moves.swap(0, choice);
    }
    moves[0].0.0
}

impl Search {
    /// Minimax, with the `floor` and the `ceiling` of alpha-beta pruning.
    fn best_move(&mut self, taken: Cells, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
        if depth == 0 {
            self.judged += 1;
            return if self.judged > MOST_JUDGED {
                0
            } else {
                territory::judge(&self.sight, taken)
            };
        }
        for own in self.sight.own().moves() {
            if floor < ceiling && self.judged <= MOST_JUDGED {
                floor = floor.max(self.worst_reply(own, taken, depth, floor, ceiling));
            }
        }
        floor
    }

    fn worst_reply(
        &mut self,
        own: Move,
        taken: Cells,
        depth: u32,
        floor: i32,
        mut ceiling: i32,
    ) -> i32 {
        for reply in self.sight.snakes[1].moves() {
            if floor < ceiling {
                ceiling = ceiling.min(self.play([own, reply], taken, depth, floor, ceiling));
            }
        }
        ceiling
    }

    fn play(
        &mut self,
        moves: [Move; 2],
        mut taken: Cells,
        depth: u32,
        floor: i32,
        ceiling: i32,
    ) -> i32 {
        let Sight { snakes, food, walls, .. } = &mut self.sight;
        let eats = moves.map(|(_, ahead)| food.has(ahead));
        for (snake, _) in snakes.iter().zip(eats).filter(|it| !it.1) {
            taken.set(snake.tail(), walls.has(snake.tail()));
        }
        let is_swap = moves[0].1 == snakes[1].head() && moves[1].1 == snakes[0].head();
        let dies = [0, 1].map(|one| {
            let is_beaten = snakes[one].length() <= snakes[1 - one].length();
            (is_swap || moves[0].1 == moves[1].1) && is_beaten
                || !is_swap && taken.has(moves[one].1)
        });
        // A later death is better than an early one, because the other may not see it coming.
        let soon = depth as i32 * 1000;
        match dies {
            [true, true] if !taken.has(moves[0].1) && snakes.len() == 2 => return DRAW - soon,
            [true, _] => return -WIN - soon - 500 * i32::from(taken.has(moves[0].1)),
            [false, true] => return WIN + soon,
            [false, false] => {}
        }
        let food_before = *food;
        let before = [0, 1].map(|one| {
            let (snake, (way, ahead)) = (&mut snakes[one], moves[one]);
            snake.spots.push_front(ahead);
            taken.set(ahead, true);
            food.set(ahead, false);
            (
                std::mem::replace(&mut snake.heading, way),
                (!eats[one]).then(|| snake.spots.pop_back()).flatten(),
            )
        });
        let meal = if eats[0] { HASTE * depth as i32 } else { 0 };
        let worth = meal + self.best_move(taken, depth - 1, floor - meal, ceiling - meal);
        for (snake, (heading, tail)) in self.sight.snakes.iter_mut().zip(before) {
            snake.heading = heading;
            snake.spots.pop_front();
            snake.spots.extend(tail);
        }
        self.sight.food = food_before;
        worth
    }
}
