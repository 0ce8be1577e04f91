//! Rebuilds the program when an asset changes, because a copy of `assets/` is compiled in. For
//! Windows it also compiles the icon and the manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed=packaging");
    winresource::WindowsResource::new()
        .set("ProductName", "Glyph Arcade")
        .set("FileDescription", "Glyph Arcade")
        .set_icon("packaging/glyph-arcade.ico")
        .set_manifest_file("packaging/glyph-arcade.manifest")
        .compile()
}
