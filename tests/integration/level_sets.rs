//! Other people's level sets are not part of the project. These tests read them from the folder
//! that `GLYPH_ARCADE_LEVELS` names, or else from `../shared/levels`, and skip without it.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde_json::{Map, json};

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

#[test]
fn every_case_reads_as_expected_and_published_sets_load_whole() {
    let Some(sets) = level_sets() else { return };
    let list = |name: &str| {
        Folder::new().run(&["levels", &sets.join(name).to_string_lossy(), "--json"]).json()
    };
    let cases_in = |folder: &'static str| {
        let cases = fs::read(sets.join(folder).join("expected.json")).unwrap();
        let cases: BTreeMap<String, Vec<Map<_, _>>> = serde_json::from_slice(&cases).unwrap();
        cases.into_iter().map(move |(name, expected)| (format!("{folder}/{name}"), expected))
    };
    for (name, expected) in ["cases", "more-cases"].into_iter().flat_map(cases_in) {
        let found = list(&name);
        assert_eq!(found.len(), expected.len(), "{name}");
        for (found, expected) in found.iter().zip(expected) {
            for (field, value) in expected {
                let has_word = || found[&field].as_str().unwrap().contains(value.as_str().unwrap());
                assert!(
                    found[&field] == value || field == "error" && has_word(),
                    "{name}: {found}"
                );
            }
        }
    }
    for (name, count) in [
        ("David_Holland_dh1.sok", 10),
        ("Holland_81.xsb", 81),
        ("SokEvo_107.xsb", 107),
        ("Twisty.slc", 3),
        ("boxoban_hard_003.txt", 332),
    ] {
        let errors = Vec::from_iter(
            list(&format!("as-found/{name}")).into_iter().map(|it| it["error"].clone()),
        );
        assert_eq!(errors, vec![json!(null); count], "{name}");
    }
}
