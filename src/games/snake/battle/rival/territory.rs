//! Judges a position for the hard rival, by who gets to each cell first.

use super::{
    cells::{Cells, MIDDLE, distance},
    sight::Sight,
};

/// In steps.
const HORIZON: usize = 18;

// What things are worth, against four cells of territory.
const SEGMENT: i32 = 60;
const FOOD_IN_REACH: i32 = 6;
const STEP_FROM_FOOD: i32 = 3;
const SHUT_IN: i32 = 3000;
const UNDER_THREAT: i32 = 150;
/// A greater lead in length than this is worth less.
const ENOUGH_LEAD: i32 = 4;

/// The cells that one side reaches first.
struct Claim {
    cells: Cells,
    /// The step on which it has run out of cells to move to.
    ends: Option<usize>,
}

impl Claim {
    fn grow(&mut self, free: &mut Cells, step: usize) {
        if self.ends.is_some() {
            return;
        }
        let new = self.cells.spread() & *free;
        (self.cells, *free) = (self.cells | new, *free & !new);
        // A snake can wait for a tail to pass, but only for as many steps as it has cells.
        if new.is_empty() && self.cells.count() <= step {
            self.ends = Some(step);
        }
    }

    fn worth(&self) -> i32 {
        self.cells.count() as i32 - self.ends.map_or(0, |step| SHUT_IN - 50 * step as i32)
    }
}

/// More is better for the first snake. `taken` is the walls and the snakes.
pub fn judge(sight: &Sight, taken: Cells) -> i32 {
    let (own, others) = (sight.own(), &sight.snakes[1..]);
    let lead = own.length() as i32 - others.iter().map(|it| it.length()).max().unwrap_or(0) as i32;
    let mut ours = Claim { cells: Cells::from_iter([own.head()]), ends: None };
    let mut theirs = Claim { cells: others.iter().map(|it| it.head()).collect(), ends: None };
    let (mut free, mut to_food) = (!(taken | sight.threatened), HORIZON);
    for step in 1..=HORIZON {
        for snake in sight.snakes.iter().filter(|snake| snake.length() > step) {
            let left = snake.spots[snake.length() - step];
            free.set(left, !sight.threatened.has(left) && !sight.walls.has(left));
        }
        // The longer snake takes the cells that both reach at once.
        let sides = if lead > 0 { [&mut ours, &mut theirs] } else { [&mut theirs, &mut ours] };
        sides.into_iter().for_each(|side| side.grow(&mut free, step));
        if to_food == HORIZON && !(ours.cells & sight.food).is_empty() {
            to_food = step;
        }
    }
    let food = (ours.cells & sight.food).count() as i32;
    let lead = lead.min(ENOUGH_LEAD) + (lead - ENOUGH_LEAD).max(0) / 2;
    let threat = match sight.threatened.is_empty() {
        true => 0,
        false => {
            UNDER_THREAT * i32::from(sight.threatened.has(own.head()))
                + 4 * distance(own.head(), MIDDLE) as i32
        }
    };
    (ours.worth() - theirs.worth()) / 4 + SEGMENT * lead + FOOD_IN_REACH * food
        - STEP_FROM_FOOD * to_food as i32
        - threat
}
