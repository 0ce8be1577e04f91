use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::ast::{Expression, Pattern, PatternElement};
use proptest::prelude::*;

use super::{file::placeholders, *};
use crate::{phrase::phrase, stages::Stages};

/// So that a test can compare a phrase with its English.
impl PartialEq<&str> for Phrase {
    fn eq(&self, english: &&str) -> bool {
        BUILT_IN_ENGLISH.write(self) == *english
    }
}

/// A language file with every text, in Greek letters and with words half as long again.
pub fn made_up() -> String {
    fn plain_parts<'a>(pattern: &Pattern<&'a str>, parts: &mut Vec<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push(value),
                PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                    variants.iter().for_each(|it| plain_parts(&it.value, parts));
                }
                PatternElement::Placeable { .. } => {}
            }
        }
    }
    let (english, mut parts) = (ENGLISH_FILE.clone().into_resource(), Vec::new());
    for message in ENGLISH_FILE.messages() {
        let patterns = message.value.iter().chain(message.attributes.iter().map(|it| &it.value));
        patterns.for_each(|pattern| plain_parts(pattern, &mut parts));
    }
    let (mut file, mut letters) = (english.source().to_owned(), 0);
    for part in parts.into_iter().rev() {
        let lengthen = |mark: char| {
            let greek = char::from_u32('α' as u32 + mark as u32 % 17).unwrap();
            letters += usize::from(mark.is_ascii_alphabetic());
            if mark.is_ascii_alphabetic() { vec![greek; 1 + letters % 2] } else { vec![mark] }
        };
        let at = part.as_ptr().addr() - english.source().as_ptr().addr();
        file.replace_range(
            at..at + part.len(),
            &String::from_iter(part.chars().flat_map(lengthen)),
        );
    }
    file
}

fn shipped() -> Vec<(&'static str, LanguageFile)> {
    let read = |(path, bytes): (&'static String, &&[u8])| {
        Some((code_of(path)?, LanguageFile::read(bytes).unwrap()))
    };
    BUILT_IN.iter().filter_map(read).collect()
}

fn language(code: &str, text: &str) -> Language {
    Language::new(code, [(code, LanguageFile::read(text.as_bytes()).unwrap())])
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    LanguageFile::read(bytes.as_ref()).err().unwrap().to_string()
}

/// Every word in double quotes in the files under `folder`, tests left out.
fn quoted_in(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            quoted_in(&path, found);
        } else if let Ok(text) = fs::read_to_string(&path)
            && !path.ends_with("tests.rs")
        {
            found.extend(text.split('"').map(str::to_owned));
        }
    }
}

#[test]
fn every_language_has_every_text_with_the_same_placeholders() {
    let outline = |file: &LanguageFile| {
        let texts = file.messages().map(|it| format!("{} {:?}", it.id.name, placeholders(it)));
        let texts = Vec::from_iter(texts);
        assert_eq!(BTreeSet::from_iter(file.ids()).len(), texts.len(), "an id is there twice");
        BTreeSet::from_iter(texts)
    };
    let english = outline(&ENGLISH_FILE);
    assert!(shipped().iter().any(|it| it.0 == "ko"));
    for (code, file) in shipped() {
        let own = outline(&file);
        let odd = Vec::from_iter(own.symmetric_difference(&english));
        assert!(odd.is_empty(), "{code} and English differ in {odd:?}");
    }
}

#[test]
fn the_code_names_every_text_and_no_other() {
    let (root, mut quoted) = (Path::new(env!("CARGO_MANIFEST_DIR")), BTreeSet::new());
    ["src", "web/site"].into_iter().for_each(|folder| quoted_in(&root.join(folder), &mut quoted));
    let ids = BTreeSet::from_iter(ENGLISH_FILE.ids());
    let unused = ids.iter().filter(|id| !id.starts_with("stage-") && !quoted.contains(**id));
    assert_eq!(Vec::from_iter(unused), [&""; 0]);

    let families = BTreeSet::from_iter(ids.iter().filter_map(|id| Some(id.split_once('-')?.0)));
    let is_like_an_id = |word: &&String| {
        word.split_once('-').is_some_and(|it| families.contains(it.0) && !it.1.is_empty())
            && word.chars().all(|it| it.is_ascii_lowercase() || it == '-')
    };
    let unknown = quoted.iter().filter(is_like_an_id).filter(|word| !ids.contains(word.as_str()));
    // These are names in HTML.
    assert_eq!(Vec::from_iter(unknown), ["data-label", "data-text", "theme-color"]);
}

#[test]
fn every_text_of_the_built_in_stages_has_an_id() {
    let mut texts = BTreeSet::new();
    for (path, bytes) in BUILT_IN.iter().filter(|it| it.0.starts_with("stages/")) {
        let stage = Stages::read(path, bytes).unwrap().get(1).unwrap().0;
        texts.extend([stage.title, stage.chapter, stage.advice].into_iter().flatten());
    }
    for mode in crate::games::GAMES.iter().flat_map(|game| game.modes) {
        let stages = Stages::built_in_journey(mode);
        for stage in (1..=stages.count()).map(|number| stages.get(number).unwrap().0) {
            texts.extend([stage.title, stage.chapter, stage.advice].into_iter().flatten());
        }
    }
    assert_eq!(texts, BTreeSet::from_iter(STAGE_TEXTS.keys().cloned()));
}

#[test]
fn plurals_follow_the_rules_of_their_own_language() {
    let polish = "count-steps = { $count ->\n [one] krok\n [few] kroki\n *[many] kroków\n }";
    let steps =
        |language: &Language, count: u32| language.write(&phrase!("count-steps", count = count));
    assert_eq!(
        [1, 3, 5, 22].map(|it| steps(&language("pl", polish), it)),
        ["krok", "kroki", "kroków", "kroki"]
    );
    // Korean has one form, but what it lacks is English, with both of those.
    let lacking = language("ko", "do-back = 뒤로");
    assert_eq!([1, 2].map(|it| steps(&lacking, it)), ["1 step", "2 steps"]);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_texts() {
    let clean = "do-back = 뒤로\ndo-help = 도움말\n";
    let utf_16 =
        Vec::from_iter(format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes));
    let texts = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n \n"),
        format!("\u{feff}# Korean\n\n{}", clean.trim_end()),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        let language = Language::new("ko", [("ko", LanguageFile::read(&bytes).unwrap())]);
        assert_eq!(["do-back", "do-help"].map(|id| language.write(&id.into())), ["뒤로", "도움말"]);
    }
}

#[test]
fn a_broken_file_is_refused_with_its_line() {
    for (second_line, cause) in [
        ("do-help { 도움말", "line 2: this is not a text"),
        ("do-help = { $count", "line 2: this is not a text"),
        ("do-help = { NUMBER($count) }", "line 2: this is not a text"),
        ("count-steps = { $cuont }", "line 2: the English text has no placeholder `cuont`"),
        (&format!("do-help = {}", "{".repeat(100_000)), "line 2: a text may have"),
    ] {
        let refusal = refusal(format!("do-back = 뒤로\n{second_line}\ndo-undo = 무르기\n"));
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    assert!(refusal(b"\n\ndo-back = \xb5\xda\xb7\xce").starts_with("line 3: it is not UTF-8"));
    assert_eq!(refusal("\n".repeat(1 << 20)), "it is larger than 512 KiB");
}

#[test]
fn a_text_that_names_itself_or_holds_control_marks_does_no_harm() {
    let odd = language("xx", "do-back = { do-back }\ndo-help = a{ \"\\u001b\" }[2J\n  b");
    assert_eq!(odd.write(&"do-back".into()), "Back");
    assert!(!odd.write(&"do-help".into()).contains(char::is_control));
}

#[test]
fn a_system_s_name_for_a_language_finds_the_closest_file() {
    let codes = ["en", "ko", "pt", "pt-br"];
    let wanted = ["ko_KR.UTF-8", " KO ", "pt-BR", "pt-PT", "kok", "C", ""];
    let found = wanted.map(|it| closest(it, &codes).unwrap_or("-"));
    assert_eq!(found, ["ko", "ko", "pt-br", "pt", "-", "-", "-"]);
}

proptest! {
    #![proptest_config(crate::simulation::testing::seeded(200))]

    #[test]
    fn any_file_is_refused_or_gives_one_line(words in r#"([ \n{}\[\]*=.$"가a-]|->|\$count|do-back){0,30}"#) {
        if let Ok(file) = LanguageFile::read(format!("count-steps = {words}").as_bytes()) {
            let text = Language::new("ko", [("ko", file)]).write(&phrase!("count-steps", count = 2_u32));
            prop_assert!(!text.contains(char::is_control));
        }
    }
}
