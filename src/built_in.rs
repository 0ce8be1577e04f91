//! The copy of `assets/` that is compiled into the program.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, DirEntry, include_dir};

/// By path in lower case, such as `themes/glyph/snake/food.png`.
pub static BUILT_IN: LazyLock<BTreeMap<String, &'static [u8]>> = LazyLock::new(|| {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
    let mut files = BTreeMap::new();
    let mut entries: Vec<_> = FOLDER.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        if let DirEntry::File(file) = entry {
            files.insert(file.path().to_string_lossy().to_lowercase(), file.contents());
        }
    }
    files
});
