//! What a pointer or the cursor does to the board, with each tool.

use bevy::prelude::*;

use super::work::Work;
use crate::{
    grid::Cell,
    puzzle::draft::{Area, Brush, Draft, Piece},
    round::Cue,
    shell::{
        input::{Intent, Stroke},
        screens::turned,
        state::{Activity, in_front},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tool {
    Paint(Brush),
    Fill,
    Select,
}

pub(super) const WALL: Brush = Brush::Piece(Piece::Wall);
pub(super) const PLAYER: Brush = Brush::Piece(Piece::Player);

pub(super) const TOOLS: [Tool; 7] = [
    Tool::Paint(WALL),
    Tool::Paint(Brush::Floor),
    Tool::Paint(Brush::Piece(Piece::Box)),
    Tool::Paint(Brush::Goal),
    Tool::Paint(PLAYER),
    Tool::Fill,
    Tool::Select,
];

#[derive(Resource)]
pub(super) struct Hand {
    pub tool: Tool,
    /// The last that was used, which Fill goes by.
    pub brush: Brush,
    pub cursor: Cell,
    /// The cell to keep in view. A pointer leaves it alone, or the board would move under that.
    pub focus: Cell,
    pub selection: Option<Area>,
    /// With whether a key has begun it.
    gesture: Option<(Gesture, bool)>,
}

#[derive(Clone, Copy)]
enum Gesture {
    /// A stroke that begins on what it would paint erases that instead.
    Paint {
        brush: Brush,
        erases: bool,
    },
    Select {
        anchor: Cell,
    },
    Move {
        from: Area,
        grip: Cell,
    },
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(respond.run_if(in_front(Activity::Editing)));
}

impl Hand {
    pub fn over(board: &Draft) -> Self {
        let middle = Cell::new(board.size().width / 2, board.size().height / 2);
        let cursor = board.player().unwrap_or(middle);
        Self { tool: TOOLS[0], brush: WALL, cursor, focus: cursor, selection: None, gesture: None }
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.gesture, Some((Gesture::Move { .. }, _)))
    }

    /// After the whole board has been replaced.
    fn let_go(&mut self, board: &Draft) {
        (self.gesture, self.selection) = (None, None);
        (self.cursor, self.focus) = (nearest_on(board, self.cursor), nearest_on(board, self.focus));
    }

    fn take_up(&mut self, tool: Tool) {
        self.tool = tool;
        if let Tool::Paint(brush) = tool {
            self.selection = None;
            self.brush = if brush == PLAYER { self.brush } else { brush };
        }
    }

    fn begin(&mut self, is_by_key: bool, work: &mut Work) {
        let (cell, board) = (self.cursor, &mut work.level.board);
        let selection = self.selection.filter(|it| it.contains(cell));
        let gesture = match (self.tool, selection) {
            (Tool::Paint(brush), _) => {
                Gesture::Paint { brush, erases: brush != Brush::Floor && board.at(cell).has(brush) }
            }
            (Tool::Select, Some(from)) => Gesture::Move { from, grip: cell },
            (Tool::Select, None) => Gesture::Select { anchor: cell },
            (Tool::Fill, Some(area)) => {
                return area.cells().for_each(|it| board.paint(it, self.brush));
            }
            (Tool::Fill, None) if board.at(cell).has(self.brush) => {
                return board.flood(cell, Brush::Floor);
            }
            (Tool::Fill, None) => return board.flood(cell, self.brush),
        };
        self.gesture = Some((gesture, is_by_key));
        self.go_to(cell, work);
    }

    fn go_to(&mut self, cell: Cell, work: &mut Work) {
        let (from, to) = (self.cursor, nearest_on(&work.level.board, cell));
        self.cursor = to;
        match self.gesture.map(|it| it.0) {
            Some(Gesture::Paint { brush, erases }) => {
                let apply = if erases { Draft::erase } else { Draft::paint };
                line(from, to).for_each(|cell| apply(&mut work.level.board, cell, brush));
            }
            Some(Gesture::Select { anchor }) => self.selection = Some(Area::between(anchor, to)),
            Some(Gesture::Move { from, grip }) => {
                work.drop_change();
                let moved = from.shifted((to.x - grip.x, to.y - grip.y), work.level.board.size());
                (work.level.board, self.selection) =
                    (work.level.board.moved(from, moved.corner), Some(moved));
            }
            None => {}
        }
    }

    fn end(&mut self, work: &mut Work) {
        self.gesture = None;
        work.finish_change();
    }
}

pub(super) fn replace_board(board: Draft, work: &mut Work, hand: &mut Hand) {
    hand.let_go(&board);
    work.level.board = board;
    work.finish_change();
}

fn nearest_on(board: &Draft, cell: Cell) -> Cell {
    Cell::new(cell.x.clamp(0, board.size().width - 1), cell.y.clamp(0, board.size().height - 1))
}

/// Without a gap, however fast the pointer was.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let count = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
    let along = move |from: i32, to: i32, step| {
        from + ((to - from) as f32 * step as f32 / count as f32).round() as i32
    };
    (0..=count).map(move |step| Cell::new(along(from.x, to.x, step), along(from.y, to.y, step)))
}

/// A key paints for as long as it is held. It selects and moves from one press to the next.
fn respond(
    intent: On<Intent>,
    (mut hand, mut work): (ResMut<Hand>, ResMut<Work>),
    mut cues: MessageWriter<Cue>,
) {
    let (hand, work) = (&mut *hand, &mut *work);
    let (gesture, is_by_key) = (hand.gesture.map(|it| it.0), hand.gesture.is_some_and(|it| it.1));
    match *intent {
        Intent::Stroke(Stroke::Begin(cell)) => {
            hand.end(work);
            if work.level.board.size().contains(cell) {
                hand.cursor = cell;
                hand.begin(false, work);
                cues.write(Cue::Step);
            } else {
                hand.selection = None;
            }
        }
        Intent::Stroke(Stroke::To(cell))
            if is_by_key || gesture.is_none() && !work.level.board.size().contains(cell) => {}
        Intent::Stroke(Stroke::To(cell)) => hand.go_to(cell, work),
        Intent::Stroke(Stroke::Cancel) => {
            work.drop_change();
            hand.let_go(&work.level.board);
        }
        Intent::Move(way) => {
            hand.go_to(hand.cursor.step(way), work);
            hand.focus = hand.cursor;
        }
        Intent::Zoom(_) => hand.focus = hand.cursor,
        Intent::Confirm if gesture.is_some() => hand.end(work),
        Intent::Confirm => {
            hand.begin(true, work);
            cues.write(Cue::Step);
        }
        Intent::Release
            if matches!(gesture, Some(Gesture::Select { .. } | Gesture::Move { .. })) => {}
        Intent::OneOf(_) => {}
        other => {
            hand.end(work);
            let place = TOOLS.iter().position(|&it| it == hand.tool).unwrap_or(0);
            match other {
                Intent::Tool(index) => hand.take_up(TOOLS[index % TOOLS.len()]),
                Intent::Digit(number) if (1..=TOOLS.len()).contains(&number) => {
                    hand.take_up(TOOLS[number - 1])
                }
                Intent::TurnPage(turns) => hand.take_up(TOOLS[turned(place, turns, TOOLS.len())]),
                Intent::Undo | Intent::Redo => {
                    let has_changed = if other == Intent::Undo { work.undo() } else { work.redo() };
                    hand.let_go(&work.level.board);
                    cues.write(if has_changed { Cue::Undo } else { Cue::Blocked });
                }
                _ => {}
            }
        }
    }
}
