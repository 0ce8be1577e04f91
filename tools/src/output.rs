//! Writes the finished files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// Writes a file, and any folders that lead to it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
    }
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Empties a theme's folder, so that no sprite of an earlier drawing stays behind.
pub fn clear(folder: &Path) -> Result<()> {
    match folder.exists() {
        true => {
            fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))
        }
        false => Ok(()),
    }
}
