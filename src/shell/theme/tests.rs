use std::io::Cursor;

use image::{
    DynamicImage, ImageFormat, Luma, Rgb, Rgba, RgbaImage,
    imageops::{self, FilterType},
};
use proptest::prelude::*;

use super::{style::Style, *};
use crate::{Direction, games::find_game, grid::Cell, round::Look, simulation::testing::seeded};

pub const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

pub fn red(width: u32, height: u32) -> Vec<u8> {
    png(RgbaImage::from_pixel(width, height, RED))
}

/// The colour of one tile of a [`sheet`].
pub fn tile_colour(column: u32, row: u32) -> Rgba<u8> {
    Rgba([200, 20 * column as u8, 20 * row as u8, 255])
}

/// A skin of flat colours, with tiles of 8 pixels. Its top right is clear if it is wide.
fn sheet(columns: u32, rows: u32) -> RgbaImage {
    RgbaImage::from_fn(8 * columns, 8 * rows, |x, y| match (x / 8, y / 8) {
        (4.., row) if row < rows - 4 => Rgba([0; 4]),
        (column, row) => tile_colour(column, row),
    })
}

pub fn skin() -> Vec<u8> {
    png(imageops::resize(&sheet(4, 6), 64, 96, FilterType::Nearest))
}

fn bmp(image: &RgbaImage) -> Vec<u8> {
    let (width, height) = image.dimensions();
    let header =
        [54 + 3 * width * height, 0, 54, 40, width, height, 24 << 16 | 1, 0, 0, 0, 0, 0, 0];
    let pixels = image.rows().rev().flatten().flat_map(|pixel| [pixel[2], pixel[1], pixel[0]]);
    b"BM"
        .iter()
        .copied()
        .chain(header.into_iter().flat_map(u32::to_le_bytes))
        .chain(pixels)
        .collect()
}

/// The art in `theme` of a game, or of `game/chapter`, with these files of the player's under
/// `themes/`. It comes with the notices that they cause.
fn load(theme: &str, game: &str, own: &[(&str, Vec<u8>)]) -> (Art, String) {
    let mut files = AssetFiles::default();
    for (name, bytes) in own {
        files.add(format!("themes/{name}"), Ok(bytes[..].into()));
    }
    let (game, chapter) = game.split_once('/').map_or((game, None), |it| (it.0, Some(it.1)));
    let (dress, mut notices) = (Dress::new(find_game(game).unwrap(), chapter), Notices::default());
    let outfit = layers::gather(&files, &Dropped(Vec::new()), theme, &dress, &mut notices);
    (Art::new(dress.game, outfit), notices.shown().map(ToString::to_string).collect())
}

fn drawn(art: &Art, look: Look) -> Arc<RgbaImage> {
    art.scaled(art.tile(look).unwrap().first, 20)
}

pub fn colour_of(art: &Art, look: Look) -> Rgba<u8> {
    drawn(art, look)[(10, 10)]
}

fn frames_of(art: &Art, sprite: &str) -> Vec<Rgba<u8>> {
    let tile = art.sprite(sprite).unwrap();
    (0..tile.frames).map(|frame| art.scaled(tile.first + frame, 8)[(4, 4)]).collect()
}

fn player(way: Direction) -> Look {
    Look::of("player").facing(way)
}

#[test]
fn every_shipped_theme_has_its_own_sprite_for_everything_and_causes_no_notice() {
    for game in GAMES {
        let glyph = load("glyph", game.id, &[]).0;
        for theme in ["pixel", "contrast"] {
            let (art, notices) = load(theme, game.id, &[]);
            assert_eq!(notices, "");
            for sprite in game.sprites.iter().filter(|it| it.name != "floor") {
                let look = Look::of(sprite.name);
                let is_left_out = sprite.goes_with.is_some() && art.tile(look).is_none();
                assert!(
                    is_left_out || drawn(&art, look) != drawn(&glyph, look),
                    "{theme} {look:?}"
                );
            }
        }
    }
}

#[test]
fn a_replaced_player_is_the_player_in_every_direction_and_pose() {
    for theme in ["pixel", "mine"] {
        let (art, _) = load(theme, "bamboo", &[(&format!("{theme}/bamboo/Player.PNG"), red(5, 5))]);
        for way in Direction::ALL {
            assert_eq!(colour_of(&art, player(way)), RED);
            assert_eq!(colour_of(&art, Look::of("player_on_goal").facing(way)), RED);
            assert!(art.posed(player(way), "walk").is_none());
        }
        assert_eq!(art.tile(Look::of("box_on_goal")).unwrap().spec.name, "box_on_goal");
    }
}

#[test]
fn the_panda_faces_its_way_and_walks_and_glyphs_are_never_turned() {
    let (art, _) = load("pixel", "bamboo", &[]);
    assert_eq!(art.tile(player(Direction::Left)).unwrap().spec.name, "player_left");
    assert!(art.posed(player(Direction::Left), "walk").unwrap().frames > 1);
    let head = Look::of("head").facing(Direction::Down);
    assert_eq!(load("pixel", "snake", &[]).0.tile(head).unwrap().turns, Some(1));
    assert_eq!(load("glyph", "snake", &[]).0.tile(head).unwrap().turns, None);
}

#[test]
fn a_theme_takes_all_that_it_lacks_from_its_base() {
    let own = [("mine/theme.toml", "Base = 'Pixel'".into()), ("mine/snake/food.png", red(4, 4))];
    let ((art, notices), pixel) = (load("mine", "snake", &own), load("pixel", "snake", &[]).0);
    assert_eq!((colour_of(&art, Look::of("food")), &*notices), (RED, ""));
    let head = Look::of("head").facing(Direction::Down);
    assert!(drawn(&art, head) == drawn(&pixel, head) && art.palette == pixel.palette);
    assert_eq!(art.tile(head).unwrap().turns, Some(1));
}

#[test]
fn a_circle_of_bases_and_a_missing_one_get_a_notice_and_glyph_fills_the_gaps() {
    let glyph = drawn(&load("glyph", "snake", &[]).0, Look::of("body"));
    for (base, notice) in [
        ("one", "The theme two builds on one, which leads back to it."),
        ("two", "The theme two builds on two, which leads back to it."),
        ("gone", "The theme two builds on gone, which is missing."),
    ] {
        let (art, notices) = load(
            "one",
            "snake",
            &[
                ("one/theme.toml", "base = 'two'".into()),
                ("two/theme.toml", format!("base = '{base}'").into()),
                ("two/snake/food.png", red(4, 4)),
            ],
        );
        assert!(notices.starts_with(notice), "{notices}");
        assert!(colour_of(&art, Look::of("food")) == RED && drawn(&art, Look::of("body")) == glyph);
    }
}

#[test]
fn a_chapter_has_its_own_art_but_a_players_sprite_is_worn_in_all() {
    let floor = |chapter, own: &[_]| drawn(&load("pixel", chapter, own).0, Look::of("floor"));
    let [first, market] = ["bamboo/Little Paws", "bamboo/The Night Market"];
    assert!(floor(first, &[]) != floor(market, &[]));
    assert_eq!(floor(market, &[("pixel/bamboo/floor.png", red(4, 4))])[(0, 0)], RED);
    let own = [("pixel/bamboo/the-night-market/floor.png", red(4, 4))];
    assert!(floor(market, &own)[(0, 0)] == RED && floor(first, &own) == floor(first, &[]));
}

#[test]
fn a_replaced_wall_or_floor_takes_the_details_of_the_old_one_with_it() {
    let own = [("pixel/snake/wall.png", red(4, 4)), ("pixel/snake/floor.png", red(4, 4))];
    let (usual, art) = (load("pixel", "snake", &[]).0, load("pixel", "snake", &own).0);
    assert!(usual.relief.joins_walls() && !art.relief.joins_walls());
    let floor = |art: &Art| art.floor(Cell::new(1, 0)).unwrap().spec.name;
    assert_eq!([floor(&usual), floor(&art)], ["floor_alt", "floor"]);
}

#[test]
fn frames_play_in_turn_and_variants_stay_where_they_are() {
    let own =
        ["box", "box_2", "box_3", "floor", "floor_2"].map(|it| format!("mine/bombs/{it}.png"));
    let (art, _) = load("mine", "bombs", &own.each_ref().map(|name| (&**name, red(4, 4))));
    let slots = |sprite, places: &[(i32, usize)]| {
        let tile = art.sprite(sprite).unwrap();
        let slots = places.iter().map(|&(x, beat)| tile.slot(Cell::new(x, 0), Some(beat)));
        std::collections::BTreeSet::from_iter(slots).len()
    };
    let (in_time, in_a_row) =
        ([(0, 0), (0, 1), (0, 2), (0, 3)], Vec::from_iter((0..20).zip([0; 20])));
    assert_eq!(
        [slots("box", &in_time), slots("floor", &in_time), slots("floor", &in_a_row)],
        [3, 1, 2]
    );
}

#[test]
fn a_frame_of_another_size_is_named_with_the_size_that_was_expected() {
    let own = [("mine/bombs/box.png", red(8, 8)), ("mine/bombs/Box_2.png", red(8, 9))];
    let (art, notices) = load("mine", "bombs", &own);
    assert_eq!(
        notices,
        "themes/mine/bombs/Box_2.png is left out: it is 8×9, and every frame must have the size of the first, 8×8."
    );
    assert_eq!(frames_of(&art, "box"), [RED]);
}

#[test]
fn a_skin_of_every_layout_dresses_both_puzzles_and_no_other_game() {
    for (columns, rows) in [(4, 4), (4, 6), (4, 8), (4, 10), (6, 8), (8, 8), (5, 10), (10, 10)] {
        let skin = [("mine/Skin.png", png(sheet(columns, rows)))];
        for game in ["bombs", "bamboo"] {
            let (art, notices) = load("mine", game, &skin);
            assert_eq!(notices, "");
            assert_eq!(
                [frames_of(&art, "floor"), frames_of(&art, "goal")],
                [[tile_colour(0, 0)], [tile_colour(0, 1)]]
            );
            let boxes = match rows {
                8.. => {
                    Vec::from_iter((0..columns.min(8)).map(|column| tile_colour(column, rows - 2)))
                }
                _ => vec![tile_colour(2, 0)],
            };
            assert_eq!(frames_of(&art, "box"), boxes, "{columns}×{rows}");
            let left = match rows {
                4 => tile_colour(1, 0),
                8 => tile_colour(0, 4),
                _ => tile_colour(1, 4),
            };
            assert_eq!(colour_of(&art, player(Direction::Left)), left, "{columns}×{rows}");
        }
        assert_ne!(frames_of(&load("mine", "snake", &skin).0, "floor")[0], tile_colour(0, 0));
    }
}

#[test]
fn sheets_of_one_shape_are_told_apart_even_with_their_fourth_column_blank() {
    for (columns, rows) in [(4, 8), (5, 10), (4, 4), (8, 8), (10, 10)] {
        let sheet = RgbaImage::from_fn(40 * columns, 40 * rows, |x, y| match (x / 40, y / 40) {
            (3.., row) if row < 4.max(rows - 4) => Rgba([0; 4]),
            (column, row) => tile_colour(column, row),
        });
        let sprites = skin::read(&png(sheet)).unwrap();
        assert_eq!(sprites[0].1[0].dimensions(), (40, 40), "{columns}×{rows}");
    }
}

#[test]
fn a_later_frame_joins_a_built_in_first_one_and_is_refused_without_any() {
    let (art, notices) = load("pixel", "snake", &[("pixel/snake/floor_2.png", red(16, 16))]);
    assert_eq!((frames_of(&art, "floor")[1], &*notices), (RED, ""));
    assert!(art.sprite("floor_alt").is_some());
    let (art, notices) = load("mine", "bombs", &[("mine/bombs/box_2.png", red(16, 16))]);
    assert!(
        notices.contains("needs box.png") && !frames_of(&art, "box").contains(&RED),
        "{notices}"
    );
}

#[test]
fn a_file_that_an_earlier_release_exported_hides_nothing_unless_it_is_in_a_theme_of_ones_own() {
    let old = include_bytes!("../../../tests/formats/1-export/floor.png");
    let floor = |theme, own: &[_]| frames_of(&load(theme, "bamboo", own).0, "floor");
    assert_eq!(floor("pixel", &[("pixel/bamboo/floor.png", old.into())]), floor("pixel", &[]));
    assert_eq!(floor("mine", &[("mine/bamboo/floor.png", old.into())]).len(), 1);
}

#[test]
fn a_skin_may_be_a_bmp_and_one_that_draws_only_up_has_that_turned() {
    let (art, _) = load("mine", "bombs", &[("mine/skin.bmp", bmp(&sheet(4, 4)))]);
    assert_eq!(frames_of(&art, "box_on_goal"), [tile_colour(2, 1)]);

    let only_up = RgbaImage::from_fn(32, 48, |x, y| match (x / 8, y / 8) {
        (0, 4) if y % 8 < 2 => RED,
        (1.., 4..) | (1, 0) => Rgba([0; 4]),
        (column, row) => tile_colour(column, row),
    });
    let (art, _) = load("mine", "bombs", &[("mine/skin.png", png(only_up))]);
    for (way, nose) in Direction::ALL.into_iter().zip([(10, 0), (19, 10), (10, 19), (0, 10)]) {
        assert_eq!(drawn(&art, player(way))[nose], RED, "{way:?}");
    }
    assert_eq!(drawn(&art, Look::of("player"))[(10, 19)], RED);
}

#[test]
fn a_sheet_of_an_unknown_layout_is_named_with_what_was_expected() {
    let (art, notices) = load("pixel", "bombs", &[("pixel/skin.png", png(sheet(4, 5)))]);
    assert_eq!(
        notices,
        "themes/pixel/skin.png is left out: it is 32×40, and a skin sheet has 4 columns and 4, 6, 8 or 10 rows of square tiles."
    );
    assert_eq!(frames_of(&art, "floor"), frames_of(&load("pixel", "bombs", &[]).0, "floor"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_picture_of_any_size_is_a_whole_skin_or_is_refused(width in 1..50_u32, height in 1..50_u32, side in 1..4_u32) {
        let picture = RgbaImage::from_pixel(width * side, height * side, RED);
        if let Ok(sheet) = skin::Sheet::new(picture) {
            let sprites = skin::read(&sheet.kept()).unwrap();
            prop_assert!(sprites.iter().any(|(name, frames)| *name == "player" && !frames.is_empty()));
        }
    }

    #[test]
    fn a_damaged_bmp_is_read_within_the_limit_or_is_refused(changes in prop::collection::vec((2..54_usize, any::<u8>()), 1..4), length in 0..4000_usize) {
        let mut bytes = bmp(&sheet(4, 4));
        changes.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        bytes.truncate(length);
        if let Ok(picture) = sprite::decode(&bytes) {
            prop_assert!((1..=4096).contains(&picture.width().max(picture.height())));
        }
    }
}

#[test]
fn a_light_background_brings_a_light_panel_and_dark_text() {
    let palette_of =
        |style: &str| load("mine", "snake", &[("mine/theme.toml", style.into())]).0.palette;
    let cream = palette_of("background = '#fff4dc'");
    assert!(cream.panel.luminance() > 0.7);
    assert!([cream.text, cream.dim, cream.accent].iter().all(|ink| ink.luminance() < 0.15));
    let background_of = |style| palette_of(style).background;
    assert_eq!(background_of("base = 'pixel'\npanel = '#345'"), background_of("base = 'pixel'"));
    let own = palette_of("panel = '#f00'\ntext = '#00f'");
    assert_eq!([own.panel, own.text], [Color::srgb(1.0, 0.0, 0.0), Color::srgb(0.0, 0.0, 1.0)]);
}

#[test]
fn sprites_of_any_shape_and_depth_are_fitted_without_stretching() {
    let grey = png(image::ImageBuffer::from_pixel(700, 700, Luma([u16::MAX])));
    let opaque = png(image::RgbImage::from_pixel(1, 1, Rgb([255, 0, 0])));
    let (art, notices) = load(
        "mine",
        "bombs",
        &[
            ("mine/bombs/box.png", red(200, 100)),
            ("mine/bombs/wall.png", grey),
            ("mine/bombs/goal.png", opaque),
        ],
    );
    let column = Vec::from_iter((0..20).filter(|&y| drawn(&art, Look::of("box"))[(0, y)] == RED));
    assert_eq!(column, Vec::from_iter(5..15));
    assert_eq!(drawn(&art, Look::of("wall"))[(19, 19)], Rgba([255; 4]));
    assert_eq!((drawn(&art, Look::of("goal"))[(19, 19)], &*notices), (RED, ""));
}

#[test]
fn a_broken_image_is_named_and_the_built_in_one_is_used() {
    let built_in = drawn(&load("pixel", "bombs", &[]).0, Look::of("wall"));
    let half = red(64, 64)[..80].to_vec();
    for bytes in [vec![], b"GIF89a".to_vec(), half, red(4097, 1)] {
        let (art, notices) = load("pixel", "bombs", &[("pixel/bombs/Wall.png", bytes)]);
        assert!(notices.starts_with("themes/pixel/bombs/Wall.png is left out"), "{notices}");
        assert!(drawn(&art, Look::of("wall")) == built_in && art.relief.joins_walls());
    }
}

#[test]
fn a_style_is_read_as_people_type_it_or_refused_with_its_line() {
    let style = Style::parse("\u{feff}Scaling = \"Crisp\"\r\naccent = \"#F00\"\r\n".as_bytes());
    assert_eq!(style.unwrap().accent.map(|it| it.opaque()), Some(Color::srgb(1.0, 0.0, 0.0)));
    for text in ["\nturn = maybe", "\naccent = \"red\"", "\ncolor = 1"] {
        let (_, notices) = load("mine", "bombs", &[("mine/theme.toml", text.into())]);
        assert!(notices.starts_with("themes/mine/theme.toml is left out: line 2"), "{notices}");
    }
}

#[test]
fn the_seats_differ_by_colour_and_by_pattern_in_every_theme_and_follow_a_replaced_sprite() {
    let own = [
        ("mine/theme.toml", b"base = 'pixel'".to_vec()),
        ("mine/snake/body.png", red(16, 16)),
        ("mine/dodge/player.png", red(16, 16)),
    ];
    for (theme, game) in ["glyph", "pixel", "contrast", "mine"]
        .into_iter()
        .flat_map(|it| [(it, "snake"), (it, "dodge")])
    {
        let art = load(theme, game, &own).0;
        let contest = art.game.modes.iter().find_map(|mode| mode.abilities.contest).unwrap();
        let seats = contest.sprites.map(|sprite| {
            // Without its colours, a pattern is how light each pixel is against the lightest.
            let light = |it: &Rgba<u8>| {
                it.0[..3].iter().map(|&it| u32::from(it)).sum::<u32>() * u32::from(it[3])
            };
            let lights = Vec::from_iter(drawn(&art, Look::of(sprite)).pixels().map(light));
            let most = *lights.iter().max().unwrap() as f32;
            let colour =
                art.slots[art.tile(Look::of(sprite)).unwrap().first].colour.to_srgba().to_vec3();
            (colour, Vec::from_iter(lights.iter().map(|&it| it as f32 / most)))
        });
        for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let unlike = seats[one]
                .1
                .iter()
                .zip(&seats[other].1)
                .filter(|it| (it.0 - it.1).abs() > 0.2)
                .count();
            let distance = seats[one].0.distance(seats[other].0);
            assert!(
                unlike >= 20 && distance > 0.2,
                "{theme} {game}, {one} and {other}: {unlike} pixels, {distance}"
            );
        }
        assert!(
            theme != "mine"
                || drawn(&art, Look::of(contest.sprites[1])).pixels().all(|it| it[3] == 255)
        );
    }
}
