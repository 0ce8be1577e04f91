//! Bamboo Poop: Sokoban in prepared stages, with a panda. It plays level files too.

use bevy::prelude::*;

use super::sokoban::{self, Bomb, Effort, Goal};
use crate::grid::Cell;
use crate::round::{
    CellIndex, Controls, Ending, Field, Game, Mode, Outcome, Picture, Readout, Readouts, Report,
    Score, Standing, Start, Supply,
};

const ID: &str = "bamboo";

const PLACED: Field = Field { id: "Placed", label: "bamboo-placed" };
const STEPS: Field = Field { id: "Steps", label: "field-steps" };

pub static GAME: Game = Game {
    id: ID,
    status_id: "Bamboo Poop",
    title: "bamboo-title",
    rules: 2,
    pitch: "bamboo-pitch",
    help: &["bamboo-help-aim", "bamboo-help-rules"],
    cast: &[
        ("player", "bamboo-player"),
        ("box", "bamboo-box"),
        ("goal", "bamboo-goal"),
        ("box_on_goal", "bamboo-placed"),
    ],
    banner: None,
    accent: [0x7b, 0xd8, 0x6f],
    modes: &[Mode::new("classic", "bamboo-classic", "bamboo-classic-pitch")
        .supplied_by(Supply::Stages(&ENDING))
        .with(sokoban::ABILITIES)],
    board_format: Some(sokoban::FORMAT),
    remark: None,
    controls: Controls::FourWay,
    sprites: sokoban::SPRITES,
    art: ID,
    takes_skins: true,
    first_theme: "pixel",
    music: Some(sokoban::MUSIC),
    picture: Picture {
        frames: &[
            &["#######", "#. $  #", "#  @$.#", "##   ##", "~#####~"],
            &["#######", "#. $  #", "#   r*#", "##   ##", "~#####~"],
            &["#######", "#. $u #", "#    *#", "##   ##", "~#####~"],
            &["#######", "#.$l  #", "#    *#", "##   ##", "~#####~"],
            &["#######", "#*l   #", "#    *#", "##   ##", "~#####~"],
            &["#######", "#*!   #", "#    *#", "##   ##", "~#####~"],
        ],
        legend: sokoban::LEGEND,
    },
    plugin,
};

static ENDING: Ending = Ending {
    title: "bamboo-ending",
    story: "bamboo-ending-story",
    chapters: &[
        ("Little Paws", "bamboo-story-1"),
        ("The Bamboo Garden", "bamboo-story-2"),
        ("The Old Teahouse", "bamboo-story-3"),
        ("The Night Market", "bamboo-story-4"),
        ("Moon Mountain", "bamboo-story-5"),
    ],
    // A heart of full bins.
    picture: Picture {
        frames: &[
            &["#  ** **  #", "# *  *  * #", "#  * ! *  #", "##  * *  ##", "###  *  ###"],
            &["#  ** **  #", "# *  *  * #", "#  *l  *  #", "##  * *  ##", "###  *  ###"],
            &["#  ** **  #", "# *  *  * #", "#  * ! *  #", "##  * *  ##", "###  *  ###"],
            &["#  ** **  #", "# *  *  * #", "#  *  r*  #", "##  * *  ##", "###  *  ###"],
        ],
        legend: sokoban::LEGEND,
    },
    // The way on, out of a tidy room.
    chapter_picture: Picture {
        frames: &[
            &["###########", "#* * *#####", "#  !       ", "#* * *#####", "###########"],
            &["###########", "#* * *#####", "#    r     ", "#* * *#####", "###########"],
            &["###########", "#* * *#####", "#      r   ", "#* * *#####", "###########"],
            &["###########", "#* * *#####", "#        r ", "#* * *#####", "###########"],
        ],
        legend: sokoban::LEGEND,
    },
};

fn plugin(app: &mut App) {
    sokoban::add_rules(app, ID);
    app.add_systems(Report(ID), sokoban::effort.pipe(report).pipe(sokoban::report_effort));
}

fn report(
    In(effort): In<Effort>,
    (start, outcome): (Res<Start>, Res<Outcome>),
    (bombs, goals): (Query<&Cell, With<Bomb>>, Res<CellIndex<Goal>>),
    mut readouts: ResMut<Readouts>,
    mut standing: ResMut<Standing>,
) -> Effort {
    readouts.extend(Readout::of_stage(&start));
    readouts.push(Readout::new(STEPS, effort.moves));
    let placed = bombs.iter().filter(|&&cell| goals.has(cell)).count();
    readouts.push(Readout::unreported(PLACED, format!("{placed}/{}", effort.boxes)).personal());
    if *outcome == Outcome::Won {
        // Stars × par, so that a long stage solved well ranks above a short one. The player's own
        // pushes cannot stand in for a par, because then a worse solution would score more.
        let par = start.board.as_ref().and_then(|board| board.par).unwrap_or(effort.boxes);
        standing.score = Score::whole(u64::from(effort.stars) * u64::from(par));
    }
    effort
}
