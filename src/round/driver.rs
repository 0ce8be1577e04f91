//! Begins a round, moves it on and ends it, by running the schedules of its game.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{
    Acting, Action, ActionLog, BoardSize, Cue, Decisions, Field, Hurry, Outcome, Readout, Readouts,
    Role, RoundDice, Seat, SeatOutcomes, Soundtrack, Standing, Start, Work, board::BoardRoot,
};
use crate::dice::Dice;

const BEAT: Field = Field { id: "Beat", label: "field-beat" };
const SEED: Field = Field { id: "Seed", label: "field-seed" };
const SKILL: Field = Field { id: "Skill", label: "field-skill" };
const WINNER: Field = Field { id: "Winner", label: "field-winner" };

/// Lays out the board of the game with this id.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup(pub &'static str);

/// Runs once for each action, which is in [`Acting`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Act(pub &'static str);

/// Runs once for each tick, in modes that have a pace.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick(pub &'static str);

/// Fills in the rivals' [`Decisions`]. It changes nothing else, and a replay never runs it.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Think(pub &'static str);

/// Fills in the [`Readouts`] and the [`Standing`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Report(pub &'static str);

/// A new board has been laid out. No action has been taken on it yet.
#[derive(Event)]
pub struct RoundBegan;

/// The round has just been won or lost. Its board stays until it ends.
#[derive(Event)]
pub struct RoundDecided;

/// The board and the [`Start`] are gone. It comes before the next [`RoundBegan`].
#[derive(Event)]
pub struct RoundEnded;

/// Ends the round in play, if there is one, and begins another.
pub fn begin(world: &mut World, start: Start) {
    clear_board(world);
    let game = start.game.id;
    world.insert_resource(RoundDice(Dice::new(start.seed)));
    world.insert_resource(Outcome::Unfinished);
    world.insert_resource(SeatOutcomes::new(start.seats));
    world.insert_resource(ActionLog::default());
    world.insert_resource(Work::default());
    world.insert_resource(Standing::default());
    world.insert_resource(start);
    world.run_schedule(Setup(game));
    announce(world, RoundBegan);
    check_decided(world);
}

/// Leaves an empty board. Without a round, it shows whatever is put on it.
pub fn clear_board(world: &mut World) {
    end(world);
    let root = world.spawn_empty().id();
    world.insert_resource(BoardRoot(root));
}

/// Takes the board away, with its round if it has one.
pub fn end(world: &mut World) {
    if let Some(BoardRoot(root)) = world.remove_resource() {
        world.despawn(root);
        world.remove_resource::<BoardSize>();
        world.remove_resource::<Hurry>();
        world.remove_resource::<Soundtrack>();
    }
    if world.remove_resource::<Start>().is_some() {
        announce(world, RoundEnded);
    }
}

/// A decided round ignores the action, and so does a seat that is out of it.
pub fn act(world: &mut World, seat: Seat, action: Action) {
    if is_unfinished(world) && world.resource::<SeatOutcomes>().is_playing(seat) {
        world.resource_mut::<ActionLog>().note(seat, action);
        world.insert_resource(Acting { seat, action, is_void: false });
        world.run_schedule(Act(world.resource::<Start>().game.id));
        check_decided(world);
    }
}

/// Like [`act`], but an action that changes nothing leaves no trace in the log.
pub fn attempt(world: &mut World, seat: Seat, action: Action) {
    world.remove_resource::<Acting>();
    act(world, seat, action);
    if world.get_resource::<Acting>().is_some_and(|acting| acting.is_void) {
        world.resource_mut::<ActionLog>().entries.pop();
    }
}

/// The help that was taken, and then the straight way to this position: nothing that was undone.
pub fn straight_log(world: &World) -> ActionLog {
    let log = world.resource::<ActionLog>();
    let Some(format) = &world.resource::<Start>().game.board_format else { return log.clone() };
    ActionLog::of(log.actions().filter(|it| it.is_help()).chain((format.retrace)(world)))
}

/// Lets the rivals act, as a person does between two ticks.
pub fn think(world: &mut World) {
    let start = world.resource::<Start>();
    if start.rivals.count() > 0 && is_unfinished(world) {
        world.run_schedule(Think(start.game.id));
        for (seat, action) in std::mem::take(&mut world.resource_mut::<Decisions>().0) {
            act(world, seat, action);
        }
    }
}

pub fn tick(world: &mut World) {
    let start = world.resource::<Start>();
    if start.tick_ms().is_some() && is_unfinished(world) {
        let schedule = Tick(start.game.id);
        world.resource_mut::<ActionLog>().ticks += 1;
        world.run_schedule(schedule);
        check_decided(world);
    }
}

/// Brings the [`Readouts`] up to date. It is apart from the rules, which run far more often.
pub fn report(world: &mut World) {
    world.resource_mut::<Readouts>().clear();
    world.run_schedule(Report(world.resource::<Start>().game.id));
    let start = world.resource::<Start>();
    let to_beat = start.target.as_ref().map(|target| {
        let value = match start.steps_of(target) {
            Some(1) => "1 step".to_owned(),
            Some(steps) => format!("{steps} steps"),
            None => target.score.to_string(),
        };
        // The time to go says the same.
        let role = if start.ghost.is_some() && target.score.is_time() {
            Role::Unlisted
        } else {
            Role::Detail
        };
        Readout::new(BEAT, value).shown_as(start.figure_of(target)).with_role(role)
    });
    let seed = start.is_seeded().then(|| Readout::new(SEED, start.seed).with_role(Role::Reference));
    let skill = start.rivals.skill().map(|it| Readout::new(SKILL, it.id()).shown_as(it.title()));
    let winner = start.contest().and(world.resource::<SeatOutcomes>().winner());
    let winner = winner.map(|seat| Readout::new(WINNER, seat.0 + 1).with_role(Role::Unlisted));
    world.resource_mut::<Readouts>().extend([skill, winner, to_beat, seed].into_iter().flatten());
}

/// Plays a round again, through the same systems, up to where its log ends.
pub fn replay(world: &mut World, start: Start, log: &ActionLog) {
    begin(world, start);
    while play_next(world, log) {
        drop_cues(world);
    }
}

/// Takes the round, which has so far followed `log`, one action or one tick further along it.
/// It returns false if the round could go no further.
pub fn play_next(world: &mut World, log: &ActionLog) -> bool {
    let extent = |played: &ActionLog| (played.entries.len(), played.ticks);
    let (actions, ticks) = extent(world.resource());
    match log.entries.get(actions).filter(|next| next.tick <= ticks) {
        _ if world.resource::<Work>().is_too_much() => {}
        Some(next) => act(world, next.seat, next.action),
        None if ticks < log.ticks => tick(world),
        None => {}
    }
    extent(world.resource()) != (actions, ticks)
}

/// For when nobody is watching.
pub fn drop_cues(world: &mut World) {
    world.resource_mut::<Messages<Cue>>().clear();
}

fn is_unfinished(world: &World) -> bool {
    *world.resource::<Outcome>() == Outcome::Unfinished
}

fn check_decided(world: &mut World) {
    let outcome = world.resource::<SeatOutcomes>().of_round(world.resource::<Start>().rivals);
    if world.resource_mut::<Outcome>().set_if_neq(outcome) {
        announce(world, RoundDecided);
    }
}

/// The commands of the observers take effect before the round goes on.
fn announce(world: &mut World, event: impl for<'a> Event<Trigger<'a>: Default>) {
    world.trigger(event);
    world.flush();
}
