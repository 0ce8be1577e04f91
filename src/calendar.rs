//! The date and the time. No rule reads them: they choose a seed, and order saves.

use std::fmt;

use chrono::{DateTime, Datelike, Local, NaiveDate};
use web_time::{SystemTime, UNIX_EPOCH};

const YEAR_9999: u64 = 253_370_764_800_000;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day(NaiveDate);

impl Day {
    /// In UTC, which is the same for everybody.
    pub fn at(ms: u64) -> Self {
        Self(DateTime::from_timestamp_millis(ms as i64).unwrap_or_default().date_naive())
    }

    /// On the player's own calendar.
    pub fn here_at(ms: u64) -> Self {
        // Near the ends of the calendar, a time zone would lead off it.
        let time = DateTime::from_timestamp_millis(ms.min(YEAR_9999) as i64).unwrap_or_default();
        Self(time.with_timezone(&Local).date_naive())
    }

    pub fn today() -> Self {
        Self::at(now())
    }

    pub fn of_seed(seed: u64) -> Option<Self> {
        let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
        NaiveDate::from_ymd_opt(year.try_into().ok()?, month as u32, day as u32).map(Self)
    }

    pub fn before(self) -> Self {
        Self(self.0.pred_opt().unwrap_or(self.0))
    }

    /// The date written as a number, such as 20270131.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_ends_at_midnight_in_utc() {
        let first_of_march = 1_835_481_600_000;
        assert_eq!(Day::at(first_of_march).seed(), 20_280_301);
        assert_eq!(Day::at(first_of_march - 1).seed(), 20_280_229);
        assert_eq!(Day::at(first_of_march).before().to_string(), "2028-02-29");
    }
}
