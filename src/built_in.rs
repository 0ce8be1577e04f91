//! The copy of `assets/` that is compiled into the program.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: &[(&str, Dir)] = &[
    // A page fetches the music and the sounds after its first frame.
    #[cfg(not(target_arch = "wasm32"))]
    ("music", include_dir!("$CARGO_MANIFEST_DIR/assets/music")),
    #[cfg(not(target_arch = "wasm32"))]
    ("sounds", include_dir!("$CARGO_MANIFEST_DIR/assets/sounds")),
    // A page fetches any other language when it is chosen.
    #[cfg(not(target_arch = "wasm32"))]
    ("languages", include_dir!("$CARGO_MANIFEST_DIR/assets/languages")),
    ("patterns", include_dir!("$CARGO_MANIFEST_DIR/assets/patterns")),
    ("quest", include_dir!("$CARGO_MANIFEST_DIR/assets/quest")),
    ("tour", include_dir!("$CARGO_MANIFEST_DIR/assets/tour")),
    ("stages", include_dir!("$CARGO_MANIFEST_DIR/assets/stages")),
    ("themes", include_dir!("$CARGO_MANIFEST_DIR/assets/themes")),
];

/// By path in lower case, such as `themes/glyph/snake/food.png`.
pub static BUILT_IN: LazyLock<BTreeMap<String, &'static [u8]>> = LazyLock::new(|| {
    let english = include_bytes!("../assets/languages/en.ftl").as_slice();
    let mut files = BTreeMap::from([("languages/en.ftl".to_owned(), english)]);
    for (name, folder) in FOLDERS {
        let mut entries: Vec<_> = folder.entries().iter().collect();
        while let Some(entry) = entries.pop() {
            entries.extend(entry.children());
            if let DirEntry::File(file) = entry {
                let path = file.path().to_string_lossy().to_lowercase();
                files.insert(format!("{name}/{path}"), file.contents());
            }
        }
    }
    files
});
