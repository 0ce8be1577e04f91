//! What the menu shows of the game and its modes.

use crate::{
    grid::Direction::{Down, Left, Right, Up},
    round::{Look, Picture},
};

pub(super) const GAME: Picture = picture(&[
    &["       ", "  r> $ ", "  |    ", "t-j    ", "       "],
    &["       ", "  r-O$ ", "  |    ", " tj    ", "       "],
    &["       ", "  r--> ", "  |    ", " tj  $ ", "       "],
    &["       ", "  r--7 ", "  |  V ", "  T  $ ", "       "],
    &["       ", "  r--7 ", "  |  | ", " $T  v ", "       "],
    &["       ", "  r--7 ", "  T  | ", " $  <j ", "       "],
]);
pub(super) const CLASSIC: Picture =
    picture(&[&[" $   $ ", "t-7    ", "  | $ $", "$ L-O$ ", " $     "]]);
pub(super) const ARCADE: Picture =
    picture(&[&["#######", "# r-O$#", "# |   #", "#tj   #", "#######"]]);
pub(super) const WRAP: Picture =
    picture(&[&["       ", "-> $ r-", "     | ", "  t--j ", "       "]]);
pub(super) const MAZE: Picture =
    picture(&[&["  ###  ", "t--7  #", " # |  #", " # L> #", " #   $ "]]);
pub(super) const PORTAL: Picture =
    picture(&[&["       ", "t---%  ", "       ", " %-O$  ", "       "]]);
pub(super) const DAILY: Picture =
    picture(&[&[" ## $ #", "t-7   #", "  | #  ", "# L--> ", "#   ## "]]);
pub(super) const BATTLE: Picture =
    picture(&[&["e==)   ", "     $ ", " r-O$  ", "tj  (:a", "       "]]);

const fn picture(frames: &'static [&'static [&'static str]]) -> Picture {
    Picture { frames, legend: LEGEND }
}

const LEGEND: &[(char, Look)] = &[
    ('#', Look::of("wall")),
    ('$', Look::of("food")),
    ('%', Look::of("portal")),
    ('>', Look::of("head").facing(Right)),
    ('>', Look::of("face").facing(Right)),
    ('O', Look::of("head").facing(Right)),
    ('O', Look::of("face_open").facing(Right)),
    ('v', Look::of("head").facing(Down)),
    ('v', Look::of("face").facing(Down)),
    ('V', Look::of("head").facing(Down)),
    ('V', Look::of("face_open").facing(Down)),
    ('<', Look::of("head").facing(Left)),
    ('<', Look::of("face").facing(Left)),
    ('e', Look::of("tail_p2").facing(Right)),
    ('=', Look::of("body_p2").facing(Right)),
    (')', Look::of("head_p2").facing(Right)),
    (')', Look::of("face").facing(Right)),
    ('a', Look::of("tail_p3").facing(Left)),
    (':', Look::of("body_p3").facing(Left)),
    ('(', Look::of("head_p3").facing(Left)),
    ('(', Look::of("face").facing(Left)),
    ('-', Look::of("body").facing(Right)),
    ('|', Look::of("body").facing(Up)),
    ('7', Look::of("bend").facing(Right)),
    ('j', Look::of("bend").facing(Down)),
    ('L', Look::of("bend").facing(Left)),
    ('r', Look::of("bend").facing(Up)),
    ('t', Look::of("tail").facing(Right)),
    ('T', Look::of("tail").facing(Up)),
];
