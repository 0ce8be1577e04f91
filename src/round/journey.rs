//! A journey: the stages of an action game, each a text file in `assets/`. `docs/journeys.md` has
//! the format.

use super::{Action, ActionLog, Controls, Scene, Score, Seat};
use crate::{
    grid::Direction,
    phrase::{Phrase, phrase},
    text::{decode, excerpt},
};

const LARGEST_FILE_KIB: usize = 32;
const LONGEST_ROUTE: u32 = 10_000;

/// Its texts are named by their ids in `assets/languages/`.
pub struct Journey {
    /// In `assets/`.
    pub folder: &'static str,
    /// A line with no letters but these is a row of the board, and no title.
    pub letters: &'static str,
    /// The one spelling of a board, by which saves know it, or why these lines are no board.
    pub tidy: fn(&[Line]) -> Result<String, Phrase>,
    /// How a tidy board looks, and how it is steered.
    pub thumbnail: fn(&str) -> Scene,
    pub controls: fn(&str) -> Controls,
    /// Whether chance has a part in a stage.
    pub is_seeded: bool,
    /// These take the place of the game's own.
    pub help: &'static [&'static str],
    pub cast: &'static [(&'static str, &'static str)],
    /// Where practice can begin.
    pub checkpoints: &'static [Checkpoint],
}

pub struct Checkpoint {
    pub name: &'static str,
    /// A player has reached it who has lasted this long.
    pub seconds: u32,
}

impl Checkpoint {
    pub fn time(&self) -> Score {
        Score::time(u64::from(self.seconds) * 1000)
    }
}

/// A line of a stage that only its game understands.
pub struct Line<'a> {
    pub number: usize,
    /// In lower case, in a line like `Par: 12`.
    pub key: Option<String>,
    /// What follows the key, or else the whole row.
    pub text: &'a str,
}

impl Line<'_> {
    pub fn fault(&self, cause: impl Into<Phrase>) -> Phrase {
        cause.into().on_line(self.number)
    }

    /// The refusal of a `key` that is neither a game's `own`, nor one that every stage may have.
    pub fn unknown(key: &str, own: &str) -> Phrase {
        let known = format!("Title, Author, Chapter, Advice, Route, {own}");
        phrase!("journey-unknown-key", key = excerpt(key, 20), known = known)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StageFile {
    pub title: Option<String>,
    pub author: Option<String>,
    pub chapter: Option<String>,
    pub advice: Option<String>,
    /// A way to win it.
    pub route: Option<ActionLog>,
    /// It is tidy, and is all that the rules need.
    pub board: String,
}

impl Journey {
    pub fn read(&self, bytes: &[u8]) -> Result<StageFile, Phrase> {
        if bytes.len() > LARGEST_FILE_KIB << 10 {
            return Err(phrase!("file-too-large", limit = format!("{LARGEST_FILE_KIB} KiB")));
        }
        let text = decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let (mut file, mut rest) = (StageFile::default(), Vec::<Line>::new());
        let mut lines = lines_of(&text).peekable();
        while let Some(line) = lines.next_if(|it| it.key.is_none() && self.is_title(it.text)) {
            file.title.get_or_insert_with(|| line.text.trim_start_matches(['#', ' ']).to_owned());
        }
        for line in lines {
            let words = Some(line.text.trim().to_owned()).filter(|it| !it.is_empty());
            match line.key.as_deref() {
                Some("title") => file.title = words,
                Some("author") => file.author = words,
                Some("chapter") => file.chapter = words,
                Some("advice") => file.advice = words,
                Some("route") => {
                    let route = read_route(line.text).filter(ActionLog::has_actions);
                    file.route = Some(route.ok_or_else(|| line.fault("journey-bad-route"))?);
                }
                _ => rest.push(line),
            }
        }
        Ok(StageFile { board: (self.tidy)(&rest)?, ..file })
    }

    /// Words, and not a row of a board with a slip in it.
    fn is_title(&self, line: &str) -> bool {
        let letters = Vec::from_iter(line.chars().filter(|it| it.is_alphabetic()));
        let marks = line.chars().filter(|it| !it.is_whitespace()).count();
        let is_foreign = |letter: &char| !self.letters.contains(letter.to_ascii_lowercase());
        2 * letters.len() > marks && letters.len() > 1 && letters.iter().any(is_foreign)
    }
}

/// Those that are neither blank nor comments.
pub fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_key = |word: &str| word.len() > 1 && word.chars().all(|it| it.is_ascii_alphabetic());
    (1..).zip(text.split('\n')).filter_map(move |(number, line)| {
        let setting = line.split_once(':').filter(|it| is_key(it.0.trim()));
        let key = setting.map(|it| it.0.trim().to_lowercase());
        let text = setting.map_or(line, |it| it.1.trim_start());
        let is_prose = matches!(key.as_deref(), Some("title" | "author" | "chapter" | "advice"));
        let text = if is_prose { text } else { text.split(';').next()? }.trim_end();
        (key.is_some() || !text.is_empty()).then_some(Line { number, key, text })
    })
}

/// `5r 3u` heads right for five ticks, and then up for three.
fn read_route(text: &str) -> Option<ActionLog> {
    let (mut log, text) =
        (ActionLog::default(), text.to_lowercase().replace(char::is_whitespace, ""));
    for run in text.split_inclusive(|it: char| !it.is_ascii_digit()) {
        let (count, letter) = run.split_at_checked(run.len() - 1)?;
        let way = Direction::ALL.into_iter().find(|way| way.name().starts_with(letter))?;
        let count = if count.is_empty() { 1 } else { count.parse().ok()? };
        log.note(Seat::FIRST, Action::Move(way));
        log.ticks = log.ticks.checked_add(count).filter(|&it| it <= LONGEST_ROUTE)?;
    }
    Some(log)
}
