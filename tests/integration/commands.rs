use std::process::Stdio;

use serde_json::json;

use crate::Folder;

const TWO_LEVELS: &str = "One\n#####\n#@$.#\n#####\nTwo\n######\n#.s p#\n######\n";

#[test]
fn verify_reports_moves_and_pushes_and_sets_the_status() {
    let folder = Folder::new();
    folder.write("two.sok", TWO_LEVELS);
    for (level, moves, status, verdict) in [
        ("1", "r", 0, json!({"solved": true, "moves": 1, "pushes": 1})),
        ("2", "u 2L", 0, json!({"solved": true, "moves": 2, "pushes": 1})),
        ("2", "l", 1, json!({"solved": false, "moves": 1, "pushes": 0})),
    ] {
        let ran = folder.run(&["verify", "two.sok", "--level", level, "--moves", moves, "--json"]);
        assert_eq!((ran.status, ran.json()), (status, vec![verdict]));
    }
}

#[test]
fn generated_maps_are_a_level_file_that_their_solutions_solve() {
    let folder = Folder::new();
    let arguments = ["generate", "--seed", "18446744073709551614", "--count", "3", "--json"];
    folder.write("maps.sok", folder.run(&arguments[..5]).output);
    let maps = folder.run(&arguments).json();
    assert_eq!(maps.len(), 3);
    for (level, map) in ["1", "2", "3"].into_iter().zip(maps) {
        let moves = map["solution"].as_str().unwrap();
        let ran = folder.run(&["verify", "maps.sok", "--level", level, "--moves", moves, "--json"]);
        let verdict = json!({"solved": true, "moves": map["moves"], "pushes": map["pushes"]});
        assert_eq!(ran.json(), [verdict]);
    }
}

#[test]
fn seeds_always_give_the_same_maps() {
    let ran = Folder::new().run(&["generate", "--seed", "6", "--count", "3"]);
    assert_eq!(ran.output, include_str!("../golden/classic-seeds-6-to-8.sok"));
}

#[test]
fn the_daily_map_is_the_medium_map_of_its_date_and_never_changes() {
    let folder = Folder::new();
    let map = |mode| folder.run(&["generate", "--mode", mode, "--seed", "20261225"]).output;
    assert_eq!([map("daily"), map("Medium")], [include_str!("../golden/daily-2026-12-25.sok"); 2]);
    let none = folder.run(&["generate", "--mode", "hard", "--count", "0"]);
    assert_eq!((none.status, &*none.output), (0, ""));
}

#[test]
fn a_harder_tier_is_rated_higher() {
    let folder = Folder::new();
    let map = |mode| folder.run(&["generate", "--mode", mode, "--seed", "1"]).output;
    let rated = folder
        .write("maps.sok", map("easy") + &map("hard") + "#@$#")
        .run(&["rate", "maps.sok", "--json"])
        .json();
    let [easy, hard, broken] = [0, 1, 2].map(|level| rated[level]["difficulty"].as_u64());
    assert!(broken.is_none() && broken < easy && easy < hard);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&["generate", "--count", "100000"]);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn bad_input_gets_one_message_that_names_the_cause() {
    let folder = Folder::new();
    folder.write("two.sok", TWO_LEVELS).write("bad.sok", "\n#@$$.#").write("notes.txt", "milk");
    for (arguments, cause) in [
        ("verify two.sok --moves rx", "`x` is not a move"),
        ("verify two.sok --moves r --level 3", "no level 3: two.sok has 2"),
        ("verify two.sok --moves r --level 0", "no level 0"),
        ("verify bad.sok --moves r", "bad.sok, line 2: the numbers of boxes (2) and goals (1)"),
        ("verify notes.txt --moves r", "notes.txt: it holds no Sokoban level"),
        ("verify \x1b[2J.sok --moves r", "\u{fffd}[2J.sok: it cannot be read"),
        ("play tetris", "no game `tetris`. Choose from: bombs, bamboo, snake, dodge"),
        ("missing.sok", "missing.sok: it cannot be read"),
    ] {
        folder.run(&Vec::from_iter(arguments.split(' '))).assert_refused(cause);
    }
}

#[cfg(feature = "window")]
#[test]
fn what_cannot_be_played_is_refused_before_a_window_opens() {
    let folder = Folder::new();
    folder.write("bad.sok", "#$.#").write("mine/stages/11-mine.sok", "; Mine\n#@$$.#");
    for (arguments, cause) in [
        ("play snake --mode turbo", "no Snake mode `turbo`"),
        ("play snake --speed warp", "no speed `warp`"),
        ("play bombs --speed fast", "Bombs has no speed"),
        ("play dodge --level 2", "Dodge, Classic has no level"),
        ("play bamboo --level 999", "no level 999"),
        ("bad.sok", "bad.sok, line 1: the board has no player"),
        ("play bamboo --assets mine --level 11", "stages/11-mine.sok, line 2"),
        ("--theme neon", "no theme `neon`. Choose from: contrast, glyph, pixel"),
        ("--assets nowhere", "nowhere is not a folder"),
    ] {
        folder.run(&Vec::from_iter(arguments.split(' '))).assert_refused(cause);
    }
    folder.write("own/tour/7.txt", "Pattern:\nxxx.");
    let slip = folder.run(&["play", "dodge", "--mode", "tour", "--level", "7", "--assets", "own"]);
    assert!(slip.errors.contains("tour/7.txt is left out: line 2"), "{}", slip.errors);
}

#[cfg(not(feature = "window"))]
#[test]
fn a_build_without_a_window_says_so() {
    Folder::new().run(&["play", "snake"]).assert_refused("this build has no window");
}

#[test]
fn exporting_assets_keeps_files_that_were_edited() {
    let folder = Folder::new();
    folder.write("assets/themes/glyph/theme.toml", "mine");
    assert!(folder.run(&["export-assets"]).output.contains("kept 1 "));
    let read = |name| std::fs::read(folder.path(name)).unwrap();
    assert_eq!(read("assets/themes/glyph/theme.toml"), b"mine");
    assert_eq!(read("assets/sounds/win.ogg"), include_bytes!("../../assets/sounds/win.ogg"));
}

#[test]
fn levels_lists_broken_levels_too_and_titles_stay_text() {
    let folder = Folder::new();
    folder.write("set.xsb", "Author: Me\n; 첫\x1b[2J\n#@$.#\n\n#$.#");
    let good = json!({"level": 1, "title": "첫\x1b[2J", "author": "Me", "rows": ["#@$.#"], "boxes": 1, "par": null, "error": null});
    let listed = folder.run(&["levels", "set.xsb", "--json"]).json();
    assert_eq!(
        (&listed[0], &listed[1]["error"]),
        (&good, &json!("line 5: the board has no player"))
    );
    let plain = folder.run(&["levels", "set.xsb"]).output;
    assert!(
        plain.starts_with("1 | 첫\u{fffd}[2J | Me | 5×1 | Boxes 1\n2 | Me | Broken"),
        "{plain}"
    );
}

#[test]
fn solve_reports_every_level_in_order_and_succeeds_only_if_all_are_solved() {
    let folder = Folder::new();
    folder.write("set.sok", "#@ $.#\n\n#$@.#\n\n#$.#");
    let ran = folder.run(&["solve", "set.sok", "--jobs", "2", "--json"]);
    let reports = ran.json();
    assert_eq!(
        Vec::from_iter(reports.iter().map(|it| &it["status"])),
        ["solved", "unsolvable", "invalid"]
    );
    assert_eq!(
        (&reports[0]["solution"], &reports[0]["optimal"], ran.status),
        (&json!("rR"), &json!(true), 1)
    );
    assert_eq!(folder.run(&["solve", "set.sok", "--level", "1"]).status, 0);
    folder.run(&["solve", "set.sok", "--level", "4"]).assert_refused("no level 4");
}

#[test]
fn levels_gives_the_par_and_says_once_how_to_mend_an_old_encoding() {
    let folder = Folder::new();
    let ran = folder
        .write("old.sok", b"Zo\xeb\n#@$.#\nSolution: R\n\nRen\xe9\n#.$@#")
        .run(&["levels", "old.sok", "--json"]);
    assert_eq!([&ran.json()[0]["par"], &ran.json()[1]["par"]], [&json!(1), &json!(null)]);
    assert_eq!((ran.status, ran.errors.matches("Save it as UTF-8").count()), (0, 1));
}
