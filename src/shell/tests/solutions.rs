//! A level's solutions and bookmarks, play in reverse, and finding one's way in a collection.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    dice::Dice,
    grid::Cell,
    round::Readouts,
    shell::{screens::heading, session::Reload, sokoban::Marks},
};

const ROOM: &str = "########|#      #|#@$   .#|#      #|########";
const DETOUR: &str = "uRRRR";

fn with_solution() -> Arcade {
    Arcade::with_levels(&format!("{ROOM}\nSolution\nudRRRR"))
}

impl Arcade {
    fn use_toolbox(&mut self, label: &str) {
        self.tap(&[Escape]);
        self.choose("Toolbox");
        self.choose(label);
    }

    fn open_saved(&mut self) -> Vec<String> {
        self.tap(&[Escape]);
        self.choose("Saved");
        self.choices().split_off(1)
    }

    fn paste(&mut self, text: &str) {
        self.open("pasted", text);
        self.wait(1000);
    }
}

#[test]
fn a_known_solution_gives_hints_and_is_played_without_the_solver() {
    let mut arcade = with_solution();
    arcade.tap(&[KeyH]);
    assert!(arcade.0.world().resource::<Marks>().hint.is_some());
    arcade.tap(&[Escape]);
    arcade.choose("Play the solution");
    arcade.wait(1000);
    arcade.assert_shows("won");
    assert!(arcade.jobs(|task| matches!(task, PuzzleTask::Hint(_))).is_empty());
}

#[test]
fn the_files_solution_is_listed_copied_scrubbed_and_taken_over_for_no_star() {
    let mut arcade = with_solution();
    assert_eq!(arcade.open_saved(), ["From the file 6/4"]);
    ["From the file", "Copy the moves", "Watch"].into_iter().for_each(|label| arcade.choose(label));
    assert_eq!(arcade.clipboard(), ["udRRRR"]);
    for (intent, shown) in [
        (Intent::Seek(1000), "won | Stage 1/1 | Steps 6"),
        (Intent::Move(crate::Direction::Left), "paused | Stage 1/1 | Steps 5"),
        (Intent::Digit(0), "Steps 0"),
        (Intent::Seek(600), "Steps 3"),
    ] {
        arcade.intend([intent]);
        arcade.assert_shows(shown);
    }
    arcade.tap(&[KeyG]);
    arcade.assert_shows("playing | Stage 1/1 | Steps 3");
    arcade.play("RRR");
    arcade.assert_shows("Stars 0");
}

#[test]
fn a_run_is_stepped_back_to_what_it_was() {
    let mut arcade = replays::lost_snake();
    arcade.tap(&[KeyV, Enter, ArrowRight, ArrowRight]);
    let early = arcade.scene();
    arcade.tap(&[ArrowRight, ArrowRight, ArrowLeft, ArrowLeft]);
    assert_eq!((arcade.log().ticks, arcade.scene()), (2, early));
}

#[test]
fn a_bookmark_outlasts_a_win_leads_back_there_and_can_be_forgotten() {
    let mut arcade = Arcade::with_levels(ROOM);
    arcade.play("RR");
    (0..2).for_each(|_| arcade.use_toolbox("bookmark"));
    arcade.play("RR");
    arcade.tap(&[KeyR]);
    assert_eq!(arcade.open_saved()[1..], ["Bookmark 2 steps"]);
    ["Bookmark", "Go on"].into_iter().for_each(|label| arcade.choose(label));
    arcade.assert_shows("playing | Stage 1/1 | Steps 2");

    let mut elsewhere = Arcade::with_levels(ROOM);
    elsewhere.open("backup.json", &arcade.store().export());
    assert!(elsewhere.store().export().contains("bookmarks/"));
    arcade.open_saved();
    ["Bookmark", "Forget"].into_iter().for_each(|label| arcade.choose(label));
    assert!(
        !arcade.choices().concat().contains("Bookmark")
            && !arcade.store().export().contains("bookmarks/")
    );
}

#[test]
fn pasted_moves_are_played_or_kept_or_refused_with_their_step() {
    let mut arcade = Arcade::menu();
    arcade.paste(DETOUR);
    assert_eq!(arcade.notices(), "Those are moves. Open their level first.");

    arcade.open("mine.sok", ROOM);
    arcade.paste("Moves:\r\nrr\r\n");
    arcade.assert_shows("playing | Stage 1/1 | Steps 2 | Pushes 2");
    arcade.open("pasted", "uu");
    assert!(arcade.notices().contains("step 2 is blocked"));
    arcade.paste("ud4R");
    arcade.assert_shows("playing | Stage 1/1 | Steps 2");
    let figures = Vec::from_iter(
        arcade.0.world().resource::<Readouts>().iter().map(|it| it.text.to_string()),
    );
    assert!(figures.contains(&"0/1".to_owned()), "{figures:?}");
    assert!(arcade.open_saved()[0].ends_with("6/4"));
    arcade.paste("RR");
    arcade.assert_shows("won");
}

#[test]
fn any_collection_is_exported_with_its_solutions_and_those_are_imported_by_board() {
    let mut dice = Dice::new(1);
    for seed in 0..4 {
        let deals = Vec::from_iter((0..3).map(|it| generator::deal(Tier::Easy, 3 * seed + it)));
        let names = ["Lulu", "창고 #2", "a: b", "; x", "Solution", "rRR"];
        let titles = [(); 3].map(|()| dice.pick(&names).unwrap());
        let levels = deals
            .iter()
            .zip(titles)
            .map(|(it, title)| format!("{}\nTitle: {title}\n\n", it.0.text()));
        let mut arcade = Arcade::with_levels(&format!(
            "Collection: Mine\n\nSome notes.\nAuthor: Me\n\n{}",
            String::from_iter(levels)
        ));
        for (_, steps) in &deals[..2] {
            arcade.play(&moves::write(steps));
            arcade.tap(&[Enter]);
        }
        arcade.use_toolbox("Export");
        let text = arcade.clipboard()[0].clone();
        let file = Stages::read("export", text.as_bytes()).unwrap();
        assert_eq!((file.title(), &*file.notes()[0]), (Some("Mine"), "Some notes."), "{text}");
        for (index, entry) in file.entries().iter().enumerate() {
            let solutions = Vec::from_iter((index < 2).then(|| deals[index].1.clone()));
            assert_eq!(
                (entry.title.as_deref(), entry.author.as_deref()),
                (Some(titles[index]), Some("Me")),
                "{text}"
            );
            assert_eq!(
                (entry.level.as_ref(), Vec::from_iter(entry.solutions())),
                (Ok(&deals[index].0), solutions)
            );
        }

        let mut other = Arcade::with_levels(&deals[1].0.text());
        other.use_toolbox("Import");
        other.open("export.sok", &text);
        other.wait(20);
        assert_eq!(other.notices(), "Levels with a solution imported: 2 of 3.");
        other.assert_shows("Stage 1/1");
        assert_eq!(other.store().solutions(&other.recording().start).len(), 1);
    }
}

#[test]
fn play_in_reverse_joins_the_forward_play_from_either_side() {
    for is_met_forwards in [false, true] {
        let mut arcade = Arcade::with_levels(ROOM);
        arcade.play("Ru");
        arcade.use_toolbox("reverse");
        arcade.intend([Intent::Touch(Cell::new(5, 2))]);
        arcade.play("ll");
        assert_eq!(arcade.status(), "Bamboo Poop | playing | Pulls 2");
        if is_met_forwards {
            arcade.tap(&[Escape]);
            arcade.assert_shows("playing | Stage 1/1 | Steps 2");
            arcade.play("dR");
        } else {
            arcade.play("l");
        }
        arcade.wait(1000);
        arcade.assert_shows("won | Stage 1/1 | Steps 6 | Pushes 4");
        assert!(!arcade.log().has_help());
    }
}

#[test]
fn the_picker_searches_titles_hides_solved_levels_and_finds_the_next_unsolved() {
    let text =
        "Old barn\n#@$.#\n\nShed\n#.$@#\n\nBARN door\n#@ $.#\n\nBroken barn\n#$.#\n\nLoft\n#@  $.#";
    let mut arcade = Arcade::with_levels(text);
    arcade.play("R");
    arcade.tap(&[KeyL]);
    let find = |arcade: &mut Arcade, label| {
        arcade.intend([Intent::Search]);
        arcade.choose(label);
    };
    find(&mut arcade, "By title");
    arcade.type_in("barn");
    assert_eq!(arcade.choices(), ["1", "3", "4"]);
    find(&mut arcade, "Hide solved");
    assert_eq!(arcade.choices(), ["3"]);
    find(&mut arcade, "By title");
    arcade.type_in(" owl");
    assert_eq!(arcade.notices(), "No level has such a title.");
    arcade.choose("Show all");
    find(&mut arcade, "Next unsolved");
    arcade.tap(&[Enter]);
    arcade.assert_shows("playing | Stage 5/5");
}

#[test]
fn the_picker_and_a_round_that_was_set_aside_follow_an_edited_file() {
    let mut arcade = Arcade::with_levels(&format!("{ROOM}\n\n#@$.#\n\n#.$@#"));
    let save = |arcade: &mut Arcade, text: &str| {
        arcade.0.world_mut().trigger(Reload(Stages::read("mine.sok", text.as_bytes())));
        arcade.wait(100);
    };
    arcade.tap(&[KeyL]);
    save(&mut arcade, ROOM);
    assert_eq!(arcade.choices(), ["1"]);
    arcade.tap(&[Escape]);
    arcade.use_toolbox("reverse");
    save(&mut arcade, "#@$.#");
    arcade.tap(&[Escape]);
    arcade.wait(20);
    arcade.play("R");
    arcade.assert_shows("won");
}

#[test]
fn a_collection_shows_its_own_title_and_notes_and_follows_its_file() {
    let file = |levels: &str| format!("Rainy days\n\nFor the brave.\n\n{levels}");
    let mut arcade = Arcade::with_levels(&file("One\n#@ $ .#"));
    assert_eq!(heading::source(&arcade.recording().start), "Rainy days");
    arcade.use_toolbox("About");
    assert_eq!(arcade.page().paragraphs[0], "For the brave.");
    arcade.tap(&[Escape, Escape, Escape, KeyD]);

    for (levels, shown) in [
        ("New\n#@$.#\n\nOne\n#@ $ .#", "Stage 2/2 | Steps 1"),
        ("", "Stage 2/2 | Steps 1"),
        ("One\n#@  $ .#", "Stage 1/1 | Steps 0"),
    ] {
        arcade.0.world_mut().trigger(Reload(Stages::read("mine.sok", file(levels).as_bytes())));
        arcade.wait(20);
        arcade.assert_shows(shown);
    }
    assert_eq!(
        Vec::from_iter(arcade.store().collections().into_iter().map(|it| it.name)),
        ["mine.sok"]
    );
}
