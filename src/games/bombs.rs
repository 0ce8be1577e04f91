//! Bombs: Sokoban on a new random map every time.

use bevy::prelude::*;

use super::sokoban::{self, Bomb, Goal, History};
use crate::{
    grid::Cell,
    puzzle::open_field,
    round::{
        CellIndex, Controls, Game, Mode, Outcome, Picture, Readout, Readouts, Report, Start, Supply,
    },
};

const ID: &str = "bombs";

pub static GAME: Game = Game {
    id: ID,
    title: "Bombs",
    pitch: "Push every bomb onto a goal. A new map each time.",
    help: &[
        "Push every bomb onto a goal. You push one at a time, and can never pull.",
        "Every map can be solved. The score is bombs × 500 / steps, so plan a short route.",
    ],
    cast: &[("player", "You"), ("box", "Bomb"), ("goal", "Goal"), ("box_on_goal", "Placed")],
    banner: None,
    accent: [0xff, 0x9f, 0x43],
    modes: &[Mode::new("classic", "Classic", "An open field of up to eight bombs")],
    supply: Supply::Seeds("New map"),
    data: None,
    controls: Controls::FourWay,
    sprites: sokoban::SPRITES,
    first_theme: "glyph",
    music: Some(sokoban::MUSIC),
    picture: Picture {
        rows: ["#######", "# . $ #", "#@$ . #", "#   * #", "#######"],
        legend: sokoban::LEGEND,
    },
    plugin,
};

fn plugin(app: &mut App) {
    sokoban::add_rules(app, ID, |start: Res<Start>| open_field::deal(start.seed).0);
    app.add_systems(Report(ID), (report, sokoban::report_hints).chain());
}

fn report(
    bombs: Query<&Cell, With<Bomb>>,
    goals: Res<CellIndex<Goal>>,
    history: Res<History>,
    outcome: Res<Outcome>,
    mut readouts: ResMut<Readouts>,
) {
    let count = bombs.iter().len();
    let placed = bombs.iter().filter(|&&cell| goals.has(cell)).count();
    let steps = history.steps().len();
    readouts.push(Readout::new("Bombs", format!("{placed}/{count}")));
    readouts.push(Readout::new("Steps", steps));
    if *outcome == Outcome::Won {
        readouts.push(Readout::new("Score", score(count, steps)));
    }
}

/// Bombs × 500 / steps, rounded to three decimals.
fn score(bombs: usize, steps: usize) -> String {
    let thousandths = (bombs * 500_000 + steps / 2) / steps.max(1);
    format!("{}.{:03}", thousandths / 1000, thousandths % 1000)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Simulation, puzzle::moves};

    #[test]
    fn the_score_is_rounded_to_three_decimals() {
        assert_eq!(score(8, 190), "21.053");
        assert_eq!(score(1, 500), "1.000");
    }

    #[test]
    fn a_thousand_maps_are_won_by_their_solutions() {
        win_maps(1_000);
    }

    #[test]
    #[ignore = "a long sweep: scripts/sweep runs it"]
    fn ten_thousand_maps_are_won_by_their_solutions() {
        win_maps(10_000);
    }

    fn win_maps(count: u64) {
        let mut round = Simulation::of(Start::new(&GAME, 0));
        for seed in 0..count {
            round.begin(Start::new(&GAME, seed));
            let (_, solution) = open_field::deal(seed);
            solution.iter().for_each(|step| round.act(Action::Move(step.direction)));
            assert_eq!(round.outcome(), Outcome::Won, "seed {seed}");
            assert_eq!(round.resource::<History>().steps(), solution, "seed {seed}");
        }
    }

    #[test]
    fn a_new_map_starts_counting_from_nothing() {
        let mut round = Simulation::of(Start::new(&GAME, 7));
        round.play(&moves::write(&open_field::deal(7).1));
        assert_eq!(round.status(), "Bombs | won | Bombs 8/8 | Steps 81 | Score 49.383 | Seed 7");
        round.begin(Start::new(&GAME, 8));
        assert_eq!(round.status(), "Bombs | playing | Bombs 0/8 | Steps 0 | Seed 8");
    }
}
