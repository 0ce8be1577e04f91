//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    page::{self, Page, Shape},
    prompts::{self, Prompt},
};
use crate::{
    round::{Ending, Game, Outcome, Readouts, Standing, Start, Supply, star_marks},
    shell::{
        input::Intent,
        runtime::{Phase, awake::Awake},
        session::{
            Advance, Again, CurrentRound, Leave, Placed, Retry, StageList, TakeBackEnding, Watch,
            exchange::Share,
        },
        state::{Activity, Navigator, in_front},
    },
    stages::Stages,
    store::Store,
};

/// The board shows alone for this long. Keys work at once.
const MOMENT: Duration = Duration::from_millis(650);

/// It exists during that moment.
#[derive(Resource)]
struct VerdictDue(Duration);

pub(super) fn plugin(app: &mut App) {
    page::add(app, Activity::Finished, describe);
    app.add_systems(OnEnter(Activity::Finished), schedule_verdict);
    app.add_systems(OnExit(Activity::Finished), |mut commands: Commands| {
        commands.remove_resource::<VerdictDue>();
    });
    app.add_systems(Update, reveal.run_if(resource_exists::<VerdictDue>).in_set(Phase::Receive));
    app.add_observer(respond.run_if(in_front(Activity::Finished)));
}

fn schedule_verdict(mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(VerdictDue(time.elapsed() + MOMENT));
}

fn reveal(
    (due, time): (Res<VerdictDue>, Res<Time<Real>>),
    mut awake: ResMut<Awake>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    awake.keep();
    if time.elapsed() >= due.0 {
        commands.remove_resource::<VerdictDue>();
        navigator.refresh();
    }
}

fn describe(
    (round, list, store): (CurrentRound, StageList, Res<Store>),
    (standing, readouts, placed): (Res<Standing>, Res<Readouts>, Res<Placed>),
    due: Option<Res<VerdictDue>>,
) -> Page {
    if due.is_some() {
        return Page::default();
    }
    let start = &*round.start;
    let has_next_stage = list.after(start).is_some();
    let page = match start.mode.supply {
        Supply::Stages(ending) if !has_next_stage && list.is_campaign() => {
            describe_ending(ending, start.game, list.stages(), &store)
        }
        _ => Page {
            shape: Shape::Verdict,
            facts: facts(&round, &readouts, &placed, &store),
            ..Page::dialog(title(&round, &standing))
        },
    };
    Page { prompts: ways_on(start, has_next_stage), ..page }
}

fn ways_on(start: &Start, has_next_stage: bool) -> Vec<Prompt> {
    let has_other_stages = start.stage.as_ref().is_some_and(|stage| stage.count > 1);
    let all = [
        (has_next_stage, Prompt::button("Next stage", Intent::Confirm)),
        (has_other_stages && !has_next_stage, Prompt::button("Levels", Intent::Levels)),
        (start.is_endless(), prompts::again(start)),
        (!start.is_endless(), Prompt::button("Again", Intent::Again)),
        (start.is_endless() && start.is_turn_based(), Prompt::button("Retry", Intent::Restart)),
        (true, Prompt::button("Watch", Intent::Watch)),
        (true, Prompt::button("Share", Intent::Share)),
        (true, Prompt::button("Menu", Intent::Back)),
    ];
    all.into_iter().filter_map(|(applies, prompt)| applies.then_some(prompt)).collect()
}

fn title(round: &CurrentRound, standing: &Standing) -> String {
    let target = round.start.target.as_ref();
    let words = match *round.outcome {
        _ if target.is_some_and(|target| standing.merit() > target.merit()) => "You beat it!",
        Outcome::Lost => "Game Over",
        _ if round.log.hints() > 0 => "Solved with hints",
        _ if round.start.is_turn_based() => "Solved!",
        _ => "You win!",
    };
    let grade = standing.grade.as_ref();
    grade.map_or(words.to_owned(), |grade| format!("{words} {}", star_marks(grade.stars)))
}

fn facts(
    round: &CurrentRound,
    readouts: &Readouts,
    placed: &Placed,
    store: &Store,
) -> Vec<(String, String)> {
    let (start, hints) = (&*round.start, round.log.hints());
    let place = placed.0.filter(|_| start.stage.is_none());
    let streak = start.mode.is_daily.then(|| store.streak(store.today()));
    let more = [
        ("Hints", (hints > 0).then(|| hints.to_string())),
        ("Record", place.map(|place| format!("#{}", place + 1))),
        ("Streak", streak.map(|days| days.to_string())),
    ];
    let readouts = readouts.iter().filter(|readout| !readout.is_aside);
    let facts = readouts.map(|it| (it.field.label, Some(it.text.clone()))).chain(more);
    facts.filter_map(|(label, value)| Some((label.to_owned(), value?))).collect()
}

fn describe_ending(
    ending: &'static Ending,
    game: &'static Game,
    stages: &Stages,
    store: &Store,
) -> Page {
    let stars =
        Vec::from_iter(stages.boards().filter_map(|(_, it)| Some(store.solved(&it)?.stars)));
    let (count, total) = (stages.count(), stars.iter().map(|&it| it.min(3)).sum::<u32>());
    Page {
        paragraphs: vec![ending.story.to_owned()],
        picture: Some((game, &ending.picture)),
        facts: vec![
            ("Stages".to_owned(), format!("{}/{count}", stars.len())),
            ("Stars".to_owned(), format!("{total}/{}", 3 * count)),
        ],
        ..Page::dialog(ending.title)
    }
}

fn respond(intent: On<Intent>, round: CurrentRound, mut commands: Commands) {
    let is_turn_based = round.start.is_turn_based();
    match *intent {
        Intent::Confirm => commands.trigger(Advance),
        Intent::Restart if is_turn_based => commands.trigger(Retry),
        Intent::Undo if is_turn_based && round.start.abilities().undo => {
            commands.trigger(TakeBackEnding);
        }
        Intent::Again => commands.trigger(Again),
        Intent::Watch => commands.trigger(Watch(round.recording())),
        Intent::Share => commands.trigger(Share(round.recording())),
        Intent::Back | Intent::Leave => commands.trigger(Leave),
        _ => {}
    }
}
