//! The levels that the player draws. Each version has a key of its own, and gives way only to one
//! that was made from it. So two windows that edit one level leave two levels, and lose neither.

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::{codec::format::fingerprint, puzzle::draft::Draft};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLevel {
    pub board: Draft,
    pub title: String,
    pub author: String,
    /// When it was begun. It keeps two levels apart that happen to look alike.
    begun: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ListedLevel {
    #[serde(flatten)]
    level: OwnLevel,
    /// A later one in the list has a higher number.
    order: u64,
    saved: u64,
}

impl Document for ListedLevel {}

impl OwnLevel {
    fn key(&self) -> String {
        format!("drafts/{}", fingerprint(serde_json::json!(self).to_string().as_bytes()))
    }
}

impl Store {
    fn listed_levels(&self) -> Vec<ListedLevel> {
        let mut all = Vec::from_iter(self.keys("drafts").iter().filter_map(|key| self.read(key)));
        all.sort_by_key(|it: &ListedLevel| it.order);
        all
    }

    /// In the player's order.
    pub fn own_levels(&self) -> Vec<OwnLevel> {
        self.listed_levels().into_iter().map(|it| it.level).collect()
    }

    pub fn own_level_last_edited(&self) -> Option<OwnLevel> {
        self.listed_levels().into_iter().max_by_key(|it| it.saved).map(|it| it.level)
    }

    /// The kept level that is just like this, or else a new one that is not kept yet.
    pub fn own_level_like(&self, board: Draft, title: String, author: String) -> OwnLevel {
        let all = self.own_levels();
        let begun = all.iter().map(|it| it.begun.saturating_add(1)).fold(self.now(), u64::max);
        let same = all
            .into_iter()
            .find(|it| (&it.board, &it.title, &it.author) == (&board, &title, &author));
        same.unwrap_or(OwnLevel { board, title, author, begun })
    }

    /// It takes the place of the version that it was made from.
    pub fn keep_own_level(&self, level: &OwnLevel, earlier: &OwnLevel) {
        let (key, earlier_key) = (level.key(), earlier.key());
        let last = || self.listed_levels().last().map_or(0, |last| last.order.saturating_add(1));
        let order = self.read::<ListedLevel>(&earlier_key).map_or_else(last, |it| it.order);
        self.update(&key, |_| Some(ListedLevel { level: level.clone(), order, saved: self.now() }));
        if key != earlier_key && self.may_give_way(&earlier_key, &key) {
            self.forget_own_level(earlier);
        }
    }

    pub fn forget_own_level(&self, level: &OwnLevel) {
        self.remove::<ListedLevel>(&level.key());
    }

    /// Puts them in this order.
    pub fn arrange_own_levels(&self, levels: &[OwnLevel]) {
        for (order, level) in (0..).zip(levels) {
            self.update(&level.key(), |old: Option<ListedLevel>| {
                Some(ListedLevel { order, ..old? })
            });
        }
    }

    pub(super) fn merge_own_level(&self, new: ListedLevel) {
        self.merge_in(&new.level.key(), new);
    }
}
