//! Has maps dealt off this thread, each before it is wanted, and finds a par for levels with none.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Entrance, enter, is_under_way, leave};
use crate::{
    puzzle::{
        Puzzle,
        generator::Tier,
        task::{Reply, Task},
    },
    request::fresh_seed,
    round::{Outcome, Start},
    shell::{
        Phase,
        awake::Awake,
        notices::Notices,
        state,
        thinking::{Lane, Thinking},
    },
};

#[derive(Resource, Default)]
struct Dealer {
    ready: HashMap<Tier, (u64, Puzzle)>,
    ordered: Option<(Tier, u64)>,
}

/// The round whose map the player is waiting for.
#[derive(Resource)]
pub struct Dealing {
    pub start: Start,
    entrance: Entrance,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().add_systems(Update, receive.before(Phase::Tick));
}

/// A fresh seed for a round like `start`: the one whose map is ready or on its way, if any is.
pub(super) fn next_seed(world: &World, start: &Start) -> u64 {
    let (dealer, tier) = (world.resource::<Dealer>(), start.mode.tier);
    let ordered = dealer.ordered.filter(|ordered| Some(ordered.0) == tier).map(|ordered| ordered.1);
    let ready = tier.and_then(|tier| dealer.ready.get(&tier)).map(|ready| ready.0);
    ready.or(ordered).unwrap_or_else(fresh_seed)
}

/// `start` with its map. If that is not ready, the round is entered again once it is.
pub(super) fn supply(world: &mut World, mut start: Start, entrance: Entrance) -> Option<Start> {
    let Some(tier) = start.mode.tier.filter(|_| start.puzzle.is_none()) else { return Some(start) };
    let ready = world.resource_mut::<Dealer>().ready.remove(&tier);
    start.puzzle = ready.filter(|ready| ready.0 == start.seed).map(|ready| ready.1);
    if start.puzzle.is_some() {
        return Some(start);
    }
    order(world, tier, start.seed);
    world.insert_resource(Dealing { start, entrance });
    None
}

pub(super) fn look_ahead(world: &mut World) {
    let start = world.resource::<Start>();
    if let Some(tier) = start.mode.tier {
        if start.is_endless() && !world.resource::<Dealer>().ready.contains_key(&tier) {
            order(world, tier, next_seed(world, start));
        }
    } else if let Some(Puzzle { level, par: None }) = start.puzzle.clone() {
        world.resource_mut::<Dealer>().ordered = None;
        world.resource_mut::<Thinking>().ask(Lane::Board, Task::FindPar(level));
    }
}

fn order(world: &mut World, tier: Tier, seed: u64) {
    if world.resource_mut::<Dealer>().ordered.replace((tier, seed)) != Some((tier, seed)) {
        world.resource_mut::<Thinking>().ask(Lane::Board, Task::Deal(tier, seed));
    }
}

fn receive(world: &mut World) {
    let Some(reply) = world.resource_mut::<Thinking>().take(Lane::Board) else { return };
    match (world.resource_mut::<Dealer>().ordered.take(), reply) {
        (Some((tier, seed)), Reply::Puzzle(map)) => take_map(world, tier, seed, map),
        (Some(_), _) if world.contains_resource::<Dealing>() => {
            leave(world);
            let advice = "No map could be made. Check the connection, and try again.";
            world.resource_mut::<Notices>().echo(advice);
            show(world);
        }
        (None, Reply::Puzzle(puzzle)) => take_par(world, puzzle),
        _ => {}
    }
}

fn take_map(world: &mut World, tier: Tier, seed: u64, map: Puzzle) {
    world.resource_mut::<Dealer>().ready.insert(tier, (seed, map));
    if let Some(Dealing { start, entrance }) = world.remove_resource() {
        enter(world, start, entrance);
        show(world);
    }
}

fn take_par(world: &mut World, found: Puzzle) {
    let is_wanted = world.run_system_cached(is_under_way).unwrap_or(false)
        && *world.resource::<Outcome>() == Outcome::Unfinished;
    let Some(mut start) = world.get_resource_mut::<Start>().filter(|_| is_wanted) else { return };
    // A changed start would be taken for a new round.
    let puzzle = start.bypass_change_detection().puzzle.as_mut();
    if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.level == found.level) {
        puzzle.par = puzzle.par.or(found.par);
        show(world);
    }
}

fn show(world: &mut World) {
    state::settle(world);
    world.resource_mut::<Awake>().keep();
}
