//! Resolves one step: whether it is possible, and what it moves.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Bomb, Goal};
use crate::{
    grid::{Cell, Direction},
    puzzle::moves::Step,
    round::{BoardSize, CellIndex, Cue, Look, Player, Wall, Work},
};

#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's> {
    player: Single<'w, 's, (&'static mut Cell, &'static mut Look), With<Player>>,
    bombs: Query<'w, 's, &'static mut Cell, (With<Bomb>, Without<Player>)>,
    bomb_index: ResMut<'w, CellIndex<Bomb>>,
    walls: Res<'w, CellIndex<Wall>>,
    goals: Res<'w, CellIndex<Goal>>,
    size: Res<'w, BoardSize>,
    work: ResMut<'w, Work>,
}

impl Pieces<'_, '_> {
    /// The step that going in `direction` would be, unless it is blocked.
    pub fn resolve(&self, direction: Direction) -> Option<Step> {
        let ahead = self.player.0.step(direction);
        let pushes = self.bomb_index.has(ahead);
        let needed = if pushes { ahead.step(direction) } else { ahead };
        let is_free =
            self.size.contains(needed) && !self.walls.has(needed) && !self.bomb_index.has(needed);
        is_free.then_some(Step { direction, pushes })
    }

    pub fn take(&mut self, step: Step) {
        let ahead = self.player.0.step(step.direction);
        if step.pushes {
            self.move_bomb(ahead, ahead.step(step.direction));
        }
        *self.player.0 = ahead;
        self.work.0 += 1;
    }

    pub fn take_back(&mut self, step: Step) {
        let here = *self.player.0;
        if step.pushes {
            self.move_bomb(here.step(step.direction), here);
        }
        *self.player.0 = here.step(step.direction.opposite());
    }

    /// The cue for a step that has just been taken.
    pub fn cue(&self, step: Step) -> Cue {
        let ahead = self.player.0.step(step.direction);
        match step.pushes {
            true if self.goals.has(ahead) => Cue::Placed(ahead),
            true => Cue::Push,
            false => Cue::Step,
        }
    }

    pub fn face(&mut self, direction: Option<Direction>) {
        self.player.1.facing = direction;
    }

    fn move_bomb(&mut self, from: Cell, to: Cell) {
        if let Some(bomb) = self.bomb_index.remove(from)
            && let Ok(mut cell) = self.bombs.get_mut(bomb)
        {
            *cell = to;
            self.bomb_index.insert(to, bomb);
        }
    }
}
