//! Reads the map of a stage. `docs/journeys.md` has its marks.

use super::super::{body::STARTING_LENGTH, field::FieldLayout};
use crate::{
    grid::{Cell, Direction, Grid, Size},
    phrase::{Phrase, phrase},
    round::{Line, Start, lines_of},
    text::excerpt,
};

const LARGEST: Size = Size::new(40, 30);
const LONGEST_PAR: u32 = 3600;

pub const MARKS: &str = "#.@o*$%123456789abck+q=^>v<-|rx&";
pub const FLOOR: char = '.';
pub const WALL: char = '#';
pub const EXIT: char = '*';
/// The head and the body of the player's snake, and of the rival.
pub const SNAKE: [char; 2] = ['@', 'o'];
pub const RIVAL: [char; 2] = ['r', 'x'];
pub const TELEPORTERS: [char; 3] = ['a', 'b', 'c'];
/// Each key, and its doors.
pub const LOCKS: [[char; 2]; 2] = [['k', '+'], ['q', '=']];
/// In the order of [`Direction::ALL`].
const GATES: [char; 4] = ['^', '>', 'v', '<'];

pub struct Layout {
    pub marks: Grid<char>,
    /// The seconds within which a win at normal speed has three stars.
    pub par: Option<u32>,
    /// The line of the file that each row is on.
    lines: Vec<usize>,
}

pub fn way_of_gate(mark: char) -> Option<Direction> {
    GATES.iter().position(|&gate| gate == mark).map(|index| Direction::ALL[index])
}

/// Whether it must be eaten before the exit opens.
pub fn is_wanted(mark: char) -> bool {
    matches!(mark, '$' | '%' | '1'..='9')
}

impl Layout {
    pub fn of(start: &Start) -> Self {
        Self::of_tidy(start.board.as_ref().map_or("", |board| &board.text))
    }

    pub fn of_tidy(text: &str) -> Self {
        Self::read(&Vec::from_iter(lines_of(text))).expect("only a tidy board reaches the rules")
    }

    pub fn read(lines: &[Line]) -> Result<Self, Phrase> {
        let (mut par, mut rows) = (None, Vec::new());
        for line in lines {
            match line.key.as_deref() {
                None => rows.push(line),
                Some("par") => {
                    let seconds = line.text.trim_end_matches(['s', 'S', ' ']).parse().ok();
                    let refusal = || line.fault(phrase!("quest-bad-par", limit = LONGEST_PAR));
                    par = Some(
                        seconds.filter(|it| (1..=LONGEST_PAR).contains(it)).ok_or_else(refusal)?,
                    );
                }
                Some(key) => return Err(line.fault(Line::unknown(key, "Par"))),
            }
        }
        let layout = Self {
            marks: read_rows(&rows)?,
            par,
            lines: rows.iter().map(|it| it.number).collect(),
        };
        layout.check_pieces()?;
        Ok(layout)
    }

    fn check_pieces(&self) -> Result<(), Phrase> {
        // The last of too many, or else the top of the map.
        let fault_at = |marks: &[char], cause: Phrase| {
            let cell = marks.iter().flat_map(|&mark| self.cells_of(mark)).last();
            Err(self.fault(cell.unwrap_or_default(), cause))
        };
        let count = |mark| self.cells_of(mark).count();
        if self.nest(SNAKE).is_none() {
            return fault_at(&SNAKE, phrase!("quest-bad-snake"));
        } else if self.nest(RIVAL).is_none() && RIVAL.map(count) != [0, 0] {
            return fault_at(&RIVAL, phrase!("quest-bad-rival"));
        } else if count(EXIT) != 1 {
            return fault_at(&[EXIT], phrase!("quest-bad-exit"));
        }
        if let Some(mark) = TELEPORTERS.into_iter().find(|&it| !matches!(count(it), 0 | 2)) {
            return fault_at(&[mark], phrase!("quest-unpaired", mark = mark.to_string()));
        }
        match LOCKS.into_iter().find(|&[key, door]| count(key) == 0 && count(door) > 0) {
            Some([key, door]) => fault_at(&[door], phrase!("quest-no-key", mark = key.to_string())),
            None => Ok(()),
        }
    }

    pub fn fault(&self, cell: Cell, cause: Phrase) -> Phrase {
        cause.on_line(self.lines[cell.y as usize])
    }

    pub fn text(&self) -> String {
        let Size { width, height } = self.marks.size();
        let row = |y| String::from_iter((0..width).map(|x| self.marks[Cell::new(x, y)]));
        let par = self.par.map(|seconds| format!("Par: {seconds}"));
        Vec::from_iter(par.into_iter().chain((0..height).map(row))).join("\n")
    }

    pub fn cells_of(&self, mark: char) -> impl Iterator<Item = Cell> {
        self.marks.size().cells().filter(move |&cell| self.marks[cell] == mark)
    }

    /// Where the head of that snake is and which way it looks, if there is one, and it is straight.
    pub fn nest(&self, [head, body]: [char; 2]) -> Option<(Cell, Direction)> {
        let [head] = Vec::from_iter(self.cells_of(head))[..] else { return None };
        let is_behind = |&way: &Direction| {
            (1..STARTING_LENGTH).all(|back| self.marks.get(head.steps(way, -back)) == Some(&body))
        };
        let is_whole = self.cells_of(body).count() as i32 == STARTING_LENGTH - 1;
        Some((head, Direction::ALL.into_iter().find(is_behind).filter(|_| is_whole)?))
    }

    /// Where a head that goes into `cell` comes out.
    pub fn landing(&self, cell: Cell) -> Cell {
        let mark = self.marks[cell];
        let twin = || self.cells_of(mark).find(|&other| other != cell);
        TELEPORTERS.contains(&mark).then(twin).flatten().unwrap_or(cell)
    }

    /// The empty cells that walls shut the snake out from. They get no floor.
    pub fn outside(&self) -> Vec<Cell> {
        let size = self.marks.size();
        let mut is_inside = Grid::filled(size, false);
        let mut waiting =
            Vec::from_iter(size.cells().filter(|&it| ![FLOOR, WALL].contains(&self.marks[it])));
        while let Some(cell) = waiting.pop() {
            if self.marks[cell] != WALL && !std::mem::replace(&mut is_inside[cell], true) {
                waiting.extend(Direction::ALL.map(|way| size.wrap(cell.step(way))));
            }
        }
        self.cells_of(FLOOR).filter(|&cell| !is_inside[cell]).collect()
    }

    pub(in super::super) fn field(&self) -> FieldLayout {
        let open = FieldLayout::walled(self.marks.size(), Cell::default());
        let (obstacles, outside) = (self.cells_of(WALL).collect(), self.outside());
        FieldLayout { has_border: false, obstacles, outside, ..open }
    }
}

/// An indent that all rows share is no part of the map.
fn read_rows(rows: &[&Line]) -> Result<Grid<char>, Phrase> {
    let indent_of = |row: &&Line| row.text.len() - row.text.trim_start_matches(' ').len();
    let indent = rows.iter().map(indent_of).min().ok_or(phrase!("quest-no-map"))?;
    let mut marks = Vec::new();
    for (y, row) in (0..).zip(rows) {
        for (x, typed) in (0..).zip(row.text[indent..].chars()) {
            let mark = if typed == ' ' { FLOOR } else { typed.to_ascii_lowercase() };
            if typed == '\t' {
                return Err(row.fault("quest-tab"));
            } else if !MARKS.contains(mark) {
                let mark = excerpt(&typed.to_string(), 1);
                return Err(row.fault(phrase!("quest-unknown-mark", mark = mark)));
            } else if !LARGEST.contains(Cell::new(x, y)) {
                let size = format!("{}×{}", LARGEST.width, LARGEST.height);
                return Err(row.fault(phrase!("quest-too-large", size = size)));
            }
            marks.push((Cell::new(x, y), mark));
        }
    }
    let width = marks.iter().map(|it| it.0.x + 1).max().unwrap_or(1);
    let mut grid = Grid::filled(Size::new(width, rows.len() as i32), FLOOR);
    marks.into_iter().for_each(|(cell, mark)| grid[cell] = mark);
    Ok(grid)
}
