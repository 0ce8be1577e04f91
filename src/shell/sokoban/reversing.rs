//! Play from the solved board, by pulling. Once that meets the play from the start, in either of
//! the two, they are joined and played out.

use bevy::prelude::*;

use super::{
    current::{CurrentLevel, LevelChanged, is_playing_sokoban},
    exhibit::Exhibit,
    scenery::{name, place, way},
    trip::{self, Trip},
};
use crate::{
    codec::Recording,
    games::sokoban::{self, History},
    phrase::{Phrase, phrase},
    puzzle::{moves::count_pushes, push::Step, reverse::Reverse},
    round::{Controls, Cue},
    shell::{
        input::Intent,
        screens::{
            Page, Shape, Tool, WorkbenchDress, page,
            prompts::{Control, Prompt},
        },
        session::{CurrentRound, Resume, SetAside, status::WorkbenchStatus},
        speech::Announce,
        state::{Activity, Navigator, Notices, Settled, in_front},
    },
};

#[derive(Event)]
pub(super) struct PlayInReverse;

/// It stays while the level is played forwards, and until another is played in reverse.
#[derive(Resource)]
struct Reversing {
    play: Reverse,
    pulls: bool,
    /// The round that waits, and the steps to its position.
    round: Recording,
    forward: Vec<Step>,
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Reversing, describe);
    app.add_observer(begin).add_observer(respond.run_if(in_front(Activity::Reversing)));
    let may_meet = is_playing_sokoban
        .and_then(resource_exists::<Reversing>)
        .and_then(not(resource_exists::<Trip>));
    app.add_systems(Settled, join.run_if(may_meet).in_set(LevelChanged));
}

fn begin(
    _: On<PlayInReverse>,
    (round, history, earlier): (CurrentRound, Res<History>, Option<Res<Reversing>>),
    (mut notices, mut dress, mut navigator): (ResMut<Notices>, ResMut<WorkbenchDress>, Navigator),
    mut commands: Commands,
) {
    let Some(start) = round.start.board.as_ref().map(|board| sokoban::level_of(&board.text)) else {
        return;
    };
    let earlier = earlier.map(|it| it.play.clone()).filter(|it| *it.start() == start);
    let Some(play) = earlier.or_else(|| Reverse::new(start)) else {
        return notices.echo("reverse-no-room");
    };
    let reversing = Reversing {
        play,
        pulls: true,
        round: round.recording(),
        forward: history.steps().to_vec(),
    };
    dress.0 = Some((&*round.start).into());
    commands.trigger(SetAside);
    reversing.show(&mut commands);
    commands.insert_resource(reversing);
    navigator.go_to(Activity::Reversing);
}

impl Reversing {
    fn show(&self, commands: &mut Commands) {
        let (position, game) = (self.play.position(), self.round.start.game.status_id);
        commands.insert_resource(Exhibit { board: position.into(), focus: position.player });
        commands.insert_resource(WorkbenchStatus(format!(
            "{game} | playing | Pulls {}",
            count_pushes(self.play.steps())
        )));
    }
}

fn describe(reversing: Res<Reversing>) -> Page {
    let steps = reversing.play.steps();
    let tool = |label, sprite, pulls| Tool {
        label,
        icon: Ok(sprite),
        is_in_hand: reversing.pulls == pulls,
    };
    Page {
        shape: Shape::Workbench,
        title: "toolbox-reverse".into(),
        paragraphs: vec![
            phrase!("reverse-pulls", count = count_pushes(steps)),
            if steps.is_empty() { "reverse-tip-start" } else { "reverse-tip" }.into(),
        ],
        tools: vec![tool("reverse-pull", "box", true), tool("reverse-walk", "player", false)],
        help: &["reverse-help-aim", "reverse-help-moves"],
        prompts: vec![
            Prompt { label: "do-move", control: Control::Steering(Controls::FourWay) },
            Prompt::key("reverse-switch", Intent::Confirm),
            Prompt::button("do-undo", Intent::Undo),
            Prompt::button("do-restart", Intent::Restart),
            Prompt::button("reverse-forwards", Intent::Pause),
        ],
        ..default()
    }
}

fn respond(
    intent: On<Intent>,
    mut reversing: ResMut<Reversing>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let Reversing { play, pulls, round, forward } = &mut *reversing;
    let pulls_before = count_pushes(play.steps());
    let has_changed = match *intent {
        Intent::Move(direction) => play.step(direction, *pulls),
        Intent::Touch(cell) => play.go_to(cell),
        Intent::Undo => play.undo(),
        Intent::Restart | Intent::Again => {
            std::iter::repeat_with(|| play.undo()).take_while(|&it| it).count() > 0
        }
        Intent::Confirm | Intent::Tool(_) => {
            *pulls = if let Intent::Tool(index) = *intent { index == 0 } else { !*pulls };
            commands.trigger(Announce(if *pulls { "reverse-pull" } else { "reverse-walk" }.into()));
            return navigator.refresh();
        }
        Intent::Back | Intent::Pause | Intent::Leave => {
            return commands.trigger(Resume(round.clone()));
        }
        _ => return,
    };
    let (has_pulled, here) =
        (count_pushes(play.steps()) > pulls_before, place(play.position().player));
    let (cue, words): (Cue, Phrase) = match *intent {
        _ if !has_changed => (Cue::Blocked, "spoken-no-change".into()),
        Intent::Move(it) if has_pulled => (
            Cue::Push,
            phrase!(
                "spoken-pulled",
                piece = name(round.start.game, "box"),
                way = way(it),
                place = here
            ),
        ),
        _ => (Cue::Step, here.sentence()),
    };
    commands.write_message(cue);
    commands.trigger(Announce(words));
    if has_pulled && play.join(forward).is_some() {
        commands.trigger(Resume(round.clone()));
    }
    reversing.show(&mut commands);
    navigator.refresh();
}

fn join(
    (reversing, level, history): (Res<Reversing>, Res<CurrentLevel>, Res<History>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let mut start = level.clone();
    history.steps().iter().rev().for_each(|&step| start.take_back(step));
    let is_same_level = start.text() == reversing.play.start().text();
    if let Some((kept, rest)) =
        is_same_level.then(|| reversing.play.join(history.steps())).flatten()
    {
        trip::go_back(kept, &history, &mut commands);
        commands.insert_resource(Trip::errand(&rest));
        commands.remove_resource::<Reversing>();
        notices.post("reverse-joined");
    }
}
