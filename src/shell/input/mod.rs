//! Turns every device into [`Intent`]s, and hands those to the screens one at a time.

pub mod bindings;
mod buttons;
mod gamepad;
mod keyboard;
mod keymap;
mod legend;
mod repeat;
mod seating;

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowEvent};

pub use buttons::PadButton;
pub use gamepad::{FromPad, PadInput};
pub use keyboard::{Composing, KnownUp, Rebinding};
pub use legend::{Device, Legend};
pub use seating::{Controller, KeySet, Routing, Seating};

use super::{
    runtime::{Phase, awake::Awake},
    state::{self, Activity, Overlay, Screen},
};
use crate::grid::{Cell, Direction};

/// What a player wants, whichever key, button or gesture said it. Screens observe these.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Move(Direction),
    /// A move in a round that several people share.
    MoveOf(Controller, Direction),
    /// Takes a seat, on the join screen.
    Join(Controller),
    /// Whichever of these the screen offers, or else the first. A gamepad has few buttons.
    OneOf(&'static [Intent]),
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
    /// Tells a screen reader what is on the board.
    ReadBoard,
    /// A click or a tap on this cell of the board.
    Touch(Cell),
    Stroke(Stroke),
    /// The key or the button that confirms has been let go, in the editor.
    Release,
    /// Picks this tool of the page.
    Tool(usize),
    /// The editor and its levels.
    Editor,
    /// From a level to the editor, and back.
    Edit,
    /// Adds a level to the player's own.
    Keep,
    Toolbox,
    Search,
    /// Goes on playing from where a replay stands.
    TakeOver,
    /// To so many thousandths of a replay.
    Seek(u32),
    /// Changes the value of the selected choice: up, or down if it is negative.
    Adjust(i32),
    /// A letter for the line that is being typed, or [`BACKSPACE`].
    Type(char),
    /// In, or out if it is negative.
    Zoom(i32),
    Levels,
    Saved,
    /// Forwards, or back if it is negative.
    TurnPage(i32),
    Digit(usize),
    OpenFile,
    Paste,
    CopyBoard,
    CopyMoves,
    Share,
    Watch,
    /// Plays against the ghost of the best record.
    Race,
    /// Offers the checkpoints of the stage in play.
    Practice,
    /// Opens the board that was last played.
    Continue,
    /// Opens the daily map.
    Today,
    Records,
    Library,
    Forget,
    Export,
    Help,
    Settings,
    Keys,
    Gallery,
    /// Steps up, or down if negative. With 0 it goes round, for those who can only click.
    MusicVolume(i32),
    EffectsVolume(i32),
    NextSpeed,
    /// More, or fewer if it is negative. These three go round.
    Rivals(i32),
    Skill(i32),
    /// How many play on the touch screen.
    Fingers(i32),
    NextTheme,
    /// The next one, or the one before if it is negative.
    Language(i32),
    /// Steps up, or down if negative. With 0 it goes round.
    TextSize(i32),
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

pub const BACKSPACE: char = '\u{8}';

/// A pointer on the board, where it paints or drags.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Begin(Cell),
    /// It is over this cell now, whether or not it is down.
    To(Cell),
    End,
    /// It was the first finger of a pinch.
    Cancel,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Intents(VecDeque<Intent>);

/// A key or a gamepad's button. Whose it is matters only on some screens, so that is looked at once
/// the presses before it have had their effect.
struct Press {
    device: Device,
    /// With the way that it steers, if it does.
    controller: Option<(Controller, Option<Direction>)>,
    usual: Option<Intent>,
    /// What it types, where a text is asked for.
    text: String,
}

impl Press {
    fn of(device: Device, usual: Option<Intent>) -> Self {
        Self { device, controller: None, usual, text: String::new() }
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Presses(Vec<Press>);

/// Comes before each intent, so that whatever is playing by itself can finish or stop.
#[derive(Event)]
pub struct Interruption;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>().init_resource::<Presses>();
    app.add_plugins((
        keyboard::plugin,
        gamepad::plugin,
        legend::plugin,
        repeat::plugin,
        seating::plugin,
    ));
    let watch_focus = look_away.run_if(has_lost_focus).after(keyboard::read_keys);
    app.add_systems(Update, watch_focus.in_set(Phase::ReadInput));
    app.add_systems(Update, dispatch.in_set(Phase::Respond));
}

/// A run condition.
pub fn has_lost_focus(mut events: MessageReader<WindowEvent>) -> bool {
    events.read().filter(|event| is_focus_lost(event)).count() > 0
}

/// If the player is back within the frame, their keys come after the absence, and may start a round.
fn look_away(
    mut events: MessageReader<WindowEvent>,
    (mut presses, mut intents): (ResMut<Presses>, ResMut<Intents>),
    legend: Res<Legend>,
) {
    let is_focus_gained =
        |it: &WindowEvent| matches!(it, WindowEvent::WindowFocused(it) if it.focused);
    match events.read().filter(|it| is_focus_lost(it) || is_focus_gained(it)).last() {
        Some(last) if is_focus_gained(last) => {
            presses.insert(0, Press::of(legend.device, Some(Intent::LookAway)));
        }
        _ => intents.push_back(Intent::LookAway),
    }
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
    state::settle(world);
    let others = std::mem::take(&mut world.resource_mut::<Intents>().0);
    for press in std::mem::take(&mut world.resource_mut::<Presses>().0) {
        world.run_system_cached_with(interpret, press).expect("its resources always exist");
        deliver_all(world);
    }
    world.resource_mut::<Intents>().extend(others);
    deliver_all(world);
}

fn interpret(
    In(press): In<Press>,
    (routing, screen): (Routing, Res<State<Screen>>),
    mut intents: ResMut<Intents>,
    mut legend: ResMut<Legend>,
) {
    if *screen == Overlay::Typing.into() && !press.text.is_empty() {
        return intents.extend(press.text.chars().map(Intent::Type));
    } else if press.usual == Some(Intent::Release) && *screen != Activity::Editing.into() {
        return;
    }
    let routed = press.controller.and_then(|(controller, way)| routing.intent_of(controller, way));
    // Its key is right beside I J K L.
    let usual = press.usual.filter(|&it| it != Intent::OpenFile || !routing.is_shared_board());
    let Some(intent) = routed.or(usual) else { return };
    intents.push_back(intent);
    // Among several people's devices, the screen would change with every move.
    if !matches!(intent, Intent::MoveOf(..)) {
        Legend::note_use(&mut legend, press.device);
    }
}

fn deliver_all(world: &mut World) {
    use Intent::*;
    while let Some(intent) = world.resource_mut::<Intents>().pop_front() {
        if !matches!(intent, Mute | NextTheme | Zoom(_) | OneOf(_)) {
            deliver(world, Interruption);
        }
        deliver(world, intent);
        world.resource_mut::<Awake>().keep();
    }
}

fn deliver(world: &mut World, event: impl for<'a> Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
    state::settle(world);
}
