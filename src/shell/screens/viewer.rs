//! The controls of a replay that is being watched.

use bevy::prelude::*;

use super::{
    layout::Layout,
    page::{self, Page},
    prompts::{self, Prompt},
};
use crate::{
    grid::Direction,
    round::{Action, ActionLog},
    shell::{
        input::Intent,
        session::{CurrentRound, Motion, Playback, Rewind, Seek, StopWatching, TakeOver},
        state::{Navigator, Overlay, Settle, Settled, in_front},
    },
    store::Store,
};

/// Beside the board, a finger has room for only half of a puzzle's buttons at a time.
#[derive(Resource, Default)]
struct ShowsSecondHalf(bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShowsSecondHalf>();
    page::add(app, Overlay::Viewer, describe);
    app.add_observer(respond.run_if(in_front(Overlay::Viewer)));
    let swap = |intent: On<Intent>, mut half: ResMut<ShowsSecondHalf>| {
        if *intent == Intent::Toolbox {
            half.0 ^= true;
        }
    };
    app.add_observer(swap.run_if(in_front(Overlay::Viewer)));
    app.add_systems(OnEnter(Overlay::Viewer), |mut half: ResMut<ShowsSecondHalf>| half.0 = false);
    let is_outdated = resource_changed::<Layout>.or_eager(resource_changed::<ShowsSecondHalf>);
    let refresh = (|mut navigator: Navigator| navigator.refresh())
        .run_if(is_outdated.and_then(in_front(Overlay::Viewer)));
    app.add_systems(Settled, refresh.after(Settle::Measure).before(Settle::Describe));
}

fn describe((playback, layout, half): (Res<Playback>, Res<Layout>, Res<ShowsSecondHalf>)) -> Page {
    let moving = vec![
        Prompt::button("viewer-step-back", Intent::Move(Direction::Left)),
        Prompt::button("viewer-step", Intent::Move(Direction::Right)),
        Prompt::button("viewer-pause-or-play", Intent::Confirm),
    ];
    let mut others = vec![
        Prompt::button("viewer-faster", Intent::Move(Direction::Up)),
        Prompt::button("viewer-slower", Intent::Move(Direction::Down)),
    ];
    // A finger has the slider for that.
    others.extend((!layout.touch).then_some(Prompt::button("viewer-rewind", Intent::Again)));
    let ways = playback.shortening.into_iter().flatten().zip([Intent::Hint, Intent::Redo]);
    others.extend(ways.map(|(label, intent)| Prompt::button(label, intent)));
    let can_take_over = playback.recording().start.keeps_position();
    others.extend(can_take_over.then_some(Prompt::button("viewer-take-over", Intent::TakeOver)));

    let more = Prompt::button("viewer-more", Intent::Toolbox);
    let prompts = match (can_take_over && layout.touch && !layout.is_portrait(), half.0) {
        (false, _) => [moving, others, vec![prompts::BACK]].concat(),
        (true, false) => [moving, vec![more, prompts::BACK]].concat(),
        (true, true) => [others, vec![more]].concat(),
    };
    Page { prompts, ..default() }
}

fn respond(
    intent: On<Intent>,
    (round, store): (CurrentRound, Res<Store>),
    mut playback: ResMut<Playback>,
    mut commands: Commands,
) {
    let (reached, length) = (playback.extent(&round.log), playback.length());
    match (*intent, playback.motion) {
        (Intent::Again | Intent::Restart, _) | (Intent::Confirm, Motion::Ended) => {
            commands.trigger(Rewind)
        }
        (Intent::Confirm | Intent::Pause, Motion::Running) => playback.motion = Motion::Paused,
        (Intent::Confirm | Intent::Pause, Motion::Paused) => playback.motion = Motion::Running,
        (Intent::Move(Direction::Right), _) => commands.trigger(Seek(reached + 1)),
        (Intent::Move(Direction::Left), _) => commands.trigger(Seek(reached.saturating_sub(1))),
        (Intent::TurnPage(tenths), _) => commands.trigger(Seek(
            reached.saturating_add_signed(tenths as isize * length.div_ceil(10) as isize),
        )),
        (Intent::Digit(tenths), _) => commands.trigger(Seek(length * tenths / 10)),
        (Intent::Seek(thousandths), _) => {
            commands.trigger(Seek((length * thousandths as usize + 500) / 1000))
        }
        (Intent::TakeOver | Intent::Race, _)
            if let Some(board) =
                round.start.board.as_ref().filter(|_| round.start.is_turn_based()) =>
        {
            let mut so_far = round.recording();
            // The win of a board that the player has never solved is somebody else's.
            if playback.shortening.is_some()
                && so_far.log.has_moves()
                && store.solved_by_player(board).is_none()
            {
                so_far.log = ActionLog::of(
                    [Action::Solution]
                        .into_iter()
                        .chain(so_far.log.actions().filter(|&it| it != Action::Solution)),
                );
            }
            commands.trigger(TakeOver(so_far));
        }
        (Intent::Move(Direction::Up), _) => playback.change_speed(1),
        (Intent::Move(Direction::Down), _) => playback.change_speed(-1),
        (Intent::Back | Intent::Leave, _) => commands.trigger(StopWatching),
        _ => {}
    }
}
