//! `export-data` and `import-data`: everything that is saved, as one file.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{Failure, Options, check_data_dir, warn_of};
use crate::{
    store::{Incoming, Store},
    text::printable,
};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The backup
    file: PathBuf,
}

pub(super) fn export(arguments: &Arguments, options: Options) -> Result<ExitCode, Failure> {
    check_data_dir(&options).map_err(Failure::Other)?;
    let store = Store::on_disk(options.data_dir);
    writeln!(io::stdout(), "{}.", store.export_to(&arguments.file)?)?;
    warn_of(&store);
    Ok(ExitCode::SUCCESS)
}

pub(super) fn import(arguments: &Arguments, options: Options) -> Result<ExitCode, Failure> {
    let saved = Incoming::open_saved(&arguments.file)?;
    let Some(Incoming::Backup(backup)) = saved else {
        let name = printable(&arguments.file.to_string_lossy());
        return Err(Failure::Other(format!(
            "{name} is not a backup: the JSON that export-data writes"
        )));
    };
    let store = Store::on_disk(options.data_dir);
    let report = store.import(&backup);
    warn_of(&store);
    writeln!(io::stdout(), "{}.", report?)?;
    Ok(ExitCode::SUCCESS)
}
