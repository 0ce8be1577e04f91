//! Level files that have been opened. Each is kept whole, because a browser cannot reopen a file.

use std::{cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Serialize};

use super::{Store, documents::Document};
use crate::{
    codec::{
        format::{board_id, fingerprint, is_name},
        packing,
    },
    phrase::{Phrase, phrase},
    puzzle::formats::LARGEST_FILE_MIB,
    stages::Stages,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Collection {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub levels: usize,
    packed: String,
    saved: u64,
}

impl Document for Collection {}

impl Collection {
    /// The campaign has none.
    pub fn id_of(stages: &Stages) -> Option<String> {
        stages.file().map(|(_, bytes)| fingerprint(bytes))
    }

    pub fn stages(&self) -> Result<Stages, Phrase> {
        let bytes = packing::unpack(&self.packed, LARGEST_FILE_MIB);
        let bytes = bytes.map_err(|cause| {
            Phrase::from(&cause).about(phrase!("name-copy", name = self.name.clone()))
        })?;
        Stages::read(&self.name, &bytes)
    }
}

fn key_of(id: &str) -> String {
    format!("collections/{id}")
}

fn boards(stages: &Stages) -> HashSet<String> {
    stages.boards().map(|(_, text)| board_id(&text)).collect()
}

impl Store {
    /// The last to be opened first.
    pub fn collections(&self) -> Vec<Collection> {
        let collection_at = |key: String| {
            Some(Collection { id: key.rsplit('/').next()?.to_owned(), ..self.read(&key)? })
        };
        let mut all =
            Vec::from_iter(self.keys("collections").into_iter().filter_map(collection_at));
        all.sort_by_key(|collection| Reverse(collection.saved));
        all
    }

    /// The progress on its boards stays.
    pub fn forget_collection(&self, collection: &Collection) {
        self.remove::<Collection>(&key_of(&collection.id));
    }

    /// For a file that has been edited while it is open. The new version has the old one's place.
    pub fn replace_collection(&self, old: &str, new: &Stages) {
        self.keep_collection(new);
        if let Some(new_id) = Collection::id_of(new).filter(|id| id != old)
            && self.may_give_way(&key_of(old), &key_of(&new_id))
        {
            self.remove::<Collection>(&key_of(old));
            // It takes its name without a number, now that this is free.
            self.update(&key_of(&new_id), |it: Option<Collection>| {
                it.map(|it| Collection { name: String::new(), ..it })
            });
            self.keep_collection(new);
        }
    }

    pub fn has_collection(&self, id: &str) -> bool {
        is_name(id) && self.read::<Collection>(&key_of(id)).is_some()
    }

    /// It takes the place of earlier versions of the same file, if it has all of their boards.
    /// It returns whether the file is a new one.
    pub fn keep_collection(&self, stages: &Stages) -> bool {
        let Some((name, bytes)) = stages.file() else { return false };
        let (id, name) = (fingerprint(bytes), unnumbered(name));
        let (own, others): (Vec<_>, _) = self.collections().into_iter().partition(|it| it.id == id);
        let is_outgrown = |other: &Collection| {
            other.stages().is_ok_and(|earlier| boards(&earlier).is_subset(&boards(stages)))
        };
        let namesakes = others.into_iter().filter(|other| unnumbered(&other.name) == name);
        let (outgrown, namesakes): (Vec<_>, _) = namesakes.partition(is_outgrown);
        let names = own.iter().map(|it| it.name.clone()).filter(|it| unnumbered(it) == name);
        let mut names =
            names.chain([name.to_owned()]).chain((2..).map(|it| format!("{name} ({it})")));
        let name =
            names.find(|name| namesakes.iter().all(|it| it.name != *name)).unwrap_or_default();

        self.update(&key_of(&id), |old: Option<Collection>| {
            let packed = old.map_or_else(|| packing::pack(bytes), |old| old.packed);
            Some(Collection {
                id: id.clone(),
                name,
                levels: stages.count(),
                packed,
                saved: self.now(),
            })
        });
        for other in outgrown.iter().filter(|it| self.may_give_way(&key_of(&it.id), &key_of(&id))) {
            self.forget_collection(other);
        }
        own.is_empty()
    }
}

/// Without the number that tells it from another of the same name.
fn unnumbered(name: &str) -> &str {
    let parts = name.strip_suffix(')').and_then(|name| name.rsplit_once(" ("));
    parts.filter(|it| it.1.parse::<u8>().is_ok()).map_or(name, |it| it.0)
}
