//! Duel: several people in one Rush. The last one alive wins.

use bevy::prelude::*;

use super::{
    ID,
    player::{self, Runner},
};
use crate::{
    phrase::Phrase,
    round::{
        ActionLog, Contest, Field, Look, NameTag, Orbits, Outcome, Readout, Readouts, Report, Role,
        Score, Seat, SeatOutcomes, Setup, Start, Tick,
    },
};

pub(super) const CONTEST: Contest = Contest {
    sprites: ["player_p1", "player_p2", "player_p3", "player_p4"],
    rivals: None,
    help: &["dodge-help-aim", "duel-help-rules"],
};

const ALIVE: Field = Field { id: "Alive", label: "field-alive" };
/// Until shortly before the first wall arrives.
const TAGGED_TICKS: u32 = 40;

pub(super) fn plugin(app: &mut App) {
    let is_duel = |start: Res<Start>| start.contest().is_some();
    app.add_systems(Setup(ID), tag.after(player::spawn).run_if(is_duel));
    app.add_systems(Tick(ID), judge.after(player::check_hit).run_if(is_duel));
    app.add_systems(Report(ID), report.after(super::rush::ranks::report).run_if(is_duel));
}

fn tag(runners: Query<Entity, With<Runner>>, mut commands: Commands) {
    runners.iter().for_each(|runner| _ = commands.entity(runner).insert(NameTag(TAGGED_TICKS)));
}

/// Those who fall last stay on the board, to show how it ended.
fn judge(
    runners: Query<(Entity, &Seat, &Runner)>,
    log: Res<ActionLog>,
    mut outcomes: ResMut<SeatOutcomes>,
    mut commands: Commands,
) {
    match Vec::from_iter(runners.iter().filter(|it| it.2.fell.is_none()))[..] {
        [] => {}
        [(_, &seat, _)] => outcomes[seat] = Outcome::Won,
        _ => {
            for (entity, ..) in runners.iter().filter(|it| it.2.fell == Some(log.ticks)) {
                commands.entity(entity).remove::<(Look, Orbits)>();
            }
        }
    }
}

fn report(runners: Query<(&Seat, &Runner)>, start: Res<Start>, mut readouts: ResMut<Readouts>) {
    let alive = runners.iter().filter(|it| it.1.fell.is_none()).count();
    readouts.push(Readout::new(ALIVE, alive).with_role(Role::Unlisted));
    for (&seat, runner) in runners.iter().sort::<&Seat>() {
        let time = runner.fell.map(|tick| Phrase::verbatim(Score::time(start.ms_after(tick))));
        readouts.push(Readout::of_seat(&start, seat, time.unwrap_or("seat-alive".into())));
    }
}
