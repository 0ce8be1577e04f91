//! Advisors. Each picks the best move that serves its own aim, and that move is tried at no cost.

use super::features::{Candidate, Features};

/// Whether a move serves the aim, given the features before it.
type Advisor = fn(Features, &Candidate) -> bool;

pub const ADVISORS: [Advisor; 7] =
    [packs, connects, opens_a_door, cools, explores, returns_to_plan, packs_cleanly];

fn keeps_packing(before: Features, after: Features) -> bool {
    after.steps_left <= before.steps_left && after.out_of_plan <= before.out_of_plan
}

fn does_no_harm(before: Features, after: Features) -> bool {
    keeps_packing(before, after) && after.regions <= before.regions
}

fn packs(before: Features, step: &Candidate) -> bool {
    step.features.steps_left < before.steps_left
}

fn packs_cleanly(before: Features, step: &Candidate) -> bool {
    packs(before, step) && does_no_harm(before, step.features)
}

fn connects(before: Features, step: &Candidate) -> bool {
    step.features.regions < before.regions
}

fn opens_a_door(before: Features, step: &Candidate) -> bool {
    step.features.blocked_doors < before.blocked_doors && does_no_harm(before, step.features)
}

fn cools(before: Features, step: &Candidate) -> bool {
    step.features.hotspots < before.hotspots && does_no_harm(before, step.features)
}

fn explores(before: Features, step: &Candidate) -> bool {
    step.explores && keeps_packing(before, step.features)
}

fn returns_to_plan(before: Features, step: &Candidate) -> bool {
    step.features.out_of_plan < before.out_of_plan && step.features.steps_left <= before.steps_left
}
