//! Gives out fresh seeds, and orders each map before it is wanted. Whoever knows how to make a
//! game's maps answers [`MapWanted`] with [`MapMade`].

use std::ptr;

use bevy::prelude::*;

use crate::{
    dice::Dice,
    request::SEED_LIMIT,
    round::{Board, Start, Supply},
};

/// Asks for the map of this start. It replaces any earlier order.
#[derive(Event)]
pub struct MapWanted(pub Start);

/// The answer to the latest order. `None` if no map could be made.
#[derive(Event)]
pub struct MapMade(pub Option<Board>);

/// Follows [`MapMade`], once the dealer has the map or knows that it will get none.
#[derive(Event)]
pub(super) struct Dealt {
    pub has_map: bool,
}

#[derive(Resource)]
pub struct Dealer {
    dice: Dice,
    /// Starts that have their maps: one for each mode, at most.
    ready: Vec<Start>,
    ordered: Option<Start>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

fn receive(made: On<MapMade>, mut dealer: ResMut<Dealer>, mut commands: Commands) {
    let Some(ordered) = dealer.ordered.take() else { return };
    if made.0.is_some() {
        dealer.take_ready(&ordered);
        dealer.ready.push(Start { board: made.0.clone(), ..ordered });
    }
    commands.trigger(Dealt { has_map: made.0.is_some() });
}

fn is_same_mode(one: &Start, other: &Start) -> bool {
    ptr::eq(one.mode, other.mode)
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), ready: Vec::new(), ordered: None }
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.dice.below(SEED_LIMIT).into()
    }

    /// A round like `start` on a fresh seed: the one whose map is ready or on its way, if any is.
    pub(super) fn next_round(&mut self, start: &Start) -> Start {
        let coming = self.ready.iter().chain(&self.ordered).find(|it| is_same_mode(it, start));
        start.with_seed(coming.map(|it| it.seed).unwrap_or_else(|| self.fresh_seed()))
    }

    /// The map of `start` if it is ready. If not, it is ordered.
    pub(super) fn map_of(&mut self, start: &Start, commands: &mut Commands) -> Option<Board> {
        let ready = self.take_ready(start).filter(|ready| ready.seed == start.seed);
        if ready.is_none() {
            self.order(start.clone(), commands);
        }
        ready?.board
    }

    /// Orders the map of the round that will follow `start`.
    pub(super) fn look_ahead(&mut self, start: &Start, commands: &mut Commands) {
        let is_ready = self.ready.iter().any(|ready| is_same_mode(ready, start));
        if matches!(start.mode.supply, Supply::Maps) && start.is_endless() && !is_ready {
            let next = self.next_round(start);
            self.order(next, commands);
        }
    }

    fn take_ready(&mut self, like: &Start) -> Option<Start> {
        self.ready.extract_if(.., |ready| is_same_mode(ready, like)).next()
    }

    fn order(&mut self, start: Start, commands: &mut Commands) {
        let earlier = self.ordered.replace(start.clone());
        if !earlier.is_some_and(|it| is_same_mode(&it, &start) && it.seed == start.seed) {
            commands.trigger(MapWanted(start));
        }
    }
}
