//! Names what stands on the cells of a board, for a player who cannot see it.

use crate::{
    grid::{Cell, Direction, Grid},
    phrase::{Phrase, phrase},
    puzzle::Level,
    round::Game,
};

pub(super) struct Scenery<'a> {
    level: &'a Level,
    game: &'static Game,
    floor: Grid<bool>,
}

/// Rows and columns are counted from 1, at the top left.
pub(super) fn place(cell: Cell) -> Phrase {
    phrase!("spoken-place", row = cell.y as u32 + 1, column = cell.x as u32 + 1)
}

pub(super) fn way(direction: Direction) -> Phrase {
    ["way-up", "way-right", "way-down", "way-left"][direction as usize].into()
}

/// What the game calls the piece with this sprite.
pub(super) fn name(game: &Game, sprite: &str) -> Phrase {
    let caption = game.cast.iter().find(|piece| piece.0 == sprite);
    caption.map_or_else(Phrase::default, |piece| piece.1.into())
}

impl<'a> Scenery<'a> {
    pub fn new(level: &'a Level, game: &'static Game) -> Self {
        Self { level, game, floor: level.floor() }
    }

    pub fn thing_at(&self, cell: Cell) -> Phrase {
        let (level, name) = (self.level, |sprite| name(self.game, sprite));
        let piece = match level.walls.get(cell) {
            Some(true) => return phrase!("spoken-wall"),
            _ if self.floor.get(cell) != Some(&true) => return phrase!("spoken-outside"),
            _ if level.player == cell => Some(name("player")),
            _ => level.boxes.contains(&cell).then(|| name("box")),
        };
        match (piece, level.goals.contains(&cell).then(|| name("goal"))) {
            (Some(piece), Some(goal)) => phrase!("spoken-on-goal", piece = piece, goal = goal),
            (piece, goal) => piece.or(goal).unwrap_or(phrase!("spoken-floor")),
        }
    }

    /// Where the player is, and what is on each side.
    pub fn surroundings(&self) -> Phrase {
        let player = self.level.player;
        let side =
            |it| phrase!("spoken-side", way = way(it), thing = self.thing_at(player.step(it)));
        let sides = Phrase::list(Direction::ALL.map(side));
        phrase!(
            "spoken-around",
            player = self.thing_at(player),
            place = place(player),
            sides = sides
        )
    }

    /// From the left. Equal cells in a row are counted.
    pub fn row(&self, y: i32) -> Phrase {
        let cells = (0..self.level.size().width).map(|x| self.thing_at(Cell::new(x, y)));
        let mut things = Vec::from_iter(cells);
        while things.len() > 1 && things.last() == Some(&phrase!("spoken-outside")) {
            things.pop();
        }
        let runs = things.chunk_by(|one, other| one == other).map(|run| match run {
            [one] => one.clone(),
            _ => phrase!("spoken-run", count = run.len(), thing = run[0].clone()),
        });
        phrase!("spoken-row", row = y as u32 + 1, things = Phrase::list(runs))
    }
}
