use proptest::prelude::*;

use super::*;

const FIRST: &str = "#######\n#@ $ .#\n#######\n";

fn boards(text: &str) -> Vec<String> {
    let describe = |entry: Entry| match entry.level {
        Ok(level) => level.rows().join("|"),
        Err(error) => Phrase::from(&error).to_string(),
    };
    read(text.as_bytes()).unwrap().into_iter().map(describe).collect()
}

fn titles(text: &str) -> Vec<String> {
    let entries = read(text.as_bytes()).unwrap();
    entries.into_iter().filter_map(|entry| entry.title).collect()
}

#[test]
fn a_board_reads_the_same_however_it_was_typed() {
    for text in [
        "#######\n#p s .#\n#######",
        "#######\r\n#@-b_.#  \r\n#######\t\r\n",
        "#######\r#@ $ .#\r#######",
        "7#|#@-$-.#|7#",
        "2(3#)#|\n#@-$-.#\n7#|",
        "<SokobanLevels><Level><L> #######</L><L> #@ &#36; .#</L><L> #######</L></Level></SokobanLevels>",
        "\u{feff}\n\n  #######\n  #@ $ .#\n  #######\n\n",
        "\t#######\n\t#@\u{a0}$ .#\n\t#######",
        "# My levels\n####\n\nSSS\n#######\n#@ $ .#\n#######\nSolution: rRR",
        "Look:\n\n> > #######\n> > #@ $ .#\n> > #######\n>",
        "#######\r\r\n#@ $ .#\r\r\n#######\r\r\n-----",
        ":: ####\n:: #@*#\nComment:\n#@$.#\nComment-End:\n#######\n#@ $ .#\n#######",
    ] {
        assert_eq!(boards(text), ["#######|#@ $ .#|#######"], "{text:?}");
    }
}

#[test]
fn utf16_with_a_byte_order_mark_is_text() {
    let text = format!("\u{feff}Première\n{FIRST}");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&bytes).unwrap()[0].title.as_deref(), Some("Première"));
}

#[test]
fn a_title_below_wins_over_the_line_above() {
    assert_eq!(titles(&format!("; One\n\n{FIRST}Two\n{FIRST}")), ["One", "Two"]);
    assert_eq!(titles(&format!("Title: Set\n; 1\n{FIRST}TITLE: One")), ["One"]);
}

#[test]
fn titles_above_may_be_tagged_or_decorated() {
    assert_eq!(titles(&format!("Title: One\n{FIRST}Title: Two\n{FIRST}")), ["One", "Two"]);
    assert_eq!(titles(&format!("{FIRST}### Two ###\n{FIRST}## 3 ##\n{FIRST}")), ["Two", "3"]);
}

#[test]
fn a_gap_in_the_side_wall_does_not_split_the_board() {
    assert_eq!(boards("#####\n#@$.\n#####"), ["#####|#@$.|#####"]);
}

#[test]
fn a_broken_level_keeps_its_place_and_names_its_line() {
    for (row, error) in [
        ("# $ .#", "line 5: the board has no player"),
        ("#@$@.#", "line 6: the board has a second player"),
        ("#@   #", "line 5: the board has no box"),
        ("#@$$.#", "line 5: the numbers of boxes (2) and goals (1) differ"),
        ("#@$x.#", "line 6: `x` is not a board character"),
        ("#@\t$.#", "line 6: a tab hides how wide this row is. Use spaces"),
        (&format!("#@$.{}#", " ".repeat(252)), "line 5: the board is larger than 256×256"),
    ] {
        let found = boards(&format!("{FIRST}\n######\n{row}\n######\n\n{FIRST}"));
        assert_eq!(found[1], error);
        assert_eq!(found[0], found[2]);
    }
}

#[test]
fn a_file_with_no_level_or_past_the_limit_is_refused() {
    assert!(matches!(read(b"####\nshopping list"), Err(FileError::NoLevel)));
    assert!(matches!(read(&vec![b'#'; (16 << 20) + 1]), Err(FileError::TooLarge)));
}

#[test]
fn xml_follows_its_declaration_and_keeps_an_empty_row() {
    let bytes =
        b"<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!DOCTYPE SokobanLevels SYSTEM 'a.dtd'>\
        <SokobanLevels><LevelCollection Copyright='Zo\xeb'><Level Id='A &amp; B'>\
        <L>#@$.#</L><L/><L> ###</L></Level></LevelCollection></SokobanLevels>";
    let entry = read(bytes).unwrap().remove(0);
    assert_eq!((entry.title.as_deref(), entry.author.as_deref()), (Some("A & B"), Some("Zoë")));
    assert_eq!(entry.level.unwrap().rows(), ["#@$.#", "", " ###"]);
    assert!(matches!(read(&bytes[..160]), Err(FileError::Xml { line: 2 })));
}

#[test]
fn an_author_above_is_everybodys_and_a_solution_is_nobodys_title() {
    let text = format!("Author: All\n{FIRST}Solution\nr2R\n\n{FIRST}author: One");
    let names = |entry: Entry| (entry.title, entry.author.unwrap().to_string());
    let found = Vec::from_iter(read(text.as_bytes()).unwrap().into_iter().map(names));
    assert_eq!(found, [(None, "All".to_owned()), (None, "One".to_owned())]);
}

#[test]
fn codes_past_the_limits_are_refused_before_they_are_written_out() {
    assert!(boards("999999999999(99999#)")[0].starts_with("line 1: the board is too large"));
    assert!(boards(&format!("{}#{}", "(".repeat(17), ")".repeat(17)))[0].ends_with("16 deep"));
    assert_eq!(boards("#@$.300-#"), ["line 1: the board is larger than 256×256"]);
    let deep =
        format!("<SokobanLevels>{}{}</SokobanLevels>", "<Level>".repeat(16), "</Level>".repeat(16));
    assert!(matches!(read(deep.as_bytes()), Err(FileError::Xml { .. })));
    let many = "#@$.251-#|255(256#|)\n\n".repeat(400);
    assert!(matches!(read(many.as_bytes()), Err(FileError::TooManyCells)));
}

#[test]
fn a_comment_that_nothing_ends_is_one_line() {
    let text =
        format!("{FIRST}Comment:\nOpen\n\n{FIRST}Comment:\n#@*#\nComment-End:\n\n{FIRST}comment:");
    assert_eq!(boards(&text), ["#######|#@ $ .#|#######"; 3]);
}

#[test]
fn dashes_are_an_empty_row_in_a_board_and_a_rule_between_two() {
    for text in ["#@$.#\n-\n__\n #*#", "#@$.#|-|-|-#*#"] {
        assert_eq!(boards(text), ["#@$.#||| #*#"]);
    }
    assert_eq!(boards(&format!("{FIRST}-------\n{FIRST}")), ["#######|#@ $ .#|#######"; 2]);
}

#[test]
fn a_line_is_a_title_if_it_stands_apart_or_alone_and_is_no_game() {
    for (between, title) in [
        ("Author: Me\nDate: 2001\n\n", None),
        ("A remark\non the level above\n\n", None),
        ("Author: Me\n\nTwo\n", Some("Two")),
        ("Two\n\n", Some("Two")),
        ("\nBest Solution 3/2\nrRR\n\n", None),
        ("\nrR\n\n", None),
        ("\nLulu\n\n", Some("Lulu")),
        ("\n; rR\n\n", Some("rR")),
        ("\n2\n\n", Some("2")),
        ("\nA sweet solution\n\n", Some("A sweet solution")),
    ] {
        let found = titles(&format!("{FIRST}{between}{FIRST}"));
        assert_eq!(found.first().map(String::as_str), title, "{between:?}");
    }
}

#[test]
fn the_par_is_that_of_the_best_solution_under_any_heading() {
    let room = "#########\n#       #\n#@ $ .  #\n#########\n";
    for (below, par) in [
        ("Solution: rRR\nSolution: rRRRurrdL", Some(2)),
        ("Solution\nrRRRu\nrrdL\n\nFewest pushes\nr*2R\n\nUnfinished\nrR", Some(2)),
        ("Best solution: rRRRurrdL\n\n[rrr]lll", Some(4)),
        ("\nrRR", Some(2)),
        ("Solution: rR\n\nuuu", None),
    ] {
        assert_eq!(read(format!("{room}{below}").as_bytes()).unwrap()[0].par(), par, "{below}");
    }
}

#[test]
fn solutions_that_would_take_long_to_check_are_left_out() {
    let entries = read("#@ $.#\n499999(rl)rR\n\n".repeat(60).as_bytes()).unwrap();
    assert_eq!((entries[0].par(), entries[59].par()), (Some(1), None));
}

#[test]
fn names_lose_their_hidden_marks_and_wrong_bytes_are_noticed() {
    let entry =
        read(format!("A\0\u{202e}B\n{FIRST}Author: \u{2067}C").as_bytes()).unwrap().remove(0);
    assert_eq!((entry.title.as_deref(), entry.author.as_deref()), (Some("AB"), Some("C")));
    assert!(!entry.is_garbled() && read(b"Zo\xeb\n#@$.#").unwrap()[0].is_garbled());
}

#[test]
fn a_level_is_written_with_its_names_and_reads_back_whatever_its_shape() {
    assert_eq!(write(&level("#@$.#|| #*#"), None, None), "#@$.#\n-\n #*#\n");
    for rows in ["#@$.#|| #*#", "@$.", "###|@$.| ##"] {
        let text = write(&level(rows), Some("A <b> & \"c\""), Some("Zoë"));
        let entry = Entry::new(Some("A <b> & \"c\"".into()), Some("Zoë".into()), Ok(level(rows)));
        assert_eq!(read(text.as_bytes()).unwrap(), [entry], "{text}");
    }
}

proptest! {
    #![proptest_config(crate::simulation::testing::seeded(2000))]

    #[test]
    fn any_bytes_give_levels_or_a_refusal(
        noise: Vec<u8>,
        text in "(<SokobanLevels>)?(<Level>|</Level>|<L>|</L>|Title:|[#@$.*\t\n\r |()29é\u{a0}-]){0,40}(</SokobanLevels>)?",
    ) {
        for bytes in [&noise, text.as_bytes(), &[text.as_bytes(), &noise].concat()] {
            for level in read(bytes).into_iter().flatten().flat_map(|entry| entry.level) {
                prop_assert!(level.boxes.len() == level.goals.len() && !level.walls[level.player]);
            }
        }
    }

    #[test]
    fn whatever_loads_is_written_back_the_same(text in "(\t? ?#[#  .*_x\u{a0}]{0,3}#?\n){0,2}#@ ?\\$\\.#\n(#[# *]{0,4}\n){0,2}") {
        for level in read(text.as_bytes()).into_iter().flatten().flat_map(|entry| entry.level) {
            let again = read(write(&level, None, None).as_bytes()).unwrap();
            prop_assert_eq!(again[0].level.as_ref(), Ok(&level));
        }
    }
}
