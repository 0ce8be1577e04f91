//! The Sokoban rules, which Bombs and Bamboo Poop share.

mod format;
mod history;
mod push;
mod reader;
mod report;
mod steps;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

pub use format::{FORMAT, level_of, scene_of, with_map};
pub use history::History;
pub use reader::BoardReader;
pub use report::{Effort, effort, report_effort};
pub use steps::{as_one_move, push_by_push, shown, steps_of};

use crate::{
    grid::{Cell, Direction},
    round::{
        Abilities, Act, BoardCommands, BoardSize, CellIndex, Layer, Look, Music, Outcome, Player,
        Seat, SeatOutcomes, Setup, Slides, SpriteSpec, Start, Wall,
    },
};

pub const ABILITIES: Abilities = Abilities {
    seats: 1..=1,
    contest: None,
    undo: true,
    hints: true,
    copying: true,
    pointing: Some(["help-click", "help-tap"]),
    shortening: Some(["shorten-pushes", "shorten-steps"]),
    narration: true,
    workshop: true,
};

pub const SPRITES: &[SpriteSpec] = &[
    SpriteSpec::FLOOR,
    SpriteSpec::WALL,
    SpriteSpec::plain("goal").lit(0.5),
    SpriteSpec::plain("box").lit(1.0),
    SpriteSpec::plain("player").lit(1.0),
    SpriteSpec::variant("box_on_goal", "box").covering_mark().lit(1.0),
    player("player_on_goal").covering_mark(),
    player("player_up"),
    player("player_down"),
    player("player_left"),
    player("player_right"),
    player("player_on_goal_up").covering_mark(),
    player("player_on_goal_down").covering_mark(),
    player("player_on_goal_left").covering_mark(),
    player("player_on_goal_right").covering_mark(),
    player("player_walk_up"),
    player("player_walk_down"),
    player("player_walk_left"),
    player("player_walk_right"),
    player("player_push_up"),
    player("player_push_down"),
    player("player_push_left"),
    player("player_push_right"),
    player("player_cheer"),
    SpriteSpec::plain("star"),
    SpriteSpec::plain("no_star"),
];

const fn player(variant: &'static str) -> SpriteSpec {
    SpriteSpec::variant(variant, "player").lit(1.0)
}

pub const MUSIC: Music = Music { tracks: ["puzzle"; 3], ticks_per_beat: None };

/// For pictures: the standard board characters, and `lurd` for a player who faces that way.
pub const LEGEND: &[(char, Look)] = &[
    ('#', Look::of("wall")),
    ('.', Look::of("goal")),
    ('$', Look::of("box")),
    ('*', Look::of("box_on_goal")),
    ('@', Look::of("player")),
    ('+', Look::of("goal")),
    ('+', Look::of("player")),
    ('l', Look::of("player").facing(Direction::Left)),
    ('u', Look::of("player").facing(Direction::Up)),
    ('r', Look::of("player").facing(Direction::Right)),
    ('d', Look::of("player").facing(Direction::Down)),
    ('!', Look::of("player_cheer")),
];

/// Whatever is pushed: a bomb in Bombs, a poop in Bamboo Poop.
#[derive(Component)]
pub struct Bomb;

#[derive(Component)]
pub struct Goal;

/// Makes `game` a Sokoban, played on the board of its [`Start`].
pub fn add_rules(app: &mut App, game: &'static str) {
    let setup = (spawn_level, show_goals_under_pieces, check_solved);
    app.add_systems(Setup(game), setup.chain());
    let step = push::resolve.pipe(history::follow).pipe(push::move_pieces);
    let act = (step, face_last_step, show_goals_under_pieces, check_solved);
    app.add_systems(Act(game), act.chain());
}

fn spawn_level(start: Res<Start>, mut commands: BoardCommands) {
    let level = level_of(&start.board.as_ref().expect("a Sokoban starts with a board").text);
    let size = level.size();
    let floor = level.floor();
    let mut walls = CellIndex::<Wall>::new(size);
    let mut goals = CellIndex::<Goal>::new(size);
    let mut bombs = CellIndex::<Bomb>::new(size);
    for cell in size.cells() {
        if level.walls[cell] {
            walls.insert(cell, commands.spawn((Wall, cell, Look::of("wall"))).id());
        }
        if level.walls[cell] || floor[cell] {
            commands.spawn((cell, Look::of("floor"), Layer::Floor));
        }
    }
    for &cell in &level.goals {
        goals.insert(cell, commands.spawn((Goal, cell, Look::of("goal"), Layer::Mark)).id());
    }
    for &cell in &level.boxes {
        bombs.insert(cell, commands.spawn((Bomb, Slides, cell, Look::of("box"))).id());
    }
    commands.spawn((Player, Slides, level.player, Look::of("player")));
    commands.insert_resource(walls);
    commands.insert_resource(goals);
    commands.insert_resource(bombs);
    commands.insert_resource(BoardSize(size));
    commands.insert_resource(History::default());
}

fn face_last_step(mut player: Single<&mut Look, With<Player>>, history: Res<History>) {
    player.facing = history.steps().last().map(|step| step.direction);
}

type MovedPiece = (Or<(With<Player>, With<Bomb>)>, Changed<Cell>);

fn show_goals_under_pieces(
    mut pieces: Query<(&Cell, &mut Look, Has<Player>), MovedPiece>,
    goals: Res<CellIndex<Goal>>,
) {
    for (&cell, mut look, is_player) in &mut pieces {
        look.sprite = match (is_player, goals.has(cell)) {
            (true, true) => "player_on_goal",
            (true, false) => "player",
            (false, true) => "box_on_goal",
            (false, false) => "box",
        };
    }
}

fn check_solved(
    bombs: Query<&Cell, With<Bomb>>,
    goals: Res<CellIndex<Goal>>,
    mut outcomes: ResMut<SeatOutcomes>,
) {
    if bombs.iter().all(|&cell| goals.has(cell)) {
        outcomes[Seat::FIRST] = Outcome::Won;
    }
}
