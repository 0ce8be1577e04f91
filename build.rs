//! Rebuilds the program when an asset changes, because a copy of `assets/` is compiled in.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
