//! On every screen and at every size, all texts can be read and all controls can be pressed.

use bevy::text::TextLayoutInfo;

use super::{scenes::scenes, *};
use crate::shell::{
    board::Placement,
    ui::{BoardArea, Clickable, Fit, Scroll, Viewport},
};

/// One for each of the sizes.
const USUAL_TOOLS: [Tool; 4] = [Tool::Finger, Tool::Finger, Tool::Mouse, Tool::Mouse];
const OTHER_TOOLS: [Tool; 4] = [Tool::Mouse, Tool::Mouse, Tool::Finger, Tool::Finger];

impl Arcade {
    /// The scrolling part of the page, if `node` is in it.
    fn viewport_of(&self, node: Entity) -> Option<Entity> {
        self.ancestors(node).find(|&it| self.0.world().entity(it).contains::<Viewport>())
    }

    /// What is left of `rect`, a part of `node`, at the present scroll position.
    fn in_view(&self, node: Entity, rect: Rect) -> Rect {
        self.viewport_of(node).map_or(rect, |viewport| rect.intersect(self.rect_of(viewport)))
    }

    /// The texts that reach outside the window, or outside a node that they are in, or into
    /// another text of their layer.
    fn clipped_texts(&mut self, window: Rect) -> Vec<String> {
        let texts = self.visible::<Text>();
        let world = self.0.world();
        let ink = |text| {
            let glyphs = world.get::<TextLayoutInfo>(text).unwrap().glyphs.iter();
            let corner = self.rect_of(text).min;
            let marks = glyphs
                .map(|it| Rect::from_center_size(corner + it.position, it.atlas_info.rect.size()));
            marks.filter(|mark| !mark.is_empty()).fold(Rect::EMPTY, |all, mark| all.union(mark))
        };
        // Layout rounds to pixels of the interface, which may be larger than the window's.
        let slack = (world.resource::<UiScale>().0 - 1.0).max(0.5);
        let mut faults = Vec::new();
        for (index, (text, words)) in
            texts.iter().enumerate().filter(|it| !it.1.1.trim().is_empty())
        {
            let viewport = self.viewport_of(*text);
            let inner = self.ancestors(*text).skip(1).take_while(|&node| Some(node) != viewport);
            // What scrolls may lie above and below its viewport, but not beside it.
            let endless = |it: Rect| Rect::new(it.min.x, f32::MIN, it.max.x, f32::MAX);
            let outer = viewport.map_or(window, |it| endless(self.rect_of(it).intersect(window)));
            let mut frames = inner.map(|node| self.rect_of(node)).chain([outer]);
            if ink(*text).is_empty() {
                faults.push(format!("`{}` is not drawn", words.0));
            } else if let Some(frame) =
                frames.find(|&frame| !is_inside(ink(*text), frame.inflate(slack)))
            {
                faults.push(format!("`{}` at {:?} is not inside {frame:?}", words.0, ink(*text)));
            }
            for (other, other_words) in &texts[..index] {
                if self.ancestors(*text).last() == self.ancestors(*other).last()
                    && overlap(self.in_view(*text, ink(*text)), self.in_view(*other, ink(*other)))
                {
                    faults.push(format!("`{}` runs into `{}`", words.0, other_words.0));
                }
            }
        }
        faults
    }

    fn controls_in_view(&mut self) -> Vec<(Rect, Clickable)> {
        let nodes = self.visible::<Clickable>().into_iter().filter(|it| it.1 != Clickable::Shield);
        nodes.map(|(node, control)| (self.in_view(node, self.rect_of(node)), control)).collect()
    }

    /// On a page that scrolls, it selects a choice and returns where that is then.
    fn scroll_to(&mut self, control: Clickable) -> Option<Rect> {
        let Clickable::Choice(index) = control else { return None };
        self.0.world().resource::<Scroll>().is_possible().then_some(())?;
        self.0.world_mut().resource_mut::<Intents>().push_back(Intent::Point(index));
        self.settle();
        self.0.insert_resource(Taps::default());
        self.controls_in_view().into_iter().find(|it| it.1 == control).map(|it| it.0)
    }

    /// The controls that overlap, lie outside the window, or do not get a press that is on them.
    fn faulty_controls(&mut self, window: Rect, tool: Tool) -> Vec<String> {
        let controls = self.controls_in_view();
        let mut faults = Vec::new();
        let choices = controls.iter().filter(|it| matches!(it.1, Clickable::Choice(_))).count();
        if choices != self.page().choices.len() || controls.is_empty() {
            faults.push(format!(
                "it shows {choices} of its choices among {} controls",
                controls.len()
            ));
        }
        for (index, &(rect, control)) in controls.iter().enumerate() {
            for (_, other) in controls[..index].iter().filter(|other| overlap(other.0, rect)) {
                faults.push(format!("{control:?} overlaps {other:?}"));
            }
            let rect = self.scroll_to(control).unwrap_or(rect);
            if !is_inside(rect, window) || rect.size().min_element() < 12.0 {
                faults.push(format!("{control:?} at {rect:?} is out of view"));
            }
            let meant = match control {
                Clickable::Button(intent) => vec![intent],
                Clickable::Choice(index) => vec![Intent::Point(index), Intent::Confirm],
                Clickable::Slider => vec![Intent::Seek(500)],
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
        // Beside a result it has the room of the panel too.
        let is_in_place = placement.area == area || self.page().verdict.is_some();
        let is_sound = is_inside(placement.area, window) && is_in_place && placement.tile_px >= 4.0;
        (!is_sound).then(|| format!("the board has {area:?}, with tiles of {}", placement.tile_px))
    }

    /// What the page has given up in order to fit.
    fn lack_of_room(&mut self) -> Option<String> {
        let steps = self.0.world().resource::<Fit>().steps;
        let is_showpiece = self.page().picture.is_some() || !self.page().seats.is_empty();
        if is_showpiece && self.0.world().resource::<Scroll>().is_possible() {
            return Some("it scrolls".to_owned());
        }
        (steps != [0; 3]).then(|| format!("it is tightened by {steps:?}"))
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

/// A language, a text size and the tools. The language `xx` is made up, and has longer words.
type Mix = (&'static str, u8, [Tool; 4]);

fn faults_in(arcade: &mut Arcade, (language, text_size, tools): Mix) -> Vec<String> {
    arcade.prefer(|it| (it.language, it.text_size) = (language.into(), text_size));
    let may_tighten = language == "xx" || text_size > 100;
    let mut faults = Vec::new();
    for (size, tool) in SIZES.into_iter().zip(tools) {
        let mut found = arcade.layout_faults(size, tool);
        found.extend(arcade.lack_of_room().filter(|_| !may_tighten));
        let place = format!("in {language} at {text_size}%, {size}, {tool:?}");
        faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
    }
    faults
}

/// No text is clipped, no controls overlap, and a press reaches each control. One walk serves
/// every mix, because reaching a scene takes far longer than checking it.
fn check_every_scene(mixes: &[Mix]) {
    let mut faults = Vec::new();
    for (name, mut arcade) in scenes() {
        arcade.speak_made_up();
        for &mix in mixes {
            faults.extend(faults_in(&mut arcade, mix).iter().map(|it| format!("{name} {it}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_scene_is_sound_in_each_language_and_at_twice_the_text_size() {
    check_every_scene(&[
        ("en", 100, USUAL_TOOLS),
        ("en", 100, OTHER_TOOLS),
        ("ko", 100, USUAL_TOOLS),
        ("xx", 100, USUAL_TOOLS),
        ("en", 200, USUAL_TOOLS),
    ]);
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn every_scene_is_sound_in_the_rarer_mixes() {
    check_every_scene(&[
        ("ko", 100, OTHER_TOOLS),
        ("xx", 100, OTHER_TOOLS),
        ("en", 200, OTHER_TOOLS),
        ("ko", 200, USUAL_TOOLS),
        ("ko", 200, OTHER_TOOLS),
    ]);
}

#[test]
fn the_menu_and_the_modes_need_no_scrolling() {
    let mut arcade = Arcade::drawn(default(), false);
    for _ in 0..2 {
        for (size, tool) in SIZES.into_iter().zip(USUAL_TOOLS) {
            arcade.show_at(size, tool);
            assert!(!arcade.0.world().resource::<Scroll>().is_possible(), "{size}");
        }
        arcade.choose(if arcade.is_on(Activity::Menu) { "Snake" } else { "Speed" });
    }
}

#[test]
fn the_checks_find_a_label_that_is_too_long_and_a_control_that_is_covered() {
    let mut arcade = Arcade::drawn(default(), false);
    arcade.choose("Settings");
    arcade.show_at(SIZES[0], Tool::Mouse);
    let long = (Text("Long ".repeat(20)), TextLayout::no_wrap());
    arcade.0.world_mut().spawn((Node::default(), children![long]));
    let cover = Node { width: percent(100), height: percent(100), ..default() };
    arcade.0.world_mut().spawn((cover, Clickable::Button(Intent::Quit), GlobalZIndex(9)));
    let faults = arcade.layout_faults(SIZES[0], Tool::Mouse).join("\n");
    for fault in ["is not inside", "overlaps", "a press on Choice(1) gives [Quit]"] {
        assert!(faults.contains(fault), "{fault} is not among {faults}");
    }
}

#[test]
fn a_long_text_scrolls_by_the_arrows_and_the_page_keys() {
    let mut arcade = Arcade::drawn(Launch { request: Some(request("bamboo")), ..default() }, false);
    arcade.prefer(|it| it.text_size = 200);
    arcade.tap(&[KeyCode::F1]);
    arcade.show_at(SIZES[2], Tool::Mouse);
    let offsets =
        [KeyCode::ArrowDown, KeyCode::PageDown, KeyCode::PageUp, KeyCode::ArrowUp].map(|key| {
            arcade.tap(&[key]);
            arcade.visible::<ScrollPosition>().iter().map(|it| it.1.y.round()).sum::<f32>()
        });
    assert!(matches!(offsets, [72.0, far, 72.0, 0.0] if far > 150.0), "{offsets:?}");
}

#[test]
fn the_text_size_stays_under_a_finger_that_taps_through_it() {
    for (language, size) in [("ko", Vec2::new(390.0, 720.0)), ("en", SIZES[0])] {
        let mut arcade = Arcade::drawn(default(), false);
        arcade.prefer(|it| it.language = language.into());
        arcade.show_at(size, Tool::Finger);
        arcade.choose("Settings");
        arcade.settle();
        let row = Clickable::Choice(
            arcade.page().choices.iter().position(|it| it.label == "Text size").unwrap(),
        );
        let spot = arcade.controls_in_view().iter().find(|it| it.1 == row).unwrap().0.center();
        let sizes = [(); 5].map(|()| {
            arcade.stroke(Tool::Finger, spot, spot);
            arcade.show_at(size, Tool::Finger);
            arcade.0.world().resource::<Preferences>().text_size
        });
        assert_eq!(sizes, [125, 150, 175, 200, 100], "{language}");
    }
}
