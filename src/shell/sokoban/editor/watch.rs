//! The solver watches the board: what is missing, whether it can be solved, its par and its rating.

use std::time::Duration;

use bevy::prelude::*;

use super::work::Work;
use crate::{
    grid::Cell,
    phrase::{Phrase, phrase},
    puzzle::{
        draft::{Draft, Lack},
        hint::{Answer, Question},
        moves::{self, count_pushes},
        push::Step,
        task::{PuzzleTask, Reply},
    },
    shell::{
        runtime::{
            Phase,
            awake::Awake,
            tasks::{TaskKey, Tasks},
        },
        session::status::WorkbenchStatus,
        state::{Activity, Settle, Settled},
    },
};

const TASK: TaskKey = TaskKey("verdict");
/// A stroke changes the board on every frame, and each search takes a thread or a worker.
const DELAY: Duration = Duration::from_millis(30);

#[derive(Resource, Default)]
pub(super) struct Watch {
    board: Option<Draft>,
    due: Option<Duration>,
    pub verdict: Verdict,
    pub dead_cells: Vec<Cell>,
    pub shows_solution: bool,
}

#[derive(Default)]
pub(super) enum Verdict {
    Incomplete(Lack),
    #[default]
    Checking,
    Solvable {
        steps: Vec<Step>,
        rating: Option<u32>,
    },
    Unsolvable,
    Unknown,
}

/// The systems after which the verdict is about the board as it is.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Watching;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watch>();
    let follow = (follow_board.run_if(resource_exists_and_changed::<Work>), report)
        .chain()
        .run_if(in_state(Activity::Editing));
    app.add_systems(Settled, follow.in_set(Watching).in_set(Settle::Measure));
    app.add_systems(Update, take_reply.run_if(in_state(Activity::Editing)).in_set(Phase::Receive));
    app.add_systems(Update, ask.run_if(in_state(Activity::Editing)).in_set(Phase::Present));
    app.add_systems(OnExit(Activity::Editing), stop);
}

impl Verdict {
    pub fn words(&self) -> Phrase {
        match self {
            &Self::Incomplete(lack) => lack.into(),
            Self::Checking => phrase!("verdict-checking"),
            Self::Solvable { steps, .. } if steps.is_empty() => phrase!("verdict-solved"),
            Self::Solvable { steps, rating: None } => {
                phrase!("verdict-solvable", par = count_pushes(steps))
            }
            Self::Solvable { steps, rating: Some(rating) } => {
                phrase!("verdict-rated", par = count_pushes(steps), rating = *rating)
            }
            Self::Unsolvable => phrase!("verdict-unsolvable"),
            Self::Unknown => phrase!("verdict-unknown"),
        }
    }

    pub fn solution(&self) -> Option<&[Step]> {
        if let Self::Solvable { steps, .. } = self { Some(steps) } else { None }
    }
}

fn follow_board(
    work: Res<Work>,
    time: Res<Time<Real>>,
    mut watch: ResMut<Watch>,
    mut tasks: ResMut<Tasks>,
) {
    let board = &work.level.board;
    if watch.board.as_ref() != Some(board) {
        tasks.cancel(TASK);
        let lack = board.level().err();
        *watch = Watch {
            board: Some(board.clone()),
            due: lack.is_none().then(|| time.elapsed() + DELAY),
            verdict: lack.map_or(Verdict::Checking, Verdict::Incomplete),
            dead_cells: board.dead_cells(),
            shows_solution: watch.shows_solution,
        };
    }
}

/// Whatever was not finished is asked again on the return.
fn stop(mut watch: ResMut<Watch>, mut tasks: ResMut<Tasks>) {
    tasks.cancel(TASK);
    if matches!(watch.verdict, Verdict::Checking | Verdict::Solvable { rating: None, .. }) {
        watch.due = Some(Duration::ZERO);
    }
}

fn ask(
    (mut watch, time): (ResMut<Watch>, Res<Time<Real>>),
    (mut tasks, mut awake): (ResMut<Tasks>, ResMut<Awake>),
) {
    let Some(due) = watch.due else { return };
    if time.elapsed() < due {
        return awake.wake_within(due - time.elapsed());
    }
    watch.due = None;
    if let Some(level) = watch.board.as_ref().and_then(|board| board.tidy_level().ok()) {
        tasks.start(
            TASK,
            &match watch.verdict {
                Verdict::Solvable { .. } => PuzzleTask::Rate(level),
                _ => PuzzleTask::Hint(Question::new(&level, &[])),
            },
        );
    }
}

fn take_reply(mut watch: ResMut<Watch>, mut tasks: ResMut<Tasks>) {
    let Some(ending) = tasks.take::<PuzzleTask>(TASK) else { return };
    match (ending, &mut watch.verdict) {
        (Ok(Reply::Rating(score)), Verdict::Solvable { rating, .. }) => *rating = score,
        (_, Verdict::Solvable { .. }) => {}
        (Ok(Reply::Hint(Answer::Solution { moves, .. })), _) => {
            watch.verdict = Verdict::Solvable { steps: moves::read_own(&moves), rating: None };
            watch.due = Some(Duration::ZERO);
        }
        (Ok(Reply::Hint(Answer::Lost)), verdict) => *verdict = Verdict::Unsolvable,
        (_, verdict) => *verdict = Verdict::Unknown,
    }
}

fn report(watch: Res<Watch>, mut status: ResMut<WorkbenchStatus>) {
    status.0 = match &watch.verdict {
        Verdict::Incomplete(_) => "Editor | incomplete".into(),
        Verdict::Checking => "Editor | checking".into(),
        Verdict::Solvable { steps, .. } => {
            format!("Editor | solvable | Par {}", count_pushes(steps))
        }
        Verdict::Unsolvable => "Editor | unsolvable".into(),
        Verdict::Unknown => "Editor | unknown".into(),
    };
}
