//! Advisors. Each picks the best move that serves its own aim, and that move is tried at no cost.

use super::{features::Features, style::Room};

pub const ADVISORS: usize = 8;

/// The advisor whose move must also let the player into floor that was out of reach.
pub const EXPLORER: usize = 7;

/// A bit for each advisor that a move would please.
#[inline(always)]
pub fn pleased(room: Room, before: &Features, after: &Features, may_explore: bool) -> u8 {
    let packs = after.steps_left < before.steps_left;
    let unpacks = after.steps_left > before.steps_left;
    let keeps_packing = !unpacks & (after.out_of_plan <= before.out_of_plan);
    let is_harmless = keeps_packing & (after.regions <= before.regions);
    let bits =
        |verdicts: [bool; 4]| verdicts.iter().rev().fold(0, |all, &it| all << 1 | u8::from(it));
    let general = bits([
        packs,
        packs & is_harmless,
        after.regions < before.regions,
        (after.distance < before.distance) & is_harmless,
    ]);
    if room != Room::Traffic {
        return general;
    }
    let traffic = bits([
        (after.blocked_doors < before.blocked_doors) & is_harmless,
        (after.hotspots < before.hotspots) & is_harmless,
        (after.out_of_plan < before.out_of_plan) & !unpacks,
        may_explore & keeps_packing,
    ]);
    general | traffic << 4
}
