//! Draws the assets that ship with Glyph Arcade.

mod colour;
mod glyph;
mod picture;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo run --manifest-path tools/Cargo.toml -- COMMAND

Commands:
  glyph  draw the sprites in assets/themes/glyph";

fn main() -> ExitCode {
    let assets = assets_folder();
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [command] if command == "glyph" => glyph::write_theme(&assets.join("themes/glyph")),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Asks Cargo at run time first, since checkouts that share a target folder share this binary.
fn assets_folder() -> PathBuf {
    let package =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(package).with_file_name("assets")
}
