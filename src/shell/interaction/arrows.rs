//! Moves the selection between a page's choices, the way that they are arranged on the screen.

use bevy::prelude::*;

use crate::{
    grid::Direction,
    shell::{
        input::{Intent, Intents},
        screens::{Layout, Page, Selection, Shape},
        state::Screen,
        ui,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_list = |page: Res<Page>| !page.choices.is_empty() && page.shape != Shape::Picker;
    app.add_observer(follow.run_if(has_list));
}

fn follow(
    intent: On<Intent>,
    (page, layout): (Res<Page>, Res<Layout>),
    (selection, screen): (Res<Selection>, Res<State<Screen>>),
    mut intents: ResMut<Intents>,
) {
    let Intent::Move(way) = *intent else { return };
    let count = page.choices.len();
    let selected = selection.on(**screen) % count;
    let across = ui::lines_of(&page, &layout).and_then(|lines| lines.across(selected, way));
    intents.push_front(match (way, page.choices[selected].sideways, across) {
        (Direction::Left, Some([left, _]), _) => left,
        (Direction::Right, Some([_, right]), _) => right,
        (.., Some(next)) => Intent::Point(next.min(count - 1)),
        (Direction::Down | Direction::Right, ..) => Intent::Point(selected + 1),
        (Direction::Up | Direction::Left, ..) => Intent::Point(selected + count - 1),
    });
}
