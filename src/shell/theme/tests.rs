use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Luma, Rgb, Rgba, RgbaImage};

use super::{style::Style, *};
use crate::{
    Direction,
    games::{GAMES, find_game},
    round::Look,
};

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn red(width: u32, height: u32) -> Vec<u8> {
    png(RgbaImage::from_pixel(width, height, RED))
}

/// The art of `game` in `theme`, with these files of the player's, and the notices that they cause.
fn load(theme: &str, game: &str, own: &[(&str, Vec<u8>)]) -> (Art, String) {
    let mut files = AssetFiles::default();
    for (name, bytes) in own {
        files.add(format!("themes/{theme}/{name}"), Ok(bytes[..].into()));
    }
    let mut notices = Notices::default();
    let art = Art::load(&files, theme, find_game(game).unwrap(), &mut notices);
    (art, notices.shown().map(ToString::to_string).collect())
}

fn sprite_for(art: &Art, look: Look) -> &'static str {
    art.game.sprites[art.tile(look).unwrap().index].name
}

fn drawn(art: &Art, sprite: &'static str) -> RgbaImage {
    art.sprite(art.tile(Look::of(sprite)).unwrap().index, 20).unwrap()
}

#[test]
fn every_shipped_theme_has_its_own_sprite_for_everything() {
    for game in GAMES {
        let glyph = load("glyph", game.id, &[]).0;
        for theme in ["pixel", "contrast"] {
            let art = load(theme, game.id, &[]).0;
            for sprite in game.sprites.iter().filter(|sprite| sprite.name != "floor") {
                assert!(drawn(&art, sprite.name) != drawn(&glyph, sprite.name), "{}", sprite.name);
            }
        }
    }
}

#[test]
fn a_lone_player_is_always_the_player_and_the_rest_comes_from_glyph() {
    let (art, _) = load("mine", "bombs", &[("bombs/Player.PNG", red(5, 5))]);
    assert_eq!(sprite_for(&art, Look::of("player_on_goal").facing(Direction::Up)), "player");
    assert_eq!(drawn(&art, "player")[(0, 0)], RED);
    assert_eq!(sprite_for(&art, Look::of("box_on_goal")), "box_on_goal");
}

#[test]
fn the_panda_faces_its_way_and_glyphs_are_never_turned() {
    let (art, _) = load("pixel", "bamboo", &[]);
    assert_eq!(sprite_for(&art, Look::of("player").facing(Direction::Left)), "player_left");
    let head = Look::of("head").facing(Direction::Down);
    assert_eq!(load("pixel", "snake", &[]).0.tile(head).unwrap().turns, Some(1));
    assert_eq!(load("glyph", "snake", &[]).0.tile(head).unwrap().turns, None);
}

#[test]
fn sprites_of_any_shape_and_depth_are_fitted_without_stretching() {
    let grey = png(image::ImageBuffer::from_pixel(700, 700, Luma([u16::MAX])));
    let opaque = png(image::RgbImage::from_pixel(1, 1, Rgb([255, 0, 0])));
    let own =
        [("bombs/box.png", red(200, 100)), ("bombs/wall.png", grey), ("bombs/goal.png", opaque)];
    let (art, notices) = load("mine", "bombs", &own);
    let column = Vec::from_iter((0..20).filter(|&y| drawn(&art, "box")[(0, y)] == RED));
    assert_eq!(column, Vec::from_iter(5..15));
    assert_eq!(drawn(&art, "wall")[(19, 19)], Rgba([255; 4]));
    assert_eq!((drawn(&art, "goal")[(19, 19)], &*notices), (RED, ""));
}

#[test]
fn a_broken_image_is_named_and_the_built_in_one_is_used() {
    let built_in = drawn(&load("pixel", "bombs", &[]).0, "wall");
    let half = red(64, 64)[..80].to_vec();
    for bytes in [vec![], b"GIF89a".to_vec(), half, red(4097, 1)] {
        let (art, notices) = load("pixel", "bombs", &[("bombs/Wall.png", bytes)]);
        assert!(notices.starts_with("themes/pixel/bombs/Wall.png is left out"), "{notices}");
        assert!(drawn(&art, "wall") == built_in);
    }
}

#[test]
fn a_style_is_read_as_people_type_it_or_refused_with_its_line() {
    let style = Style::parse("\u{feff}Scaling = \"Crisp\"\r\naccent = \"#F00\"\r\n".as_bytes());
    assert_eq!(style.unwrap().accent.map(Color::from), Some(Color::srgb(1.0, 0.0, 0.0)));
    for text in ["\nturn = maybe", "\naccent = \"red\"", "\ncolor = 1"] {
        let (_, notices) = load("mine", "bombs", &[("theme.toml", text.into())]);
        assert!(notices.starts_with("themes/mine/theme.toml is left out: line 2"), "{notices}");
    }
}
