//! Turns every device into [`Intent`]s, and hands those to the screens one at a time.

mod keyboard;
mod keymap;
mod pointer;

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};

pub use pointer::{Clickable, Hovered, UsingTouch};

use super::{Phase, awake::Awake, screens};
use crate::grid::Direction;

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
    Help,
    Settings,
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
    /// Opens this game, or this mode, of the list.
    Open(usize),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

/// How many quarter turns clockwise the board is drawn with. Directions follow what is seen.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct BoardTurns(pub usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>();
    app.init_resource::<BoardTurns>();
    app.add_plugins((keyboard::plugin, pointer::plugin));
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
        world.trigger(intent);
        world.flush();
        screens::settle(world);
        world.resource_mut::<Awake>().keep();
    }
}
