//! Reads the modules in `src/`, without their tests, and finds what each one imports.

use std::{fs, iter::Peekable, path::PathBuf};

/// From the root of the crate, such as `["shell", "ui"]`.
pub type Path = Vec<String>;

pub struct Module {
    pub path: Path,
    /// Names, `::` and single marks. Comments and strings are left out.
    tokens: Vec<String>,
}

pub fn modules() -> Vec<Module> {
    let root = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut modules, mut waiting) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        let name = path.file_stem().unwrap();
        if name == "tests" || name == "testing" || name == "main" {
            continue;
        }
        if let Ok(entries) = path.read_dir() {
            waiting.extend(entries.map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let file = path.strip_prefix(&root).unwrap().to_string_lossy();
            modules.push(Module::new(&file, &fs::read_to_string(&path).unwrap()));
        }
    }
    modules
}

impl Module {
    pub fn new(file: &str, text: &str) -> Self {
        let names = file.trim_end_matches(".rs").split(['/', '\\']);
        let path =
            names.filter(|&name| name != "mod" && name != "lib").map(str::to_owned).collect();
        Self { path, tokens: tokens(text.split("mod tests {").next().unwrap()) }
    }

    /// The words that its names are made of, in lower case.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let mut spaced = String::new();
        for token in &self.tokens {
            for (before, mark) in " ".chars().chain(token.chars()).zip(token.chars()) {
                if before == ' ' || before.is_lowercase() && mark.is_uppercase() {
                    spaced.push('_');
                }
                spaced.push(mark.to_ascii_lowercase());
            }
        }
        Vec::from_iter(spaced.split('_').map(str::to_owned)).into_iter()
    }

    /// The modules that hold what it names by a path.
    pub fn imports(&self, modules: &[Module]) -> Vec<Path> {
        let paths = self.paths(modules).into_iter();
        paths.map(|(path, _)| home_of(&path, modules)).collect()
    }

    /// Each path into this crate, from its root, with the name that it goes by here.
    fn paths(&self, modules: &[Module]) -> Vec<(Path, String)> {
        let (mut tokens, mut paths) = (self.tokens.iter().peekable(), Vec::new());
        while tokens.peek().is_some() {
            read_tree(&mut tokens, Vec::new(), &mut paths);
        }
        let from_root = |(written, alias): (Path, String)| {
            let mut path = self.path.clone();
            for (index, name) in written.iter().enumerate() {
                match &**name {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    "self" => {}
                    _ => path.push(name.clone()),
                }
                if index == 0 && (written.len() == 1 || !modules.iter().any(|it| it.path == path)) {
                    return None;
                }
            }
            Some((path, alias))
        };
        paths.into_iter().filter_map(from_root).collect()
    }
}

/// The module where the thing at `path` is declared, however many re-exports lead there.
fn home_of(path: &[String], modules: &[Module]) -> Path {
    let holders = modules.iter().filter(|module| path.starts_with(&module.path));
    let holder = holders.max_by_key(|module| module.path.len()).unwrap();
    let name = path.get(holder.path.len());
    let is_re_export = |(other, alias): &(Path, String)| Some(alias) == name && other != path;
    let source = holder.paths(modules).into_iter().find(is_re_export);
    source.map_or(holder.path.clone(), |(source, _)| home_of(&source, modules))
}

/// Reads `a::b`, `a::b as c` or `a::{…}`, or else skips one token.
fn read_tree<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a String>>,
    mut path: Path,
    paths: &mut Vec<(Path, String)>,
) {
    while let Some(token) = tokens.next() {
        if token == "{" && !path.is_empty() {
            while tokens.next_if(|it| *it == "}").is_none() {
                read_tree(tokens, path.clone(), paths);
                tokens.next_if(|it| *it == ",");
            }
            return;
        }
        path.push(token.clone());
        if tokens.next_if(|it| *it == "::").is_none() {
            let alias = tokens.next_if(|it| *it == "as").and_then(|_| tokens.next());
            return paths.push((path, alias.unwrap_or(token).clone()));
        }
    }
}

fn tokens(text: &str) -> Vec<String> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    let is_in_name = |mark: char| mark.is_alphanumeric() || mark == '_';
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '\'' if rest.starts_with("'\"'") => 3,
            '"' => 2 + rest[1..].replace("\\\\", "  ").replace("\\\"", "  ").find('"').unwrap(),
            ':' if rest.starts_with("::") => 2,
            _ if is_in_name(first) => rest.find(|mark| !is_in_name(mark)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        if first != '"' && !rest.starts_with("//") {
            tokens.push(rest[..length].to_owned());
        }
        rest = rest[length..].trim_start();
    }
    tokens
}
