//! Goes on from a result to the next round, and follows a stage whose file is edited.

use bevy::prelude::*;

use super::{
    acting::Again,
    current::{LevelFile, StageList},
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
    stages::Stages,
    store::{Collection, Store},
};

/// Goes to the next stage or to a new seed, or to the menu if nothing follows.
#[derive(Event)]
pub struct Advance;

/// The open level file has been edited, and now holds this.
#[derive(Event)]
pub struct Reload(pub Result<Stages, Phrase>);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(advance).add_observer(reload_file);
    let is_under_way = resource_exists::<Start>.and_then(not(in_state(Overlay::Viewer)));
    let has_campaign_changed =
        resource_changed::<AssetFiles>.and_then(|list: StageList| list.is_campaign());
    let reload = reload_stage.run_if(
        has_campaign_changed.or_eager(resource_exists::<FileEdited>).and_then(is_under_way),
    );
    app.add_observer(|_: On<Leave>, mut commands: Commands| {
        commands.remove_resource::<FileEdited>()
    });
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
            let stages = list.of(start.mode);
            let has_next = stage.number < stages.count();
            if let Some(cause) = stages.get(stage.number + 1).err().filter(|_| has_next) {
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

/// It exists until the round has followed the edit. That may be set aside, or under a replay.
#[derive(Resource)]
struct FileEdited;

fn reload_file(
    reload: On<Reload>,
    (mut file, store): (ResMut<LevelFile>, Res<Store>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(old) = file.0.as_ref().and_then(Collection::id_of) else { return };
    match &reload.0 {
        Ok(new) if Collection::id_of(new).as_ref() == Some(&old) => {}
        Ok(new) => {
            store.replace_collection(&old, new);
            file.0 = Some(new.clone());
            commands.insert_resource(FileEdited);
            notices.echo("notice-reloaded");
        }
        Err(cause) => notices.echo(phrase!("notice-not-reloaded", cause = cause.clone())),
    }
}

/// Unless the board itself has changed, the position is kept.
fn reload_stage(
    (mut start, list): (ResMut<Start>, StageList),
    (store, mut notices): (Res<Store>, ResMut<Notices>),
    mut commands: Commands,
) {
    commands.remove_resource::<FileEdited>();
    let (Some(old), Some(old_board)) = (&start.stage, &start.board) else { return };
    let stages = list.of(start.mode);
    let is_in_place = stages.get(old.number).is_ok_and(|it| it.1.text == old_board.text);
    let may_move = !list.is_campaign() || stages.journey().is_some();
    let moved_to = (!is_in_place && may_move).then(|| stages.number_of(&old_board.text)).flatten();
    // Its file has a slip in it. The stage that has moved up into its place is not wanted.
    if stages.journey().is_some()
        && !is_in_place
        && moved_to.is_none()
        && stages.count() < old.count
    {
        return;
    }
    match stages.get(moved_to.unwrap_or(old.number.min(stages.count()))) {
        Ok((stage, board)) if board.text != old_board.text => {
            commands.trigger(Enter::where_left(start.with_stage((stage, board))));
        }
        Ok((stage, board)) => {
            if *old != stage {
                (start.stage, start.board) = (Some(stage), Some(board));
            }
            if !list.is_campaign() {
                store.keep_place(&start, &stages);
            }
        }
        Err(cause) => notices.echo(cause.sentence()),
    }
}
