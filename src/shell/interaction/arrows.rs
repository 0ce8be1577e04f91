//! Moves the selection between a page's choices, the way that they are arranged on the screen.
//! Where there is none to move to, the arrows scroll.

use bevy::prelude::*;

use crate::{
    grid::Direction,
    shell::{
        input::{Intent, Intents},
        screens::{Layout, Page, Selection, Shape},
        state::Screen,
        ui::{self, Scroll},
    },
};

/// In interface pixels, at the usual text size.
const SCROLL_STEP: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow.run_if(|page: Res<Page>| page.shape != Shape::Picker));
}

fn follow(
    intent: On<Intent>,
    (page, layout): (Res<Page>, Res<Layout>),
    (selection, screen): (Res<Selection>, Res<State<Screen>>),
    (mut intents, mut scroll): (ResMut<Intents>, ResMut<Scroll>),
) {
    let way = match *intent {
        Intent::Move(way) => way,
        Intent::TurnPage(count) if page.choices.is_empty() => return scroll.turn_pages(count),
        _ => return,
    };
    let count = page.choices.len();
    let selected = selection.on(**screen) % count.max(1);
    let step = SCROLL_STEP * layout.text_scale;
    match way {
        Direction::Up if selected == 0 && !scroll.is_at_top() => return scroll.by(-step),
        Direction::Down if count == 0 => return scroll.by(step),
        _ if count == 0 => return,
        _ => {}
    }
    let across = ui::lines_of(&page, &layout).and_then(|lines| lines.across(selected, way));
    intents.push_front(match (way, page.choices[selected].sideways, across) {
        (Direction::Left, Some([left, _]), _) => left,
        (Direction::Right, Some([_, right]), _) => right,
        (.., Some(next)) => Intent::Point(next.min(count - 1)),
        (Direction::Down | Direction::Right, ..) => Intent::Point(selected + 1),
        (Direction::Up | Direction::Left, ..) => Intent::Point(selected + count - 1),
    });
}
