//! Lights up the selected choice, and the button that the mouse is over.

use bevy::prelude::*;

use crate::shell::{
    runtime::Phase,
    screens::Selection,
    state::Screen,
    ui::{Building, Clickable, Highlight},
};

/// What the mouse is over.
#[derive(Resource, Default, Deref, PartialEq)]
pub(super) struct Hovered(pub Option<Clickable>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hovered>()
        .add_systems(Update, light_up.after(Building).in_set(Phase::Present));
}

fn light_up(
    mut nodes: Query<(&Clickable, &Highlight, &mut BackgroundColor, &mut BorderColor)>,
    (selection, screen): (Res<Selection>, Res<State<Screen>>),
    hovered: Res<Hovered>,
) {
    for (&clickable, highlight, mut background, mut border) in &mut nodes {
        let (fill, edge) = highlight.colours(match clickable {
            Clickable::Choice(index) => index == selection.on(**screen),
            other => Some(other) == **hovered,
        });
        background.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(edge));
    }
}
