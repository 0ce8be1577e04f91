//! Checks the promise of fair walls by a search that shares no code with the spawner. It knows
//! only what a player sees: when a wall appears in its lane, how long it is in the light, when it
//! covers one of the four stands, and when the spin turns round.

use std::collections::{BTreeSet, HashMap, HashSet};

use bevy::prelude::*;

use super::super::arena::Arena;
use crate::{
    Direction, Simulation,
    grid::Cell,
    round::{Controls, Eclipse, Extent, Spin, Start, Wall},
};

#[derive(Clone, Debug)]
pub struct Sighting {
    pub appears: u32,
    /// The tick and the side, clockwise from the top.
    pub covers: Vec<(u32, usize)>,
}

/// All that was seen of a round.
pub struct Watch {
    pub walls: Vec<Sighting>,
    pub reversals: Vec<u32>,
    /// The fewest ticks for which a wall could be seen in the lane that it came down.
    briefest: u32,
    tick_ms: u32,
    can_leap: bool,
}

/// Watches the walls of a round for `ms`, as a ghost whom they cannot harm.
pub fn watch(round: &mut Simulation, ms: u32) -> Vec<Sighting> {
    Watch::of(round, ms, |_, _| {}).walls
}

impl Watch {
    /// `meddle` may change the world after each tick.
    pub fn of(round: &mut Simulation, ms: u32, mut meddle: impl FnMut(&mut World, u32)) -> Self {
        let start = round.resource::<Start>();
        let (tick_ms, can_leap) =
            (start.tick_ms().unwrap(), start.controls() == Controls::TwoWayAndAcross);
        let stands = Direction::ALL.map(|side| round.resource::<Arena>().lane(side).stand);
        let mut walls = round.world().query_filtered::<(Entity, &Cell, &Extent), With<Wall>>();
        let (mut spins, mut eclipses) =
            (round.world().query::<&Spin>(), round.world().query::<&Eclipse>());
        let (mut seen, mut reversals, mut spin) = (HashMap::new(), Vec::new(), None);
        for tick in 1..=ms / tick_ms {
            round.tick();
            round.revive();
            meddle(round.world(), tick);
            let way = spins.iter(round.world()).map(|it| it.degrees_a_second).sum::<i32>();
            reversals.extend(spin.replace(way).is_some_and(|before| before != way).then_some(tick));
            let dark = eclipses.iter(round.world()).map(|it| it.0).sum::<u32>();
            for (wall, corner, extent) in walls.iter(round.world()) {
                let (lane, distance) = match extent.width > extent.height {
                    true => [0, 2].map(|it| (it, corner.y.abs_diff(stands[it].y))),
                    false => [1, 3].map(|it| (it, corner.x.abs_diff(stands[it].x))),
                }
                .into_iter()
                .min_by_key(|it| it.1)
                .unwrap();
                let fresh = || (Sighting { appears: tick, covers: vec![] }, lane, 0);
                let entry = seen.entry(wall).or_insert_with(fresh);
                if entry.1 != lane {
                    *entry = fresh();
                }
                entry.2 += u32::from(distance > dark);
                let covers =
                    |at: Cell| extent.contains(Cell::new(at.x - corner.x, at.y - corner.y));
                entry.0.covers.extend((0..4).filter(|&it| covers(stands[it])).map(|it| (tick, it)));
            }
        }
        let arrived = seen.values().filter(|it| !it.0.covers.is_empty());
        let briefest = arrived.map(|it| it.2).min().unwrap_or(u32::MAX);
        let mut walls = Vec::from_iter(seen.into_values().map(|it| it.0));
        walls.sort_by_key(|sighting| sighting.appears);
        Self { walls, reversals, briefest, tick_ms, can_leap }
    }

    /// The first way in which the promise was broken.
    pub fn fault(&self) -> Option<String> {
        let (reaction, gap) = (280_u32.div_ceil(self.tick_ms), 120_u32.div_ceil(self.tick_ms));
        // A reversal costs a player the time to react, and must not cost a life.
        let is_deadly = |&&tick: &&u32| {
            let known = self.walls.iter().filter(|wall| wall.appears <= tick);
            let covered =
                known.flat_map(|wall| wall.covers.iter().copied()).filter(|it| it.0 >= tick);
            let mut search = Search::new(covered.collect(), gap, self.can_leap);
            (0..4).any(|side| {
                search.survives(tick, side, 0) && !search.survives(tick, side, reaction)
            })
        };
        let unfair = first_unfair(&self.walls, self.tick_ms, self.can_leap);
        (unfair.map(|tick| format!("a wall on tick {tick}")))
            .or(self
                .reversals
                .iter()
                .find(is_deadly)
                .map(|tick| format!("a reversal on tick {tick}")))
            .or((self.briefest < reaction)
                .then(|| format!("a wall seen for {} ticks", self.briefest)))
    }
}

/// The tick of the first spawn that dooms a position which could be survived before it.
pub fn first_unfair_spawn(sightings: &[Sighting], tick_ms: u32) -> Option<u32> {
    first_unfair(sightings, tick_ms, false)
}

fn first_unfair(sightings: &[Sighting], tick_ms: u32, can_leap: bool) -> Option<u32> {
    let (reaction, gap) = (280_u32.div_ceil(tick_ms), 120_u32.div_ceil(tick_ms));
    let mut known = BTreeSet::new();
    sightings.chunk_by(|a, b| a.appears == b.appears).find_map(|spawn| {
        let noticed = spawn[0].appears + reaction;
        let new = spawn.iter().flat_map(|wall| wall.covers.iter().copied());
        let mut before = Search::new(known.split_off(&(noticed, 0)), gap, can_leap);
        known = before.covered.iter().copied().chain(new.clone()).collect();
        let mut after = Search::new(known.clone(), gap, can_leap);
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
    /// What a press can do, in quarter turns clockwise.
    pub turns: &'static [usize],
    doomed: HashSet<(u32, usize, u32)>,
}

impl Search {
    pub fn new(covered: BTreeSet<(u32, usize)>, gap: u32, can_leap: bool) -> Self {
        Self {
            covered,
            gap,
            turns: if can_leap { &[1, 3, 2] } else { &[1, 3] },
            doomed: HashSet::new(),
        }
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
                && self.turns.iter().map(|turn| (side + turn) % 4).any(|next| {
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
