//! Turns names and numbers that a person typed into the start of a round.

use rand::{TryRng, rngs::SysRng};

use crate::{
    calendar::Day,
    games::{find_mode, find_skill, find_speed},
    phrase::{Phrase, phrase},
    round::{Game, Mode, Rivals, Start, Supply},
    stages::Stages,
};

/// What the menu, the command line or a link asks to play. What is left out takes its default.
#[derive(Clone)]
pub struct Request {
    pub game: &'static Game,
    pub mode: Option<String>,
    pub speed: Option<String>,
    pub seed: Option<u64>,
    pub level: Option<usize>,
    pub company: Company,
    /// Levels that take the place of the campaign.
    pub file: Option<Stages>,
    /// Whether the game itself wrote this down, to come back to where it was, as after a reload.
    /// Otherwise a seed or a level that is named opens at its start.
    pub is_return: bool,
}

/// Who is to play.
#[derive(Clone, Default)]
pub struct Company {
    pub players: Option<usize>,
    pub rivals: Option<usize>,
    pub skill: Option<String>,
}

impl Company {
    /// Several people get no rivals unless they ask for them.
    pub fn usual_rivals(people: usize) -> usize {
        if people > 1 { 0 } else { 2 }
    }

    fn seat(&self, start: Start) -> Result<Start, Phrase> {
        let (can, mode) = (
            start.abilities(),
            Phrase::list([start.game.title, start.mode.title].map(Phrase::from)),
        );
        let (least, most) = (usize::from(*can.seats.start()), usize::from(*can.seats.end()));
        if !can.has_rivals() && (self.rivals > Some(0) || self.skill.is_some()) {
            return Err(phrase!("request-no-rivals").about(mode));
        }
        let people = self.players.unwrap_or(if can.has_rivals() { 1 } else { least });
        let usual = match (can.has_rivals(), &self.skill) {
            (false, _) => 0,
            (true, None) => Self::usual_rivals(people),
            (true, Some(_)) => Self::usual_rivals(1).min(most.saturating_sub(people)),
        };
        let rivals = self.rivals.unwrap_or(usual);
        let skill = self.skill.as_deref().map(find_skill).transpose()?.unwrap_or_default();
        match people.saturating_add(rivals) {
            count if (least..=most).contains(&count) => Ok(Start {
                seats: count as u8,
                rivals: Rivals::after(people, rivals, skill),
                ..start
            }),
            _ if least == most => Err(phrase!("request-fixed-seats", count = least).about(mode)),
            count => {
                let refusal =
                    if can.has_rivals() { "request-seats-with-rivals" } else { "request-seats" };
                Err(phrase!(refusal, least = least, most = most, count = count.to_string())
                    .about(mode))
            }
        }
    }
}

/// Fresh seeds are below this, so that they are short enough to read out and type in.
pub const SEED_LIMIT: u32 = 1_000_000_000;

pub fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_default() % u64::from(SEED_LIMIT)
}

impl Request {
    pub fn new(game: &'static Game) -> Self {
        Self {
            game,
            mode: None,
            speed: None,
            seed: None,
            level: None,
            company: Company::default(),
            file: None,
            is_return: false,
        }
    }

    /// Without a seed of its own, the round takes that of `today` if it is a daily one, or else
    /// `fresh_seed`. `stages_of` gives the stages of a mode that has some.
    pub fn start(
        &self,
        stages_of: impl FnOnce(&Mode) -> Stages,
        today: Day,
        fresh_seed: u64,
    ) -> Result<Start, Phrase> {
        let game = self.game;
        let mode = self.mode.as_ref().map_or(Ok(&game.modes[0]), |name| find_mode(game, name))?;
        let seed = self.seed.unwrap_or(if mode.is_daily { today.seed() } else { fresh_seed });
        let mut start = self.company.seat(Start::new(game, mode, seed))?;
        if let Some(name) = &self.speed {
            start.speed = find_speed(name)?;
            let name = if start.is_turn_based() { game.title } else { mode.title };
            start.chosen_speed().ok_or(phrase!("request-no-speed", game = name))?;
        }
        let stages = || self.file.clone().unwrap_or_else(|| stages_of(mode));
        Ok(match (mode.supply, self.level) {
            (Supply::Stages(_), Some(number)) => start.with_stage(stages().get(number)?),
            (Supply::Stages(_), None) => {
                let stages = stages();
                start.with_stage(stages.after(0).map_or_else(|| stages.get(1), Ok)?)
            }
            (_, Some(_)) if game.modes.iter().any(|it| it.journey.is_some()) => {
                let name = Phrase::list([game.title, mode.title].map(Phrase::from));
                return Err(phrase!("request-no-level", game = name));
            }
            (_, Some(_)) => return Err(phrase!("request-no-level", game = game.title)),
            (_, None) => start,
        })
    }

    /// The same, by this machine's date and chance.
    pub fn start_now(&self, stages_of: impl FnOnce(&Mode) -> Stages) -> Result<Start, Phrase> {
        self.start(stages_of, Day::today(), fresh_seed())
    }
}
