//! Nothing moves or appears under a finger that is still tapping.

use bevy::prelude::KeyCode::*;

use super::{
    board::{drawn_level, drawn_playing},
    *,
};
use crate::{grid::Cell, shell::ui::Clickable};

const PHONES: [Vec2; 3] = [SIZES[0], SIZES[1], Vec2::new(390.0, 720.0)];

impl Arcade {
    fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(
            TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id }.into(),
        );
    }

    fn controls(&mut self) -> Vec<(Clickable, Rect)> {
        let controls =
            self.visible::<Clickable>().into_iter().filter(|it| it.1 != Clickable::Shield);
        let mut all = Vec::from_iter(controls.map(|(node, control)| (control, self.rect_of(node))));
        all.sort_by_key(|it| (it.1.min.y as i32, it.1.min.x as i32));
        all
    }

    fn rect_of_control(&mut self, control: Clickable) -> Rect {
        self.controls().into_iter().find(|it| it.0 == control).unwrap().1
    }

    /// Both taps come in one frame if there is no `gap`.
    fn double_tap(&mut self, place: Vec2, gap: u64) {
        for _ in 0..2 {
            self.finger(0, TouchPhase::Started, place);
            self.finger(0, TouchPhase::Ended, place);
            self.wait(gap);
        }
        self.wait(600);
    }

    fn pinch(&mut self, from: [Vec2; 2], to: [Vec2; 2]) {
        let phases = [
            (TouchPhase::Started, 0.0),
            (TouchPhase::Moved, 0.5),
            (TouchPhase::Moved, 1.0),
            (TouchPhase::Ended, 1.0),
        ];
        for (phase, share) in phases {
            (0..2).for_each(|id| self.finger(id as u64, phase, from[id].lerp(to[id], share)));
            self.frame(Duration::ZERO);
        }
    }
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_two_fingers_pan_and_neither_moves() {
    let mut arcade = drawn_level("12#|#10-#|#4-@$.3-#|#10-#|12#");
    arcade.show_at(SIZES[0], Tool::Finger);
    let (cell, tile) = (Cell::new(7, 2), arcade.placement().tile_px);
    let middle = arcade.place_of(cell);
    let apart = |half: f32, shift: f32| [-half, half].map(|x| middle + Vec2::X * (x + shift));
    arcade.pinch(apart(40.0, 0.0), apart(120.0, 0.0));
    assert!((arcade.placement().tile_px - 3.0 * tile).abs() <= 1.0);
    assert!(arcade.place_of(cell).distance(middle) < 3.0);
    arcade.pinch(apart(60.0, 0.0), apart(60.0, -90.0));
    assert!((arcade.place_of(cell).x - middle.x + 90.0).abs() < 4.0);
    assert!(!arcade.log().has_actions());
}

#[test]
fn a_double_tap_on_resume_is_no_move() {
    for gap in [0, 150] {
        let mut arcade = drawn_playing(request("dodge"));
        arcade.tap(&[Enter, Escape]);
        arcade.show_at(SIZES[0], Tool::Finger);
        let resume = arcade.rect_of_control(Clickable::Choice(0)).center();
        arcade.double_tap(resume, gap);
        assert!(arcade.is_on(Activity::Playing) && !arcade.log().has_actions());
    }
}

#[test]
fn double_taps_forget_no_collection_without_a_question_and_only_one_with_it() {
    let mut arcade = Arcade::drawn(default(), false);
    for (name, text) in [("a.sok", "#@$.#"), ("b.sok", "#.$@#"), ("c.sok", "#@ $.#")] {
        arcade.open(name, text);
    }
    arcade.tap(&[KeyZ, KeyZ]);
    ["Open", "Forget"].into_iter().for_each(|label| arcade.choose(label));
    arcade.show_at(SIZES[0], Tool::Finger);
    for (title, collections) in [("Forget it?", 3), ("Open", 2)] {
        let second = arcade.rect_of_control(Clickable::Choice(1)).center();
        arcade.double_tap(second, 100);
        assert_eq!(
            (&*arcade.page().title.to_string(), arcade.store().collections().len()),
            (title, collections)
        );
    }
}

#[test]
fn steering_thumbs_meet_no_button_and_the_arena_stays_where_it_is() {
    for size in PHONES {
        let mut arcade = drawn_playing(Request { seed: Some(7), ..mode("dodge", "rush") });
        arcade.show_at(size, Tool::Finger);
        let area = arcade.placement().area;
        assert!(arcade.controls().iter().all(|it| it.1.max.y < size.y / 4.0), "{size}");
        // Far enough on for the time and the rank to have grown.
        arcade.0.world_mut().resource_mut::<ActionLog>().ticks = 2_600;
        arcade.frame(Duration::ZERO);
        assert_eq!(arcade.placement().area, area);

        arcade.0.world_mut().resource_mut::<ActionLog>().ticks = 0;
        let mut buttons = Vec::new();
        while buttons.len() < 2 {
            arcade.stroke(Tool::Finger, area.center(), area.center());
            arcade.frame(Duration::from_millis(250));
            buttons = arcade.controls();
        }
        for (_, button) in buttons {
            arcade.stroke(Tool::Finger, button.center(), button.center());
        }
        arcade.assert_on(Activity::Finished);
    }
}

#[test]
fn a_hint_moves_no_button_and_the_result_covers_none() {
    for (size, tool) in
        PHONES.map(|size| (size, Tool::Finger)).into_iter().chain([(SIZES[3], Tool::Mouse)])
    {
        let mut arcade = drawn_level("#####|#   #|#@$.#|#####");
        arcade.show_at(size, tool);
        let before = (arcade.controls(), arcade.placement().area);
        let hint = arcade.rect_of_control(Clickable::Button(Intent::Hint)).center();
        arcade.stroke(tool, hint, hint);
        arcade.think();
        arcade.find_par();
        arcade.wait(20);
        arcade.assert_shows("Par 1 | Hints 1");
        assert_eq!((arcade.controls(), arcade.placement().area), before);

        arcade.stroke(tool, hint, hint);
        (0..4).for_each(|_| arcade.frame(Duration::from_millis(250)));
        arcade.assert_on(Activity::Finished);
        for (control, rect) in arcade.controls() {
            assert!(!before.0.iter().any(|old| overlap(old.1, rect)), "{size}: {control:?}");
        }
    }
}

#[test]
fn turning_the_phone_pauses() {
    let mut arcade = drawn_playing(request("snake"));
    arcade.show_at(SIZES[0], Tool::Finger);
    arcade.tap(&[Enter]);
    arcade.show_at(SIZES[1], Tool::Finger);
    arcade.assert_on(Overlay::Paused);
}

#[test]
fn two_people_on_one_screen_each_steer_on_their_own_half() {
    use crate::{Direction::*, shell::tests::contests::contest};
    // A place in each half, on the left of whoever sits there.
    for (size, places) in
        [(SIZES[0], [(0.2, 0.7), (0.8, 0.4)]), (SIZES[1], [(0.1, 0.7), (0.6, 0.7)])]
    {
        for (game, moves) in [("snake", [(0, Up), (1, Down)]), ("dodge", [(0, Left), (1, Left)])] {
            let mut arcade = drawn_playing(contest(game, 2, 0));
            arcade.show_at(size, Tool::Finger);
            for (phase, reach) in
                [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 60.0), (TouchPhase::Ended, 60.0)]
            {
                for (id, way) in [(0, -1.0), (1, 1.0)] {
                    arcade.finger(
                        id as u64,
                        phase,
                        Vec2::from(places[id]) * size + Vec2::Y * way * reach,
                    );
                }
            }
            arcade.frame(Duration::ZERO);
            assert_eq!(arcade.moves(), moves, "{game} at {size}");
        }
    }
}

impl Arcade {
    fn click_with(&mut self, button: MouseButton, from: Vec2, to: Vec2) {
        let window = Entity::PLACEHOLDER;
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.send(CursorMoved { window, position, delta: None }.into());
            self.send(bevy::input::mouse::MouseButtonInput { button, state, window }.into());
        }
        self.wait(20);
    }
}

#[test]
fn a_box_is_dragged_unless_a_finger_only_flicks_it_and_a_right_click_undoes() {
    let mut arcade = drawn_level("########|#      #|#@$   .#|#      #|########");
    arcade.show_at(SIZES[0], Tool::Mouse);
    let [from, to] = [2, 5].map(|x| arcade.place_of(Cell::new(x, 2)));
    arcade.click_with(MouseButton::Left, from, to);
    arcade.wait(500);
    arcade.assert_shows("Pushes 3");
    arcade.click_with(MouseButton::Right, from, from);
    arcade.assert_shows("Steps 0");

    arcade.show_at(SIZES[0], Tool::Finger);
    let [from, to] = [2, 5].map(|x| arcade.place_of(Cell::new(x, 2)));
    for (ms, pushes) in [(300, "Pushes 3"), (50, "Pushes 1")] {
        arcade.intend([Intent::Restart]);
        arcade.finger(0, TouchPhase::Started, from);
        arcade.wait(ms);
        arcade.finger(0, TouchPhase::Ended, to);
        arcade.wait(500);
        arcade.assert_shows(pushes);
    }
}

#[test]
fn the_right_button_pans_a_large_board_and_then_undoes_nothing() {
    let mut arcade = drawn_level(&format!("90#|#44-@-$.40-#|{}90#", "#88-#|".repeat(3)));
    arcade.show_at(SIZES[2], Tool::Mouse);
    arcade.tap(&[KeyD]);
    arcade.settle();
    let before = arcade.place_of(Cell::new(45, 2));
    arcade.click_with(MouseButton::Right, before, before + Vec2::X * 100.0);
    assert!((arcade.place_of(Cell::new(45, 2)).x - before.x - 100.0).abs() < 2.0);
    arcade.assert_shows("Steps 1");
}

#[test]
fn in_the_editor_a_stroke_paints_a_pinch_does_not_and_the_board_stays_where_it_is() {
    for size in PHONES {
        let mut arcade = Arcade::drawn(Launch { edits: true, ..default() }, false);
        arcade.show_at(size, Tool::Finger);
        let (area, [from, to]) =
            (arcade.placement().area, [2, 5].map(|x| arcade.place_of(Cell::new(x, 1))));
        arcade.intend([Intent::Tool(3)]);
        arcade.stroke(Tool::Finger, from, to);
        arcade.settle();
        assert!(arcade.drawing().contains("# ....  #"));
        assert_eq!(arcade.placement().area, area);

        let drawn = arcade.drawing();
        arcade.pinch([from, to], [from - 20.0, to + 20.0]);
        assert_eq!(arcade.drawing(), drawn);
    }
}
