//! Follows the entities of a Sokoban round with a plain [`Level`], for the searches.

use bevy::prelude::*;

use crate::{
    games::sokoban::{BoardReader, History},
    puzzle::Level,
    round::{ActionLog, RoundEnded},
    shell::state::{Activity, Screen, Settle, Settled},
};

/// It exists during a Sokoban round, and changes when the board or the way to it does.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentLevel {
    #[deref]
    level: Level,
    /// A restart may leave the board as it was, and yet outdate advice about the way there.
    steps: usize,
}

/// Systems that run when the [`CurrentLevel`] has changed or gone.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct LevelChanged;

pub(super) fn plugin(app: &mut App) {
    let follow = follow_board.run_if(resource_exists_and_changed::<ActionLog>);
    app.add_systems(Settled, follow.in_set(Settle::Measure));
    let changed = LevelChanged.run_if(resource_changed_or_removed::<CurrentLevel>);
    app.configure_sets(Settled, changed.in_set(Settle::Describe));
    app.add_observer(|_: On<RoundEnded>, mut commands: Commands| {
        commands.remove_resource::<CurrentLevel>();
    });
}

/// A run condition.
pub(super) fn is_playing_sokoban(
    level: Option<Res<CurrentLevel>>,
    screen: Option<Res<State<Screen>>>,
) -> bool {
    level.is_some() && screen.is_some_and(|screen| *screen == Activity::Playing.into())
}

fn follow_board(
    (board, history): (Option<BoardReader>, Option<Res<History>>),
    known: Option<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    let Some((level, history)) = board.and_then(|board| board.level()).zip(history) else { return };
    let now = CurrentLevel { level, steps: history.steps().len() };
    if known.is_none_or(|known| *known != now) {
        commands.insert_resource(now);
    }
}
