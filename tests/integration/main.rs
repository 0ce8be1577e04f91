//! Tests of the built program. They share one binary, because each binary links Bevy again.

mod architecture;
mod commands;
#[cfg(all(feature = "window", target_os = "linux"))]
mod desktop;
#[cfg(feature = "example-game")]
mod example_game;
mod level_sets;
mod optimise;
mod records;

use std::{fs, path::PathBuf, process};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

struct Ran {
    status: i32,
    output: String,
    errors: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert_eq!(self.status, 2, "{}", self.errors);
        assert!(self.errors.contains(cause), "{}", self.errors);
        assert_eq!((self.errors.lines().count(), &*self.output), (1, ""), "{}", self.errors);
    }
}

/// An empty folder to run the program in, with no display.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// Starts the program. It always names a folder for the saves, because
    /// on Windows no variable would keep them out of the player's own.
    fn command(&self, arguments: &[&str]) -> process::Command {
        let mut command = process::Command::new(env!("CARGO_BIN_EXE_glyph-arcade"));
        command.current_dir(&self.0).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // The window exports to the home folder. Its tests run on Linux alone.
        command.env("HOME", self.0.path()).env_remove("XDG_CONFIG_HOME");
        command.env("LANGUAGE", "en");
        if !arguments.contains(&"--data-dir") {
            command.arg("--data-dir").arg(self.path("saves"));
        }
        command.args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        self.run_with(arguments, &[])
    }

    fn run_with(&self, arguments: &[&str], variables: &[(&str, &str)]) -> Ran {
        let mut command = Command::from_std(self.command(arguments));
        let ended = command.envs(variables.to_vec()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = ended.status.code().unwrap();
        Ran { status, output: text(ended.stdout), errors: text(ended.stderr) }
    }
}
