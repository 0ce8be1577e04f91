//! Starts Glyph Arcade.

fn main() -> std::process::ExitCode {
    glyph_arcade::run()
}
