//! A level as nothing but its rows, as saves, links and tasks hold it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Allowance, board};
use crate::{
    phrase::{Phrase, phrase},
    puzzle::Level,
};

pub fn read_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Level, Phrase> {
    let lines =
        (1..).zip(rows).map(|(number, row)| board::Line { number, text: row.into(), fault: None });
    let level = board::read(&Vec::from_iter(lines), &mut Allowance::default());
    let level = level.map_err(|error| Phrase::from(&error))?;
    level.map_err(|error| phrase!("damage-board", cause = &error))
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read_rows(Vec::<String>::deserialize(deserializer)?.iter().map(String::as_str))
            .map_err(|_| Error::custom("the rows are no level"))
    }
}
