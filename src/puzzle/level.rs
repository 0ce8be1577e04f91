//! One position of a puzzle.

use super::{
    moves::count_pushes,
    push::{Content, Shift, Step},
};
use crate::grid::{Cell, Direction, Grid, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub walls: Grid<bool>,
    pub goals: Vec<Cell>,
    pub boxes: Vec<Cell>,
    pub player: Cell,
}

/// Why some moves do not solve a level.
#[derive(Debug, PartialEq)]
pub enum NoSolution {
    /// Steps are counted from 1.
    Blocked {
        step: usize,
    },
    Unfinished {
        boxes_left: usize,
    },
}

impl Level {
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// Whether the two differ at most in where the boxes and the player are.
    pub fn is_board_of(&self, other: &Self) -> bool {
        (&self.walls, &self.goals) == (&other.walls, &other.goals)
    }

    /// The walls, and every box but `except`.
    pub fn blocked(&self, except: Option<Cell>) -> Grid<bool> {
        let mut blocked = self.walls.clone();
        self.boxes.iter().for_each(|&cell| blocked[cell] = Some(cell) != except);
        blocked
    }

    /// Follows a step that is known to be possible.
    pub fn take(&mut self, step: Step) {
        self.shift(step.forwards(self.player));
    }

    pub fn take_back(&mut self, step: Step) {
        self.shift(step.backwards(self.player));
    }

    fn shift(&mut self, Shift { player, moved_box }: Shift) {
        self.player = player;
        if let Some((from, to)) = moved_box
            && let Some(cell) = self.boxes.iter_mut().find(|cell| **cell == from)
        {
            *cell = to;
        }
    }

    /// How many pushes `directions` make, if every step is possible and they solve the level.
    pub fn pushes_to_win(&self, directions: &[Direction]) -> Option<u32> {
        let (contents, steps) = self.play(directions)?;
        self.goals
            .iter()
            .all(|&goal| contents[goal] == Content::Box)
            .then(|| count_pushes(&steps) as u32)
    }

    /// The steps that `directions` take, or none if any is blocked.
    pub fn steps_of(&self, directions: &[Direction]) -> Vec<Step> {
        self.play(directions).map(|it| it.1).unwrap_or_default()
    }

    /// Whether every step is possible.
    pub fn can_play(&self, directions: &[Direction]) -> bool {
        self.play(directions).is_some()
    }

    /// The steps that `directions` take until the level is solved, where the game would end.
    pub fn steps_to_win(&self, directions: &[Direction]) -> Result<Vec<Step>, NoSolution> {
        let mut is_goal = Grid::filled(self.size(), false);
        self.goals.iter().for_each(|&cell| is_goal[cell] = true);
        let mut boxes_left = self.boxes.iter().filter(|&&cell| !is_goal[cell]).count();
        let (mut contents, mut player, mut steps) = (self.contents(), self.player, Vec::new());
        while boxes_left > 0 {
            let &direction =
                directions.get(steps.len()).ok_or(NoSolution::Unfinished { boxes_left })?;
            let content = |cell| contents.get(cell).copied().unwrap_or(Content::Wall);
            let step = Step::resolve(player, direction, content);
            let step = step.ok_or(NoSolution::Blocked { step: steps.len() + 1 })?;
            let shift = step.forwards(player);
            player = shift.player;
            if let Some((from, to)) = shift.moved_box {
                (contents[from], contents[to]) = (Content::Free, Content::Box);
                boxes_left = boxes_left + usize::from(is_goal[from]) - usize::from(is_goal[to]);
            }
            steps.push(step);
        }
        Ok(steps)
    }

    fn contents(&self) -> Grid<Content> {
        let mut contents = Grid::filled(self.size(), Content::Free);
        let walls = self.size().cells().filter(|&cell| self.walls[cell]);
        walls.for_each(|cell| contents[cell] = Content::Wall);
        self.boxes.iter().for_each(|&cell| contents[cell] = Content::Box);
        contents
    }

    /// The board after `directions`, and their steps.
    fn play(&self, directions: &[Direction]) -> Option<(Grid<Content>, Vec<Step>)> {
        let (mut contents, mut player, mut steps) = (self.contents(), self.player, Vec::new());
        for &direction in directions {
            let content = |cell| contents.get(cell).copied().unwrap_or(Content::Wall);
            let step = Step::resolve(player, direction, content)?;
            let shift = step.forwards(player);
            player = shift.player;
            if let Some((from, to)) = shift.moved_box {
                (contents[from], contents[to]) = (Content::Free, Content::Box);
            }
            steps.push(step);
        }
        Some((contents, steps))
    }

    /// The cells inside the walls: those that connect to the player, a box or a goal.
    pub fn floor(&self) -> Grid<bool> {
        let mut floor = Grid::filled(self.size(), false);
        let mut frontier = vec![self.player];
        while let Some(cell) = frontier.pop() {
            if self.walls.get(cell) == Some(&false) && !floor[cell] {
                floor[cell] = true;
                frontier.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        // Some levels have pieces outside the walls as decoration.
        for &cell in self.boxes.iter().chain(&self.goals) {
            floor[cell] = true;
        }
        floor
    }

    /// Its rows, each on a line of its own.
    pub fn text(&self) -> String {
        self.rows().join("\n")
    }

    /// The board in the standard characters `# $ . * @ +` and space.
    pub fn rows(&self) -> Vec<String> {
        let size = self.size();
        let mut marks = Grid::filled(size, ' ');
        for cell in size.cells().filter(|&cell| self.walls[cell]) {
            marks[cell] = '#';
        }
        for &cell in &self.goals {
            marks[cell] = '.';
        }
        for &cell in &self.boxes {
            marks[cell] = if marks[cell] == '.' { '*' } else { '$' };
        }
        marks[self.player] = if marks[self.player] == '.' { '+' } else { '@' };
        let row = |y| String::from_iter((0..size.width).map(|x| marks[Cell::new(x, y)]));
        (0..size.height).map(|y| row(y).trim_end().to_owned()).collect()
    }
}
