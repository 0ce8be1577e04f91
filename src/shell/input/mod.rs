//! Turns every device into [`Intent`]s, and hands those to the screens one at a time.

pub mod bindings;
mod gamepad;
mod keyboard;
mod keymap;
mod legend;
mod pointer;
mod repeat;

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};

pub use gamepad::{Offered, PadButton, PadInput};
pub use keyboard::Rebinding;
pub use legend::{Device, Legend};
pub use pointer::{Clickable, Hovered};

use super::{Phase, awake::Awake, state};
use crate::grid::{Cell, Direction};

/// What a player wants, whichever key, button or gesture said it. Screens observe these.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Move(Direction),
    Confirm,
    Back,
    Pause,
    Leave,
    /// A new map or round, or this stage again.
    Again,
    Restart,
    Undo,
    Redo,
    Hint,
    PlaySolution,
    /// A click or a tap on this cell of a puzzle.
    Touch(Cell),
    /// In, or out if it is negative.
    Zoom(i32),
    Levels,
    /// Forwards, or back if it is negative.
    TurnPage(i32),
    Digit(usize),
    OpenFile,
    Paste,
    CopyBoard,
    CopyMoves,
    Share,
    Watch,
    /// Opens the puzzle that was last played.
    Continue,
    Records,
    Library,
    Forget,
    Export,
    Help,
    Settings,
    Keys,
    /// Steps up, or down if negative. With 0 it goes round, for those who can only click.
    MusicVolume(i32),
    EffectsVolume(i32),
    NextSpeed,
    NextTheme,
    Mute,
    ReduceMotion,
    FullScreen,
    Quit,
    /// The window has lost the player's attention.
    LookAway,
    /// The pointer is over this choice of the page.
    Point(usize),
    /// Opens this item of the list.
    Open(usize),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

/// Comes before each intent, so that whatever is playing by itself can finish or stop.
#[derive(Event)]
pub struct Interruption;

/// How the board was last drawn. Input follows what is seen.
#[derive(Resource, Default)]
pub struct BoardOnScreen {
    /// Quarter turns clockwise.
    pub turns: usize,
    /// Its top left, in physical pixels like the rest.
    pub corner: Vec2,
    pub tile_px: f32,
    /// The part of the window that shows it.
    pub area: Rect,
    /// Whether zoom or spin takes it outside that part.
    pub overflows: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>();
    app.init_resource::<BoardOnScreen>();
    app.add_plugins((
        keyboard::plugin,
        pointer::plugin,
        gamepad::plugin,
        legend::plugin,
        repeat::plugin,
    ));
    let watch_focus = look_away.run_if(has_lost_focus).after(keyboard::read_keys);
    app.add_systems(Update, watch_focus.in_set(Phase::ReadInput));
    app.add_systems(Update, dispatch.in_set(Phase::Respond));
}

/// A run condition.
pub fn has_lost_focus(mut events: MessageReader<WindowEvent>) -> bool {
    events.read().filter(|event| is_focus_lost(event)).count() > 0
}

fn look_away(mut intents: ResMut<Intents>) {
    intents.push_back(Intent::LookAway);
}

fn is_focus_lost(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::WindowFocused(window) => !window.focused,
        WindowEvent::WindowOccluded(window) => window.occluded,
        _ => false,
    }
}

/// The screen may change after each intent, so two keys in one frame act as they would in two.
fn dispatch(world: &mut World) {
    while let Some(intent) = world.resource_mut::<Intents>().pop_front() {
        if !matches!(intent, Intent::Mute | Intent::NextTheme | Intent::Zoom(_)) {
            world.trigger(Interruption);
            world.flush();
        }
        world.trigger(intent);
        world.flush();
        state::settle(world);
        world.resource_mut::<Awake>().keep();
    }
}
