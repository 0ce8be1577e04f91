//! Reads the mouse and fingers alike: presses on buttons, swipes, taps and the wheel.

use std::collections::HashMap;

use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::highlight::Hovered;
use crate::{
    grid::{Cell, Direction},
    round::{Controls, Start},
    shell::{
        board::Placement,
        input::{Device, Intent, Intents, Legend},
        runtime::Phase,
        state::{Activity, Overlay, Screen},
        ui::Clickable,
    },
};

/// In logical pixels.
const SHORTEST_SWIPE: f32 = 22.0;
const PIXELS_A_NOTCH: f32 = 100.0;

#[derive(Resource, Default)]
struct Pointers {
    mouse: Vec2,
    /// Notches of the wheel that have not yet added up to a whole one.
    wheel: f32,
    down: HashMap<Pointer, Press>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pointer {
    Mouse,
    Finger(u64),
}

enum Press {
    On(Clickable),
    Swipe { from: Vec2, last: Option<Direction> },
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>();
    app.add_systems(Update, read_pointers.in_set(Phase::ReadInput));
}

fn read_pointers(
    mut events: MessageReader<WindowEvent>,
    mut reader: Reader,
    mut legend: ResMut<Legend>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(cursor) => reader.move_mouse(cursor.position),
            WindowEvent::CursorLeft(_) => *reader.hovered = Hovered(None),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let at = reader.pointers.mouse;
                if input.state.is_pressed() {
                    reader.press(Pointer::Mouse, at);
                } else {
                    reader.release(Pointer::Mouse, at);
                }
            }
            WindowEvent::MouseWheel(wheel) => reader.turn_wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
            }),
            WindowEvent::TouchInput(input) => {
                let (finger, at) = (Pointer::Finger(input.id), input.position);
                match input.phase {
                    TouchPhase::Started => reader.press(finger, at),
                    TouchPhase::Moved => reader.drag(finger, at),
                    TouchPhase::Ended => {
                        reader.release(finger, at);
                        // Not sooner, or the buttons would move from under the finger.
                        Legend::note_use(&mut legend, Device::Touch);
                    }
                    TouchPhase::Canceled => drop(reader.pointers.down.remove(&finger)),
                }
            }
            _ => {}
        }
    }
}

#[derive(SystemParam)]
struct Reader<'w, 's> {
    pointers: ResMut<'w, Pointers>,
    intents: ResMut<'w, Intents>,
    hovered: ResMut<'w, Hovered>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    nodes: Query<'w, 's, ClickableNode>,
    board: Res<'w, Placement>,
    screen: Res<'w, State<Screen>>,
    start: Option<Res<'w, Start>>,
}

type ClickableNode = (
    &'static Clickable,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static bevy::ui::ComputedStackIndex,
);

impl Reader<'_, '_> {
    fn clickable_at(&self, at: Vec2) -> Option<Clickable> {
        let at = at * self.window.scale_factor();
        let under =
            self.nodes.iter().filter(|(_, node, place, _)| node.contains_point(**place, at));
        under.max_by_key(|(.., order)| order.0).map(|(clickable, ..)| *clickable)
    }

    fn move_mouse(&mut self, at: Vec2) {
        self.pointers.mouse = at;
        let under = self.clickable_at(at);
        self.hovered.set_if_neq(Hovered(under));
        if let Some(Clickable::Choice(index)) = under {
            self.intents.push_back(Intent::Point(index));
        }
        self.drag(Pointer::Mouse, at);
    }

    fn press(&mut self, pointer: Pointer, at: Vec2) {
        let is_on_board =
            matches!(**self.screen, Screen::Activity(Activity::Ready | Activity::Playing));
        let controls = self.start.as_ref().filter(|_| is_on_board).map(|start| start.game.controls);
        let press = match (self.clickable_at(at), controls) {
            (Some(clickable), _) => Press::On(clickable),
            (None, Some(Controls::FourWay)) => Press::Swipe { from: at, last: None },
            (None, Some(Controls::TwoWay)) => {
                let is_left = at.x * self.window.scale_factor() < self.board.area.center().x;
                let side = if is_left { Direction::Left } else { Direction::Right };
                return self.intents.push_back(Intent::Move(side));
            }
            (None, None) => return,
        };
        self.pointers.down.insert(pointer, press);
    }

    /// A swipe is one step in a turn-based round. In others a finger can go on to draw more turns.
    fn drag(&mut self, pointer: Pointer, at: Vec2) {
        let Some(Press::Swipe { from, last }) = self.pointers.down.get_mut(&pointer) else {
            return;
        };
        let stroke = at - *from;
        if stroke.length() < SHORTEST_SWIPE {
            return;
        }
        let direction = match (stroke.x.abs() > stroke.y.abs(), stroke.x > 0.0, stroke.y > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        *from = at;
        if last.replace(direction) != Some(direction) {
            self.intents.push_back(Intent::Move(direction));
        }
        if self.start.as_ref().is_none_or(|start| start.is_turn_based()) {
            self.pointers.down.remove(&pointer);
        }
    }

    fn release(&mut self, pointer: Pointer, at: Vec2) {
        self.drag(pointer, at);
        match self.pointers.down.remove(&pointer) {
            Some(Press::On(pressed)) if self.clickable_at(at) == Some(pressed) => match pressed {
                Clickable::Button(intent) => self.intents.push_back(intent),
                Clickable::Choice(index) => {
                    self.intents.extend([Intent::Point(index), Intent::Confirm])
                }
                Clickable::Shield => {}
            },
            Some(Press::Swipe { from, last: None }) => {
                let from = from * self.window.scale_factor();
                let cell = ((from - self.board.corner) / self.board.tile_px).floor().as_ivec2();
                let touch = Intent::Touch(Cell::new(cell.x, cell.y));
                self.intents.extend(self.board.area.contains(from).then_some(touch));
            }
            _ => {}
        }
    }

    fn turn_wheel(&mut self, notches: f32) {
        self.pointers.wheel += notches;
        if self.pointers.wheel.abs() >= 1.0 {
            let up = std::mem::take(&mut self.pointers.wheel).signum() as i32;
            let is_list =
                matches!(**self.screen, Screen::Overlay(Overlay::Levels | Overlay::Library));
            self.intents.push_back(if is_list { Intent::TurnPage(-up) } else { Intent::Zoom(up) });
        }
    }
}
