//! Checks the promise of fair walls by a search that shares no code with the spawner. It knows
//! only what a player sees: when a wall appears, and when it covers one of the four stands.

use std::collections::{BTreeSet, HashMap, HashSet};

use bevy::prelude::*;

use super::super::arena::Arena;
use crate::{
    Direction, Simulation,
    grid::Cell,
    round::{Extent, Start, Wall},
};

#[derive(Clone, Debug)]
pub struct Sighting {
    pub appears: u32,
    /// The tick and the side, clockwise from the top.
    pub covers: Vec<(u32, usize)>,
}

/// Watches the walls of a round for `ms`, as a ghost whom they cannot harm.
pub fn watch(round: &mut Simulation, ms: u32) -> Vec<Sighting> {
    let ticks = ms / round.resource::<Start>().tick_ms().unwrap();
    let stands = Direction::ALL.map(|side| round.resource::<Arena>().lane(side).stand);
    let mut walls = round.world().query_filtered::<(Entity, &Cell, &Extent), With<Wall>>();
    let mut sightings = HashMap::new();
    for tick in 1..=ticks {
        round.tick();
        round.revive();
        for (wall, corner, extent) in walls.iter(round.world()) {
            let sighting =
                sightings.entry(wall).or_insert(Sighting { appears: tick, covers: vec![] });
            let covers = |at: Cell| extent.contains(Cell::new(at.x - corner.x, at.y - corner.y));
            sighting.covers.extend((0..4).filter(|&it| covers(stands[it])).map(|it| (tick, it)));
        }
    }
    let mut sightings: Vec<_> = sightings.into_values().collect();
    sightings.sort_by_key(|sighting| sighting.appears);
    sightings
}

/// The tick of the first spawn that dooms a position which could be survived before it.
pub fn first_unfair_spawn(sightings: &[Sighting], tick_ms: u32) -> Option<u32> {
    let (reaction, gap) = (280_u32.div_ceil(tick_ms), 120_u32.div_ceil(tick_ms));
    let mut known = BTreeSet::new();
    sightings.chunk_by(|a, b| a.appears == b.appears).find_map(|spawn| {
        let noticed = spawn[0].appears + reaction;
        let new = spawn.iter().flat_map(|wall| wall.covers.iter().copied());
        let mut before = Search::new(known.split_off(&(noticed, 0)), gap);
        known = before.covered.iter().copied().chain(new.clone()).collect();
        let mut after = Search::new(known.clone(), gap);
        let hits_unseen = new.clone().any(|(tick, _)| tick <= noticed);
        let dooms = (0..4).any(|side| {
            (0..gap).any(|wait| {
                !after.survives(noticed, side, wait) && before.survives(noticed, side, wait)
            })
        });
        (hits_unseen || dooms).then_some(spawn[0].appears)
    })
}

pub struct Search {
    pub covered: BTreeSet<(u32, usize)>,
    gap: u32,
    doomed: HashSet<(u32, usize, u32)>,
}

impl Search {
    pub fn new(covered: BTreeSet<(u32, usize)>, gap: u32) -> Self {
        Self { covered, gap, doomed: HashSet::new() }
    }

    /// Whether a player on `side` after `tick`, who cannot press for `wait` ticks, can live on.
    pub fn survives(&mut self, tick: u32, side: usize, wait: u32) -> bool {
        if self.covered.last().is_none_or(|&(last, _)| tick > last) {
            return true;
        }
        if self.covered.contains(&(tick, side)) || self.doomed.contains(&(tick, side, wait)) {
            return false;
        }
        let lives = self.survives(tick + 1, side, wait.saturating_sub(1))
            || wait == 0
                && [(side + 1) % 4, (side + 3) % 4].into_iter().any(|next| {
                    !self.covered.contains(&(tick, next))
                        && self.survives(tick + 1, next, self.gap - 1)
                });
        if !lives {
            self.doomed.insert((tick, side, wait));
        }
        lives
    }
}

fn wall(appears: u32, arrives: u32, side: usize) -> Sighting {
    Sighting { appears, covers: vec![(arrives, side)] }
}

#[test]
fn it_rejects_a_closed_ring() {
    let ring = [wall(1, 50, 0), wall(2, 50, 1), wall(3, 50, 2), wall(4, 50, 3)];
    assert_eq!(first_unfair_spawn(&ring[..3], 40), None);
    assert_eq!(first_unfair_spawn(&ring, 40), Some(4));
}

#[test]
fn it_rejects_a_gap_that_moves_faster_than_fingers() {
    let gap_at_top = [wall(1, 50, 1), wall(1, 50, 2), wall(1, 50, 3)];
    let then_at_bottom = |tick| [wall(9, tick, 0), wall(9, tick, 1), wall(9, tick, 3)];
    assert_eq!(first_unfair_spawn(&[gap_at_top.clone(), then_at_bottom(54)].concat(), 40), Some(9));
    assert_eq!(first_unfair_spawn(&[gap_at_top, then_at_bottom(55)].concat(), 40), None);
}

#[test]
fn it_rejects_a_wall_that_comes_before_anyone_could_react() {
    assert_eq!(first_unfair_spawn(&[wall(1, 8, 0)], 40), Some(1));
}
