//! Draws and synthesises the assets that ship with Glyph Arcade.

mod colour;
mod contrast;
mod font;
mod glyph;
mod output;
mod picture;
mod pixel;
mod sheets;
mod sounds;
mod title;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: cargo run --manifest-path tools/Cargo.toml --example make -- COMMAND

Commands:
  glyph     draw the sprites in assets/themes/glyph
  pixel     draw the sprites in assets/themes/pixel
  contrast  draw the sprites in assets/themes/contrast
  sheets    draw docs/pictures/sprites-*.png from those three themes
  sounds    synthesise assets/sounds and assets/music (needs oggenc, from vorbis-tools)";

fn main() -> ExitCode {
    let root = repository_root();
    let themes = root.join("assets/themes");
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match arguments.as_slice() {
        [command] if command == "glyph" => glyph::write_theme(&themes.join("glyph")),
        [command] if command == "pixel" => pixel::write_theme(&themes.join("pixel")),
        [command] if command == "contrast" => contrast::write_theme(&themes.join("contrast")),
        [command] if command == "sheets" => sheets::write_all(&themes, &root.join("docs/pictures")),
        [command] if command == "sounds" => sounds::write_all(&root.join("assets")),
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
fn repository_root() -> PathBuf {
    let package =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    PathBuf::from(package).with_file_name("")
}
