//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use std::{cmp::Ordering, time::Duration};

use bevy::prelude::*;

use super::{
    ending,
    page::{self, Page, Shape},
    prompts::{self, Prompt},
};
use crate::{
    phrase::{Phrase, phrase},
    round::{Outcome, Readouts, Standing, Start, star_rating},
    shell::{
        input::Intent,
        runtime::{Phase, awake::Awake},
        session::{
            Advance, Again, CurrentRound, LatestResult, Leave, Retry, StageList, TakeBackEnding,
            Watch, exchange::Share,
        },
        state::{Activity, Navigator, Overlay, in_front},
    },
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
    (standing, readouts, result): (Res<Standing>, Res<Readouts>, Res<LatestResult>),
    due: Option<Res<VerdictDue>>,
) -> Page {
    if due.is_some() {
        return Page::default();
    }
    let start = &*round.start;
    let next = match list.after(start) {
        _ if leads_to_ending(start, &list, &result, &store) => Some("result-the-end"),
        next_stage => next_stage.map(|_| "result-next-stage"),
    };
    Page {
        shape: Shape::Verdict,
        paragraphs: Vec::from_iter(explanation(&round, &standing, &store)),
        facts: facts(&round, (&standing, &readouts), &result, &store),
        prompts: ways_on(start, next),
        ..Page::dialog(title(&round, &standing))
    }
}

/// It follows the win that completes the campaign, and from then on the last stage.
fn leads_to_ending(start: &Start, list: &StageList, result: &LatestResult, store: &Store) -> bool {
    let is_due = result.is_first_solution || list.after(start).is_none();
    let is_complete = || ending::stars_won(list.stages(), store).len() == list.stages().count();
    start.stage.is_some() && list.is_campaign() && is_due && is_complete()
}

/// `next` is what Confirm leads to in a list of stages.
fn ways_on(start: &Start, next: Option<&'static str>) -> Vec<Prompt> {
    let has_other_stages = start.stage.as_ref().is_some_and(|stage| stage.count > 1);
    let all = [
        (next.is_some(), Prompt::button(next.unwrap_or_default(), Intent::Confirm)),
        (has_other_stages && next.is_none(), Prompt::button("do-levels", Intent::Levels)),
        (start.is_endless(), prompts::again(start)),
        (!start.is_endless(), Prompt::button("do-again", Intent::Again)),
        (start.is_endless() && start.is_turn_based(), Prompt::button("do-retry", Intent::Restart)),
        (true, Prompt::button("do-watch", Intent::Watch)),
        (true, Prompt::button("do-share", Intent::Share)),
        (true, Prompt::button("do-menu", Intent::Back)),
    ];
    all.into_iter().filter_map(|(applies, prompt)| applies.then_some(prompt)).collect()
}

fn title(round: &CurrentRound, standing: &Standing) -> Phrase {
    let words = match (round.start.against_target(standing), *round.outcome) {
        _ if round.log.shows_solution() => return "result-shown".into(),
        _ if !standing.is_earned() => return "result-already-solved".into(),
        (Some(Ordering::Greater), _) => "result-beaten",
        (Some(Ordering::Equal), _) => "result-tie",
        (Some(Ordering::Less), _) => "result-not-beaten",
        (None, Outcome::Lost) => "result-lost",
        _ if round.log.has_help() => "result-solved-with-hints",
        _ if round.start.is_turn_based() => "result-solved",
        _ => "result-won",
    };
    let stars = standing.grade.as_ref().map(|grade| star_rating(grade.stars));
    Phrase::series([words.into()].into_iter().chain(stars))
}

/// Why the stars are not what the player may expect.
fn explanation(round: &CurrentRound, standing: &Standing, store: &Store) -> Option<Phrase> {
    let board = round.start.board.as_ref()?;
    let hinted = store.solved_better_with_hints(board).filter(|_| !round.log.has_help());
    Some(match hinted {
        _ if round.log.shows_solution() => phrase!("result-why-shown"),
        _ if !standing.is_earned() => phrase!("result-why-already-solved"),
        Some(hinted) => phrase!("result-why-unhinted", stars = star_rating(hinted.stars)),
        None if board.par.is_none() && standing.grade.as_ref()?.stars < 3 => {
            phrase!("result-why-no-par")
        }
        None => return None,
    })
}

fn facts(
    round: &CurrentRound,
    (standing, readouts): (&Standing, &Readouts),
    result: &LatestResult,
    store: &Store,
) -> Vec<(Phrase, Phrase)> {
    let (start, hints) = (&*round.start, round.log.hints());
    let place = result.place.filter(|_| start.stage.is_none());
    let streak = start.mode.is_daily.then(|| store.streak(store.today()));
    let mut facts = match &start.target {
        Some(target) => {
            vec![
                ("result-you", start.figure_of(standing)),
                ("result-to-beat", start.figure_of(target)),
            ]
        }
        None => readouts
            .iter()
            .filter(|it| !it.is_aside)
            .map(|it| (it.field.label, it.text.clone()))
            .collect(),
    };
    facts.extend((hints > 0).then(|| ("field-hints", hints.into())));
    facts.extend(place.map(|place| ("result-record", phrase!("result-place", number = place + 1))));
    facts.extend(streak.map(|days| ("result-streak", days.into())));
    facts.into_iter().map(|(label, value)| (label.into(), value)).collect()
}

fn respond(
    intent: On<Intent>,
    (round, list, store): (CurrentRound, StageList, Res<Store>),
    result: Res<LatestResult>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let is_turn_based = round.start.is_turn_based();
    match *intent {
        Intent::Confirm if leads_to_ending(&round.start, &list, &result, &store) => {
            navigator.open(Overlay::Ending);
        }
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
