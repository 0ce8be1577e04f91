//! Bombs: Sokoban on a new random map every time.

use bevy::prelude::*;

use super::sokoban::{self, Bomb, Effort, Goal};
use crate::{
    grid::Cell,
    phrase::{Phrase, phrase},
    puzzle::generator::Tier,
    round::{
        CellIndex, Controls, Field, Game, Grade, Mode, Outcome, Picture, Readout, Readouts, Report,
        Role, Score, Standing, Supply,
    },
};

const ID: &str = "bombs";

const BOMBS: Field = Field { id: "Bombs", label: "field-bombs" };
const STEPS: Field = Field { id: "Steps", label: "field-steps" };
const SCORE: Field = Field { id: "Score", label: "field-score" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Bombs",
    title: "bombs-title",
    rules: 1,
    pitch: "bombs-pitch",
    help: &["bombs-help-aim", "bombs-help-rules"],
    cast: &[
        ("player", "bombs-player"),
        ("box", "bombs-box"),
        ("goal", "bombs-goal"),
        ("box_on_goal", "bombs-placed"),
    ],
    banner: None,
    accent: [0xff, 0x9f, 0x43],
    modes: &[
        mode("classic", "bombs-classic", "bombs-classic-pitch", &Tier::Classic)
            .pictured(picture(&[&["  $   .", " .  $  ", "  @   $", "$   .  ", "  .    "]])),
        mode("easy", "bombs-easy", "bombs-easy-pitch", &Tier::Easy)
            .pictured(picture(&[&["~#####~", "~#  .#~", "~#@$ #~", "~#   #~", "~#####~"]]))
            .for_newcomers(),
        mode("medium", "bombs-medium", "bombs-medium-pitch", &Tier::Medium)
            .pictured(picture(&[&["#######", "#.  $ #", "#.$#@ #", "#    ##", "######~"]])),
        mode("hard", "bombs-hard", "bombs-hard-pitch", &Tier::Hard)
            .pictured(picture(&[&["#######", "#.$ $.#", "# *#$@#", "#. $ .#", "#######"]])),
        mode("daily", "bombs-daily", "bombs-daily-pitch", &Tier::Medium)
            .pictured(picture(&[&["~#####~", "##* *##", "#. @$ #", "##* *##", "~#####~"]]))
            .daily(),
    ],
    board_format: Some(sokoban::FORMAT),
    remark: Some(count_bombs),
    controls: Controls::FourWay,
    sprites: sokoban::SPRITES,
    art: ID,
    takes_skins: true,
    first_theme: "glyph",
    music: Some(sokoban::MUSIC),
    picture: picture(&[
        &["#######", "#   $.#", "#@$ . #", "# *   #", "#######"],
        &["#######", "#   $.#", "# r$. #", "# *   #", "#######"],
        &["#######", "#   $.#", "#  r* #", "# *   #", "#######"],
        &["#######", "#  u$.#", "#   * #", "# *   #", "#######"],
        &["#######", "#   r*#", "#   * #", "# *   #", "#######"],
        &["#######", "#   !*#", "#   * #", "# *   #", "#######"],
    ]),
    plugin,
};

const fn picture(frames: &'static [&'static [&'static str]]) -> Picture {
    Picture { frames, legend: sokoban::LEGEND }
}

const fn mode(
    id: &'static str,
    title: &'static str,
    pitch: &'static str,
    tier: &'static Tier,
) -> Mode {
    Mode::new(id, title, pitch).of_variant(tier).supplied_by(Supply::Maps).with(sokoban::ABILITIES)
}

fn count_bombs(grade: &Grade) -> Phrase {
    phrase!("count-bombs", count = Effort::from(grade).boxes)
}

fn plugin(app: &mut App) {
    sokoban::add_rules(app, ID);
    app.add_systems(Report(ID), sokoban::effort.pipe(report).pipe(sokoban::report_effort));
}

fn report(
    In(effort): In<Effort>,
    bombs: Query<&Cell, With<Bomb>>,
    (goals, outcome): (Res<CellIndex<Goal>>, Res<Outcome>),
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) -> Effort {
    let placed = bombs.iter().filter(|&&cell| goals.has(cell)).count();
    readouts.push(Readout::new(BOMBS, format!("{placed}/{}", effort.boxes)));
    readouts.push(Readout::new(STEPS, effort.moves));
    if *outcome == Outcome::Won {
        standing.score = score(effort.boxes.into(), effort.moves.into());
        readouts.push(Readout::new(SCORE, standing.score).with_role(Role::Result));
    }
    effort
}

/// Bombs × 500 / steps, rounded to three decimals.
fn score(bombs: u64, steps: u64) -> Score {
    Score::thousandths((bombs * 500_000 + steps / 2) / steps.max(1))
}

#[cfg(test)]
mod tests {
    use super::{sokoban::History, *};
    use crate::{
        Action, Simulation,
        puzzle::{
            Level, Puzzle,
            generator::{self, open_field},
            moves,
            push::Step,
        },
        round::Start,
    };

    fn classic(seed: u64) -> Start {
        Start::new(&GAME, &GAME.modes[0], seed)
    }

    fn win_maps(count: u64, deal: impl Fn(u64) -> (Level, Vec<Step>)) {
        let mut round = Simulation::of(classic(0));
        for seed in 0..count {
            let (level, solution) = deal(seed);
            round.begin(Start { board: Some(Puzzle { level, par: None }.into()), ..classic(seed) });
            solution.iter().for_each(|step| round.act(Action::Move(step.direction)));
            assert_eq!(round.outcome(), Outcome::Won, "seed {seed}");
            assert_eq!(round.resource::<History>().steps(), solution, "seed {seed}");
        }
    }

    #[test]
    fn the_score_is_rounded_to_three_decimals() {
        assert_eq!(score(8, 190).to_string(), "21.053");
        assert_eq!(score(1, 500).to_string(), "1.000");
    }

    #[test]
    fn maps_of_every_tier_are_won_by_their_solutions() {
        win_maps(1_000, open_field::deal);
        for (tier, count) in
            [(Tier::Classic, 20), (Tier::Easy, 60), (Tier::Medium, 10), (Tier::Hard, 3)]
        {
            win_maps(count, |seed| generator::deal(tier, seed));
        }
    }

    #[test]
    #[ignore = "a long sweep: scripts/sweep runs it"]
    fn thousands_of_maps_are_won_by_their_solutions() {
        win_maps(10_000, open_field::deal);
        for (tier, count) in [(Tier::Easy, 1_000), (Tier::Medium, 200), (Tier::Hard, 100)] {
            win_maps(count, |seed| generator::deal(tier, seed));
        }
    }

    #[test]
    fn a_win_at_par_earns_three_stars_and_a_new_map_counts_from_nothing() {
        let mut round = Simulation::of(classic(7));
        let solution = generator::deal(Tier::Classic, 7).1;
        let (steps, par) = (solution.len() as u64, moves::count_pushes(&solution));
        round.play(&moves::write(&solution));
        let figures =
            format!("Steps {steps} | Score {} | Pushes {par} | Par {par}", score(8, steps));
        assert_eq!(
            round.status(),
            format!("Bombs | won | Bombs 8/8 | {figures} | Stars 3 | Seed 7")
        );
        round.begin(classic(8));
        assert!(
            round.status().starts_with("Bombs | playing | Bombs 0/8 | Steps 0 | Pushes 0 | Par ")
        );
    }
}
