//! The part of a page that scrolls when it is higher than its room.

use bevy::prelude::*;

use super::{
    fit::{Extents, Need, Part},
    pen::Pen,
    widgets::*,
};
use crate::{
    phrase::Phrase,
    shell::{
        runtime::awake::Awake,
        screens::{Page, Selection, Shape},
        state::Screen,
    },
};

/// A page is tightened sooner than this part gets a smaller share of the window's height.
const LEAST_SHARE: f32 = 0.3;
/// How much of the next choice shows beside the selected one, so that the list is seen to go on.
const GLIMPSE: f32 = 16.0;

/// In interface pixels. It outlasts the nodes, which are built again whenever the page changes.
#[derive(Resource, Default)]
pub struct Scroll {
    offset: f32,
    /// How much is in view.
    height: f32,
    /// How much is out of view.
    range: f32,
    /// The pointer has made the selection, so the page must not move from under it.
    is_pointed: bool,
}

#[derive(Component)]
pub struct Viewport;

#[derive(Component)]
pub(super) struct Thumb;

impl Scroll {
    pub fn is_possible(&self) -> bool {
        self.range > 0.0
    }

    pub fn is_at_top(&self) -> bool {
        self.offset == 0.0
    }

    /// The pointer is making a selection in this frame.
    pub fn hold_still(&mut self) {
        self.is_pointed = true;
    }

    /// By `count` times nearly what is in view.
    pub fn turn_pages(&mut self, count: i32) {
        self.by(0.85 * self.height * count as f32);
    }

    /// Towards the end, or back if `distance` is negative.
    pub fn by(&mut self, distance: f32) {
        self.offset = (self.offset + distance).clamp(0.0, self.range);
    }
}

/// `parent` is a column of limited height, with some room to its right for the thumb.
pub(super) fn spawn(parent: &mut Parent, gap: f32, pen: Pen, fill: impl FnOnce(&mut Parent)) {
    let yielding = Node { min_height: px(0), ..column(0.0) };
    parent.spawn(yielding.clone()).with_children(|frame| {
        // Rounding may leave it a pixel lower than contents that fit.
        let overflow_clip_margin = OverflowClipMargin::padding_box().with_margin(1.5);
        let viewport = Node { overflow: Overflow::scroll_y(), overflow_clip_margin, ..yielding };
        let need = Need::Window(Part::Page, LEAST_SHARE * pen.layout.size.y);
        frame.spawn((Viewport, viewport, need)).with_children(|viewport| {
            viewport.spawn(Node { flex_shrink: 0.0, ..column(gap) }).with_children(fill);
        });
        let thumb = Node {
            position_type: PositionType::Absolute,
            right: px(-8),
            width: px(4),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        frame.spawn((Thumb, thumb, BackgroundColor(pen.palette.dim)));
    });
}

pub(super) fn apply(
    (mut scroll, screen, page): (ResMut<Scroll>, Res<State<Screen>>, Res<Page>),
    mut shown: Local<Option<(Screen, Option<Phrase>)>>,
    viewport: Option<Single<&mut ScrollPosition, With<Viewport>>>,
    thumb: Option<Single<&mut Node, With<Thumb>>>,
) {
    // The gallery is one screen with several sheets.
    let sheet = (page.shape == Shape::Gallery).then_some(&page.title);
    let is_same = shown.as_ref().is_some_and(|old| (old.0, old.1.as_ref()) == (**screen, sheet));
    if !is_same || viewport.is_none() {
        (*scroll, *shown) = (default(), Some((**screen, sheet.cloned())));
    }
    if let Some(mut position) = viewport.filter(|position| position.y != scroll.offset) {
        position.y = scroll.offset;
    }
    let share =
        if scroll.is_possible() { scroll.height / (scroll.height + scroll.range) } else { 0.0 };
    let place = (px(scroll.offset * share), px(scroll.height * share));
    if let Some(mut thumb) = thumb.filter(|thumb| (thumb.top, thumb.height) != place) {
        (thumb.top, thumb.height) = place;
    }
}

type Area = (&'static ComputedNode, &'static UiGlobalTransform);

/// After layout, it finds how far the page can scroll, and brings a new selection into view.
pub(super) fn measure(
    viewport: Single<(Entity, Ref<Viewport>, Area, &ScrollPosition)>,
    (choices, extents): (Query<(&Clickable, Area)>, Extents),
    (selection, screen): (Res<Selection>, Res<State<Screen>>),
    (mut scroll, mut awake): (ResMut<Scroll>, ResMut<Awake>),
) {
    let (entity, marker, (view, middle), position) = viewport.into_inner();
    let unit = view.inverse_scale_factor();
    let (height, whole) = (view.size().y * unit, extents.inside(entity).height() * unit);
    let before = (scroll.height, scroll.range);
    scroll.height = height;
    // Layout rounds to whole pixels.
    scroll.range = if whole - height > 1.5 { whole - height } else { 0.0 };
    scroll.by(0.0);
    let selected = Clickable::Choice(selection.on(**screen));
    if !std::mem::take(&mut scroll.is_pointed)
        && (marker.is_added() || selection.is_changed())
        && let Some((_, (choice, at))) = choices.iter().find(|it| *it.0 == selected)
    {
        let below_middle = (at.translation.y - middle.translation.y) * unit;
        let slack = ((height - choice.size().y * unit) / 2.0 - GLIMPSE).max(0.0);
        scroll.by(below_middle - below_middle.clamp(-slack, slack));
    }
    if scroll.is_possible() && before != (scroll.height, scroll.range)
        || position.y != scroll.offset
    {
        awake.keep();
    }
}
