//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use std::{cmp::Ordering, time::Duration};

use bevy::prelude::*;

use super::{
    ending::{Finale, Finales},
    heading,
    page::{self, Page, Shape, Verdict},
    practice,
    prompts::{self, Prompt},
    scoreboard::Scoreboard,
    stars::FallingStars,
};
use crate::{
    phrase::{Phrase, phrase},
    round::{Outcome, Readouts, Role, Standing, Start, star_rating},
    shell::{
        input::Intent,
        runtime::{Phase, awake::Awake},
        session::{
            Advance, Again, CurrentRound, LatestResult, Leave, OpenShared, Retry, StageList,
            TakeBackEnding, Watch, exchange::Share,
        },
        state::{Activity, Navigator, Notices, Overlay, in_front},
    },
    store::{Listing, Store},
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
    (round, standing): (Option<CurrentRound>, Res<Standing>),
    mut awake: ResMut<Awake>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    awake.keep();
    if time.elapsed() >= due.0 {
        commands.remove_resource::<VerdictDue>();
        let count = round.and_then(|round| stars(&round, &standing));
        commands.insert_resource(FallingStars::new(time.elapsed(), count.unwrap_or(0)));
        navigator.refresh();
    }
}

fn describe(
    (round, list, store): (CurrentRound, StageList, Res<Store>),
    (standing, readouts, result): (Res<Standing>, Res<Readouts>, Res<LatestResult>),
    (due, finales, scoreboard): (Option<Res<VerdictDue>>, Finales, Scoreboard),
) -> Page {
    if due.is_some() {
        return Page::default();
    }
    let start = &*round.start;
    let next = match finales.due() {
        Some(Finale::Whole(_)) => Some("result-the-end"),
        Some(Finale::Chapter(_)) => Some("result-chapter-end"),
        None if start.is_trial() => Some("result-back-to-editor"),
        None if is_lost_stage(&round) => Some("do-retry"),
        None => list.after(start).map(|_| "result-next-stage"),
    };
    let heading = scoreboard.heading().unwrap_or_else(|| heading(&round, &standing).into());
    let stars = stars(&round, &standing);
    // A race that is not finished has no time.
    let has_score = start.mode.journey.is_none() || !standing.score.is_zero();
    let best = result.best_before.filter(|_| start.target.is_none() && has_score);
    let verdict = Verdict {
        heading: heading.clone(),
        caption: caption(start),
        is_loss: *round.outcome == Outcome::Lost
            && start.against_target(&standing).is_none_or(Ordering::is_lt)
            && !scoreboard.is_draw(),
        stars,
        share_of_best: best.map(|best| standing.score.share_of(best)),
    };
    let gap = best.map(|best| match standing.score.cmp(&best) {
        Ordering::Greater => {
            phrase!("result-new-best", gap = best.short_of(standing.score).with_unit())
        }
        Ordering::Equal => phrase!("result-equals-best"),
        Ordering::Less => {
            phrase!("result-short-of-best", gap = standing.score.short_of(best).with_unit())
        }
    });
    let cause = readouts.iter().find(|it| it.role == Role::Cause).map(|it| it.text.clone());
    Page {
        shape: Shape::Verdict,
        title: Phrase::series([heading].into_iter().chain(stars.map(star_rating))),
        verdict: Some(verdict),
        paragraphs: Vec::from_iter(gap.or(cause).or(explanation(&round, &standing, &store))),
        seats: scoreboard.seats(),
        facts: facts(&round, (&standing, &readouts), &result, &store)
            .into_iter()
            .chain(scoreboard.series())
            .collect(),
        prompts: ways_on(
            &round,
            next,
            record_to_race(start, &store)
                .is_some_and(|_| result.has_scored || result.best_before.is_some()),
        ),
        ..default()
    }
}

fn is_lost_stage(round: &CurrentRound) -> bool {
    round.start.stage.is_some() && *round.outcome == Outcome::Lost
}

fn caption(start: &Start) -> Option<Phrase> {
    let of_several = start.stage.as_ref().filter(|stage| stage.count > 1);
    let number = of_several.map(|it| Phrase::verbatim(format!("{}/{}", it.number, it.count)));
    let parts = Vec::from_iter(number.into_iter().chain(heading::subtitle(start)));
    (!parts.is_empty()).then_some(Phrase::Joined(parts, " · "))
}

/// After a race, only one that is better than the ghost.
fn record_to_race(start: &Start, store: &Store) -> Option<Listing> {
    store
        .best_run(start)
        .filter(|it| start.against_target(&it.standing).is_none_or(Ordering::is_gt))
}

/// `next` is what Confirm leads to in a list of stages.
fn ways_on(round: &CurrentRound, next: Option<&'static str>, has_record: bool) -> Vec<Prompt> {
    let (start, is_lost) = (&*round.start, is_lost_stage(round));
    let has_other_stages = start.stage.as_ref().is_some_and(|stage| stage.count > 1);
    let all = [
        (next.is_some(), Prompt::button(next.unwrap_or_default(), Intent::Confirm)),
        (
            has_other_stages && (next.is_none() || is_lost),
            Prompt::button("do-levels", Intent::Levels),
        ),
        (start.is_endless(), prompts::again(start)),
        (!start.is_endless() && !is_lost, Prompt::button("do-again", Intent::Again)),
        (start.is_endless() && start.is_turn_based(), Prompt::button("do-retry", Intent::Restart)),
        (practice::is_offered(start), Prompt::button("practice-title", Intent::Practice)),
        (has_record, Prompt::button("do-race", Intent::Race)),
        (true, Prompt::button("do-watch", Intent::Watch)),
        (
            true,
            Prompt::button(
                if start.ghost.is_some() { "do-answer" } else { "do-share" },
                Intent::Share,
            ),
        ),
        (!start.is_trial(), Prompt::button("do-menu", Intent::Back)),
    ];
    all.into_iter().filter_map(|(applies, prompt)| applies.then_some(prompt)).collect()
}

fn heading(round: &CurrentRound, standing: &Standing) -> &'static str {
    match (round.start.against_target(standing), *round.outcome) {
        _ if round.log.shows_solution() => "result-shown",
        _ if !standing.is_earned() => "result-already-solved",
        (Some(Ordering::Greater), _) if round.start.ghost.is_some() => "result-ghost-beaten",
        (Some(Ordering::Less), _) if round.start.ghost.is_some() => "result-ghost-wins",
        (Some(Ordering::Greater), _) => "result-beaten",
        (Some(Ordering::Equal), _) => "result-tie",
        (Some(Ordering::Less), _) => "result-not-beaten",
        (None, Outcome::Lost) => "result-lost",
        _ if round.start.mode.journey.is_some() => "result-cleared",
        _ if round.log.has_help() => "result-solved-with-hints",
        _ if round.start.is_turn_based() => "result-solved",
        _ => "result-won",
    }
}

fn stars(round: &CurrentRound, standing: &Standing) -> Option<u32> {
    let is_earned = standing.is_earned() && !round.log.shows_solution();
    standing.grade.as_ref().filter(|_| is_earned).map(|grade| grade.stars)
}

/// Why the stars are not what the player may expect.
fn explanation(round: &CurrentRound, standing: &Standing, store: &Store) -> Option<Phrase> {
    if round.start.practice.is_some() {
        return Some(phrase!("result-why-practice"));
    }
    let board = round.start.board.as_ref().filter(|_| round.start.is_turn_based())?;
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
    let is_draw = start.contest().is_some() && *round.outcome == Outcome::Lost;
    let place = result.place.filter(|_| start.stage.is_none() && result.has_scored && !is_draw);
    let streak = start.mode.is_daily.then(|| store.streak(start.game, store.today()));
    let has_figure = start.mode.journey.is_none() || !standing.score.is_zero();
    let mut facts = match start.target.as_ref().filter(|_| has_figure) {
        Some(target) => {
            vec![
                ("result-you", start.figure_of(standing)),
                (
                    if start.ghost.is_some() { "field-ghost" } else { "result-to-beat" },
                    start.figure_of(target),
                ),
            ]
        }
        None => readouts
            .iter()
            .filter(|it| {
                matches!(it.role, Role::Main | Role::Benchmark | Role::Detail | Role::Result)
            })
            // The stage and the gap to the best have lines of their own.
            .filter(|it| !it.is_personal)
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
    (round, finales, store): (CurrentRound, Finales, Res<Store>),
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let is_turn_based = round.start.is_turn_based();
    match *intent {
        Intent::Confirm if finales.due().is_some() => {
            navigator.open(Overlay::Ending);
        }
        Intent::Confirm | Intent::Back if round.start.is_trial() => commands.trigger(Intent::Edit),
        Intent::Confirm if is_lost_stage(&round) => commands.trigger(Again),
        Intent::Confirm => commands.trigger(Advance),
        Intent::Restart if is_turn_based => commands.trigger(Retry),
        Intent::Undo if is_turn_based && round.start.abilities().undo => {
            commands.trigger(TakeBackEnding);
        }
        Intent::Again => commands.trigger(Again),
        Intent::Race => {
            let record = record_to_race(&round.start, &store).and_then(|it| store.replay_of(&it));
            match record.map(|recording| recording.as_ghost(round.start.game)) {
                Some(Ok(race)) => commands.trigger(OpenShared(race)),
                Some(Err(cause)) => notices.echo(phrase!("notice-no-ghost", cause = cause)),
                None => {}
            }
        }
        Intent::Watch => commands.trigger(Watch(round.recording())),
        Intent::Share => commands.trigger(Share(round.recording())),
        Intent::Back | Intent::Leave => commands.trigger(Leave),
        _ => {}
    }
}
