//! Pictures that were dropped on the game, to be worn over a theme.

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::codec::{DataError, format::fingerprint, packing};

/// The largest picture that is kept is far smaller.
const LARGEST_MIB: usize = 16;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DroppedArt {
    pub theme: String,
    /// The folder of the game that wears it.
    pub game: String,
    /// The name of its file in a theme, such as `food` or `skin`.
    pub name: String,
    /// A later one has a higher number.
    pub order: u64,
    packed: String,
}

impl Document for DroppedArt {}

impl DroppedArt {
    pub fn png(&self) -> Result<Vec<u8>, DataError> {
        packing::unpack(&self.packed, LARGEST_MIB)
    }

    pub(super) fn key(&self) -> String {
        let place = format!("{}/{}/{}", self.theme, self.game, self.name);
        format!("art/{}", fingerprint(place.as_bytes()))
    }
}

impl Store {
    /// The latest first.
    pub fn dropped_art(&self) -> Vec<DroppedArt> {
        let mut all = Vec::from_iter(self.keys("art").iter().filter_map(|key| self.read(key)));
        all.sort_by_key(|art: &DroppedArt| std::cmp::Reverse(art.order));
        all
    }

    /// It replaces an earlier one of the same name.
    pub fn keep_art(&self, theme: &str, game: &str, name: &str, png: &[u8]) {
        let order = self.dropped_art().first().map_or(0, |last| last.order.saturating_add(1));
        let [theme, game, name] = [theme, game, name].map(str::to_owned);
        let art = DroppedArt { theme, game, name, order, packed: packing::pack(png) };
        self.update(&art.key(), |_| Some(art.clone()));
    }

    pub fn is_art_saved(&self) -> bool {
        self.is_saved("art")
    }

    pub fn forget_art(&self, art: &DroppedArt) {
        self.remove::<DroppedArt>(&art.key());
    }
}
