//! How each mark of a stage looks, and the pictures of the mode and of its endings.

use super::layout::{Layout, RIVAL, SNAKE};
use crate::{
    grid::Direction::{Down, Left, Right, Up},
    round::{Ending, Look, Picture, Scene},
};

pub const MODE: Picture = picture(&[&["#######", "#k # *#", "#  +  #", "#toR>$#", "#######"]]);

pub static ENDING: Ending = Ending {
    title: "quest-ending",
    story: "quest-ending-story",
    chapters: &[
        ("The Orchard", "quest-story-1"),
        ("The Sand Temple", "quest-story-2"),
        ("The Ice Caves", "quest-story-3"),
    ],
    // A feast.
    picture: picture(&[
        &["# $ $ $ $ #", "#$ $ $ $ $#", "#  toooR $#", "#$ $ $ $ $#", "# $ $ $ $ #"],
        &["#$ $ $ $ $#", "# $ $ $ $ #", "#$ tooooR #", "# $ $ $ $ #", "#$ $ $ $ $#"],
    ]),
    chapter_picture: picture(&[
        &["###########", "#  $   $  #", "#tooR    *#", "#  $   $  #", "###########"],
        &["###########", "#  $   $  #", "#  tooR  *#", "#  $   $  #", "###########"],
        &["###########", "#  $   $  #", "#    tooR*#", "#  $   $  #", "###########"],
    ]),
};

const fn picture(frames: &'static [&'static [&'static str]]) -> Picture {
    Picture { frames, legend: LEGEND }
}

pub(super) fn look_of(mark: char) -> Option<Look> {
    LEGEND.iter().find(|it| it.0 == mark).map(|it| it.1)
}

pub(super) fn thumbnail(text: &str) -> Scene {
    let layout = Layout::of_tidy(text);
    let mut marks = layout.marks.clone();
    layout.outside().into_iter().for_each(|cell| marks[cell] = Scene::OUTSIDE);
    for (snake, upright) in [(SNAKE, 'I'), (RIVAL, 'J')] {
        let Some((head, heading)) = layout.nest(snake) else { continue };
        if matches!(heading, Up | Down) {
            layout.cells_of(snake[1]).chain([head]).for_each(|cell| marks[cell] = upright);
        }
    }
    Scene::new(marks, LEGEND)
}

/// The marks of a stage, and after them those that only pictures have.
const LEGEND: &[(char, Look)] = &[
    ('#', Look::of("wall")),
    ('*', Look::of("exit")),
    ('$', Look::of("food")),
    ('%', Look::of("runaway")),
    ('&', Look::of("rival_food")),
    ('1', Look::of("food")),
    ('2', Look::of("stone2")),
    ('3', Look::of("stone3")),
    ('4', Look::of("stone4")),
    ('5', Look::of("stone5")),
    ('6', Look::of("stone6")),
    ('7', Look::of("stone7")),
    ('8', Look::of("stone8")),
    ('9', Look::of("stone9")),
    ('a', Look::of("portal")),
    ('b', Look::of("portal_b")),
    ('c', Look::of("portal_c")),
    ('k', Look::of("key")),
    ('+', Look::of("door")),
    ('q', Look::of("key_b")),
    ('=', Look::of("door_b")),
    ('^', Look::of("gate").facing(Up)),
    ('>', Look::of("gate").facing(Right)),
    ('v', Look::of("gate").facing(Down)),
    ('<', Look::of("gate").facing(Left)),
    ('-', Look::of("hazard")),
    ('|', Look::of("hazard")),
    ('o', Look::of("body").facing(Right)),
    ('@', Look::of("body").facing(Right)),
    ('x', Look::of("body_p2").facing(Right)),
    ('r', Look::of("body_p2").facing(Right)),
    ('I', Look::of("body").facing(Up)),
    ('J', Look::of("body_p2").facing(Up)),
    ('t', Look::of("tail").facing(Right)),
    ('R', Look::of("head").facing(Right)),
    ('R', Look::of("face_open").facing(Right)),
];
