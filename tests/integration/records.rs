//! The commands that read and write saves.

use serde_json::json;

use crate::Folder;

const BACKUP: &str = include_str!("../formats/1/backup.json");
const LINK: &str = include_str!("../formats/1/link.txt");

#[test]
fn every_score_is_that_of_its_replay_also_after_an_export_and_an_import() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["scores", "--json"]).output, "");
    folder.write("old.json", BACKUP).run(&["import-data", "old.json"]);
    folder.run(&["export-data", "new.json"]);
    folder.run(&["export-data", "new.json"]).assert_refused("new.json cannot be written");
    assert_eq!(folder.run(&["--data-dir", "other", "import-data", "new.json"]).status, 0);

    let scores = folder.run(&["scores", "--json", "--data-dir", "other"]).json();
    assert_eq!(scores.len(), 8);
    assert_eq!(
        [&scores[0]["speed"], &scores[0]["score"], &scores[0]["bombs"]],
        [&json!(null), &json!(25.424), &json!(3)]
    );
    for score in scores {
        let replay = folder.run(&["replay", score["replay"].as_str().unwrap(), "--json"]).json();
        for field in ["game", "mode", "score"] {
            assert_eq!(replay[0][field], score[field]);
        }
    }
}

#[test]
fn the_tests_save_in_their_own_folder_wherever_the_platform_would() {
    let (folder, player) = (Folder::new(), Folder::new());
    let home = player.0.path().to_str().unwrap();
    let variables = [("HOME", home), ("XDG_DATA_HOME", home)];
    folder.write("old.json", BACKUP).run_with(&["import-data", "old.json"], &variables);
    assert!(folder.path("saves/settings.json").exists());
    assert_eq!(player.0.path().read_dir().unwrap().count(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn without_the_option_saves_go_to_the_data_folder_of_the_platform() {
    let folder = Folder::new();
    let mut command = std::process::Command::new(folder.command(&[]).get_program());
    command.arg("import-data").arg(folder.write("old.json", BACKUP).path("old.json"));
    command.env("XDG_DATA_HOME", folder.path("share")).output().unwrap();
    assert!(folder.path("share/glyph-arcade/settings.json").exists());
}

#[test]
fn a_link_or_a_code_is_replayed_and_a_faulty_one_is_refused() {
    let (folder, code) = (Folder::new(), LINK.trim());
    let result =
        json!({"game": "dodge", "mode": "rush", "outcome": "lost", "score": 1.53, "ticks": 48});
    folder.write("link.txt", format!("Look:\r\n\r\n{code}\r\n")).write("one.sok", "#@$.#");
    folder.write("empty.json", "");
    folder.run(&["import-data", "empty.json"]).assert_refused("empty.json is not a backup");
    for source in [code, &format!("https://example.org/play/?theme=pixel#{code}"), "link.txt"] {
        assert_eq!(folder.run(&["replay", source, "--json"]).json()[0], result);
    }
    for (source, cause) in [
        (&code[..100], "the link: it is cut short"),
        (&code.replacen("eJx1", "eJx2", 1), "the link: it has been altered"),
        ("https://example.org/", "the link holds no replay"),
        ("one.sok", "one.sok holds no replay"),
        ("empty.json", "empty.json holds no replay"),
        ("missing.json", "missing.json: it cannot be read"),
    ] {
        folder.run(&["replay", source]).assert_refused(cause);
    }
}

#[test]
fn an_export_that_lacks_something_is_no_success() {
    let folder = Folder::new();
    folder
        .run(&["export-data", "a.json", "--data-dir", "savse"])
        .assert_refused("there is no folder savse");
    assert!(!folder.path("a.json").exists());
    folder.write("saves/records", "a file, where a folder should be");
    folder.run(&["export-data", "b.json"]).assert_refused("b.json is an incomplete backup");
}

#[test]
#[cfg(unix)]
fn a_record_has_the_date_of_the_players_own_time_zone() {
    let folder = Folder::new();
    folder.write("old.json", BACKUP).run(&["import-data", "old.json"]);
    // The sample's results are from the evening of the 25th in UTC.
    for (zone, date) in [("UTC0", "2026-12-25"), ("KST-9", "2026-12-26")] {
        let output = folder.run_with(&["scores"], &[("TZ", zone)]).output;
        assert!(
            output.lines().any(|line| line.contains("snake-maze") && line.contains(date)),
            "{output}"
        );
    }
}

#[test]
fn a_match_is_replayed_and_scores_tells_the_wins_against_each_skill() {
    let folder = Folder::new();
    let verdict =
        folder.run(&["replay", include_str!("../formats/1-contests/battle.txt"), "--json"]).json();
    assert_eq!([&verdict[0]["mode"], &verdict[0]["outcome"]], ["battle", "won"]);
    folder
        .write("old.json", include_str!("../formats/1-contests/backup.json"))
        .run(&["import-data", "old.json"]);
    assert!(folder.run(&["scores"]).output.contains("Snake wins against easy: 1\n"));
    assert_eq!(folder.run(&["scores", "--json"]).json()[0]["skill"], "easy");
}

#[test]
fn scores_tells_the_stage_of_each_record_of_a_journey() {
    let folder = Folder::new();
    let links = include_str!("../formats/1-journeys/links.txt");
    assert_eq!(
        folder.run(&["replay", links.lines().next().unwrap(), "--json"]).json()[0]["outcome"],
        "won"
    );
    folder
        .write("old.json", include_str!("../formats/1-journeys/backup.json"))
        .run(&["import-data", "old.json"]);
    let lines = folder.run(&["scores", "--json"]).json();
    assert!(lines[0]["stage"].is_null() && lines[0]["title"] == "Den" && lines[0]["stars"] == 3);
    assert!(lines[1]["stage"] == 2 && lines[1]["stars"] == 0, "{}", lines[1]);
}

#[test]
fn a_ghost_that_cannot_be_raced_is_refused_with_its_cause() {
    let (folder, battle) = (Folder::new(), include_str!("../formats/1-contests/battle.txt"));
    let newer = r#"{"format":1,"rules":2,"game":"snake","mode":"wrap","speed":"fast","seed":7,"actions":"","ticks":9}"#;
    folder.write("newer.json", newer);
    for (ghost, cause) in [
        (LINK, "--ghost: it is a round of Dodge, and cannot be raced in Snake"),
        (battle, "--ghost: only a one-player round"),
        ("newer.json", "newer.json: it comes from a newer version of the game"),
    ] {
        folder.run(&["play", "snake", "--ghost", ghost]).assert_refused(cause);
    }
}
