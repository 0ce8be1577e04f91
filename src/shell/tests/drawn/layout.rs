//! On every screen and at every size, all texts can be read and all controls can be pressed.

use bevy::text::TextLayoutInfo;

use super::{scenes::scenes, *};
use crate::shell::{
    board::Placement,
    ui::{BoardArea, Clickable},
};

impl Arcade {
    /// The texts that reach outside the window, or outside a node that they are in, or into
    /// another text of their layer.
    fn clipped_texts(&mut self, window: Rect) -> Vec<String> {
        let texts = self.visible::<Text>();
        let world = self.0.world();
        let ancestors =
            |text| std::iter::successors(Some(text), |&node| Some(world.get::<ChildOf>(node)?.0));
        let ink = |text| {
            let glyphs = world.get::<TextLayoutInfo>(text).unwrap().glyphs.iter();
            let corner = self.rect_of(text).min;
            let marks = glyphs
                .map(|it| Rect::from_center_size(corner + it.position, it.atlas_info.rect.size()));
            marks.filter(|mark| !mark.is_empty()).fold(Rect::EMPTY, |all, mark| all.union(mark))
        };
        let mut faults = Vec::new();
        for (index, (text, words)) in
            texts.iter().enumerate().filter(|it| !it.1.1.trim().is_empty())
        {
            let mut frames =
                ancestors(*text).skip(1).map(|node| self.rect_of(node)).chain([window]);
            if ink(*text).is_empty() {
                faults.push(format!("`{}` is not drawn", words.0));
            } else if let Some(frame) = frames.find(|&frame| !is_inside(ink(*text), frame)) {
                faults.push(format!("`{}` at {:?} is not inside {frame:?}", words.0, ink(*text)));
            }
            for (other, other_words) in &texts[..index] {
                if ancestors(*text).last() == ancestors(*other).last()
                    && overlap(ink(*text), ink(*other))
                {
                    faults.push(format!("`{}` runs into `{}`", words.0, other_words.0));
                }
            }
        }
        faults
    }

    /// The controls that overlap, lie outside the window, or do not get a press that is on them.
    fn faulty_controls(&mut self, window: Rect, tool: Tool) -> Vec<String> {
        let nodes = self.visible::<Clickable>().into_iter().filter(|it| it.1 != Clickable::Shield);
        let controls = Vec::from_iter(nodes.map(|(node, control)| (self.rect_of(node), control)));
        let mut faults = Vec::new();
        let choices = controls.iter().filter(|it| matches!(it.1, Clickable::Choice(_))).count();
        if choices != self.page().choices.len() || controls.is_empty() {
            faults.push(format!(
                "it shows {choices} of its choices among {} controls",
                controls.len()
            ));
        }
        for (index, &(rect, control)) in controls.iter().enumerate() {
            if !is_inside(rect, window) {
                faults.push(format!("{control:?} at {rect:?} is outside the window"));
            }
            for (_, other) in controls[..index].iter().filter(|other| overlap(other.0, rect)) {
                faults.push(format!("{control:?} overlaps {other:?}"));
            }
            let meant = match control {
                Clickable::Button(intent) => vec![intent],
                Clickable::Choice(index) => vec![Intent::Point(index), Intent::Confirm],
                Clickable::Shield => unreachable!(),
            };
            let got = self.intents_at(tool, rect.center());
            if got != meant {
                faults.push(format!("a press on {control:?} gives {got:?}"));
            }
        }
        faults
    }

    fn misplaced_board(&mut self, window: Rect) -> Option<String> {
        let world = self.0.world_mut();
        let area = world.query_filtered::<Entity, With<BoardArea>>().single(world).ok()?;
        let (area, placement) = (self.rect_of(area), self.0.world().resource::<Placement>());
        let is_sound =
            is_inside(area, window) && placement.area == area && placement.tile_px >= 4.0;
        (!is_sound).then(|| format!("the board has {area:?}, with tiles of {}", placement.tile_px))
    }

    fn layout_faults(&mut self, size: Vec2, tool: Tool) -> Vec<String> {
        self.show_at(size, tool);
        let window = Rect::from_corners(Vec2::ZERO, size);
        let mut faults = self.clipped_texts(window);
        faults.extend(self.misplaced_board(window));
        faults.extend(self.faulty_controls(window, tool));
        faults
    }
}

#[test]
fn no_text_is_clipped_no_controls_overlap_and_a_press_reaches_each_control() {
    let mut faults = Vec::new();
    for (name, mut arcade) in scenes() {
        for (size, tool) in
            SIZES.iter().flat_map(|&size| [(size, Tool::Mouse), (size, Tool::Finger)])
        {
            let found = arcade.layout_faults(size, tool);
            faults.extend(found.iter().map(|fault| format!("{name}, {size}, {tool:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_checks_find_a_label_that_is_too_long_and_a_control_that_is_covered() {
    let mut arcade = Arcade::drawn(default(), false);
    arcade.choose("Settings");
    arcade.0.world_mut().resource_mut::<Page>().choices[0].label = "Long ".repeat(20);
    let cover = Node { width: percent(100), height: percent(100), ..default() };
    arcade.0.world_mut().spawn((cover, Clickable::Button(Intent::Quit), GlobalZIndex(9)));
    let faults = arcade.layout_faults(SIZES[0], Tool::Mouse).join("\n");
    for fault in ["is not inside", "overlaps", "a press on Choice(1) gives [Quit]"] {
        assert!(faults.contains(fault), "{fault} is not among {faults}");
    }
}
