//! Gathers a game's sprites from the layers of its theme. The first layer that has a sprite wins:
//!
//! 1. Pictures that were dropped on the game, the latest first.
//! 2. The player's files in the theme: the chapter's, the game's, and then its skin sheet.
//! 3. The built-in files of the theme: the chapter's, and then the game's.
//! 4. The same for the theme that it builds on, and so on, down to `glyph`.

use std::collections::{BTreeMap, HashMap};

use image::RgbaImage;

use super::{skin, sprite, style::Style};
use crate::{
    built_in::BUILT_IN,
    phrase::{Phrase, phrase},
    round::Game,
    shell::{
        files::{AssetFiles, Dropped, SKINS, sprite_of},
        screens::Dress,
        state::Notices,
    },
    store::DroppedArt,
    text::excerpt,
};

/// It has every sprite, so it fills the gaps in other themes.
const LAST_BASE: &str = "glyph";
/// The name under which a dropped skin sheet is kept.
pub(super) const SKIN: &str = "skin";

#[derive(Default)]
pub(super) struct Outfit {
    pub sprites: HashMap<&'static str, Sprite>,
    pub colours: Style,
    /// The picture at the top of the menu.
    pub title: Option<Sprite>,
}

pub(super) struct Sprite {
    pub frames: Vec<RgbaImage>,
    /// How many layers lie above its own.
    pub depth: usize,
    pub style: Style,
}

/// The frames of some sprites, by their numbers. Each has the name of its file.
type Frames = BTreeMap<&'static str, BTreeMap<usize, (String, RgbaImage)>>;

struct Gatherer<'a> {
    files: &'a AssetFiles,
    notices: &'a mut Notices,
    game: &'static Game,
    outfit: Outfit,
    depth: usize,
}

pub(super) fn gather(
    files: &AssetFiles,
    dropped: &Dropped,
    theme: &str,
    dress: &Dress,
    notices: &mut Notices,
) -> Outfit {
    let mut gatherer =
        Gatherer { files, notices, game: dress.game, outfit: Outfit::default(), depth: 0 };
    let dropped = Vec::from_iter(dropped.over(theme, dress.game));
    for run in dropped.chunk_by(|one, other| one.name != SKIN && other.name != SKIN) {
        gatherer.add_dropped(run);
    }
    for theme in gatherer.lineage(theme) {
        gatherer.add_theme(&theme, dress.chapter.as_deref());
    }
    gatherer.outfit
}

impl Gatherer<'_> {
    fn style_of(&mut self, folder: &str) -> Style {
        self.files
            .load(&format!("{folder}theme.toml"), self.notices, Style::parse)
            .unwrap_or_default()
    }

    /// `theme`, the one that it builds on, and so on.
    fn lineage(&mut self, theme: &str) -> Vec<String> {
        let (mut lineage, mut last) = (vec![theme.to_owned()], theme.to_owned());
        while let Some(base) = self.style_of(&format!("themes/{last}/")).base {
            let (theme, name) = (excerpt(&last, 40), excerpt(&base, 40));
            if lineage.contains(&base) {
                self.notices.post(phrase!("notice-base-circle", theme = theme, base = name));
                break;
            } else if !self.files.themes().contains(&*base) {
                self.notices.post(phrase!("notice-base-missing", theme = theme, base = name));
                break;
            }
            lineage.push(base.clone());
            last = base;
        }
        if !lineage.iter().any(|it| it == LAST_BASE) {
            lineage.push(LAST_BASE.to_owned());
        }
        lineage
    }

    fn add_theme(&mut self, theme: &str, chapter: Option<&str>) {
        let root = format!("themes/{theme}/");
        let game = format!("{root}{}/", self.game.art);
        let chapter = chapter.map(|chapter| format!("{game}{chapter}/"));
        let folders = Vec::from_iter(chapter.into_iter().chain([game, root.clone()]));
        let styles = Vec::from_iter(folders.iter().map(|folder| self.style_of(folder)));
        let inherited =
            |from: usize| styles[from..].iter().fold(Style::default(), |all, it| all.over(it));
        for is_own in [true, false] {
            for (place, folder) in folders.iter().enumerate() {
                if self.files.is_replaced(&format!("{folder}theme.toml")) == is_own {
                    self.outfit.colours = self.outfit.colours.over(&styles[place]);
                }
                match *folder == root {
                    true if is_own => self.add_skin(&root, &styles[place]),
                    true => {}
                    false => self.add_folder(folder, is_own, &inherited(place)),
                }
            }
        }
        if self.outfit.title.is_none() {
            let title =
                self.files.load(&format!("{root}title.png"), self.notices, sprite::decode_title);
            let style = inherited(folders.len() - 1);
            self.outfit.title =
                title.map(|it| Sprite { frames: vec![it], depth: self.depth, style });
        }
    }

    fn add_folder(&mut self, folder: &str, is_own: bool, style: &Style) {
        let mut paths = BTreeMap::<_, BTreeMap<_, _>>::new();
        for path in self.files.paths_under(folder) {
            let name = path[folder.len()..].strip_suffix(".png");
            let sprite = name.and_then(|name| sprite_of(self.game, name));
            if let Some((spec, frame)) =
                sprite.filter(|it| !self.outfit.sprites.contains_key(it.0.name))
            {
                paths.entry(spec.name).or_default().insert(frame, path);
            }
        }
        let mut layer = Frames::new();
        for (name, paths) in paths {
            let mut frames = BTreeMap::new();
            for (&number, &path) in paths.iter().filter(|it| self.files.is_replaced(it.1)) {
                let image = self.files.load_own(path, self.notices, sprite::decode);
                frames.extend(image.map(|it| (number, (self.files.name_of(path).to_owned(), it))));
            }
            // A new first frame is a new sprite. A new later one joins those that are built in.
            if frames.contains_key(&1) != is_own {
                continue;
            }
            for (number, path) in paths.into_iter().filter(|_| !is_own) {
                if let Some(image) = BUILT_IN.get(path).and_then(|it| sprite::decode(it).ok()) {
                    frames.entry(number).or_insert((path.to_owned(), image));
                }
            }
            layer.insert(name, frames);
        }
        self.add_frames(layer, style);
    }

    fn add_skin(&mut self, folder: &str, style: &Style) {
        let load = |name| self.files.load_own(&format!("{folder}{name}"), self.notices, skin::read);
        if let Some(skin) = SKINS.into_iter().filter(|_| self.game.takes_skins).find_map(load) {
            self.add_layer(skin, style);
        }
    }

    /// They are one skin sheet, or else sprites.
    fn add_dropped(&mut self, pictures: &[&DroppedArt]) {
        let mut layer = Frames::new();
        for picture in pictures {
            let name = format!("{}.png", excerpt(&picture.name, 40));
            let added = picture.png().map_err(|cause| Phrase::from(&cause)).and_then(|png| {
                if picture.name == SKIN {
                    self.add_layer(skin::read(&png)?, &Style::default());
                } else if let Some((spec, number)) = sprite_of(self.game, &picture.name) {
                    let frame = (name.clone(), sprite::decode(&png)?);
                    layer.entry(spec.name).or_default().insert(number, frame);
                }
                Ok(())
            });
            if let Err(cause) = added {
                self.notices.post(phrase!("asset-left-out", name = name, cause = cause));
            }
        }
        self.add_frames(layer, &Style::default());
    }

    fn add_frames(&mut self, layer: Frames, style: &Style) {
        let size_of = |image: &RgbaImage| format!("{}×{}", image.width(), image.height());
        let mut sprites = Vec::new();
        for (sprite, files) in layer {
            let mut frames: Vec<RgbaImage> = Vec::new();
            for (number, (name, image)) in files {
                let cause = match frames.first() {
                    None if number > 1 => {
                        phrase!("asset-no-first-frame", first = format!("{sprite}.png"))
                    }
                    Some(first) if first.dimensions() != image.dimensions() => {
                        phrase!(
                            "asset-unequal-frame",
                            size = size_of(&image),
                            first = size_of(first)
                        )
                    }
                    _ => {
                        frames.push(image);
                        continue;
                    }
                };
                self.notices.post(phrase!("asset-left-out", name = name, cause = cause));
            }
            sprites.push((sprite, frames));
        }
        self.add_layer(sprites, style);
    }

    fn add_layer(&mut self, sprites: Vec<(&'static str, Vec<RgbaImage>)>, style: &Style) {
        for (name, frames) in sprites.into_iter().filter(|it| !it.1.is_empty()) {
            let frames = frames.into_iter().map(sprite::shrunk).collect();
            let sprite = Sprite { frames, depth: self.depth, style: style.clone() };
            self.outfit.sprites.entry(name).or_insert(sprite);
        }
        self.depth += 1;
    }
}
