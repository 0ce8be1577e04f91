//! Pictures that are dropped on the game, the gallery, and which themes are offered.

use bevy::prelude::KeyCode::*;
use image::Rgba;

use super::{board::drawn_playing, *};
use crate::{
    round::Look,
    shell::{
        board::Atlas,
        theme::tests::{RED, colour_of, red, skin, tile_colour},
        ui::Illustration,
    },
};

impl Arcade {
    fn drawn_on(storage: &Flaky, game: &str) -> Self {
        let store = Store::on(storage.clone());
        let (preferences, request) = (store.preferences(), Some(request(game)));
        Self::drawn(Launch { preferences, store, request, ..default() }, false)
    }

    fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        self.0.world_mut().trigger(Opened(Incoming::read(name, bytes)));
        self.0.world_mut().flush();
        self.frame(Duration::ZERO);
    }

    fn save_picture(&mut self, name: &str, bytes: &[u8]) {
        self.0.world_mut().resource_mut::<AssetFiles>().add(name.into(), Ok(bytes.into()));
        self.settle();
    }

    /// The colour in the middle of what the board shows for `sprite`.
    fn worn(&self, sprite: &'static str) -> Rgba<u8> {
        colour_of(self.0.world().resource::<Atlas>().art.as_ref().unwrap(), Look::of(sprite))
    }

    fn open_gallery(&mut self) {
        self.tap(&[Escape]);
        ["Settings", "Gallery"].into_iter().for_each(|label| self.choose(label));
        self.settle();
    }

    /// The pictures in the interface that are red in the middle.
    fn red_pictures(&mut self) -> usize {
        let world = self.0.world_mut();
        let mut nodes = world.query_filtered::<&ImageNode, With<Illustration>>();
        let images =
            nodes.iter(world).flat_map(|it| world.resource::<Assets<Image>>().get(&it.image));
        let middle = |it: &Image| it.get_color_at(it.width() / 2, it.height() / 2).unwrap();
        images.filter(|it| middle(it).to_srgba() == Srgba::RED).count()
    }
}

#[test]
fn a_dropped_sprite_is_worn_at_once_over_that_theme_alone_and_is_kept() {
    let storage = Flaky::default();
    let mut arcade = Arcade::drawn_on(&storage, "bamboo");
    let (wall, status) = (arcade.worn("wall"), arcade.status().to_owned());
    arcade.drop_file("Box (1).PNG", &red(3, 3));
    assert_eq!((arcade.worn("box"), arcade.worn("wall"), arcade.status()), (RED, wall, &*status));
    assert_eq!(Arcade::drawn_on(&storage, "bamboo").worn("box"), RED);
    assert_ne!(Arcade::drawn_on(&storage, "bombs").worn("box"), RED);
    arcade.tap(&[KeyT]);
    assert_ne!(arcade.worn("box"), RED);
}

#[test]
fn the_latest_drop_wins_and_the_gallery_takes_them_off_in_turn() {
    let storage = Flaky::default();
    let mut arcade = Arcade::drawn_on(&storage, "bombs");
    let usual = arcade.worn("box");
    arcade.drop_file("box.png", &red(3, 3));
    // A second drop of the same file replaces the first.
    (0..2).for_each(|_| arcade.drop_file("Any Name.png", &skin()));
    assert_eq!(Arcade::drawn_on(&storage, "bamboo").worn("box"), tile_colour(2, 0));
    arcade.open_gallery();
    for colour in [tile_colour(2, 0), RED, usual] {
        assert_eq!(
            [arcade.worn("box"), Arcade::drawn_on(&storage, "bombs").worn("box")],
            [colour; 2]
        );
        arcade.tap(&[KeyR, KeyR]);
        arcade.frame(Duration::from_millis(500));
    }
}

#[test]
fn two_windows_keep_each_others_drops_and_a_backup_carries_them() {
    let storage = Flaky::default();
    let [mut one, mut other] = [(); 2].map(|()| Arcade::drawn_on(&storage, "snake"));
    one.drop_file("food.png", &red(3, 3));
    other.drop_file("wall.png", &red(3, 3));
    let mut elsewhere = drawn_playing(request("snake"));
    elsewhere.open("backup.json", &one.store().export());
    assert_eq!(["food", "wall"].map(|sprite| elsewhere.worn(sprite)), [RED; 2]);
}

#[test]
fn with_storage_full_a_drop_is_worn_and_the_player_is_told() {
    let storage = Flaky::default();
    let mut arcade = Arcade::drawn_on(&storage, "snake");
    storage.set(Fault::Full(0));
    arcade.drop_file("food.png", &red(3, 3));
    arcade.wait(20);
    assert_eq!(arcade.worn("food"), RED);
    assert!(arcade.notices().contains("could not be saved"), "{}", arcade.notices());
}

#[test]
fn a_picture_that_is_neither_a_sprite_nor_a_skin_is_named_and_nothing_is_kept() {
    let mut arcade = drawn_playing(request("bombs"));
    for (name, bytes, cause) in [
        ("cat.png", red(31, 20), "no sprite has that name"),
        ("apple.png", red(32, 32), "no sprite has that name"),
        ("box.jpg", b"\xff\xd8\xff".to_vec(), "it is not a whole PNG or BMP"),
    ] {
        arcade.drop_file(name, &bytes);
        let notices = arcade.notices();
        assert!(notices.contains(&format!("{name} is left out: {cause}")), "{notices}");
    }
    assert!(arcade.store().dropped_art().is_empty());
}

#[test]
fn the_gallery_follows_a_saved_file() {
    let mut arcade = drawn_playing(request("snake"));
    arcade.open_gallery();
    assert_eq!(arcade.red_pictures(), 0);
    arcade.save_picture("themes/glyph/snake/food.png", &red(3, 3));
    assert_eq!(arcade.red_pictures(), 1);
}

#[test]
fn a_theme_is_offered_only_in_the_games_that_it_has_art_for() {
    for (game, offered) in [("snake", "apple"), ("bombs", "skinned"), ("dodge", "")] {
        let mut arcade = drawn_playing(request(game));
        arcade.save_picture("themes/apple/snake/food.png", &red(3, 3));
        arcade.save_picture("themes/skinned/skin.png", &skin());
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..5 {
            arcade.tap(&[KeyT]);
            seen.insert(arcade.0.world().resource::<Preferences>().themes[game].clone());
        }
        seen.retain(|theme| !["glyph", "pixel", "contrast"].contains(&&**theme));
        assert_eq!(String::from_iter(seen), offered);
    }
}
