//! Level files that have been opened. Each is kept whole, because a browser cannot reopen a file.

use std::{cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Serialize};

use super::Store;
use crate::{
    codec::{
        format::{board_id, fingerprint},
        packing,
    },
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
    pub(super) saved: u64,
}

impl Collection {
    /// The campaign has none.
    pub(super) fn id_of(stages: &Stages) -> Option<String> {
        stages.file().map(|(_, bytes)| fingerprint(bytes))
    }

    pub fn stages(&self) -> Result<Stages, String> {
        let bytes = packing::unpack(&self.packed, LARGEST_FILE_MIB);
        let bytes = bytes.map_err(|cause| format!("The copy of {}: {cause}", self.name))?;
        Stages::read(&self.name, &bytes).map_err(|error| error.to_string())
    }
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
        self.remove::<Collection>(&format!("collections/{}", collection.id));
    }

    /// It takes the place of earlier versions of the same file, if it has all of their boards.
    pub fn keep_collection(&self, stages: &Stages) {
        let Some((name, bytes)) = stages.file() else { return };
        let id = fingerprint(bytes);
        self.update(&format!("collections/{id}"), |old: Option<Collection>| {
            let packed = old.map_or_else(|| packing::pack(bytes), |old| old.packed);
            let (name, levels) = (name.to_owned(), stages.count());
            Some(Collection { id: id.clone(), name, levels, packed, saved: self.now() })
        });
        for other in self.collections().iter().filter(|it| it.name == name && it.id != id) {
            if other.stages().is_ok_and(|earlier| boards(&earlier).is_subset(&boards(stages))) {
                self.forget_collection(other);
            }
        }
    }
}
