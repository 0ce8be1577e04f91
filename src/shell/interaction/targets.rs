//! Says what is under a place in the window.

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedStackIndex, window::PrimaryWindow};

use crate::{
    grid::Cell,
    phrase::Phrase,
    round::{Player, Slides},
    shell::{
        board::Placement,
        screens::Page,
        state::{Activity, Screen},
        ui::{Clickable, Plate},
    },
};

/// Two are equal if a press on them means the same to the player.
#[derive(Clone, PartialEq)]
pub(super) enum Target {
    /// Anywhere that steers the round in play, or works on a board.
    Board,
    /// With its screen, and for a choice its label and the title over that.
    Control(Clickable, Screen, Vec<Phrase>),
    Nothing,
}

type Area = (&'static ComputedNode, &'static UiGlobalTransform);

type Control =
    (&'static Clickable, Area, Option<&'static CalculatedClip>, &'static ComputedStackIndex);

/// Its places are in logical pixels.
#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    controls: Query<'w, 's, Control>,
    panels: Query<'w, 's, (Area, &'static InheritedVisibility), With<Plate>>,
    board: Res<'w, Placement>,
    pieces: Query<'w, 's, &'static Cell, (With<Slides>, Without<Player>)>,
    page: Res<'w, Page>,
    pub screen: Res<'w, State<Screen>>,
}

impl Targets<'_, '_> {
    pub fn in_pixels(&self, place: Vec2) -> Vec2 {
        place * self.window.scale_factor()
    }

    pub fn control_at(&self, place: Vec2) -> Option<Clickable> {
        let place = self.in_pixels(place);
        let under = self.controls.iter().filter(|(_, (node, at), in_view, _)| {
            node.contains_point(**at, place) && in_view.is_none_or(|it| it.clip.contains(place))
        });
        under.max_by_key(|(.., order)| order.0).map(|(clickable, ..)| *clickable)
    }

    pub fn at(&self, place: Vec2) -> Target {
        // The first key of a round changes nothing about its controls.
        let playing = Screen::from(Activity::Playing);
        let screen = if *self.screen == Activity::Ready.into() { playing } else { **self.screen };
        match self.control_at(place) {
            Some(control @ Clickable::Choice(index)) => {
                let label = self.page.choices.get(index).map(|choice| choice.label.clone());
                Target::Control(
                    control,
                    screen,
                    label.into_iter().chain([self.page.title.clone()]).collect(),
                )
            }
            Some(control) => Target::Control(control, screen, Vec::new()),
            None if screen == playing || screen.is_workbench() => Target::Board,
            None => Target::Nothing,
        }
    }

    /// A board that scrolls is seen wherever the panel does not cover it.
    pub fn cell_at(&self, place: Vec2) -> Option<Cell> {
        let place = self.in_pixels(place);
        let cell = ((place - self.board.corner) / self.board.tile_px).floor().as_ivec2();
        let is_covered = self
            .panels
            .iter()
            .any(|((node, at), shown)| shown.get() && node.contains_point(*at, place));
        (!is_covered).then_some(Cell::new(cell.x, cell.y))
    }

    /// The cell of the piece that can be dragged from `place`.
    pub fn piece_at(&self, place: Vec2) -> Option<Cell> {
        self.cell_at(place).filter(|cell| self.pieces.iter().any(|it| it == cell))
    }

    /// How far along the slider `place` is, in thousandths.
    pub fn along_slider(&self, place: Vec2) -> Option<u32> {
        let (_, (node, at), ..) = self.controls.iter().find(|it| *it.0 == Clickable::Slider)?;
        let share = (self.in_pixels(place).x - at.translation.x)
            / node.content_box().width().max(1.0)
            + 0.5;
        Some((1000.0 * share.clamp(0.0, 1.0)).round() as u32)
    }

    /// The half that `place` is in, and whether it is on the left of whoever has that half. Two
    /// people sit side by side at a wide screen, and face each other across an upright one.
    pub fn half_at(&self, place: Vec2) -> (usize, bool) {
        let share = place / self.window.size();
        match self.window.height() > self.window.width() {
            true => (usize::from(share.y < 0.5), (share.x < 0.5) == (share.y >= 0.5)),
            false => (usize::from(share.x >= 0.5), (2.0 * share.x).fract() < 0.5),
        }
    }

    pub fn is_in_middle_third(&self, place: Vec2) -> bool {
        let window = self.board.window;
        (self.in_pixels(place).x - window.center().x).abs() < window.width() / 6.0
    }

    pub fn is_left_of_centre(&self, place: Vec2) -> bool {
        self.in_pixels(place).x < self.board.area.center().x
    }
}
