//! The desktop's storage: a folder with a JSON file for each key.

use std::{
    any::Any,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{Storage, Store, backup};
use crate::phrase::{Phrase, phrase};

pub struct Folder(PathBuf);

impl Store {
    /// The store in `chosen`, or else in the platform's data folder.
    pub fn on_disk(chosen: Option<PathBuf>) -> Self {
        Self::on(Folder(Self::folder(chosen)))
    }

    pub fn folder(chosen: Option<PathBuf>) -> PathBuf {
        let folder =
            chosen.unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("glyph-arcade"));
        std::path::absolute(&folder).unwrap_or(folder)
    }

    /// The file that holds `key` in the store of `folder`.
    pub fn file_of(folder: &Path, key: &str) -> PathBuf {
        folder.join(format!("{key}.json"))
    }

    /// Writes a backup. It replaces no file, for an older backup may hold more than this one.
    /// Either way it says how that went.
    pub fn export_to(&self, path: &Path) -> Result<Phrase, Phrase> {
        let ((text, contents), name) = (self.back_up(), Phrase::verbatim(path.display()));
        let kept = draft_of(path, &text).and_then(|draft| Ok(draft.persist_noclobber(path)?));
        kept.map_err(|error| phrase!("export-failed", name = name.clone(), cause = &error))?;
        let count = contents
            .map_err(|cause| phrase!("export-incomplete", name = name.clone(), cause = cause))?;
        Ok(phrase!("export-done", name = name, saves = phrase!("count-saves", count = count)))
    }
}

/// A whole copy of `text`, on the disk beside `path`.
fn draft_of(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Its errors name the draft, which means nothing to a player.
    let plain = |error: io::Error| io::Error::from(error.kind());
    let mut draft = NamedTempFile::new_in(folder).map_err(plain)?;
    draft.write_all(text.as_bytes()).map_err(plain)?;
    draft.as_file().sync_all().map(|()| draft)
}

impl Folder {
    fn path(&self, key: &str) -> PathBuf {
        Store::file_of(&self.0, key)
    }
}

impl Storage for Folder {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self.path(key)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?.take((backup::LARGEST_MIB << 20) as u64).read_to_end(&mut bytes)?,
        };
        Ok(Some(bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        let path = self.path(key);
        Ok(draft_of(&path, text)?.persist(&path).map(drop)?)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        match fs::remove_file(self.path(key)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }

    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        let entries = match fs::read_dir(self.0.join(folder)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(keys),
            entries => entries?,
        };
        for entry in entries {
            let entry = entry?;
            let name = format!("{folder}/{}", entry.file_name().to_string_lossy());
            match name.strip_suffix(".json") {
                Some(key) => keys.push(key.to_owned()),
                None if entry.path().is_dir() => keys.extend(self.keys(&name)?),
                None => {}
            }
        }
        Ok(keys)
    }

    fn set_aside(&self, key: &str) -> io::Result<()> {
        let mut paths = (1..).map(|number| self.0.join(format!("{key}.json.damaged-{number}")));
        fs::rename(self.path(key), paths.find(|path| !path.exists()).unwrap_or_default())
    }

    /// Without a lock saving still works, so a folder that allows none is no error.
    fn take_turn(&self) -> Box<dyn Any> {
        let file = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join("lock")));
        Box::new(file.and_then(|file| file.lock().map(|()| file)))
    }
}
