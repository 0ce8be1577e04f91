//! A recording as a code, `ga1.LENGTH.PACKED`, alone or as the fragment of a link.

use super::{DataError, Recording, format, packing, recording::LARGEST_MIB};
use crate::phrase::phrase;

const MARK: &str = "ga";
const MOST_CODES_TRIED: usize = 4;
const LONGEST_CODE: usize = 200_000;

impl Recording {
    /// A link to `site`, or without one the bare code.
    pub fn link(&self, site: &str) -> Result<String, DataError> {
        let packed = packing::pack(format::write(self).as_bytes());
        let site = site.split('#').next().unwrap_or_default();
        let joint = if site.is_empty() { "" } else { "#" };
        Ok(format!("{site}{joint}{MARK}1.{}.{packed}", checked_length(packed.len())?))
    }

    /// Reads the code in `text`, if it has one. It may be wrapped, quoted, and have words round it.
    pub fn from_link(text: &str) -> Option<Result<Self, DataError>> {
        let code_at = |(at, _)| {
            let (before, after) = (&text[..at], &text[at + MARK.len()..]);
            let (version, code) = after.split_at_checked(2)?;
            // Not as in `saga1.5`, or `https://ga1.example`. A redirect turns `#` into `%23`.
            let is_word = before.ends_with(char::is_alphanumeric) && !before.ends_with("%23");
            match version.as_bytes() {
                _ if is_word || code.starts_with(char::is_alphabetic) => None,
                b"1." => Some(read_code(code)),
                [b'2'..=b'9', b'.'] => Some(Err(DataError::Newer)),
                _ => None,
            }
        };
        let mut codes = text.match_indices(MARK).filter_map(code_at).take(MOST_CODES_TRIED);
        let first = codes.next()?;
        Some(first.or_else(|cause| codes.find_map(Result::ok).ok_or(cause)))
    }
}

fn read_code(text: &str) -> Result<Recording, DataError> {
    let mut marks = text.chars().filter(|&it| it.is_ascii_alphanumeric() || "-_.".contains(it));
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
    let refusal = || DataError::TooLarge(phrase!("limit-link", count = LONGEST_CODE));
    (length <= LONGEST_CODE).then_some(length).ok_or_else(refusal)
}
