//! A round as a document: its start and its actions. Saves, records and links all hold one.

use serde::{Deserialize, Serialize};

use super::{
    actions,
    format::{self, DataError, damage},
};
use crate::{
    Simulation,
    games::{find_game, find_mode},
    phrase::{Phrase, phrase},
    round::{
        ActionLog, Board, Data, Game, Rivals, Skill, Speed, Stage, Standing, Start, Supply, Work,
    },
    text::excerpt,
};

pub const LARGEST_MIB: usize = 4;
/// In characters, and an author's name too.
pub const LONGEST_TITLE: usize = 80;

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Recording {
    pub start: Start,
    pub log: ActionLog,
}

#[derive(Serialize, Deserialize)]
struct Fields {
    rules: u32,
    game: String,
    mode: String,
    speed: Speed,
    seed: u64,
    /// It is left out where one person plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<u8>,
    /// One for each seat, if any is a rival's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivals: Vec<Option<Skill>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    author: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    data: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<u8>,
    actions: String,
    ticks: u32,
    check: Option<String>,
}

impl Recording {
    pub fn read(bytes: &[u8]) -> Result<Self, DataError> {
        if bytes.len() > LARGEST_MIB << 20 {
            return Err(format::past_mib(LARGEST_MIB));
        }
        format::read::<Fields>(bytes)?.try_into()
    }

    /// Plays it through the game's systems, which is the only way to learn its result.
    pub fn run(&self) -> Result<Simulation, DataError> {
        let round = Simulation::replaying(self.start.clone(), &self.log);
        match round.resource::<ActionLog>() == &self.log {
            true => Ok(round),
            false if round.resource::<Work>().is_too_much() => {
                Err(DataError::TooLarge(phrase!("limit-steps", count = Phrase::Number(Work::MOST))))
            }
            false => Err(damage("damage-goes-on")),
        }
    }

    /// The same round of `game`, with this recording to race against.
    pub fn as_ghost(&self, game: &Game) -> Result<Start, Phrase> {
        let Self { start, log } = self;
        if start.game.id != game.id {
            return Err(phrase!("ghost-other-game", own = start.game.title, game = game.title));
        } else if !start.is_solo_run() {
            return Err(phrase!("ghost-no-run"));
        } else if start.rules != game.rules {
            return Err(phrase!("ghost-other-rules", own = start.rules, rules = game.rules));
        }
        let standing = self.run().map_err(|it| Phrase::from(&it))?.resource::<Standing>().clone();
        if start.mode.journey.is_some() && standing.score.is_zero() {
            return Err(phrase!("ghost-no-time"));
        }
        Ok(Start { target: Some(standing), ghost: Some(log.clone().into()), ..start.clone() })
    }

    /// The same for every copy of this round.
    pub fn id(&self) -> String {
        Fields::from(self.clone()).checksum()
    }
}

impl Fields {
    /// Covers everything that the result depends on.
    fn checksum(&self) -> String {
        let Self { game, mode, speed, seed, board, par, data, actions, ticks, .. } = self;
        let mut all =
            serde_json::json!([game, mode, speed, seed, board, par, data, actions, ticks]);
        // Rounds of one seat by the first rules keep the checksums that they were released with.
        if self.rules > 1 || self.seats.is_some() {
            all = serde_json::json!([all, self.rules, self.seats]);
        }
        if !self.rivals.is_empty() {
            all = serde_json::json!([all, self.rivals]);
        }
        if self.practice.is_some() {
            all = serde_json::json!([all, self.practice]);
        }
        format::fingerprint(all.to_string().as_bytes())
    }

    /// Has the game check the board, and spell it as the checksum expects.
    fn tidy_board(&mut self) -> Result<(), DataError> {
        let (Some(rows), Ok(game)) = (&mut self.board, find_game(&self.game)) else {
            return Ok(());
        };
        let journey = find_mode(game, &self.mode).ok().and_then(|mode| mode.journey);
        let tidy = match (journey, &game.board_format) {
            (Some(journey), _) => journey.read(rows.join("\n").as_bytes()).map(|file| file.board),
            (None, Some(format)) => (format.tidy)(&rows.join("\n")),
            (None, None) => return Ok(()),
        };
        *rows = rows_of(&tidy.map_err(damage)?);
        Ok(())
    }

    fn start(self) -> Result<Start, DataError> {
        let game = find_game(&self.game).map_err(damage)?;
        let mode = find_mode(game, &self.mode).map_err(damage)?;
        let is_stage = matches!(mode.supply, Supply::Stages(_));
        if self.board.is_none() != matches!(mode.supply, Supply::Seeds) {
            return Err(damage("damage-misplaced-board"));
        }
        let seats = self.seats.unwrap_or(1);
        if !mode.abilities.seats.contains(&seats) {
            return Err(damage(phrase!("damage-seats", count = u32::from(seats))));
        }
        let may_have_rivals =
            mode.abilities.has_rivals() && self.rivals.len() == usize::from(seats);
        if !self.rivals.is_empty() && !may_have_rivals {
            return Err(damage("damage-rivals"));
        }
        let checkpoints = mode.journey.map_or(0, |journey| journey.checkpoints.len());
        if self.practice.is_some_and(|index| usize::from(index) >= checkpoints) {
            return Err(damage("damage-practice"));
        }
        let usual = Start::new(game, mode, self.seed);
        let mut data_bytes = 0;
        for file in &self.data {
            let data = mode.data.ok_or_else(|| damage("damage-misplaced-data"))?;
            data_bytes += 1 + match usual.data.contains(file) {
                true => file.len(),
                false => (data.tidy)(file.as_bytes()).map_err(damage)?.len(),
            };
            if data_bytes > Data::MOST_BYTES {
                return Err(DataError::TooLarge(phrase!(
                    "limit-patterns",
                    count = Data::MOST_BYTES >> 10
                )));
            }
        }
        Ok(Start {
            speed: self.speed,
            rules: self.rules.max(1),
            seats,
            rivals: Rivals(std::array::from_fn(|seat| *self.rivals.get(seat)?)),
            board: self.board.map(|rows| Board { text: rows.join("\n").into(), par: self.par }),
            stage: is_stage.then(|| Stage {
                number: 1,
                count: 1,
                title: self.title,
                author: self.author.map(Into::into),
                ..Stage::default()
            }),
            data: self.data.into(),
            practice: self.practice,
            ..usual
        })
    }
}

fn rows_of(text: &str) -> Vec<String> {
    text.split('\n').map(str::to_owned).collect()
}

impl From<Recording> for Fields {
    fn from(Recording { start, log }: Recording) -> Self {
        let fields = Self {
            rules: start.rules,
            seats: Some(start.seats).filter(|&seats| seats > 1),
            rivals: start
                .seats()
                .map(|it| start.rivals.at(it))
                .filter(|_| start.rivals.count() > 0)
                .collect(),
            game: start.game.id.to_owned(),
            mode: start.mode.id.to_owned(),
            speed: start.speed,
            seed: if start.is_seeded() { start.seed } else { 0 },
            practice: start.practice,
            par: start.board.as_ref().and_then(|board| board.par),
            board: start.board.map(|board| rows_of(&board.text)),
            author: start
                .stage
                .as_ref()
                .and_then(|stage| Some(excerpt(stage.author.as_ref()?, LONGEST_TITLE))),
            title: start.stage.and_then(|stage| Some(excerpt(&stage.title?, LONGEST_TITLE))),
            data: start.data.to_vec(),
            actions: actions::write(&log.entries),
            ticks: log.ticks,
            check: None,
        };
        Self { check: Some(fields.checksum()), ..fields }
    }
}

impl TryFrom<Fields> for Recording {
    type Error = DataError;

    fn try_from(mut fields: Fields) -> Result<Self, DataError> {
        fields.tidy_board()?;
        let entries = actions::read(&fields.actions, fields.seats.unwrap_or(1))?;
        let log = ActionLog { entries, ticks: fields.ticks };
        if log.ticks > ActionLog::MOST_TICKS {
            return Err(DataError::TooLarge(phrase!("limit-ticks", count = ActionLog::MOST_TICKS)));
        }
        if fields.check.as_ref().is_some_and(|check| *check != fields.checksum()) {
            return Err(DataError::Altered);
        }
        Ok(Self { start: fields.start()?, log })
    }
}
