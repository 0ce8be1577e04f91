//! A recording as a code, `ga1.LENGTH.PACKED`, alone or as the fragment of a link.

use super::{DataError, Recording, format, packing, recording::LARGEST_MIB};

const PREFIX: &str = "ga1.";
const LONGEST_CODE: usize = 200_000;

impl Recording {
    /// A link to `site`, or without one the bare code.
    pub fn link(&self, site: &str) -> Result<String, DataError> {
        let packed = packing::pack(format::write(self).as_bytes());
        let site = site.split('#').next().unwrap_or_default();
        let joint = if site.is_empty() { "" } else { "#" };
        Ok(format!("{site}{joint}{PREFIX}{}.{packed}", checked_length(packed.len())?))
    }

    /// Reads the code in `text`, if it has one. It may be wrapped, and have words round it.
    pub fn from_link(text: &str) -> Option<Result<Self, DataError>> {
        // Not as in `saga1.5`, or `https://ga1.example`.
        let is_code = |&(at, _): &(usize, &str)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + PREFIX.len()..].starts_with(char::is_alphabetic)
        };
        let (at, _) = text.match_indices(PREFIX).find(is_code)?;
        Some(read_code(&text[at + PREFIX.len()..]))
    }
}

fn read_code(text: &str) -> Result<Recording, DataError> {
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    let digits = String::from_iter(marks.by_ref().take(20).take_while(|&mark| mark != '.'));
    if marks.clone().next().is_none() {
        return Err(DataError::Cut);
    }
    let length = digits.parse::<u64>().map_err(|_| DataError::Altered)?;
    let length = checked_length(length.try_into().unwrap_or(usize::MAX))?;
    let packed = String::from_iter(marks.take(length));
    if packed.len() < length {
        return Err(DataError::Cut);
    }
    Recording::read(&packing::unpack(&packed, LARGEST_MIB)?)
}

fn checked_length(length: usize) -> Result<usize, DataError> {
    let refusal = || DataError::TooLarge(format!("{LONGEST_CODE} characters in a link"));
    (length <= LONGEST_CODE).then_some(length).ok_or_else(refusal)
}
