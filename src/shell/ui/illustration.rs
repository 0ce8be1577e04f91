//! Pictures in the interface, painted with the art that a game is wearing. Each has a size of its
//! own, so no layout depends on a theme.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use bevy::{platform::time::Instant, prelude::*};
use image::{Rgba, RgbaImage, imageops};

use crate::{
    round::{Look, Picture, Scene},
    shell::{
        screens::{Dress, Layout, Selection},
        state::Screen,
        theme::{Animator, Art, Themes, to_texture},
    },
};

/// How long each move of a picture shows.
const MOVE: Duration = Duration::from_millis(440);
/// In one frame. A whole page of the picker would take three frames' time.
const TIME_FOR_CARDS: Duration = Duration::from_millis(5);
/// What is left of the brightness of a card that is not chosen.
const UNCHOSEN: Color = Color::srgb(0.86, 0.86, 0.86);

#[derive(Component)]
#[require(ImageNode)]
pub struct Illustration {
    dress: Dress,
    content: Content,
    /// In interface pixels.
    size: Vec2,
    largest_tile: f32,
    plays: Plays,
    /// Whether it has a ground of its own: a scene its game's background, and a sprite its floor.
    is_framed: bool,
    can_wait: bool,
    drawn_with: Weak<Art>,
    /// Those that have been needed so far.
    frames: Vec<Option<Handle<Image>>>,
    /// The beat on which it began to play.
    began: Option<usize>,
}

enum Content {
    Scenes(Vec<Scene>),
    Sprite(&'static str),
    Title,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Plays {
    Never,
    /// While the choice at this index is selected.
    WhenChosen(usize),
    Always,
}

impl Illustration {
    fn new(dress: &Dress, content: Content, size: Vec2) -> Self {
        Self {
            dress: dress.clone(),
            content,
            size: size.max(Vec2::ONE),
            largest_tile: f32::MAX,
            plays: Plays::Never,
            is_framed: false,
            can_wait: false,
            drawn_with: Weak::new(),
            frames: Vec::new(),
            began: None,
        }
    }

    pub fn of_picture(dress: &Dress, picture: &Picture, size: Vec2) -> Self {
        Self::new(dress, Content::Scenes(picture.scenes()), size)
    }

    pub fn of_scene(dress: &Dress, scene: Scene, size: Vec2, largest_tile: f32) -> Self {
        Self { largest_tile, ..Self::new(dress, Content::Scenes(vec![scene]), size) }
    }

    pub fn of_sprite(dress: &Dress, sprite: &'static str, side: f32) -> Self {
        Self::new(dress, Content::Sprite(sprite), Vec2::splat(side))
    }

    pub fn of_title(dress: &Dress, size: Vec2) -> Self {
        Self::new(dress, Content::Title, size)
    }

    pub fn playing(self, plays: Plays) -> Self {
        Self { plays, ..self }
    }

    /// One of many, which may come a few frames late.
    pub fn unhurried(self) -> Self {
        Self { can_wait: true, ..self }
    }

    pub fn framed(self) -> Self {
        Self { is_framed: true, ..self }
    }

    /// The size of a scene's tiles in physical pixels, so that what is round it can match them.
    pub fn tile_px(&self, density: f32) -> Option<u32> {
        let Content::Scenes(scenes) = &self.content else { return None };
        let cells = scenes[0].marks.size();
        let fitting = (self.size / IVec2::new(cells.width, cells.height).as_vec2()).min_element();
        Some(((fitting.min(self.largest_tile) * density) as u32).max(1))
    }

    fn frame_count(&self, art: &Art) -> usize {
        match &self.content {
            Content::Scenes(scenes) => scenes.len(),
            Content::Sprite(name) => art.tile(Look::of(name)).map_or(1, |tile| tile.frames),
            Content::Title => 1,
        }
    }

    fn paint(&self, frame: usize, art: &Art, density: f32) -> RgbaImage {
        let size = (self.size * density).as_uvec2().max(UVec2::ONE);
        let mut canvas = RgbaImage::new(size.x, size.y);
        let mut lay = |picture: &RgbaImage| {
            let corner = (size.as_i64vec2() - UVec2::from(picture.dimensions()).as_i64vec2()) / 2;
            imageops::overlay(&mut canvas, picture, corner.x, corner.y);
        };
        match &self.content {
            Content::Scenes(scenes) => {
                if self.is_framed {
                    lay(&RgbaImage::from_pixel(
                        size.x,
                        size.y,
                        Rgba(art.palette.background.to_srgba().to_u8_array()),
                    ));
                }
                let scene = art.paint(&scenes[frame], self.tile_px(density).unwrap_or(1));
                let own = UVec2::from(scene.dimensions());
                match (size.as_vec2() / own.as_vec2()).min_element() {
                    1.0.. => lay(&scene),
                    share => {
                        let small = (own.as_vec2() * share).as_uvec2().max(UVec2::ONE);
                        lay(&imageops::thumbnail(&scene, small.x, small.y));
                    }
                }
            }
            Content::Sprite(name) => {
                let floor = art.sprite("floor").filter(|_| self.is_framed).map(|floor| floor.first);
                let own = art.tile(Look::of(name)).map(|tile| tile.first + frame);
                floor.into_iter().chain(own).for_each(|slot| lay(&art.scaled(slot, size.x)));
            }
            Content::Title => art.title(size).iter().for_each(lay),
        }
        canvas
    }
}

pub(super) fn paint(
    mut pictures: Query<(&mut Illustration, &mut ImageNode, &mut Node)>,
    (mut themes, mut images): (Themes, ResMut<Assets<Image>>),
    (layout, selection, screen): (Res<Layout>, Res<Selection>, Res<State<Screen>>),
    mut animator: Animator,
) {
    let deadline = Instant::now() + TIME_FOR_CARDS;
    for (mut picture, mut image, mut node) in &mut pictures {
        let art = themes.art(&picture.dress);
        if picture.drawn_with.as_ptr() != Arc::as_ptr(&art) {
            (picture.frames, picture.drawn_with) =
                (vec![None; picture.frame_count(&art)], Arc::downgrade(&art));
            let size = (picture.size * layout.density).floor().max(Vec2::ONE) / layout.density;
            (node.width, node.height) = (px(size.x), px(size.y));
            (node.flex_shrink, node.align_self) = (0.0, AlignSelf::Center);
        }
        let is_chosen = picture.plays == Plays::WhenChosen(selection.on(**screen));
        let plays = picture.frames.len() > 1 && (is_chosen || picture.plays == Plays::Always);
        let period =
            if matches!(picture.content, Content::Scenes(_)) { MOVE } else { Animator::FRAME };
        let beat = plays.then(|| animator.beat(period)).flatten();
        picture.began = beat.map(|beat| picture.began.unwrap_or(beat));
        let frame =
            beat.zip(picture.began).map_or(0, |(beat, began)| beat - began) % picture.frames.len();
        if picture.frames[frame].is_none() {
            if !picture.can_wait || Instant::now() < deadline {
                let painted = picture.paint(frame, &art, layout.density);
                picture.frames[frame] = Some(images.add(to_texture(painted)));
            }
            animator.awake.keep();
        }
        if let Some(handle) = picture.frames[frame].as_ref().filter(|&it| *it != image.image) {
            image.image = handle.clone();
        }
        if let Plays::WhenChosen(_) = picture.plays {
            let tint = if is_chosen { Color::WHITE } else { UNCHOSEN };
            image.reborrow().map_unchanged(|image| &mut image.color).set_if_neq(tint);
        }
    }
}
