//! Reads a pattern file, and turns a pattern into walls. `docs/patterns.md` has the format.

use super::{
    super::{
        TICK_MS, TICKS_PER_BEAT,
        arena::{RUSH, Side},
        fairness::{self, Reflexes},
        walls::Incoming,
    },
    ranks::RANKS,
};
use crate::{
    phrase::{Phrase, phrase},
    text::{decode, excerpt},
};

const LARGEST_FILE_KIB: usize = 64;
const MOST_BEATS: usize = 64;
const MARKS: [char; 3] = ['.', '#', '='];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    /// The first rank at which it may come.
    pub rank: usize,
    /// For each beat, one of the `MARKS` for each side.
    pub beats: Vec<[char; 4]>,
}

/// How a pattern is laid round the box.
#[derive(Clone, Copy)]
pub struct Placing {
    pub first_side: Side,
    pub is_mirrored: bool,
    /// Of an ordinary wall, in cells.
    pub thickness: u32,
    pub ticks_per_beat: u32,
    /// From when a wall appears until it arrives, in ticks.
    pub travel: u32,
}

impl Placing {
    /// As in Rush, where a wall takes three beats.
    pub const PLAIN: Self = Self {
        first_side: Side::Up,
        is_mirrored: false,
        thickness: 1,
        ticks_per_beat: TICKS_PER_BEAT,
        travel: 3 * TICKS_PER_BEAT,
    };
}

/// The file without its title and comments, or why it cannot be used.
pub fn tidy(bytes: &[u8]) -> Result<String, Phrase> {
    let pattern = Pattern::read(bytes)?;
    let walls = pattern.walls(Placing::PLAIN, 0);
    let unfair =
        TICK_MS.iter().find_map(|&ms| fairness::first_unfair(&[], &walls, Reflexes::at(ms)));
    unfair.map_or(Ok(pattern.text()), |wall| {
        let beat = 1 + wall.appears / TICKS_PER_BEAT;
        Err(phrase!("pattern-unfair", beat = beat))
    })
}

/// Words, unless they look like a mistyped beat or rank.
fn is_title(line: &str) -> bool {
    let is_like_a_beat = line.chars().count() == 4 && line.contains(MARKS);
    let is_like_a_rank =
        line.split_once(':').is_some_and(|(_, value)| value.parse::<i32>().is_ok());
    line.chars().filter(|mark| mark.is_alphabetic()).count() > 2
        && !is_like_a_beat
        && !is_like_a_rank
        && !line.starts_with("rank")
}

impl Pattern {
    pub fn read(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() > LARGEST_FILE_KIB << 10 {
            return Err(phrase!("file-too-large", limit = format!("{LARGEST_FILE_KIB} KiB")));
        }
        let text = decode(bytes).replace("\r\n", "\n");
        let mut pattern = Self::default();
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            pattern.read_line(line).map_err(|cause| cause.on_line(number))?;
        }
        if !pattern.has_walls() {
            return Err(phrase!("pattern-no-wall"));
        }
        Ok(pattern)
    }

    pub fn has_walls(&self) -> bool {
        self.beats.iter().flatten().any(|&mark| mark != '.')
    }

    fn read_line(&mut self, line: &str) -> Result<(), Phrase> {
        let line = line.split(';').next().unwrap_or_default();
        let marks = line.replace(char::is_whitespace, "").to_lowercase();
        if let Some(rank) = marks.strip_prefix("rank:") {
            let rank = rank.parse().ok().filter(|&rank| rank < RANKS.len());
            self.rank = rank.ok_or(phrase!("pattern-bad-rank", limit = RANKS.len() - 1))?;
        } else if !(marks.is_empty() || is_title(&marks) && self.beats.is_empty()) {
            self.read_beat(line)?;
        }
        Ok(())
    }

    pub fn read_beat(&mut self, row: &str) -> Result<(), Phrase> {
        let marks = Vec::from_iter(row.chars().filter(|mark| !mark.is_whitespace()));
        let beat = <[char; 4]>::try_from(marks).ok();
        let beat = beat.filter(|beat| beat.iter().all(|mark| MARKS.contains(mark)));
        let refusal = || phrase!("pattern-bad-beat", row = excerpt(row.trim(), 20));
        self.beats.push(beat.ok_or_else(refusal)?);
        if self.beats.len() > MOST_BEATS {
            return Err(phrase!("pattern-too-long", limit = MOST_BEATS));
        }
        Ok(())
    }

    fn text(&self) -> String {
        let rank = (self.rank > 0).then(|| format!("Rank:{}", self.rank));
        Vec::from_iter(rank.into_iter().chain(self.beats.iter().map(String::from_iter))).join("\n")
    }

    pub fn beats(&self) -> u32 {
        self.beats.len() as u32
    }

    /// Its walls in order of appearance, if the first beat appears on tick `from`.
    pub(in super::super) fn walls(&self, placing: Placing, from: u32) -> Vec<Incoming> {
        let Placing { ticks_per_beat, travel, .. } = placing;
        let ticks_per_cell = RUSH.lane(Side::Up).ticks_per_cell;
        let mut walls = Vec::new();
        for (beat, marks) in (from..).step_by(ticks_per_beat as usize).zip(&self.beats) {
            let next_beat = beat + ticks_per_beat;
            for (depth, appears) in (0..).zip((beat..next_beat).step_by(ticks_per_cell as usize)) {
                let at_box = appears + travel..(appears + ticks_per_cell).min(next_beat) + travel;
                for (column, &mark) in marks.iter().enumerate() {
                    if mark == '=' || mark == '#' && depth < placing.thickness {
                        let turns = if placing.is_mirrored { 4 - column } else { column };
                        let side = placing.first_side.turned(turns);
                        walls.push(Incoming { side, at_box: at_box.clone(), appears });
                    }
                }
            }
        }
        walls
    }
}
