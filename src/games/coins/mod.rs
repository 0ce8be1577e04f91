//! Coins, the example that `docs/adding-a-game.md` walks through: collect coins for twenty seconds.

#[cfg(test)]
mod tests;
mod undo;

use bevy::prelude::*;

use crate::{
    grid::{Cell, Size},
    round::{
        Abilities, Act, Acting, Action, ActionLog, BoardCommands, BoardSize, Controls, Cue, Field,
        Game, Layer, Look, Mode, Outcome, Picture, Player, Readout, Readouts, Report, Role,
        RoundDice, Score, Seat, SeatOutcomes, Setup, Slides, SpriteSpec, Standing, Start, Tick,
    },
};

const ID: &str = "coins";
const SIZE: Size = Size::new(9, 7);
const TICKS: u32 = 20;
const TICK_MS: [u32; 3] = [1500, 1000, 500];

const SCORE: Field = Field { id: "Score", label: "field-score" };
const CLOCK: Field = Field { id: "Clock", label: "field-clock" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Coins",
    title: "coins-title",
    rules: 2,
    pitch: "coins-pitch",
    help: &["coins-help-aim"],
    cast: &[("body", "coins-player"), ("food", "coins-coin")],
    banner: None,
    accent: [0xff, 0xe1, 0x4d],
    modes: &[
        Mode::new("classic", "coins-classic", "coins-classic-pitch")
            .paced(TICK_MS)
            .with(Abilities { undo: true, ..Abilities::PLAIN }),
        Mode::new("pair", "coins-pair", "coins-pair-pitch").paced(TICK_MS).with(Abilities {
            undo: true,
            seats: 2..=2,
            ..Abilities::PLAIN
        }),
    ],
    board_format: None,
    remark: None,
    controls: Controls::FourWay,
    sprites: &[
        SpriteSpec::FLOOR,
        SpriteSpec::plain("body"),
        SpriteSpec::plain("food"),
        SpriteSpec::variant("head", "body"),
    ],
    art: "snake",
    takes_skins: false,
    first_theme: "glyph",
    music: None,
    picture: Picture {
        frames: &[&["       ", "     $ ", "       ", " *     ", "       "]],
        legend: &[('*', Look::of("body")), ('$', Look::of("food"))],
    },
    plugin,
};

#[derive(Component)]
struct Coin;

#[derive(Resource)]
struct Purse(u64);

fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), (spawn, undo::reset));
    app.add_systems(Act(ID), (undo::travel, walk, collect).chain());
    app.add_systems(Tick(ID), run_out);
    app.add_systems(Report(ID), report);
}

fn spawn(start: Res<Start>, mut commands: BoardCommands) {
    for cell in SIZE.cells() {
        commands.spawn((cell, Look::of("floor"), Layer::Floor));
    }
    for (seat, (row, sprite)) in start.seats().zip([(3, "body"), (5, "head")]) {
        commands.spawn((Player, seat, Slides, Cell::new(3, row), Look::of(sprite)));
    }
    commands.spawn((Coin, Cell::new(5, 3), Look::of("food")));
    commands.insert_resource(BoardSize(SIZE));
    commands.insert_resource(Purse(0));
}

fn walk(acting: Res<Acting>, start: Res<Start>, mut players: Query<(&Seat, &mut Cell)>) {
    let Action::Move(direction) = acting.action else { return };
    for (_, mut cell) in players.iter_mut().filter(|(seat, _)| **seat == acting.seat) {
        let ahead = cell.step(direction);
        // By the first rules, an edge stopped the player.
        if start.rules >= 2 || SIZE.contains(ahead) {
            *cell = SIZE.wrap(ahead);
        }
    }
}

fn collect(
    players: Query<&Cell, With<Player>>,
    mut coin: Single<&mut Cell, (With<Coin>, Without<Player>)>,
    (mut purse, mut dice): (ResMut<Purse>, ResMut<RoundDice>),
    mut cues: MessageWriter<Cue>,
) {
    let is_taken = |cell: &Cell| players.iter().any(|player| player == cell);
    if is_taken(&coin) {
        purse.0 += 1;
        cues.write(Cue::Eat(**coin));
        let free = Vec::from_iter(SIZE.cells().filter(|cell| !is_taken(cell)));
        **coin = dice.pick(&free).unwrap_or_default();
    }
}

fn run_out(log: Res<ActionLog>, start: Res<Start>, mut outcomes: ResMut<SeatOutcomes>) {
    if log.ticks == TICKS {
        start.seats().for_each(|seat| outcomes[seat] = Outcome::Lost);
    }
}

fn report(
    (purse, log): (Res<Purse>, Res<ActionLog>),
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) {
    standing.score = Score::whole(purse.0);
    readouts.push(Readout::new(SCORE, standing.score).with_role(Role::Main));
    readouts.push(Readout::new(CLOCK, TICKS - log.ticks));
}
