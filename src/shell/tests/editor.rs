//! The editor, and the levels that come of it.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    dice::Dice,
    grid::Cell,
    puzzle::draft::Draft,
    shell::{
        input::{FromPad, PadButton, PadInput, Stroke},
        sokoban::Work,
    },
};

const SMALL: &str = "#######|#@$  .#|#######";

impl Arcade {
    pub(super) fn editing(storage: &Flaky) -> Self {
        Self::launch(Launch { store: Store::on(storage.clone()), edits: true, ..default() })
    }

    fn editing_board(rows: &str) -> Self {
        let mut arcade = Self::editing(&Flaky::default());
        arcade.open("pasted", rows);
        arcade
    }

    pub(super) fn intend(&mut self, intents: impl IntoIterator<Item = Intent>) {
        self.0.world_mut().resource_mut::<Intents>().extend(intents);
        self.frame(Duration::ZERO);
    }

    /// With the tool of this number.
    fn draw(&mut self, tool: usize, from: (i32, i32), to: (i32, i32)) {
        let strokes = [
            Stroke::Begin(Cell::new(from.0, from.1)),
            Stroke::To(Cell::new(to.0, to.1)),
            Stroke::End,
        ];
        self.intend([Intent::Digit(tool)].into_iter().chain(strokes.map(Intent::Stroke)));
    }

    pub(super) fn drawing(&self) -> String {
        self.0.world().resource::<Work>().level.board.rows().join("|")
    }

    pub(super) fn type_in(&mut self, text: &str) {
        for letter in text.chars() {
            // Its place is that of the key that mutes.
            [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| self.key(KeyM, Some(&letter.to_string()), state));
        }
        self.tap(&[Enter]);
    }

    fn use_menu(&mut self, label: &str) {
        if !self.is_on(Overlay::EditorMenu) {
            self.tap(&[Escape]);
        }
        self.choose(label);
    }

    fn check(&mut self) {
        self.wait(50);
        self.think();
        self.do_tasks(|task| matches!(task, PuzzleTask::Rate(_)));
    }

    fn solver_says(&self) -> String {
        self.page().paragraphs[0].to_string()
    }

    fn own_boards(&self) -> Vec<String> {
        self.store().own_levels().iter().map(|it| it.board.rows().join("|")).collect()
    }
}

#[test]
fn the_solver_says_what_is_missing_and_then_whether_it_can_be_solved() {
    let mut arcade = Arcade::editing(&Flaky::default());
    assert_eq!(
        (arcade.status(), &*arcade.solver_says()),
        ("Editor | incomplete", "It needs a player")
    );
    arcade.draw(5, (1, 2), (1, 2));
    arcade.draw(3, (2, 2), (2, 2));
    assert_eq!(arcade.solver_says(), "It needs a goal");
    arcade.draw(4, (5, 2), (5, 2));
    assert_eq!(arcade.status(), "Editor | checking");
    arcade.check();
    assert_eq!(arcade.status(), "Editor | solvable | Par 3");
    assert!(arcade.solver_says().starts_with("Solvable. Par 3, rating "));

    arcade.draw(1, (4, 1), (4, 6));
    arcade.wait(50);
    let stale = arcade.jobs(|_| true).pop().unwrap();
    arcade.tap(&[KeyU]);
    arcade.tasks().deliver(stale.ticket, work(&stale, 1 << 28));
    arcade.frame(Duration::ZERO);
    assert_eq!(arcade.status(), "Editor | checking");
    arcade.tap(&[KeyY]);
    arcade.check();
    assert_eq!(arcade.status(), "Editor | unsolvable");
}

#[test]
fn a_key_or_a_button_paints_for_as_long_as_it_is_held() {
    let mut arcade = Arcade::editing_board("#######|#    .#|#  @$ #|#######");
    arcade.play("uuuuulllllrd");
    arcade.hold(Space);
    arcade.queue_taps(&[ArrowRight]);
    arcade.key(Space, None, ButtonState::Released);
    arcade.play("r");
    assert_eq!(arcade.drawing(), "#######|###  .#|#  @$ #|#######");

    for (button, is_down) in [
        (PadButton::South, true),
        (PadButton::Right, true),
        (PadButton::Right, false),
        (PadButton::South, false),
        (PadButton::Down, true),
    ] {
        arcade.0.world_mut().write_message(FromPad(0, PadInput::Button(button, is_down)));
    }
    arcade.frame(Duration::ZERO);
    assert_eq!(arcade.drawing(), "#######|#####.#|#  @$ #|#######");
}

#[test]
fn any_edits_are_undone_and_redone_exactly() {
    for seed in 0..12 {
        let (mut arcade, mut dice) = (Arcade::editing_board(SMALL), Dice::new(seed));
        let mut states = vec![arcade.drawing()];
        for _ in 0..25 {
            let [from, to] = [(); 2].map(|()| (dice.below(8) as i32, dice.below(8) as i32));
            match dice.below(8) {
                0 => arcade.use_menu(dice.pick(&["Rotate", "Mirror", "Tidy"]).unwrap()),
                1 => {
                    arcade.tap(&[Escape]);
                    arcade.intend([
                        Intent::Point(7 + dice.below(2) as usize),
                        Intent::Adjust(dice.below(5) as i32 - 1),
                        Intent::Back,
                    ]);
                }
                _ => arcade.draw(1 + dice.below(7) as usize, from, to),
            }
            states.push(arcade.drawing());
        }
        states.dedup();
        assert!(states.len() > 5);
        let passed = states
            .iter()
            .rev()
            .skip(1)
            .map(|it| (KeyU, it))
            .chain(states.iter().skip(1).map(|it| (KeyY, it)));
        for (key, state) in passed {
            arcade.tap(&[key]);
            assert_eq!(arcade.own_boards(), [state.as_str()], "seed {seed}");
        }
    }
}

#[test]
fn a_selection_is_moved_and_a_cancelled_stroke_leaves_nothing() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.draw(7, (1, 1), (2, 1));
    arcade.draw(7, (2, 1), (3, 1));
    assert_eq!(arcade.drawing(), "#######|# @$ .#|#######");
    arcade.intend([
        Intent::Tool(0),
        Intent::Stroke(Stroke::Begin(Cell::new(4, 1))),
        Intent::Stroke(Stroke::Cancel),
    ]);
    assert_eq!(arcade.drawing(), "#######|# @$ .#|#######");
}

#[test]
fn a_board_that_is_no_level_is_pasted_too_but_only_in_the_editor() {
    for rows in ["#####|#   #|#####", "#####|#$. #|#####"] {
        let text = format!("A room\r\n{}\r\n", rows.replace('|', "\r\n"));
        assert_eq!(Arcade::editing_board(&text).drawing(), rows);
        let elsewhere = Arcade::with_levels(&text);
        assert!(elsewhere.is_on(Activity::Menu) && elsewhere.notices().starts_with("mine.sok"));
    }
}

#[test]
fn deleting_the_level_that_is_open_leaves_a_new_board() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.use_menu("My levels");
    ["Untitled", "Delete", "Delete it"].into_iter().for_each(|label| arcade.choose(label));
    arcade.tap(&[Escape, Escape, KeyU]);
    assert_eq!((arcade.status(), arcade.own_boards().len()), ("Editor | incomplete", 0));
}

#[test]
fn one_key_tries_the_level_and_comes_back_and_leaves_no_other_trace() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.draw(2, (2, 1), (2, 1));
    arcade.tap(&[KeyE]);
    assert_eq!(arcade.notices(), "The level is not finished. It needs a box.");
    arcade.tap(&[KeyU, KeyE]);
    arcade.play("R");
    arcade.assert_shows("playing | Stage 1/1 | Steps 1");
    arcade.tap(&[KeyE, KeyY]);
    assert_eq!(arcade.drawing(), "#######|#@   .#|#######");

    arcade.tap(&[KeyU, KeyE]);
    arcade.play("RRR");
    arcade.assert_shows("won");
    arcade.tap(&[Enter]);
    arcade.assert_on(Activity::Editing);
    let saves = arcade.store().export();
    assert!(
        ["positions/", "places/", "records/", "collections/"].iter().all(|it| !saves.contains(it)),
        "{saves}"
    );
}

#[test]
fn a_shared_level_has_its_names_and_no_solution_and_can_be_played_kept_and_edited() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.check();
    for (label, text) in [("Title", "<b>창고 m"), ("Author", "Zoë")] {
        arcade.use_menu(label);
        arcade.type_in(text);
    }
    arcade.use_menu("Share");
    let link = arcade.clipboard()[0].clone();
    let sent = Recording::from_link(&link).unwrap().unwrap();
    assert!(!sent.log.has_actions() && sent.start.board.unwrap().par.is_none());
    assert!(!arcade.0.world().resource::<Preferences>().muted);

    let mut friend = Arcade::menu();
    friend.open("link", &link);
    assert_eq!(
        (friend.page().title.to_string(), friend.facts()),
        ("<b>창고 m".into(), "Author Zoë".into())
    );
    ["Keep", "Keep", "Play"].into_iter().for_each(|label| friend.choose(label));
    friend.play("RRR");
    friend.assert_shows("won");
    friend.tap(&[KeyE]);
    friend.draw(1, (0, 0), (0, 0));
    assert_eq!(friend.own_boards(), [" ######|#@$  .#|#######"]);
}

#[test]
fn an_unfinished_level_is_saved_but_not_shared() {
    let storage = Flaky::default();
    let mut arcade = Arcade::editing(&storage);
    assert_eq!(arcade.own_boards().len(), 0);
    arcade.draw(5, (1, 1), (1, 1));
    arcade.tap(&[KeyX]);
    assert_eq!(
        (arcade.clipboard().len(), &*arcade.notices()),
        (0, "The level is not finished. It needs a box.")
    );

    let mut later = Arcade::on(&storage, None);
    later.choose("Editor");
    assert_eq!(later.choices()[1], "1 Untitled unfinished");
    ["Untitled", "Edit"].into_iter().for_each(|label| later.choose(label));
    assert_eq!(later.drawing(), arcade.drawing());
}

#[test]
fn two_windows_that_edit_one_level_leave_both_versions_and_a_backup_brings_them_along() {
    let storage = Flaky::default();
    let mut first = Arcade::editing(&storage);
    first.open("pasted", SMALL);
    let mut second = Arcade::on(&storage, None);
    ["Editor", "Untitled", "Edit"].into_iter().for_each(|label| second.choose(label));
    first.draw(1, (3, 1), (3, 1));
    second.draw(1, (4, 1), (4, 1));
    let both = ["#######|#@$# .#|#######", "#######|#@$ #.#|#######"];
    assert_eq!(first.own_boards(), both);

    let mut elsewhere = Arcade::menu();
    (0..2).for_each(|_| elsewhere.open("backup.json", &first.store().export()));
    assert_eq!(elsewhere.own_boards(), both);
}

#[test]
fn own_levels_are_reordered_deleted_after_a_question_and_exported() {
    let mut arcade = Arcade::editing_board(&format!("One\n{SMALL}"));
    for text in ["Two\n#####|#@$.#|#####", "Three\n#####|#.$@#|#####"] {
        arcade.use_menu("My levels");
        arcade.choose("New level");
        arcade.open("pasted", text);
    }
    arcade.use_menu("My levels");
    ["Three", "Move up", "Move up", "Move up"].into_iter().for_each(|label| arcade.choose(label));
    arcade.tap(&[Escape]);
    ["Two", "Delete", "Keep it"].into_iter().for_each(|label| arcade.choose(label));
    assert_eq!(arcade.own_boards().len(), 3);
    ["Delete", "Delete it", "Export"].into_iter().for_each(|label| arcade.choose(label));
    let file = Stages::read("export", arcade.clipboard()[0].as_bytes()).unwrap();
    assert_eq!(
        Vec::from_iter(file.entries().iter().map(|it| it.title.as_deref().unwrap())),
        ["Three", "One"]
    );

    arcade.choose("Play them all");
    arcade.assert_shows("playing | Stage 1/2");
}

#[test]
fn the_generator_fills_the_room_and_makes_it_harder_unless_drawing_goes_on() {
    let is_furnishing =
        |task: &PuzzleTask| matches!(task, PuzzleTask::Fill(..) | PuzzleTask::Harden(..));
    let mut arcade = Arcade::editing_board("#######|#@$.  #|#     #|#     #|#     #|#######");
    let par_after = |arcade: &mut Arcade, label| {
        arcade.use_menu(label);
        arcade.do_tasks(is_furnishing);
        arcade.check();
        arcade.status().strip_prefix("Editor | solvable | Par ").unwrap().parse::<u32>().unwrap()
    };
    assert!(par_after(&mut arcade, "harder") > 1);
    assert!(par_after(&mut arcade, "Fill this") > 3);
    assert_eq!(arcade.drawing().matches(['$', '*']).count(), 3);

    arcade.use_menu("Fill this");
    arcade.draw(1, (1, 1), (5, 2));
    let drawn = arcade.drawing();
    arcade.do_tasks(is_furnishing);
    assert_eq!(arcade.drawing(), drawn);
    arcade.use_menu("Fill this");
    arcade.do_tasks(is_furnishing);
    assert!(arcade.notices().starts_with("The room is too small."));
}

#[test]
fn a_gamepad_spells_a_title_and_a_size_must_be_a_number_in_range() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.use_menu("Title");
    for button in [
        PadButton::Right,
        PadButton::Down,
        PadButton::Right,
        PadButton::Right,
        PadButton::Left,
        PadButton::South,
    ] {
        arcade
            .0
            .world_mut()
            .write_message_batch([true, false].map(|it| FromPad(0, PadInput::Button(button, it))));
        arcade.frame(Duration::ZERO);
    }
    assert_eq!(arcade.store().own_levels()[0].title, "Ba");

    for (digits, width) in [("x", 7), ("00", 7), ("0", 70)] {
        arcade.use_menu("Width");
        arcade.type_in(digits);
        let board: &Draft = &arcade.store().own_levels()[0].board;
        assert_eq!(board.size().width, width);
    }
}

#[test]
fn a_board_that_is_pasted_while_the_solution_plays_ends_the_replay() {
    let mut arcade = Arcade::editing_board(SMALL);
    arcade.check();
    arcade.use_menu("Watch solution");
    arcade.assert_on(Overlay::Viewer);
    arcade.open("pasted", "######|#@$ .#|######");
    arcade.wait(1000);
    arcade.assert_on(Activity::Editing);
    assert_eq!(arcade.drawing(), "######|#@$ .#|######");
    arcade.tap(&[KeyE, KeyD, KeyD]);
    arcade.assert_on(Activity::Finished);
}
