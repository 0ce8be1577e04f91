//! Holds the source to what `docs/architecture.md` says of it.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Module, Path, modules};

/// From the bottom. Each imports only from those before it.
const LAYERS: &str = "text grid dice calendar built_in phrase language task puzzle round games \
                      stages request simulation codec store shell cli";
const SHELL_LAYERS: &str = "runtime state files input session screens speech sound theme ui \
                            board interaction sokoban desktop web";

/// For each module, which of its children import from which others. What a child shares with its
/// parent is no import between them, as `mod.rs` both lists its children and holds their types.
fn imports_between_siblings(modules: &[Module]) -> BTreeSet<(Path, String, String)> {
    let mut imports = BTreeSet::new();
    for module in modules {
        for target in module.imports(modules) {
            let shared = module.path.iter().zip(&target).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.path.get(shared), target.get(shared)) {
                imports.insert((target[..shared].to_vec(), from.clone(), to.clone()));
            }
        }
    }
    imports
}

/// The imports that are part of a cycle.
fn cycles(modules: &[Module]) -> Vec<String> {
    let mut imports = imports_between_siblings(modules);
    loop {
        let before = imports.clone();
        imports.retain(|(parent, from, to)| {
            let siblings = || before.iter().filter(|other| other.0 == *parent);
            siblings().any(|other| other.1 == *to) && siblings().any(|other| other.2 == *from)
        });
        if imports == before {
            let line =
                |(parent, from, to): (Path, _, _)| format!("{}: {from} > {to}", parent.join("/"));
            return imports.into_iter().map(line).collect();
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    assert_eq!(cycles(&modules()), [""; 0]);
}

#[test]
fn a_circle_is_found_through_re_exports_and_inline_paths() {
    let modules = [
        ("lib.rs", "mod a;"),
        ("a/mod.rs", "pub use b::{One as Two};"),
        ("a/b.rs", "use crate::a::{c::{self, Three}, d};"),
        ("a/c.rs", "fn f(_: super::Two) {}"),
        ("a/d.rs", "// use super::b;"),
    ];
    assert_eq!(
        cycles(&modules.map(|(file, text)| Module::new(file, text))),
        ["a: b > c", "a: c > b"]
    );
}

#[test]
fn imports_point_down_the_layers() {
    let layers = BTreeMap::from([("", LAYERS), ("shell", SHELL_LAYERS)]);
    for (parent, from, to) in imports_between_siblings(&modules()) {
        if let Some(order) = layers.get(&*parent.join("/")) {
            let place =
                |name: &str| order.split_whitespace().position(|it| it == name).expect(name);
            assert!(place(&to) < place(&from), "{from} imports from {to}");
        }
    }
}

/// The modules that `is_checked` picks and that hold any of `words`, each with the word.
fn mentions(is_checked: fn(&[&str]) -> bool, words: &str) -> Vec<String> {
    let mut found = Vec::new();
    for module in modules() {
        let path = Vec::from_iter(module.path.iter().map(String::as_str));
        let banned = module.words().filter(|word| words.split(' ').any(|it| it == word));
        found.extend(banned.filter(|_| is_checked(&path)).map(|it| format!("{path:?}: {it}")));
    }
    found
}

#[test]
fn only_its_own_folder_of_the_shell_knows_of_sokoban() {
    let is_shared = |path: &[&str]| match path {
        ["shell", folder, ..] => *folder != "sokoban",
        _ => path.first() == Some(&"round"),
    };
    let words = "sokoban puzzle puzzles tier tiers bomb bombs boxes pushes effort";
    assert_eq!(mentions(is_shared, words), [""; 0]);
}

#[test]
fn rules_touch_no_clock_no_file_and_no_chance_but_the_dice() {
    let is_rules = |path: &[&str]| matches!(path, ["games" | "round", ..]);
    let words = "instant calendar duration fs io env thread rand rng real virtual";
    assert_eq!(mentions(is_rules, words), [""; 0]);
}
