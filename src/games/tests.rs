//! What holds for every mode of every game.

use std::collections::BTreeSet;

use bevy::{ecs::resource::IsResource, prelude::*};

use super::{STAGE_GAME, all};
use crate::{
    Action, Direction, Outcome, Simulation,
    built_in::BUILT_IN,
    dice::Dice,
    round::{
        self, Game, Look, Mode, Ribbon, RoundBegan, RoundDecided, RoundEnded, Start, Supply, Tunnel,
    },
    stages::Stages,
};

/// A Sokoban gets a board so small that random moves put every piece on a goal.
fn start(game: &'static Game, mode: &'static Mode, seed: u64) -> Start {
    let stage = Stages::single("Test", None, "#######\n#.@$ .#\n# $   #\n#######").get(1).unwrap();
    match mode.supply {
        Supply::Seeds => {
            Start { seats: *mode.abilities.seats.end(), ..Start::new(game, mode, seed) }
        }
        Supply::Maps => Start { board: Some(stage.1), ..Start::new(game, mode, seed) },
        Supply::Stages(_) if mode.journey.is_some() => {
            let stages = Stages::built_in_journey(mode);
            Start::new(game, mode, seed)
                .with_stage(stages.get(1 + seed as usize % stages.count()).unwrap())
        }
        Supply::Stages(_) => Start::new(game, mode, seed).with_stage(stage),
    }
}

/// Plays each mode at random and each stage by its route, and shows `look` the round after every move.
fn play_every_mode(game: &'static Game, mut look: impl FnMut(&mut Simulation)) -> Simulation {
    let (mut round, mut dice) = (Simulation::of(start(game, &game.modes[0], 0)), Dice::new(1));
    for (mode, seed) in game.modes.iter().flat_map(|mode| (0..20).map(move |seed| (mode, seed))) {
        round.begin(start(game, mode, seed));
        for _ in 0..60 {
            for seat in round.resource::<Start>().seats() {
                round.act_as(seat, Action::Move(dice.pick(&Direction::ALL).unwrap()));
            }
            round.tick();
            look(&mut round);
        }
    }
    for mode in game.modes {
        let stages = Stages::built_in_journey(mode);
        for (index, route) in (0..stages.count()).filter_map(|it| Some((it, stages.route(it + 1)?)))
        {
            round.begin(start(game, mode, index as u64));
            look(&mut round);
            round.follow(route, route.ticks);
            look(&mut round);
        }
    }
    round
}

fn sprites_in_use(round: &mut Simulation) -> Vec<&'static str> {
    round.status();
    let world = round.world();
    let mut names = Vec::from_iter(world.query::<&Look>().iter(world).map(|look| look.sprite));
    names.extend(world.query::<&Ribbon>().iter(world).map(|ribbon| ribbon.face.sprite));
    names.extend(world.query::<&Tunnel>().iter(world).flat_map(|it| [it.lane, it.wall]));
    names
}

const CHOSEN_BY_THE_SHELL: [&str; 3] = ["player_cheer", "star", "no_star"];

/// The other way round too, for a sprite that is never seen may be one whose use is misspelt.
#[test]
fn a_game_uses_exactly_the_sprites_that_it_declares_and_each_has_a_file() {
    for game in all() {
        let mut used = BTreeSet::new();
        play_every_mode(game, |round| used.extend(sprites_in_use(round)));
        let declared = BTreeSet::from_iter(game.sprites.iter().map(|sprite| sprite.name));
        let is_by_facing = |name: &str| {
            Direction::ALL.iter().any(|way| name.ends_with(&format!("_{}", way.name())))
        };
        used.retain(|it| !is_by_facing(it));
        let is_a_look = |name: &&str| !is_by_facing(name) && !CHOSEN_BY_THE_SHELL.contains(name);
        assert_eq!(used, declared.iter().copied().filter(is_a_look).collect());

        let endings = game
            .modes
            .iter()
            .filter_map(|mode| match mode.supply {
                Supply::Stages(ending) => Some([&ending.picture, &ending.chapter_picture]),
                _ => None,
            })
            .flatten();
        let pictures =
            endings.chain(game.modes.iter().flat_map(|it| &it.picture)).chain([&game.picture]);
        for rows in pictures.clone().flat_map(|picture| picture.frames) {
            assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{rows:?}");
        }
        let legends = pictures.flat_map(|picture| picture.legend);
        let plains = game.sprites.iter().filter_map(|sprite| sprite.plain);
        for name in
            legends.map(|it| it.1.sprite).chain(game.cast.iter().map(|it| it.0)).chain(plains)
        {
            assert!(declared.contains(name), "{} has no sprite `{name}`", game.id);
        }
        for name in declared.into_iter().filter(|it| !it.starts_with("player_on_goal_")) {
            let file = format!("/{}/{name}.png", game.art);
            assert!(BUILT_IN.keys().any(|path| path.ends_with(&file)), "no theme has {file}");
        }
    }
}

#[test]
fn a_round_that_has_ended_leaves_no_entity_behind() {
    for game in all() {
        let mut round = play_every_mode(game, |_| {});
        let world = round.world();
        round::end(world);
        let left = world.query_filtered::<(), Without<IsResource>>().iter(world).count();
        assert_eq!(left, 0, "{} spawns something without `BoardCommands`", game.id);
    }
}

#[test]
#[should_panic(expected = "lacks its variant")]
fn a_mode_that_the_rules_do_not_know_is_not_played_as_another() {
    static UNKNOWN: Mode = Mode::new("spiral", "", "").paced([100; 3]);
    Simulation::of(Start::new(super::find_game("snake").unwrap(), &UNKNOWN, 0));
}

#[test]
fn a_round_begins_is_decided_once_and_ends_before_the_next_begins() {
    #[derive(Resource, Default)]
    struct Heard(Vec<&'static str>);

    let stage = || Stages::single("Test", None, "#@$.#").get(1).unwrap();
    let mut round = Simulation::of_stage(stage());
    let world = round.world();
    world.init_resource::<Heard>();
    world.add_observer(|_: On<RoundBegan>, mut it: ResMut<Heard>| it.0.push("began"));
    world.add_observer(|_: On<RoundDecided>, mut it: ResMut<Heard>| it.0.push("decided"));
    world.add_observer(|_: On<RoundEnded>, mut it: ResMut<Heard>| it.0.push("ended"));
    round.play("lrr");
    assert_eq!(round.outcome(), Outcome::Won);
    round.begin(Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage(stage()));
    (0..2).for_each(|_| round::end(round.world()));
    assert_eq!(round.resource::<Heard>().0, ["decided", "ended", "began", "ended"]);
}
