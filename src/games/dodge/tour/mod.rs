//! Tour: six stages like Rush, each with its own patterns, colours, music and twist.

mod composer;
pub(super) mod course;
mod thumbnail;

use bevy::prelude::*;

use self::course::{Course, Twist};
use super::{
    ID, pictures, player,
    rush::ranks::{self, RANKS},
    variant::is_tour,
};
use crate::{
    phrase::{Phrase, phrase},
    round::{
        ActionLog, BoardCommands, Controls, Eclipse, Ending, Field, Grade, Journey, Outcome,
        Readout, Readouts, Report, Role, STARS, Seat, SeatOutcomes, Setup, Soundtrack, Standing,
        Start, Tick, star_rating,
    },
};

/// The Tour has one speed.
pub(super) const PACE: [u32; 3] = [course::TICK_MS; 3];

/// The seconds that earn each star. The first clears the stage.
const GOALS: [u64; 3] = [60, 90, 120];
const GOAL: Field = Field { id: "Goal", label: "tour-goal" };
const PRACTICE: Field = Field { id: "Practice", label: "practice-title" };

/// In cells, of a lane's twelve.
const ECLIPSE: u32 = 4;

pub(super) static JOURNEY: Journey = Journey {
    folder: "tour",
    letters: "",
    tidy: |lines| Ok(Course::read(lines)?.checked()?.text()),
    thumbnail: thumbnail::draw,
    controls: |board| match Twist::of_tidy(board) {
        Some(Twist::Leap) => Controls::TwoWayAndAcross,
        _ => Controls::TwoWay,
    },
    is_seeded: true,
    help: &["dodge-help-aim", "tour-help-rules"],
    cast: &[("player", "dodge-player"), ("wall", "dodge-wall")],
    checkpoints: &RANKS,
};

pub(super) static ENDING: Ending = Ending {
    title: "tour-ending",
    story: "tour-ending-story",
    chapters: &[],
    picture: pictures::TOUR_END,
    chapter_picture: pictures::TOUR_END,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Setup(ID), set_up.run_if(is_tour));
    let tick = (judge, composer::compose, composer::release_walls, composer::reverse_spin).chain();
    app.add_systems(Tick(ID), tick.after(player::check_hit).run_if(is_tour));
    app.add_systems(Report(ID), report.after(ranks::report).run_if(is_tour));
}

fn set_up(start: Res<Start>, mut commands: BoardCommands) {
    let course = Course::of_tidy(start.board.as_ref().map_or("", |board| &board.text));
    commands.spawn(ranks::decor(&course.colours, course.spin, &start));
    if course.twist == Some(Twist::Eclipse) {
        commands.spawn(Eclipse(ECLIPSE));
    }
    let track = format!("{}/{}", JOURNEY.folder, course.music);
    commands.insert_resource(Soundtrack { track, ticks_per_beat: course.ticks_per_beat });
    commands.insert_resource(composer::Composer::new(course));
}

fn stars(start: &Start, log: &ActionLog) -> u32 {
    let is_reached = |&&seconds: &&u64| start.ms_after(log.ticks) >= 1000 * seconds;
    GOALS.iter().filter(|_| start.practice.is_none()).filter(is_reached).count() as u32
}

/// A run goes on for a record, so even one that has cleared its stage ends at a wall.
fn judge(start: Res<Start>, log: Res<ActionLog>, mut outcomes: ResMut<SeatOutcomes>) {
    if outcomes[Seat::FIRST] == Outcome::Lost && stars(&start, &log) > 0 {
        outcomes[Seat::FIRST] = Outcome::Won;
    }
}

fn report(
    (start, log): (Res<Start>, Res<ActionLog>),
    (mut readouts, mut standing): (ResMut<Readouts>, ResMut<Standing>),
) {
    if let Some(rank) = start.practice {
        let from = &RANKS[usize::from(rank)];
        return readouts.push(
            Readout::new(PRACTICE, from.seconds).shown_as(from.name).with_role(Role::Unlisted),
        );
    }
    let stars = stars(&start, &log);
    let next = GOALS.get(stars as usize).map(|it| phrase!("score-seconds", score = it.to_string()));
    let goal = Phrase::series([star_rating((stars + 1).min(3))].into_iter().chain(next));
    readouts.push(Readout::unreported(GOAL, goal));
    if stars > 0 {
        standing.grade = Some(Grade { moves: log.ticks, stars, counts: default() });
        readouts.push(Readout::new(STARS, stars).with_role(Role::Unlisted));
    }
}
