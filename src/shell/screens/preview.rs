//! A recording, with the result that running it gives: watch it, or play the same round.

use bevy::prelude::*;

use super::{
    heading::stage_title,
    page::{self, Choice, Page, Selection},
    prompts,
};
use crate::{
    codec::Recording,
    phrase::{Phrase, phrase},
    round::{Outcome, Readouts, Role, Standing, Start},
    shell::{
        input::Intent,
        session::{Leave, OpenShared, TakeOver, Watch, exchange::Share},
        state::{Navigator, Notices, Overlay, in_front},
    },
    store::{Store, Table},
};

/// Opens the preview, unless the recording turns out to be faulty.
#[derive(Event)]
pub(super) struct ShowPreview {
    pub recording: Recording,
    /// Whether it comes from outside the game, and so takes the place of whatever is open.
    pub is_from_outside: bool,
}

#[derive(Resource)]
pub struct Preview {
    pub recording: Recording,
    /// The result to beat. A contest has none, nor has a board that is not solved.
    target: Option<Standing>,
    facts: Vec<(Phrase, Phrase)>,
}

impl Preview {
    fn has_ghost(&self) -> bool {
        self.target.is_some() && self.recording.start.is_solo_run()
    }
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Preview, describe);
    app.add_observer(open).add_observer(respond.run_if(in_front(Overlay::Preview)));
}

/// Opens the viewer, with the preview to go back to.
pub fn watch_at_once(recording: Recording, commands: &mut Commands) {
    commands.trigger(ShowPreview { recording: recording.clone(), is_from_outside: true });
    commands.trigger(Watch(recording));
}

fn open(show: On<ShowPreview>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let round = match show.recording.run() {
        Ok(round) => round,
        Err(cause) => return notices.echo(Phrase::from(&cause).about("name-replay").sentence()),
    };
    let standing = round.resource::<Standing>().clone();
    let has_result = match show.recording.start.mode.journey {
        Some(_) => !standing.score.is_zero(),
        None => round.outcome() != Outcome::Unfinished || show.recording.log.ticks > 0,
    };
    let is_contest = show.recording.start.contest().is_some();
    let readouts = round.resource::<Readouts>().iter().filter(|it| match it.role {
        Role::Banner | Role::Cause => false,
        // Its scoreboard says the same.
        Role::Unlisted if is_contest => false,
        _ => !it.is_personal,
    });
    commands.insert_resource(Preview {
        recording: show.recording.clone(),
        target: (has_result && !is_contest).then_some(standing),
        facts: readouts.map(|it| (it.field.label.into(), it.text.clone())).collect(),
    });
    if show.is_from_outside {
        commands.trigger(Leave);
    }
    // After leaving, which closes every overlay.
    commands.run_system_cached(|mut selection: ResMut<Selection>, mut navigator: Navigator| {
        selection.set(Overlay::Preview, 0);
        navigator.open(Overlay::Preview);
    });
}

fn describe(preview: Res<Preview>, store: Res<Store>) -> Page {
    let (Recording { start, log }, can) = (&preview.recording, preview.recording.start.abilities());
    let stage = start.stage.as_ref().and_then(|stage| stage.title.as_deref().map(stage_title));
    let is_level = can.workshop && !log.has_actions();
    let is_position = start.keeps_position() && !is_level && preview.target.is_none();
    let play = match preview.has_ghost() {
        true => "preview-race",
        false if is_level => "do-play",
        false => "preview-play",
    };
    let all = [
        (is_position, "preview-go-on", Intent::TakeOver),
        (!is_level, "preview-watch", Intent::Watch),
        (!is_position, play, Intent::Open(0)),
        (is_level, "preview-keep", Intent::Keep),
        (is_level, "toolbox-edit", Intent::Edit),
        (can.copying && !is_level, "pause-copy-moves", Intent::CopyMoves),
        (store.has_bookmark(&preview.recording), "library-forget", Intent::Forget),
        (true, "do-share", Intent::Share),
    ];
    let author =
        start.stage.as_ref().and_then(|stage| stage.author.as_deref()).filter(|_| is_level);
    Page {
        game: Some(start.game),
        scene: start
            .board
            .as_ref()
            .zip(start.game.board_format.as_ref())
            .filter(|_| is_level)
            .map(|it| (it.1.thumbnail)(&it.0.text)),
        facts: match is_level {
            true => Vec::from_iter(author.map(|it| ("editor-author".into(), stage_title(it)))),
            false => preview.facts.clone(),
        },
        choices: all
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, label, intent)| Choice::new(label, intent))
            .collect(),
        prompts: vec![prompts::CHOOSE, prompts::CONFIRM, prompts::BACK],
        ..Page::dialog(stage.unwrap_or_else(|| Table::of(start).title()))
    }
}

fn respond(
    intent: On<Intent>,
    (preview, store, mut notices): (Res<Preview>, Res<Store>, ResMut<Notices>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Preview { recording, target, .. } = &*preview;
    match *intent {
        Intent::Watch => commands.trigger(Watch(recording.clone())),
        Intent::Open(_) => {
            let race = preview.has_ghost().then(|| recording.as_ghost(recording.start.game));
            let race = race.and_then(|it| {
                it.map_err(|cause| notices.echo(phrase!("notice-no-ghost", cause = cause))).ok()
            });
            let alone = || Start { target: target.clone(), ..recording.start.clone() };
            commands.trigger(OpenShared(race.unwrap_or_else(alone)));
        }
        Intent::TakeOver => commands.trigger(TakeOver(recording.clone())),
        Intent::Forget => {
            store.forget_bookmark(recording);
            navigator.back();
        }
        Intent::Share => commands.trigger(Share(recording.clone())),
        Intent::Back | Intent::Leave => navigator.back(),
        _ => {}
    }
}
