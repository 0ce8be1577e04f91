//! How the rules tell the modes apart.

use bevy::prelude::*;

use crate::round::Start;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Variant {
    Classic,
    Rush,
    Tour,
}

/// A run condition.
pub(super) fn is_classic(start: Res<Start>) -> bool {
    start.mode.variant::<Variant>() == Variant::Classic
}

pub(super) fn is_rush(start: Res<Start>) -> bool {
    start.mode.variant::<Variant>() == Variant::Rush
}

pub(super) fn is_tour(start: Res<Start>) -> bool {
    start.mode.variant::<Variant>() == Variant::Tour
}

/// What the clock shows after so many `ticks`. In practice it begins at the checkpoint.
pub(super) fn elapsed_ms(start: &Start, ticks: u32) -> u64 {
    start.ms_after(ticks) + start.checkpoint().map_or(0, |it| 1000 * u64::from(it.seconds))
}
