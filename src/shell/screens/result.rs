//! The end of a round. Direction keys do nothing here, so a late one cannot skip it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Page, Screen, Shape,
    hints::{self, Hint},
    page, viewer,
};
use crate::{
    calendar::Day,
    round::{ActionLog, Ending, Outcome, Readouts, Standing, Start, Supply, star_marks},
    shell::{
        Phase,
        awake::Awake,
        exchange,
        input::Intent,
        session::{self, LevelFile, Placed},
    },
    store::Store,
};

/// The board shows alone for this long. Keys work at once.
const MOMENT: Duration = Duration::from_millis(650);

#[derive(Resource)]
struct VerdictDue(Duration);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Result), schedule_verdict);
    let reveal = describe.pipe(page::show).run_if(in_state(Screen::Result).and_then(is_due));
    app.add_systems(Update, reveal.after(Phase::Respond).before(Phase::Present));
    app.add_systems(Update, keep_awake.run_if(in_state(Screen::Result)).in_set(Phase::Present));
    app.add_observer(respond.run_if(in_state(Screen::Result)));
}

fn schedule_verdict(mut commands: Commands, time: Res<Time<Real>>) {
    commands.insert_resource(VerdictDue(time.elapsed() + MOMENT));
    commands.insert_resource(Page::default());
}

fn is_due(due: Res<VerdictDue>, page: Res<Page>, time: Res<Time<Real>>) -> bool {
    page.shape == Shape::Clear && time.elapsed() >= due.0
}

fn keep_awake(page: Res<Page>, mut awake: ResMut<Awake>) {
    if page.shape == Shape::Clear {
        awake.keep();
    }
}

fn describe(world: &World) -> Page {
    let start = world.resource::<Start>();
    let has_next = session::following(world).is_some();
    let mut hints = Vec::new();
    if start.stage.is_some() && has_next {
        hints.push(Hint::button("Next stage", Intent::Confirm));
    } else if start.stage.as_ref().is_some_and(|stage| stage.count > 1) {
        hints.push(Hint::button("Levels", Intent::Levels));
    }
    hints.push(if start.is_endless() {
        hints::again(start)
    } else {
        Hint::button("Again", Intent::Again)
    });
    hints.extend(
        (start.is_puzzle() && start.is_endless()).then_some(Hint::button("Retry", Intent::Restart)),
    );
    hints.extend([Hint::button("Watch", Intent::Watch), Hint::button("Share", Intent::Share)]);
    hints.push(Hint::button("Menu", Intent::Back));
    match start.game.supply {
        Supply::Stages(ending) if !has_next && world.resource::<LevelFile>().0.is_none() => {
            Page { hints, ..describe_ending(world, ending) }
        }
        _ => {
            Page { shape: Shape::Verdict, facts: facts(world), hints, ..Page::dialog(title(world)) }
        }
    }
}

fn title(world: &World) -> String {
    let (start, standing) = (world.resource::<Start>(), world.resource::<Standing>());
    let words = match world.resource::<Outcome>() {
        _ if start.target.is_some_and(|target| standing.merit() > target.merit()) => "You beat it!",
        Outcome::Lost => "Game Over",
        _ if world.resource::<ActionLog>().hints() > 0 => "Solved with hints",
        _ if start.is_puzzle() => "Solved!",
        _ => "You win!",
    };
    standing
        .effort
        .map_or(words.to_owned(), |effort| format!("{words} {}", star_marks(effort.stars)))
}

fn facts(world: &World) -> Vec<(String, String)> {
    let (start, hints) = (world.resource::<Start>(), world.resource::<ActionLog>().hints());
    let place = world.resource::<Placed>().0.filter(|_| start.stage.is_none());
    let streak = start.mode.is_daily.then(|| world.resource::<Store>().streak(Day::today()));
    let more = [
        ("Hints", (hints > 0).then(|| hints.to_string())),
        ("Record", place.map(|place| format!("#{}", place + 1))),
        ("Streak", streak.map(|days| days.to_string())),
    ];
    let readouts = world.resource::<Readouts>().iter().filter(|readout| !readout.is_aside);
    let facts =
        readouts.map(|readout| (readout.field.label, Some(readout.text.clone()))).chain(more);
    facts.filter_map(|(label, value)| Some((label.to_owned(), value?))).collect()
}

fn describe_ending(world: &World, ending: &'static Ending) -> Page {
    let (stages, store) = (session::stages(world), world.resource::<Store>());
    let levels = stages.entries().iter().flat_map(|entry| &entry.level);
    let stars = Vec::from_iter(levels.filter_map(|level| Some(store.solved(level)?.stars)));
    let (count, total) = (stages.entries().len(), stars.iter().map(|&it| it.min(3)).sum::<u32>());
    Page {
        paragraphs: vec![ending.story.to_owned()],
        picture: Some((world.resource::<Start>().game, &ending.picture)),
        facts: vec![
            ("Stages".to_owned(), format!("{}/{count}", stars.len())),
            ("Stars".to_owned(), format!("{total}/{}", 3 * count)),
        ],
        ..Page::dialog(ending.title)
    }
}

fn respond(intent: On<Intent>, start: Res<Start>, mut commands: Commands) {
    match *intent {
        Intent::Confirm => commands.queue(session::go_on),
        Intent::Restart if start.is_puzzle() => commands.queue(session::retry),
        Intent::Undo if start.is_puzzle() => commands.queue(session::take_back_ending),
        Intent::Levels => commands.queue(super::levels::open),
        Intent::Again => commands.queue(session::again),
        Intent::Watch => commands.queue(|world: &mut World| {
            viewer::open(world, session::recording(world), Screen::Result);
        }),
        Intent::Share => commands.queue(|world: &mut World| {
            exchange::share(world, &session::recording(world));
        }),
        Intent::Back | Intent::Leave => commands.queue(session::leave),
        _ => {}
    }
}
