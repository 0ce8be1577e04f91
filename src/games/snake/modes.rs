//! The modes, in the order of the menu.

use super::{pictures, quest, segment::SPRITES, variant::Variant};
use crate::round::{Abilities, Contest, Mode};

const SMALL_FIELD_TICK_MS: [u32; 3] = [175, 130, 90];

pub(super) const MODES: &[Mode] = &[
    Mode::new("classic", "snake-classic", "snake-classic-pitch")
        .of_variant(&Variant::Classic)
        .pictured(pictures::CLASSIC)
        .paced([140, 100, 65]),
    small_field("arcade", "snake-arcade", "snake-arcade-pitch")
        .of_variant(&Variant::Arcade)
        .pictured(pictures::ARCADE)
        .for_newcomers(),
    small_field("quest", "snake-quest", "snake-quest-pitch")
        .of_variant(&Variant::Quest)
        .pictured(quest::PICTURE)
        .travelling(&quest::JOURNEY, &quest::ENDING),
    small_field("wrap", "snake-wrap", "snake-wrap-pitch")
        .of_variant(&Variant::Wrap)
        .pictured(pictures::WRAP),
    small_field("maze", "snake-maze", "snake-maze-pitch")
        .of_variant(&Variant::Maze)
        .pictured(pictures::MAZE),
    small_field("portal", "snake-portal", "snake-portal-pitch")
        .of_variant(&Variant::Portal)
        .pictured(pictures::PORTAL),
    small_field("daily", "snake-daily", "snake-daily-pitch")
        .of_variant(&Variant::Maze)
        .pictured(pictures::DAILY)
        .daily(),
    small_field("battle", "snake-battle", "snake-battle-pitch")
        .of_variant(&Variant::Battle)
        .pictured(pictures::BATTLE)
        .with(Abilities::of_contest(&BATTLE))
        .restarting_at_once(),
];

const BATTLE: Contest = Contest {
    sprites: [SPRITES[0].body, SPRITES[1].body, SPRITES[2].body, SPRITES[3].body],
    rivals: Some(["rival-1", "rival-2", "rival-3", "rival-4"]),
    help: &["battle-help-aim", "battle-help-rules"],
};

const fn small_field(id: &'static str, title: &'static str, pitch: &'static str) -> Mode {
    Mode::new(id, title, pitch).paced(SMALL_FIELD_TICK_MS)
}
