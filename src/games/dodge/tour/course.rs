//! Reads a stage of the Tour, and turns its patterns into walls. `docs/journeys.md` has the format.

use std::ops::RangeInclusive;

use super::super::{
    fairness::{self, Reflexes},
    rush::{
        pattern::{Pattern, Placing},
        ranks::RANKS,
    },
    walls::Incoming,
};
use crate::{
    phrase::{Phrase, phrase},
    round::{Approach, Line, Swerve, lines_of},
    text::{excerpt, slug},
};

pub const TICK_MS: u32 = 32;

/// In milliseconds. Walls on a quicker beat would flash more than three times a second.
const BEATS: RangeInclusive<u32> = 352..=960;
const TRAVELS: RangeInclusive<u32> = 768..=3200;
const MOST_SPIN: u32 = 60;
/// In all its patterns together.
const MOST_BEATS: usize = 200;
const KEYS: &str = "Twist, Beat, Travel, Spin, Thick, Tight, Colours, Music, Pattern, Rank";

/// A wall changes lanes when it has this percentage of its way left.
const SWERVE_AT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    /// Walls slow down as they come.
    Brake,
    /// The spin turns round now and then.
    Reverse,
    /// Walls speed up as they come.
    Surge,
    /// Some beats change lanes after a warning.
    Swerve,
    /// A third key leads to the opposite side.
    Leap,
    /// The end of each lane is dark.
    Eclipse,
}

const TWISTS: [(&str, Twist); 6] = [
    ("brake", Twist::Brake),
    ("reverse", Twist::Reverse),
    ("surge", Twist::Surge),
    ("swerve", Twist::Swerve),
    ("leap", Twist::Leap),
    ("eclipse", Twist::Eclipse),
];

impl Twist {
    fn named(name: &str) -> Option<Self> {
        TWISTS.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
    }

    /// It is on the first line, to be found quickly.
    pub fn of_tidy(text: &str) -> Option<Self> {
        Self::named(text.lines().next()?.strip_prefix("Twist: ")?)
    }
}

pub struct Course {
    pub twist: Option<Twist>,
    pub ticks_per_beat: u32,
    /// The ticks that a wall takes to arrive, at the first rank and at the last.
    travel: [u32; 2],
    /// In degrees a second.
    pub spin: i32,
    /// The ranks from which walls are twice as thick, and from which patterns have no rest between them.
    pub thick_from: Option<usize>,
    pub tight_from: Option<usize>,
    pub colours: Vec<[u8; 3]>,
    pub music: String,
    pub patterns: Vec<Pattern>,
    /// For each beat of each pattern: its line in the file, and the quarters that it swerves by, clockwise.
    rows: Vec<Vec<(usize, usize)>>,
}

fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, Phrase> {
    let refusal = || {
        let (least, most) = range.clone().into_inner();
        phrase!("tour-bad-number", value = excerpt(text, 20), least = least, most = most)
    };
    text.parse().ok().filter(|it| range.contains(it)).ok_or_else(refusal)
}

fn colour(word: &str) -> Option<[u8; 3]> {
    let digits = word.strip_prefix('#').filter(|it| it.len() == 6)?;
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

impl Course {
    pub fn of_tidy(text: &str) -> Self {
        Self::read(&Vec::from_iter(lines_of(text))).expect("only a tidy board reaches the rules")
    }

    pub fn read(lines: &[Line]) -> Result<Self, Phrase> {
        let mut course = Self {
            twist: None,
            ticks_per_beat: 15,
            travel: [45, 45],
            spin: 0,
            thick_from: None,
            tight_from: None,
            colours: vec![[0xff, 0x5f, 0xa2]],
            music: String::new(),
            patterns: Vec::new(),
            rows: Vec::new(),
        };
        let mut first_lines = Vec::new();
        for line in lines {
            course.read_line(line).map_err(|cause| line.fault(cause))?;
            first_lines.resize(course.patterns.len(), line);
        }
        match course.patterns.iter().position(|pattern| !pattern.has_walls()) {
            Some(empty) => Err(first_lines[empty].fault("tour-no-wall")),
            None if course.patterns.is_empty() => Err(phrase!("tour-no-wall")),
            None => Ok(course),
        }
    }

    fn read_line(&mut self, line: &Line) -> Result<(), Phrase> {
        let words = Vec::from_iter(line.text.split([' ', '\t', ',']).filter(|it| !it.is_empty()));
        let rank = || number(line.text, 0..=RANKS.len() as u32 - 1).map(|it| it as usize);
        match line.key.as_deref() {
            Some("twist") => {
                let known = || TWISTS.map(|it| it.0).join(", ");
                let refusal = || phrase!("tour-bad-twist", known = known());
                self.twist = Some(Twist::named(line.text).ok_or_else(refusal)?);
            }
            Some("beat") => {
                let ms = Some(number(line.text, BEATS)?).filter(|ms| ms.is_multiple_of(TICK_MS));
                self.ticks_per_beat = ms.ok_or(phrase!("tour-bad-beat", step = TICK_MS))? / TICK_MS;
            }
            Some("travel") => {
                let first = number(words.first().unwrap_or(&""), TRAVELS)?;
                let last = number(words.last().unwrap_or(&""), *TRAVELS.start()..=first)?;
                self.travel = [first, last].map(|ms| ms / TICK_MS);
            }
            Some("spin") => self.spin = number(line.text, 0..=MOST_SPIN)? as i32,
            Some("thick") => self.thick_from = Some(rank()?),
            Some("tight") => self.tight_from = Some(rank()?),
            Some("colours" | "colors") => {
                let colours =
                    Option::<Vec<_>>::from_iter(words.into_iter().take(RANKS.len()).map(colour));
                self.colours =
                    colours.filter(|it| !it.is_empty()).ok_or(phrase!("tour-bad-colour"))?;
            }
            Some("music") => {
                let name = line.text.to_lowercase();
                self.music =
                    slug(&String::from_iter(name.trim_end_matches(".ogg").chars().take(40)));
            }
            Some("pattern") => self.begin_pattern(),
            Some("rank") => self.pattern().rank = rank()?,
            Some(key) => return Err(Line::unknown(key, KEYS)),
            None => self.read_row(line)?,
        }
        Ok(())
    }

    fn begin_pattern(&mut self) {
        self.patterns.push(Pattern::default());
        self.rows.push(Vec::new());
    }

    /// The one that is being read.
    fn pattern(&mut self) -> &mut Pattern {
        if self.patterns.is_empty() {
            self.begin_pattern();
        }
        self.patterns.last_mut().expect("there is one")
    }

    fn read_row(&mut self, line: &Line) -> Result<(), Phrase> {
        let swerve = [('>', 1), ('<', 3)]
            .into_iter()
            .find_map(|it| Some((line.text.strip_suffix(it.0)?, it.1)));
        let (marks, quarters) = swerve.unwrap_or((line.text, 0));
        self.pattern().read_beat(marks)?;
        self.rows.last_mut().into_iter().for_each(|rows| rows.push((line.number, quarters)));
        match self.rows.iter().flatten().count() > MOST_BEATS {
            true => Err(phrase!("tour-too-long", limit = MOST_BEATS)),
            false => Ok(()),
        }
    }

    /// Each pattern must be fair in an empty arena, at the greatest speed.
    pub fn checked(self) -> Result<Self, Phrase> {
        let placing = self.placing(Placing::PLAIN, RANKS.len() - 1);
        for (index, rows) in self.rows.iter().enumerate() {
            if let Some(row) = rows.iter().find(|it| it.1 > 0 && self.twist != Some(Twist::Swerve))
            {
                return Err(phrase!("tour-no-swerve").on_line(row.0));
            }
            let walls = Vec::from_iter(self.walls(index, placing, 0).into_iter().map(|it| it.0));
            if let Some(wall) = fairness::first_unfair(&[], &walls, self.reflexes()) {
                let beat = (wall.at_box.start - placing.travel) / self.ticks_per_beat;
                return Err(
                    phrase!("pattern-unfair", beat = beat + 1).on_line(rows[beat as usize].0)
                );
            }
        }
        Ok(self)
    }

    pub fn text(&self) -> String {
        let twist = TWISTS.iter().find(|it| Some(it.1) == self.twist);
        let hex = |[red, green, blue]: &[u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        let settings = [
            twist.map(|it| format!("Twist: {}", it.0)),
            Some(format!("Beat: {}", self.ticks_per_beat * TICK_MS)),
            Some(format!("Travel: {} {}", self.travel[0] * TICK_MS, self.travel[1] * TICK_MS)),
            Some(format!("Spin: {}", self.spin)),
            self.thick_from.map(|rank| format!("Thick: {rank}")),
            self.tight_from.map(|rank| format!("Tight: {rank}")),
            Some(format!("Colours: {}", Vec::from_iter(self.colours.iter().map(hex)).join(" "))),
            Some(format!("Music: {}", self.music)),
        ];
        let mut lines = Vec::from_iter(settings.into_iter().flatten());
        for (pattern, rows) in self.patterns.iter().zip(&self.rows) {
            lines.extend(["Pattern:".to_owned(), format!("Rank: {}", pattern.rank)]);
            let row = |(marks, row): (_, &(_, usize))| {
                String::from_iter(marks) + ["", ">", "", "<"][row.1]
            };
            lines.extend(pattern.beats.iter().zip(rows).map(row));
        }
        lines.join("\n")
    }

    pub(in super::super) fn reflexes(&self) -> Reflexes {
        let mut reflexes = Reflexes::at(TICK_MS);
        reflexes.can_leap = self.twist == Some(Twist::Leap);
        reflexes
    }

    /// `placing`, at the beat and the speed that the stage has at `rank`.
    pub fn placing(&self, placing: Placing, rank: usize) -> Placing {
        let [first, last] = self.travel;
        let travel = first - (first - last) * rank as u32 / (RANKS.len() as u32 - 1);
        Placing { ticks_per_beat: self.ticks_per_beat, travel, ..placing }
    }

    /// The walls of a pattern in order, if its first beat appears on tick `from`.
    pub(in super::super) fn walls(
        &self,
        index: usize,
        placing: Placing,
        from: u32,
    ) -> Vec<(Incoming, Approach)> {
        let last_speed = match self.twist {
            Some(Twist::Brake) => 60,
            Some(Twist::Surge) => 160,
            _ => 100,
        };
        let twisted = |mut wall: Incoming| {
            let mut approach = Approach { last_speed, ..wall.approach() };
            if self.twist == Some(Twist::Swerve) {
                // The walls of one beat turn together. Until then, a player can count on none of them.
                let beat = (wall.appears - from) / self.ticks_per_beat;
                let warning = placing.travel * (100 - SWERVE_AT) / 100;
                let quarters = self.rows[index][beat as usize].1;
                let back = if placing.is_mirrored { quarters } else { 4 - quarters };
                let tick = from + beat * self.ticks_per_beat + warning;
                let from = wall.side.turned(back);
                approach.swerve = (quarters > 0).then_some(Swerve { from, tick });
                wall.appears = wall.appears.max(tick);
            }
            (wall, approach)
        };
        self.patterns[index].walls(placing, from).into_iter().map(twisted).collect()
    }
}
