//! `optimise`, and what it shares with `solve`.

use std::fs;

use serde_json::{Value, json};

use crate::Folder;

const ROOM: &str = "########\n#      #\n#@$ .  #\n#      #\n########\n";
/// It pushes the box back to where it began.
const WANDERING: &str = "RurrdLulldRR";

fn counts(report: &Value) -> [u64; 4] {
    ["from_moves", "from_pushes", "moves", "pushes"].map(|field| report[field].as_u64().unwrap())
}

#[test]
fn it_shortens_the_given_solution_or_the_files_best_or_one_that_it_finds() {
    let folder = Folder::new();
    folder.write(
        "set.sok",
        format!("{ROOM}Solution: {WANDERING}\nSolution: udud{WANDERING}\n\n{ROOM}\n#$@.#\n\n#$.#"),
    );
    let ran = folder.run(&["optimise", "set.sok", "--json"]);
    let reports = ran.json();
    assert_eq!([counts(&reports[0]), counts(&reports[1])], [[12, 4, 2, 2], [2, 2, 2, 2]]);
    assert_eq!((&reports[0]["solution"], &reports[0]["optimal"]), (&json!("RR"), &json!(true)));
    let rest = reports[2..].iter().map(|it| (it["status"].clone(), it.get("from_moves").cloned()));
    let expected = ["unsolvable", "invalid"].map(|status| (json!(status), Some(json!(null))));
    assert_eq!((Vec::from_iter(rest), ran.status), (expected.to_vec(), 1));

    let ran = folder.run(&[
        "optimize",
        "set.sok",
        "--level",
        "2",
        "--moves",
        "u d\r\n2r ll",
        "--for",
        "Moves",
    ]);
    assert!(
        ran.output.ends_with("| Moves 2, from 4 | Pushes 2, from 2 | Proven optimal | RR\n"),
        "{}",
        ran.output
    );
    assert_eq!(ran.status, 0);
}

#[test]
fn moves_that_do_not_solve_the_level_are_refused_with_their_step() {
    let folder = Folder::new();
    folder.write("room.sok", ROOM);
    for (moves, cause) in [
        ("uuuR", "step 2, up, is blocked"),
        ("udR", "they end at step 3, with 1 box not on a goal"),
        ("", "they end at step 0"),
        ("Rx", "`x` is not a move"),
    ] {
        folder
            .run(&["optimise", "room.sok", "--moves", moves, "--output", "new.sok"])
            .assert_refused(cause);
    }
    assert!(!folder.path("new.sok").exists());
}

#[test]
fn the_output_reads_back_with_its_solutions_and_never_replaces_a_file() {
    let folder = Folder::new();
    let corridor = format!("#@${}.#", " ".repeat(70));
    folder
        .write("set.sok", format!("{ROOM}Title: 첫 방\nAuthor: Me\n\n#$@.#\n\n{corridor}\n\n#$.#"));
    let listed = |name| folder.run(&["levels", name, "--json"]).json();
    for (command, name) in [("solve", "solved.sok"), ("optimise", "short.sok")] {
        let ran = folder.run(&[command, "set.sok", "--output", name]);
        assert!(ran.errors.contains("Level 4 cannot be written"), "{}", ran.errors);
        let mut expected = listed("set.sok")[..3].to_vec();
        (expected[0]["par"], expected[2]["par"]) = (json!(2), json!(71));
        assert_eq!(listed(name), expected);

        let before = fs::read(folder.path("set.sok")).unwrap();
        folder.run(&[command, "set.sok", "--output", "set.sok"]).assert_refused("set.sok exists");
        assert_eq!(fs::read(folder.path("set.sok")).unwrap(), before);
    }
}

#[test]
fn the_output_keeps_the_best_solution_by_each_measure() {
    let folder = Folder::new();
    folder.write("room.sok", format!("{ROOM}\nSolution\nRR"));
    folder.run(&[
        "optimise",
        "room.sok",
        "--moves",
        "udRR",
        "--time-limit",
        "0",
        "--output",
        "new.sok",
    ]);
    assert!(fs::read_to_string(folder.path("new.sok")).unwrap().ends_with("\nSolution\nRR\n\n"));
}

#[test]
fn two_threads_share_one_level() {
    let folder = Folder::new();
    folder.write("set.sok", format!("{ROOM}\n#$@.#"));
    let status =
        |level| folder.run(&["solve", "set.sok", "--level", level, "--jobs", "2", "--json"]).json();
    assert_eq!([&status("1")[0]["solution"], &status("2")[0]["status"]], ["RR", "unsolvable"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
    };

    // In a wide room the optimum is far out of reach.
    let row = |marks: &str| format!("#  {}  #\n", marks.repeat(12));
    let wall = "#".repeat(42) + "\n";
    let hall = [
        wall.clone(),
        row("   ").replacen(' ', "@", 1),
        row("$  "),
        row("   "),
        row(".  "),
        row("   "),
        wall,
    ];
    let folder = Folder::new();
    folder.write(
        "set.sok",
        format!("{ROOM}\n{}Solution: ddrl uu 2r DDuu 11(3r DDuu)", hall.concat()),
    );
    let arguments =
        ["optimise", "set.sok", "--for", "moves", "--time-limit", "600", "--jobs", "1", "--json"];
    let mut child = folder.command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let report: Value = serde_json::from_str(&lines.next().unwrap()).unwrap();
    assert_eq!((child.wait().unwrap().code(), &report["optimal"]), (Some(130), &json!(false)));
    let moves = report["solution"].as_str().unwrap();
    assert_eq!(folder.run(&["verify", "set.sok", "--level", "2", "--moves", moves]).status, 0);
    // The signal may come before the first gain.
    assert!(counts(&report)[2] <= counts(&report)[0]);
}
