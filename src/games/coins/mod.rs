//! Coins, the example that `docs/adding-a-game.md` walks through: collect coins for twenty seconds.

use bevy::prelude::*;

use crate::{
    grid::{Cell, Size},
    round::{
        Act, Acting, Action, ActionLog, BoardCommands, BoardSize, Controls, Cue, Field, Game,
        Layer, Look, Mode, Outcome, Picture, Player, Readout, Readouts, Report, RoundDice, Score,
        Seat, SeatOutcomes, Setup, Slides, SpriteSpec, Standing, Tick,
    },
};

const ID: &str = "coins";
const SIZE: Size = Size::new(9, 7);
const TICKS: u32 = 20;

const SCORE: Field = Field { id: "Score", label: "Score" };
const CLOCK: Field = Field { id: "Clock", label: "Clock" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Coins",
    title: "Coins",
    rules: 1,
    pitch: "Collect coins against the clock.",
    help: &["Walk to each coin before the clock runs out."],
    cast: &[("body", "You"), ("food", "Coin")],
    banner: None,
    accent: [0xff, 0xe1, 0x4d],
    modes: &[Mode::new("classic", "Classic", "Twenty ticks of the clock").paced([1500, 1000, 500])],
    board_format: None,
    remark: None,
    controls: Controls::FourWay,
    sprites: &[SpriteSpec::plain("floor"), SpriteSpec::plain("body"), SpriteSpec::plain("food")],
    art: "snake",
    first_theme: "glyph",
    music: None,
    picture: Picture {
        rows: ["       ", "     $ ", "       ", " *     ", "       "],
        legend: &[('*', Look::of("body")), ('$', Look::of("food"))],
    },
    plugin,
};

#[derive(Component)]
struct Coin;

#[derive(Resource)]
struct Purse(u64);

fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), spawn);
    app.add_systems(Act(ID), (walk, collect).chain());
    app.add_systems(Tick(ID), run_out);
    app.add_systems(Report(ID), report);
}

fn spawn(mut commands: BoardCommands) {
    for cell in SIZE.cells() {
        commands.spawn((cell, Look::of("floor"), Layer::Floor));
    }
    commands.spawn((Player, Slides, Cell::new(3, 3), Look::of("body")));
    commands.spawn((Coin, Cell::new(5, 3), Look::of("food")));
    commands.insert_resource(BoardSize(SIZE));
    commands.insert_resource(Purse(0));
}

fn walk(acting: Res<Acting>, mut player: Single<&mut Cell, With<Player>>) {
    if let Action::Move(direction) = acting.action
        && SIZE.contains(player.step(direction))
    {
        **player = player.step(direction);
    }
}

fn collect(
    player: Single<&Cell, With<Player>>,
    mut coin: Single<&mut Cell, (With<Coin>, Without<Player>)>,
    (mut purse, mut dice): (ResMut<Purse>, ResMut<RoundDice>),
    mut cues: MessageWriter<Cue>,
) {
    if **coin == **player {
        purse.0 += 1;
        cues.write(Cue::Eat(**coin));
        let free = Vec::from_iter(SIZE.cells().filter(|cell| cell != *player));
        **coin = dice.pick(&free).unwrap_or_default();
    }
}

fn run_out(log: Res<ActionLog>, mut outcomes: ResMut<SeatOutcomes>) {
    if log.ticks == TICKS {
        outcomes[Seat::FIRST] = Outcome::Lost;
    }
}

fn report(
    (purse, log): (Res<Purse>, Res<ActionLog>),
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) {
    standing.score = Score::whole(purse.0);
    readouts.push(Readout::new(SCORE, standing.score));
    readouts.push(Readout::new(CLOCK, TICKS - log.ticks));
}
