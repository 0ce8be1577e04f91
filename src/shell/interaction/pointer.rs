//! Reads the mouse and fingers alike: presses on buttons, swipes, drags, pinches and the wheel.

use std::collections::{BTreeMap, VecDeque};

use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use super::{
    highlight::Hovered,
    taps::{Moment, Taps},
    targets::{Target, Targets},
};
use crate::{
    grid::{Cell, Direction},
    round::{Controls, Start},
    shell::{
        board::Pinch,
        input::{Controller, Device, Intent, Intents, Legend, Routing, Stroke},
        runtime::{Phase, awake::Awake},
        screens::Layout,
        state::{Activity, Overlay, Screen},
        ui::{Clickable, Scroll},
    },
};

/// In logical pixels.
const SHORTEST_SWIPE: f32 = 22.0;
const SHORTEST_SCROLL: f32 = 10.0;
const PIXELS_A_NOTCH: f32 = 100.0;

#[derive(Resource, Default)]
struct Pointers {
    /// What has come after a press on a control waits for the next frame, and so meets the screen
    /// that the press has led to.
    waiting: VecDeque<WindowEvent>,
    mouse: Vec2,
    /// Notches of the wheel that have not yet added up to a whole one.
    wheel: f32,
    down: BTreeMap<Pointer, Press>,
    fingers: BTreeMap<u64, Vec2>,
    /// The cell that a pointer was last over, in the editor.
    cell: Option<Cell>,
    /// Where the right or the middle button went down, and whether it has panned since.
    panning: Option<(Vec2, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pointer {
    Mouse,
    Finger(u64),
}

enum Press {
    On(Target, Vec2),
    /// It is dragging the page, and has got this far.
    Scroll(Vec2),
    Swipe {
        /// The half of the screen in which it began.
        half: Controller,
        from: Vec2,
        last: Option<Direction>,
    },
    /// On a piece. It may yet turn out to be a tap or a swipe.
    Grip {
        from: Vec2,
        cell: Cell,
        began: Moment,
    },
    Carry,
    Paint,
    Slide,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>();
    app.add_systems(Update, read_pointers.in_set(Phase::ReadInput));
}

fn read_pointers(mut events: MessageReader<WindowEvent>, mut reader: Reader) {
    reader.pointers.waiting.extend(events.read().cloned());
    while let Some(event) = reader.pointers.waiting.pop_front() {
        if reader.read(&event) {
            break;
        }
    }
}

#[derive(SystemParam)]
struct Reader<'w, 's> {
    pointers: ResMut<'w, Pointers>,
    taps: ResMut<'w, Taps>,
    intents: ResMut<'w, Intents>,
    hovered: ResMut<'w, Hovered>,
    legend: ResMut<'w, Legend>,
    scroll: ResMut<'w, Scroll>,
    awake: ResMut<'w, Awake>,
    layout: Res<'w, Layout>,
    targets: Targets<'w, 's>,
    start: Option<Res<'w, Start>>,
    routing: Routing<'w>,
    commands: Commands<'w, 's>,
}

impl Reader<'_, '_> {
    /// Whether a control has been pressed.
    fn read(&mut self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::CursorMoved(cursor) => self.move_mouse(cursor.position),
            WindowEvent::CursorLeft(_) => *self.hovered = Hovered(None),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if !input.state.is_pressed() {
                    return self.release(Pointer::Mouse, self.pointers.mouse);
                }
                self.press(Pointer::Mouse, self.pointers.mouse);
            }
            WindowEvent::MouseButtonInput(input) => {
                self.use_other_button(input.button, input.state.is_pressed())
            }
            WindowEvent::MouseWheel(wheel) => self.turn_wheel(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
            }),
            WindowEvent::TouchInput(input) => {
                return self.touch(input.id, input.phase, input.position);
            }
            // A finger that is lifted meanwhile may never be heard of again.
            WindowEvent::WindowFocused(window) if !window.focused => self.pointers.fingers.clear(),
            _ => {}
        }
        false
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> bool {
        let finger = Pointer::Finger(id);
        match phase {
            TouchPhase::Started => {
                self.pointers.fingers.insert(id, at);
                match self.pinching_fingers() {
                    Some(_) => self.cancel(|_| true),
                    None => self.press(finger, at),
                }
            }
            TouchPhase::Moved => {
                self.pinch(id, at);
                self.drag_page(finger, at);
                self.follow(finger, at);
                // A second finger may yet make a pinch of it, so a step waits for the release.
                if !self.is_turn_based() {
                    self.drag(finger, at);
                }
            }
            TouchPhase::Ended => {
                self.pointers.fingers.remove(&id);
                // Not sooner, or the buttons would move from under the finger.
                Legend::note_use(&mut self.legend, Device::Touch);
                return self.release(finger, at);
            }
            TouchPhase::Canceled => {
                self.pointers.fingers.remove(&id);
                self.cancel(|it| it == finger);
            }
        }
        false
    }

    fn cancel(&mut self, is_meant: impl Fn(Pointer) -> bool) {
        let ended = Vec::from_iter(self.pointers.down.extract_if(.., |&it, _| is_meant(it)));
        if ended.iter().any(|it| matches!(it.1, Press::Paint)) {
            self.intents.push_back(Intent::Stroke(Stroke::Cancel));
        }
    }

    fn is_turn_based(&self) -> bool {
        self.start.as_ref().is_none_or(|start| start.is_turn_based())
    }

    fn can_zoom(&self) -> bool {
        self.targets.screen.can_zoom() && self.is_turn_based()
    }

    /// Either button pans, and a right click undoes.
    fn use_other_button(&mut self, button: MouseButton, is_down: bool) {
        let is_known =
            matches!(button, MouseButton::Right | MouseButton::Middle) && self.can_zoom();
        let now = (is_down && is_known).then_some((self.pointers.mouse, false));
        if let Some((_, false)) = std::mem::replace(&mut self.pointers.panning, now)
            && button == MouseButton::Right
            && !is_down
        {
            self.intents.push_back(Intent::Undo);
        }
    }

    fn pan(&mut self, to: Vec2) {
        if let Some((from, has_panned)) = self.pointers.panning
            && (has_panned || from.distance(to) >= SHORTEST_SCROLL)
        {
            let [before, after] = [from, to].map(|it| [self.targets.in_pixels(it); 2]);
            self.commands.trigger(Pinch { before, after });
            self.pointers.panning = Some((to, true));
        }
    }

    /// For a pointer that paints, carries a piece or moves the slider.
    fn follow(&mut self, pointer: Pointer, at: Vec2) {
        let (under, press) = (self.targets.cell_at(at), self.pointers.down.get(&pointer));
        let is_hovering = press.is_none() && pointer == Pointer::Mouse;
        match press {
            Some(&Press::Grip { cell, began, .. })
                if under != Some(cell)
                    && (pointer == Pointer::Mouse || !self.taps.is_flick(began)) =>
            {
                self.intents.push_back(Intent::Stroke(Stroke::Begin(cell)));
                self.pointers.down.insert(pointer, Press::Carry);
            }
            Some(Press::Slide) => {
                self.intents.retain(|it| !matches!(it, Intent::Seek(_)));
                self.intents.extend(self.targets.along_slider(at).map(Intent::Seek));
            }
            _ if (is_hovering || matches!(press, Some(Press::Paint)))
                && *self.targets.screen == Activity::Editing.into() =>
            {
                let moved_to = under.filter(|&it| self.pointers.cell.replace(it) != Some(it));
                self.intents.extend(moved_to.map(|it| Intent::Stroke(Stroke::To(it))));
            }
            _ => {}
        }
    }

    fn pinching_fingers(&self) -> Option<[Vec2; 2]> {
        let mut places = self.pointers.fingers.values().map(|&at| self.targets.in_pixels(at));
        self.can_zoom().then_some([places.next()?, places.next()?])
    }

    fn pinch(&mut self, id: u64, at: Vec2) {
        let before = self.pinching_fingers();
        self.pointers.fingers.entry(id).and_modify(|place| *place = at);
        if let Some((before, after)) = before.zip(self.pinching_fingers()) {
            self.commands.trigger(Pinch { before, after });
        }
    }

    fn move_mouse(&mut self, at: Vec2) {
        self.pointers.mouse = at;
        self.pan(at);
        self.follow(Pointer::Mouse, at);
        if self.drag_page(Pointer::Mouse, at) {
            return;
        }
        let under = self.targets.control_at(at);
        self.hovered.set_if_neq(Hovered(under));
        if let Some(Clickable::Choice(index)) = under {
            self.scroll.hold_still();
            self.intents.push_back(Intent::Point(index));
        }
        self.drag(Pointer::Mouse, at);
    }

    fn press(&mut self, pointer: Pointer, at: Vec2) {
        let controls = self.start.as_ref().map_or(Controls::FourWay, |start| start.controls());
        let can_point =
            self.start.as_ref().is_some_and(|start| start.abilities().pointing.is_some());
        let split = (self.routing.is_shared() && self.routing.seating.is_split())
            .then(|| self.targets.half_at(at));
        let (half, is_left) = split.unwrap_or((0, self.targets.is_left_of_centre(at)));
        let half = Controller::Screen(half);
        let press = match (self.taps.aim(at, &self.targets), controls) {
            (Some(Target::Control(Clickable::Slider, ..)), _) => Press::Slide,
            (Some(control @ Target::Control(..)), _) => Press::On(control, at),
            (Some(Target::Board), _) if *self.targets.screen == Activity::Editing.into() => {
                self.pointers.cell = self.targets.cell_at(at);
                self.intents.extend(self.pointers.cell.map(|it| Intent::Stroke(Stroke::Begin(it))));
                Press::Paint
            }
            (Some(Target::Board), _) if can_point && let Some(cell) = self.targets.piece_at(at) => {
                Press::Grip { from: at, cell, began: self.taps.now() }
            }
            (Some(Target::Board), Controls::FourWay) => Press::Swipe { half, from: at, last: None },
            (Some(Target::Board), Controls::TwoWayAndAcross)
                if self.targets.is_in_middle_third(at) =>
            {
                return self.steer(half, Direction::Up);
            }
            (Some(Target::Board), Controls::TwoWay | Controls::TwoWayAndAcross) => {
                let side = if is_left { Direction::Left } else { Direction::Right };
                return self.steer(half, side);
            }
            _ => Press::On(Target::Nothing, at),
        };
        self.pointers.down.insert(pointer, press);
        self.follow(pointer, at);
    }

    fn steer(&mut self, half: Controller, way: Direction) {
        self.intents
            .push_back(self.routing.intent_of(half, Some(way)).unwrap_or(Intent::Move(way)));
    }

    /// Whether `pointer` is scrolling the page. From then on it presses nothing.
    fn drag_page(&mut self, pointer: Pointer, at: Vec2) -> bool {
        let from = match self.pointers.down.get(&pointer).filter(|_| self.scroll.is_possible()) {
            Some(Press::On(_, from)) if (from.y - at.y).abs() >= SHORTEST_SCROLL => *from,
            Some(Press::Scroll(from)) => *from,
            _ => return false,
        };
        self.pointers.down.insert(pointer, Press::Scroll(at));
        self.scroll_by(from.y - at.y);
        true
    }

    fn scroll_by(&mut self, distance: f32) {
        self.scroll.by(distance / self.layout.scale);
        self.awake.keep();
    }

    /// A swipe is one step in a turn-based round. In others a finger can go on to draw more turns.
    fn drag(&mut self, pointer: Pointer, at: Vec2) {
        // The round may have ended under it, and a page of choices may be there instead.
        let is_on_board = matches!(
            **self.targets.screen,
            Screen::Activity(Activity::Ready | Activity::Playing | Activity::Reversing)
        );
        let Some(&mut Press::Swipe { half, ref mut from, ref mut last }) =
            self.pointers.down.get_mut(&pointer)
        else {
            return;
        };
        let stroke = at - *from;
        if stroke.length() < SHORTEST_SWIPE || !is_on_board {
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
            self.steer(half, direction);
        }
        if self.is_turn_based() {
            self.pointers.down.remove(&pointer);
        }
    }

    /// Whether that has pressed a control.
    fn release(&mut self, pointer: Pointer, at: Vec2) -> bool {
        self.follow(pointer, at);
        if let Some(&Press::Grip { from, cell, .. }) = self.pointers.down.get(&pointer) {
            // On a large tile the mouse goes far without leaving it.
            let from = if pointer == Pointer::Mouse && self.targets.cell_at(at) == Some(cell) {
                at
            } else {
                from
            };
            self.pointers
                .down
                .insert(pointer, Press::Swipe { half: Controller::Screen(0), from, last: None });
        }
        self.drag(pointer, at);
        match self.pointers.down.remove(&pointer) {
            Some(Press::Carry) => self.intents.extend(self.targets.cell_at(at).map(Intent::Touch)),
            Some(Press::Paint) => self.intents.push_back(Intent::Stroke(Stroke::End)),
            Some(Press::On(pressed, _)) if self.targets.at(at) == pressed => {
                let intents = match pressed {
                    Target::Control(Clickable::Button(intent), ..) => vec![intent],
                    Target::Control(Clickable::Choice(index), ..) => {
                        vec![Intent::Point(index), Intent::Confirm]
                    }
                    _ => return false,
                };
                self.intents.extend(intents);
                self.taps.note(at, pressed);
                return true;
            }
            Some(Press::Swipe { from, last: None, .. }) => {
                self.intents.extend(self.targets.cell_at(from).map(Intent::Touch));
            }
            _ => {}
        }
        false
    }

    fn turn_wheel(&mut self, notches: f32) {
        if self.scroll.is_possible() {
            return self.scroll_by(-notches * PIXELS_A_NOTCH);
        }
        self.pointers.wheel += notches;
        if self.pointers.wheel.abs() >= 1.0 {
            let up = std::mem::take(&mut self.pointers.wheel).signum() as i32;
            let lists = [Overlay::Levels, Overlay::Library, Overlay::Saved, Overlay::OwnLevels]
                .map(Screen::from);
            let is_list = lists.contains(&self.targets.screen);
            self.intents.push_back(if is_list { Intent::TurnPage(-up) } else { Intent::Zoom(up) });
        }
    }
}
