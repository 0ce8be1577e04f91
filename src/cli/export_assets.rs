//! `export-assets`: writes the built-in assets into a folder, to be edited.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::Failure;
use crate::{built_in::BUILT_IN, text::printable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Where to write them. Files that are already there are kept
    #[arg(value_name = "DIR", default_value = "assets")]
    folder: PathBuf,
}

pub(super) fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let name_of = |path: &Path| printable(&path.to_string_lossy());
    let mut written = 0;
    for (name, bytes) in BUILT_IN.iter() {
        let path = arguments.folder.join(name);
        let is_new = write_if_absent(&path, bytes).map_err(|error| {
            Failure::Other(format!("{} cannot be written: {error}", name_of(&path)))
        })?;
        written += usize::from(is_new);
    }
    let (folder, kept) = (name_of(&arguments.folder), BUILT_IN.len() - written);
    writeln!(io::stdout(), "Wrote {written} files to {folder}, and kept {kept} that were there.")?;
    Ok(ExitCode::SUCCESS)
}

fn write_if_absent(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(bytes).map(|()| true),
    }
}
