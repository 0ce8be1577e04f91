//! The board in play, and an action game's wait for the first key.

use bevy::prelude::*;

use super::{
    page::{self, Page, Shape},
    prompts,
};
use crate::{
    phrase::phrase,
    round::{Action, Controls, Start},
    shell::{
        input::{Intent, Legend},
        session::{Again, Perform},
        state::{Activity, Navigator, is_on_board},
    },
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Playing, Page::default);
    page::add(app, Activity::Ready, describe_ready);
    app.add_observer(respond.run_if(is_on_board));
}

fn describe_ready(start: Res<Start>, legend: Res<Legend>) -> Page {
    let how = match start.controls() {
        _ if start.people().next().is_none() && !legend.is_touch() => "gesture-confirm",
        Controls::TwoWay if start.is_shared() && !legend.is_touch() => "gesture-own-keys",
        _ if legend.is_touch() => prompts::gesture(&start),
        Controls::FourWay => "gesture-any-direction",
        Controls::TwoWay | Controls::TwoWayAndAcross => "gesture-left-or-right",
    };
    Page { shape: Shape::Caption, title: phrase!("gesture-to-start", gesture = how), ..default() }
}

/// A move depends on how the board is turned, so `interaction/steering.rs` makes that action.
fn respond(
    intent: On<Intent>,
    (start, activity): (Res<Start>, Res<State<Activity>>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let can_undo = start.abilities().undo;
    match *intent {
        Intent::Move(_) | Intent::MoveOf(..) | Intent::Confirm if *activity == Activity::Ready => {
            navigator.go_to(Activity::Playing);
        }
        Intent::Undo if can_undo => commands.trigger(Perform::from(Action::Undo)),
        Intent::Redo if can_undo => commands.trigger(Perform::from(Action::Redo)),
        Intent::Restart if can_undo => commands.trigger(Perform::from(Action::Restart)),
        // One player must not end everybody's match with one key, so the pause menu answers that.
        Intent::Again if start.contest().is_some() => {}
        Intent::Again => commands.trigger(Again),
        _ => {}
    }
}
