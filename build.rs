//! Rebuilds the program when an asset changes, because a copy of `assets/` is compiled in. For
//! Windows it also compiles the icon and the manifest.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed=packaging");
    let compiled = winresource::WindowsResource::new()
        .set("ProductName", "Glyph Arcade")
        .set("FileDescription", "Glyph Arcade")
        .set_icon("packaging/glyph-arcade.ico")
        .set_manifest_file("packaging/glyph-arcade.manifest")
        .compile();
    // Rust's GNU toolchain comes without a resource compiler, and the game plays without an icon.
    if let Err(cause) = compiled {
        println!("cargo::warning=the program gets no icon: {cause}");
    }
}
