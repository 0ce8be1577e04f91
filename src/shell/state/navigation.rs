//! Where the player is: an activity, and any overlays that are open on top of it.

use std::fmt;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
};

use crate::shell::runtime::{Phase, awake::Awake};

/// What the player is doing. It stays the same while an overlay is open.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Activity {
    #[default]
    Menu,
    /// A map is being made.
    Loading,
    /// A round with a pace waits for the first key.
    Ready,
    Playing,
    /// The round has been decided.
    Finished,
    /// A level is being drawn.
    Editing,
    /// A level is being played from its end. Its round waits.
    Reversing,
}

/// What is open on top of the activity, and has the player's input.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Overlay {
    #[default]
    None,
    Modes,
    /// Where people and rivals take their seats for a contest.
    Join,
    Library,
    Records,
    /// A recording's result, with the choice to watch it or to play the same round.
    Preview,
    /// A replay. It borrows the board, and gives it back as it was.
    Viewer,
    Paused,
    Levels,
    /// The checkpoints from which a stage can be practised.
    Practice,
    /// The other positions of this board, its solutions, and the other unfinished maps.
    Saved,
    /// What follows a chapter or a whole list of stages, once all of it is solved.
    Ending,
    Help,
    Settings,
    Keys,
    /// The sprites of a theme.
    Gallery,
    /// A line of text is being typed.
    Typing,
    /// Ways to narrow the level picker down.
    Find,
    /// What else can be done with the level in play.
    Toolbox,
    /// What a level file says of itself.
    Notes,
    /// Waits for a file of solutions.
    Import,
    EditorMenu,
    /// The levels that the player has drawn.
    OwnLevels,
}

/// Whatever is in front: the overlay if there is one, or else the activity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Screen {
    Activity(Activity),
    Overlay(Overlay),
}

impl ComputedStates for Screen {
    type SourceStates = (Activity, Overlay);

    fn compute((activity, overlay): (Activity, Overlay)) -> Option<Self> {
        Some(if overlay == Overlay::None { activity.into() } else { overlay.into() })
    }
}

impl Screen {
    /// Whether it has a board that is worked on outside any round.
    pub fn is_workbench(self) -> bool {
        matches!(self, Self::Activity(Activity::Editing | Activity::Reversing))
    }

    /// Whether it has a board that can be zoomed and panned, unless that has a pace.
    pub fn can_zoom(self) -> bool {
        self.is_workbench()
            || matches!(self, Self::Activity(Activity::Playing) | Self::Overlay(Overlay::Viewer))
    }
}

impl From<Activity> for Screen {
    fn from(activity: Activity) -> Self {
        Self::Activity(activity)
    }
}

impl From<Overlay> for Screen {
    fn from(overlay: Overlay) -> Self {
        Self::Overlay(overlay)
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Activity(activity) => activity.fmt(formatter),
            Self::Overlay(overlay) => overlay.fmt(formatter),
        }
    }
}

/// The open overlays, with the one in front last. It changes whenever the screen is out of date.
#[derive(Resource, Default)]
pub struct Overlays(Vec<Overlay>);

impl Overlays {
    pub fn contains(&self, overlay: Overlay) -> bool {
        self.0.contains(&overlay)
    }
}

/// Changes the screen. The change takes effect before the next intent, in [`settle`].
#[derive(SystemParam)]
pub struct Navigator<'w> {
    open: ResMut<'w, Overlays>,
    activity: ResMut<'w, NextState<Activity>>,
    overlay: ResMut<'w, NextState<Overlay>>,
}

impl Navigator<'_> {
    /// It closes every overlay.
    pub fn go_to(&mut self, activity: Activity) {
        self.activity.set(activity);
        self.open.0.clear();
        self.overlay.set(Overlay::None);
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.open.0.push(overlay);
        self.overlay.set(overlay);
    }

    /// Closes the overlay in front, which uncovers whatever it was opened from.
    pub fn back(&mut self) {
        self.open.0.pop();
        self.overlay.set(self.open.0.last().copied().unwrap_or_default());
    }

    /// Has the screen in front described again, after a change to what it shows.
    pub fn refresh(&mut self) {
        self.open.set_changed();
    }
}

/// Brings all that follows from the screen and the round up to date. It runs once a frame, and
/// after each intent.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settled;

/// The steps of [`Settled`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Settle {
    /// Reads the round, the window and the settings.
    Measure,
    /// Works out the page and the status line from those.
    Describe,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Activity>().init_state::<Overlay>().add_computed_state::<Screen>();
    app.init_resource::<Overlays>();
    app.configure_sets(Settled, (Settle::Measure, Settle::Describe).chain());
    let show = (|mut awake: ResMut<Awake>| awake.keep()).run_if(resource_changed::<Overlays>);
    app.add_systems(Update, show.in_set(Phase::Present));
}

/// Changes the screen at once, where Bevy would wait for the next frame.
pub fn settle(world: &mut World) {
    world.run_schedule(StateTransition);
    world.run_schedule(Settled);
}

/// A run condition. For an activity, it does not hold while an overlay is open.
pub fn in_front(
    screen: impl Into<Screen>,
) -> impl FnMut(Option<Res<State<Screen>>>) -> bool + Clone {
    in_state(screen.into())
}

/// A run condition: the player's moves reach a round.
pub fn is_on_board(screen: Option<Res<State<Screen>>>) -> bool {
    screen.is_some_and(|it| matches!(**it, Screen::Activity(Activity::Ready | Activity::Playing)))
}
