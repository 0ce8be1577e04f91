//! How a round is steered.

#[derive(Clone, Copy, PartialEq)]
pub enum Controls {
    /// Four direction keys, or swipes.
    FourWay,
    /// Left and right, or taps on the halves of the screen.
    TwoWay,
    /// Those, and up or down for a third move, or a tap on the middle of the screen.
    TwoWayAndAcross,
}
