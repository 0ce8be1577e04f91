//! Plays a ghost's recording beside the round, tick for tick. It has a world of its own, so it
//! cannot affect the round.

use std::cmp::Ordering;

use bevy::prelude::*;

use crate::{
    grid::Cell,
    round::{
        ActionLog, Field, Focus, Look, Outcome, Player, Readout, Ribbon, RoundBegan, RoundEnded,
        Score, Standing, Start,
    },
    shell::state::{Settle, Settled},
    simulation::Simulation,
};

const GHOST: Field = Field { id: "Ghost", label: "field-ghost" };

/// It exists while the round in play has a ghost.
#[derive(Resource)]
pub struct Ghost {
    round: Simulation,
    /// What there is to draw of it. Once its run has ended, there is nothing.
    pub ribbons: Vec<Ribbon>,
    pub pieces: Vec<(Cell, Look)>,
}

impl Ghost {
    /// How far ahead of it a player with `own` is. Two clocks would never differ, so a time is held
    /// against the ghost's last one.
    pub(super) fn readout(&self, own: Score, target: &Standing) -> Readout {
        if target.score.is_race {
            return Readout::unreported(GHOST, target.score.to_string()).personal();
        }
        let other = if own.is_time() { target } else { self.round.resource::<Standing>() }.score;
        let lead = match own.cmp(&other) {
            Ordering::Less if own.is_time() => {
                let to_go = Field { label: "field-to-go", ..GHOST };
                return Readout::unreported(to_go, own.short_of(other).to_string()).personal();
            }
            Ordering::Less => format!("−{}", own.short_of(other)),
            Ordering::Equal => "±0".to_owned(),
            Ordering::Greater => format!("+{}", other.short_of(own)),
        };
        Readout::unreported(GHOST, lead).personal()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(raise);
    app.add_observer(|_: On<RoundEnded>, mut commands: Commands| {
        commands.remove_resource::<Ghost>()
    });
    app.add_systems(Settled, keep_up.run_if(resource_exists::<Ghost>).before(Settle::Measure));
}

fn raise(_: On<RoundBegan>, start: Res<Start>, mut commands: Commands) {
    if start.ghost.is_some() {
        let round = Simulation::of(Start { ghost: None, ..start.clone() });
        commands.insert_resource(Ghost { round, ribbons: Vec::new(), pieces: Vec::new() });
    }
}

fn keep_up(mut ghost: ResMut<Ghost>, start: Res<Start>, log: Res<ActionLog>) {
    let (Some(script), Ghost { round, ribbons, pieces }) = (&start.ghost, &mut *ghost) else {
        return;
    };
    round.follow(script, log.ticks);
    let is_running = round.outcome() == Outcome::Unfinished && log.ticks <= script.ticks;
    let world = round.world();
    *ribbons = world
        .query_filtered::<&Ribbon, With<Focus>>()
        .iter(world)
        .filter(|_| is_running)
        .cloned()
        .collect();
    let mut players = world.query_filtered::<(&Cell, &Look), With<Player>>();
    *pieces =
        players.iter(world).filter(|_| is_running).map(|(&cell, &look)| (cell, look)).collect();
}
