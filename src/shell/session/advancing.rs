//! Goes on from a result to the next round, and follows a stage whose file is edited.

use bevy::prelude::*;

use super::{
    acting::Again,
    current::StageList,
    dealer::Dealer,
    entering::{Enter, Leave},
};
use crate::{
    phrase::{Phrase, phrase},
    round::Start,
    shell::{
        files::AssetFiles,
        runtime::Phase,
        state::{Notices, Overlay},
    },
};

/// Goes to the next stage or to a new seed, or to the menu if nothing follows.
#[derive(Event)]
pub struct Advance;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(advance);
    let is_under_way = resource_exists::<Start>.and_then(not(in_state(Overlay::Viewer)));
    let reload = reload_stage.run_if(resource_changed::<AssetFiles>.and_then(is_under_way));
    app.add_systems(Update, reload.in_set(Phase::Receive));
}

fn advance(
    _: On<Advance>,
    (start, list): (Res<Start>, StageList),
    (mut dealer, mut notices): (ResMut<Dealer>, ResMut<Notices>),
    mut commands: Commands,
) {
    let next = match &start.stage {
        Some(stage) => {
            let has_next = stage.number < list.stages().count();
            if let Some(cause) = list.stages().get(stage.number + 1).err().filter(|_| has_next) {
                notices.post(phrase!("notice-skipped", cause = cause));
            }
            list.after(&start)
        }
        None if start.is_endless() => Some(dealer.next_round(&start)),
        None if start.is_turn_based() => None,
        None => return commands.trigger(Again),
    };
    let Some(next) = next else { return commands.trigger(Leave) };
    let chapter_of = |start: &Start| start.stage.as_ref()?.chapter.clone();
    if let Some(new) = chapter_of(&next).filter(|it| chapter_of(&start).as_ref() != Some(it)) {
        notices.echo(phrase!("notice-chapter", chapter = Phrase::FromStage(new)));
    }
    commands.trigger(Enter::where_left(next));
}

/// Unless the board itself has changed, the position is kept.
fn reload_stage(mut start: ResMut<Start>, list: StageList, mut commands: Commands) {
    let Some(old) = start.stage.as_ref().filter(|_| list.is_campaign()) else { return };
    let Ok((stage, board)) = list.stages().get(old.number) else { return };
    if start.board.as_ref().is_none_or(|old| old.text != board.text) {
        commands.trigger(Enter::where_left(start.with_stage((stage, board))));
    } else if *old != stage {
        (start.stage, start.board) = (Some(stage), Some(board));
    }
}
