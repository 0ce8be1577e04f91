//! What a level file says of itself, above its first board.

use super::{drawing, lines::Lines, wording};

/// Whatever comes later is left out.
const MOST_LINES: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preface {
    pub title: Option<String>,
    /// Its paragraphs.
    pub notes: Vec<String>,
}

impl Preface {
    pub(super) fn new<'a>(title: Option<&str>, lines: impl Iterator<Item = &'a str>) -> Self {
        let lines = Vec::from_iter(lines.take(MOST_LINES).map(str::trim));
        // A tag such as `Author:` stands alone, and prose runs on.
        let is_prose = |line: &str| {
            !line.is_empty() && !line.split(' ').next().is_some_and(|it| it.ends_with(':'))
        };
        let paragraphs = lines
            .chunk_by(|one, next| is_prose(one) && is_prose(next))
            .map(|it| wording(&it.join(" ")));
        Self {
            title: title.map(|it| wording(it.trim())).filter(|it| !it.is_empty()),
            notes: paragraphs.filter(|it| !it.is_empty()).collect(),
        }
    }

    /// The title is that of a tag, or else a first line that stands alone. A line that names the
    /// first level is neither title nor note.
    pub(super) fn of_text(text: &str, first_level: Option<&str>) -> Self {
        let is_board =
            |line: &str| drawing::is_drawn_or_coded(line) && !drawing::is_only_walls(line);
        let lines = Lines::new(text).map(|it| it.1).take(MOST_LINES).take_while(|it| !is_board(it));
        let lines = lines
            .filter(|it| !it.starts_with("::"))
            .map(|it| it.trim_matches([';', '#', ' ', '\t']));
        let mut lines = Vec::from_iter(lines.skip_while(|it| it.is_empty()));

        let value_of = |line: &'_ str, tag: &str| {
            line.split_once(':')
                .filter(|it| it.0.trim().eq_ignore_ascii_case(tag))
                .map(|it| it.1.trim().to_owned())
        };
        let names_level = |line: &&str| {
            let name = value_of(line, "title").unwrap_or(line.to_string());
            first_level.is_some_and(|it| it.trim_matches('#') == name)
        };
        if let Some(index) = lines.iter().rposition(names_level) {
            lines.remove(index);
        }
        let tagged = |tag| {
            lines.iter().enumerate().find_map(|(index, it)| Some((index, value_of(it, tag)?)))
        };
        let stands_alone = lines.get(1).is_none_or(|it| it.is_empty() || it.contains(':'));
        let first = lines
            .first()
            .filter(|it| stands_alone && !it.contains(':'))
            .map(|it| (0, it.to_string()));
        let title = ["collection", "set", "title"].into_iter().find_map(tagged).or(first);
        title.iter().for_each(|it| _ = lines.remove(it.0));
        Self::new(title.as_ref().map(|it| &*it.1), lines.into_iter())
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::formats::read_with_preface;

    fn preface(text: &str) -> String {
        let preface = read_with_preface(text.as_bytes()).unwrap().1;
        format!("{}: {}", preface.title.unwrap_or_default(), preface.notes.join("|"))
    }

    #[test]
    fn a_title_and_notes_are_told_from_the_name_of_the_first_level() {
        for (above, meant) in [
            ("", ": "),
            ("One\n\n", ": "),
            ("; My set\n\n; Small ones,\n; all easy.\n\n; 1\n\n", "My set: Small ones, all easy."),
            (
                ":: format\nCOLLECTION: My set\nAuthor: Me\nEnjoy.\n\nOne\n",
                "My set: Author: Me|Enjoy.",
            ),
            ("Title: My set\n\nOne\n", "My set: "),
        ] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = format!("{above}#####\n#@$.#\n#####\n").replace('\n', line_end);
                assert_eq!(preface(&text), meant, "{text:?}");
            }
        }
    }

    #[test]
    fn xml_has_elements_for_them() {
        let text = "<SokobanLevels><Title>My set</Title><Description>Small\nones</Description>\
            <LevelCollection><Level Id=\"One\"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>";
        assert_eq!(preface(text), "My set: Small ones");
    }
}
