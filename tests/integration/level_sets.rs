//! Other people's level sets are not part of the project. These tests read them from the folder
//! that `GLYPH_ARCADE_LEVELS` names, or else from `../shared/levels`, and skip without it.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::json;

use crate::Folder;

fn level_sets() -> Option<PathBuf> {
    let beside_project = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/levels");
    let folder = env::var_os("GLYPH_ARCADE_LEVELS").map_or_else(beside_project, PathBuf::from);
    if !folder.is_dir() {
        // Unlike `eprintln!`, this shows even though the test passes.
        io::stderr().write_all(b"skipped: set GLYPH_ARCADE_LEVELS to a folder of sets\n").ok();
    }
    folder.canonicalize().ok()
}

#[test]
fn every_listed_solution_wins_with_its_moves_and_pushes() {
    let Some(sets) = level_sets() else { return };
    let table = fs::read_to_string(sets.join("solutions.tsv")).unwrap();
    let folder = Folder::new();
    for row in table.lines().skip(1) {
        let [file, level, moves, pushes, solution] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("not five columns: {row}");
        };
        let file = sets.join(file).display().to_string();
        let ran = folder.run(&["verify", &file, "--level", level, "--moves", solution, "--json"]);
        let [moves, pushes] = [moves, pushes].map(|count| count.parse::<u32>().unwrap());
        let verdict = json!({"solved": true, "moves": moves, "pushes": pushes});
        assert_eq!(ran.json(), [verdict], "{file} {level} {}", ran.errors);
    }
    println!("{} solutions won", table.lines().count() - 1);
}
