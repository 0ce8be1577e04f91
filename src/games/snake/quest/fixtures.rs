//! Puts a stage's pieces on the field, and changes those that stay in their places.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    super::{
        body::{Bodies, STARTING_LENGTH},
        food::Food,
    },
    layout::{EXIT, LOCKS, Layout, RIVAL, SNAKE, TELEPORTERS, is_wanted, way_of_gate},
    pictures::look_of,
};
use crate::{
    grid::{Cell, Direction},
    round::{
        ActionLog, Beacon, BoardCommands, BoardSize, CellIndex, Cue, Focus, Layer, Look, Seat,
        Slides, Spreads, Start, Wall,
    },
};

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Fixture {
    /// Until it opens, it is like the floor.
    Exit,
    /// With the cell of its twin.
    Teleporter(Cell),
    /// It can be entered only in this direction.
    Gate(Direction),
    /// Each with the index of its lock.
    Key(usize),
    Door(usize),
    /// It turns into food once those with lower numbers have been eaten.
    Stone(u32),
}

/// Food that must be eaten before the exit opens, or a stone that will be such food.
#[derive(Component)]
pub(super) struct Wanted;

/// Food that was a stone.
#[derive(Component)]
pub(super) struct Ripe;

#[derive(Component)]
pub(super) struct Runaway;

/// Food that the rival must eat before it can leave.
#[derive(Component)]
pub(super) struct RivalFood;

/// It goes this way until something stops it, and then goes back.
#[derive(Component)]
pub(super) struct Hazard(pub Direction);

/// A snake that the rules steer. It only looks like the second seat's.
#[derive(Component)]
pub(super) struct Racer;

/// What the stage began with.
#[derive(Resource)]
pub(super) struct Goal {
    pub foods: usize,
    pub rival_foods: usize,
    pub par: Option<u32>,
    pub has_rival: bool,
}

/// A rival that has left first.
#[derive(Component)]
pub(super) struct Finished;

/// What stands still.
#[derive(SystemParam)]
pub(super) struct Terrain<'w, 's> {
    pub size: Res<'w, BoardSize>,
    walls: Res<'w, CellIndex<Wall>>,
    index: ResMut<'w, CellIndex<Fixture>>,
    fixtures: Query<'w, 's, &'static Fixture>,
    commands: Commands<'w, 's>,
}

impl Terrain<'_, '_> {
    pub fn at(&self, cell: Cell) -> Option<Fixture> {
        self.fixtures.get(self.index.get(cell)?).ok().copied()
    }

    pub fn is_bare(&self, cell: Cell) -> bool {
        self.size.contains(cell) && !self.walls.has(cell) && !self.index.has(cell)
    }

    /// The cell that a head goes into, and the one where it comes out unless it is stopped.
    pub fn step(&self, from: Cell, heading: Direction) -> (Cell, Option<Cell>) {
        let ahead = self.size.wrap(from.step(heading));
        let landing = match self.at(ahead) {
            Some(Fixture::Door(_) | Fixture::Stone(_)) => None,
            Some(Fixture::Gate(way)) if way != heading => None,
            Some(Fixture::Teleporter(twin)) => Some(twin),
            _ => Some(ahead).filter(|&cell| !self.walls.has(cell)),
        };
        (ahead, landing)
    }

    /// Takes away all like `fixture`, and returns their cells.
    pub fn remove_all(&mut self, fixture: Fixture) -> Vec<Cell> {
        let cells = Vec::from_iter(self.size.cells().filter(|&it| self.at(it) == Some(fixture)));
        for entity in cells.iter().filter_map(|&cell| self.index.remove(cell)) {
            self.commands.entity(entity).despawn();
        }
        cells
    }
}

fn fixture_at(cell: Cell, layout: &Layout) -> Option<Fixture> {
    let mark = layout.marks[cell];
    let lock = |part: usize| LOCKS.iter().position(|lock| lock[part] == mark);
    match mark {
        EXIT => Some(Fixture::Exit),
        _ if TELEPORTERS.contains(&mark) => Some(Fixture::Teleporter(layout.landing(cell))),
        _ if let Some(number) = mark.to_digit(10) => Some(Fixture::Stone(number)),
        _ if let Some(way) = way_of_gate(mark) => Some(Fixture::Gate(way)),
        _ => lock(0).map(Fixture::Key).or(lock(1).map(Fixture::Door)),
    }
}

pub(super) fn furnish(
    start: Res<Start>,
    (mut bodies, mut foods): (Bodies, ResMut<CellIndex<Food>>),
    mut commands: BoardCommands,
) {
    let layout = Layout::of(&start);
    let size = layout.marks.size();
    let (mut fixtures, mut hazards) =
        (CellIndex::<Fixture>::new(size), CellIndex::<Hazard>::new(size));
    for cell in size.cells() {
        let (mark, fixture) = (layout.marks[cell], fixture_at(cell, &layout));
        let is_piece = fixture.is_some() || "$%&-|".contains(mark);
        let Some(look) = look_of(mark).filter(|_| is_piece) else { continue };
        let mut piece = commands.spawn((cell, look));
        piece.insert_if(Wanted, || is_wanted(mark));
        match (fixture, mark) {
            (Some(Fixture::Exit), _) => {
                piece.insert((Look::of("exit_closed"), Layer::Mark, Spreads))
            }
            (Some(Fixture::Teleporter(_)), _) => piece.insert((Layer::Mark, Spreads)),
            (Some(Fixture::Gate(_)), _) => piece.insert(Layer::Mark),
            (Some(Fixture::Key(_)), _) => piece.insert(Beacon),
            (Some(_), _) => &mut piece,
            (None, '-') => piece.insert((Hazard(Direction::Right), Slides)),
            (None, '|') => piece.insert((Hazard(Direction::Down), Slides)),
            (None, '%') => piece.insert((Food, Beacon, Runaway, Slides)),
            (None, '&') => piece.insert((Food, RivalFood)),
            (None, _) => piece.insert((Food, Beacon)),
        };
        match (fixture, mark) {
            (Some(fixture), _) => fixtures.insert(cell, piece.insert(fixture).id()),
            (None, '-' | '|') => hazards.insert(cell, piece.id()),
            (None, _) => foods.insert(cell, piece.id()),
        }
    }
    let tail_of = |head: Cell, heading| head.steps(heading, 1 - STARTING_LENGTH);
    if let Some((head, heading)) = layout.nest(SNAKE) {
        bodies.hatch(Seat::FIRST, tail_of(head, heading), heading);
    }
    if let Some((head, heading)) = layout.nest(RIVAL) {
        bodies.hatch(Seat(1), tail_of(head, heading), heading).insert(Racer).remove::<Focus>();
    }
    commands.insert_resource(fixtures);
    commands.insert_resource(hazards);
    commands.insert_resource(Goal {
        foods: size.cells().filter(|&cell| is_wanted(layout.marks[cell])).count(),
        rival_foods: layout.cells_of('&').count(),
        par: layout.par,
        has_rival: layout.nest(RIVAL).is_some(),
    });
}

pub(super) fn ripen(
    ripe: Query<(), With<Ripe>>,
    (mut terrain, mut foods): (Terrain, ResMut<CellIndex<Food>>),
    mut commands: BoardCommands,
) {
    let number_of =
        |it: &Fixture| if let Fixture::Stone(number) = *it { Some(number) } else { None };
    let lowest = terrain.fixtures.iter().filter_map(number_of).min();
    let Some(lowest) = lowest.filter(|_| ripe.is_empty()) else { return };
    for cell in terrain.remove_all(Fixture::Stone(lowest)) {
        foods.insert(
            cell,
            commands.spawn((cell, Look::of("food"), Food, Wanted, Ripe, Beacon)).id(),
        );
    }
}

pub(super) fn open_exit(
    wanted: Query<(), With<Wanted>>,
    closed: Query<(Entity, &Cell, &Fixture), Without<Beacon>>,
    log: Res<ActionLog>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for (exit, &cell, _) in closed.iter().filter(|it| *it.2 == Fixture::Exit && wanted.is_empty()) {
        commands.entity(exit).insert((Look::of("exit"), Beacon));
        cues.write_batch((log.ticks > 0).then_some(Cue::Opened(cell)));
    }
}
