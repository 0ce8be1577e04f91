//! The tilemaps follow the entities, and the pointer follows the board as it is drawn.

use bevy::prelude::KeyCode::*;
use bevy_ecs_tilemap::prelude::*;

use super::*;
use crate::{
    Direction,
    grid::Cell,
    round::{BoardSize, Layer, Player},
    shell::{
        board::{Atlas, Placement, Sheet, centre_of},
        ui::Clickable,
    },
    store::Preferences,
};

/// With reduced motion, so that every piece is a tile.
pub(super) fn drawn_playing(request: Request) -> Arcade {
    let preferences = Preferences { reduced_motion: true, ..default() };
    Arcade::drawn(Launch { preferences, request: Some(request), ..default() }, false)
}

pub(super) fn drawn_level(rows: &str) -> Arcade {
    let mut arcade = drawn_playing(request("bamboo"));
    arcade.open("mine.sok", rows);
    arcade
}

impl Arcade {
    pub(super) fn placement(&self) -> &Placement {
        self.0.world().resource()
    }

    /// Where the middle of a cell is in the window, on a board that is not turned.
    pub(super) fn place_of(&self, cell: Cell) -> Vec2 {
        self.placement().corner + centre_of(cell) * self.placement().tile_px
    }

    fn player(&mut self) -> Cell {
        let world = self.0.world_mut();
        *world.query_filtered::<&Cell, With<Player>>().single(world).unwrap()
    }

    /// The sprites that the layer's tilemap shows between the ends of the top row.
    fn top_row(&mut self, layer: Layer) -> String {
        let world = self.0.world_mut();
        let mut maps = world.query::<(&TileStorage, &Sheet)>();
        let (tiles, _) = maps.iter(world).find(|it| *it.1 == Sheet::Layer(layer)).unwrap();
        let art = world.resource::<Atlas>().art.as_ref().unwrap();
        let sprite_at = |x| {
            let tile = world.entity(tiles.get(&TilePos::new(x as u32, tiles.size.y - 1))?);
            let slot = tile.get::<TileTextureIndex>()?.0 as usize;
            let mut all = art.game.all_sprites().filter_map(|spec| art.sprite(spec.name));
            let sprite = all.find(|it| (it.first..it.first + it.frames).contains(&slot))?;
            tile.get::<TileVisible>()?.0.then_some(sprite.spec.name)
        };
        let inside = 1..world.resource::<BoardSize>().width - 1;
        Vec::from_iter(inside.map(|x| sprite_at(x).unwrap_or("-"))).join(" ")
    }
}

#[test]
fn the_tiles_follow_a_push_and_an_undo_and_go_with_the_round() {
    let mut arcade = drawn_level("#@$. $.#");
    let at_first = "player box - - box -";
    assert_eq!(arcade.top_row(Layer::Piece), at_first);
    arcade.tap(&[KeyD]);
    assert_eq!(arcade.top_row(Layer::Piece), "- player_right box_on_goal - box -");
    assert_eq!(arcade.top_row(Layer::Mark), "- - - - - goal");
    arcade.tap(&[KeyU]);
    assert_eq!(arcade.top_row(Layer::Piece), at_first);
    assert_eq!(arcade.top_row(Layer::Mark), "- - goal - - goal");
    arcade.tap(&[KeyZ, KeyZ]);
    let world = arcade.0.world_mut();
    assert_eq!(world.query::<&TilePos>().iter(world).count(), 0);
}

/// The tilemap reads these messages in `Update`, and takes up the textures that they name.
#[test]
fn the_tilemap_is_told_of_a_new_theme_in_the_frame_that_first_draws_it() {
    #[derive(Resource, Default)]
    struct Told(Vec<AssetEvent<Image>>);
    let mut arcade = drawn_playing(request("bamboo"));
    let listen = |mut news: MessageReader<AssetEvent<Image>>, mut told: ResMut<Told>| {
        told.0 = Vec::from_iter(news.read().copied());
    };
    arcade.0.init_resource::<Told>().add_systems(Update, listen);
    arcade.settle();
    for _ in 0..3 {
        let old = arcade.0.world().resource::<Atlas>().art.clone().unwrap();
        arcade.0.world_mut().resource_mut::<Intents>().push_back(Intent::NextTheme);
        arcade.frame(Duration::ZERO);
        let (atlas, told): (&Atlas, &Told) =
            (arcade.0.world().resource(), arcade.0.world().resource());
        assert!(!std::sync::Arc::ptr_eq(&old, atlas.art.as_ref().unwrap()));
        assert!(told.0.iter().any(|it| it.is_modified(&atlas.for_tiles)));
    }
}

#[test]
fn classic_snake_is_whole_in_the_window_that_the_game_opens() {
    let mut arcade = drawn_playing(request("snake"));
    arcade.show_at(Window::default().size(), Tool::Mouse);
    let (placement, size) = (arcade.placement(), arcade.0.world().resource::<BoardSize>());
    let extent = Vec2::new(size.width as f32, size.height as f32) * placement.tile_px;
    let board = Rect::from_corners(placement.corner, placement.corner + extent);
    assert!(is_inside(board, placement.area), "{board:?}");
}

#[test]
fn a_press_on_any_cell_reaches_that_cell_at_every_size() {
    let mut arcade = drawn_level("#####|#@$.#|#   #|#####");
    for (size, tool) in
        SIZES.into_iter().zip([Tool::Finger, Tool::Finger, Tool::Mouse, Tool::Mouse])
    {
        arcade.show_at(size, tool);
        for cell in arcade.0.world().resource::<BoardSize>().cells() {
            assert_eq!(
                arcade.intents_at(tool, arcade.place_of(cell)),
                [Intent::Touch(cell)],
                "{size}"
            );
        }
    }
}

#[test]
fn a_wide_board_turns_on_an_upright_phone_and_a_swipe_goes_the_way_that_is_seen() {
    for (size, turns, way) in [(SIZES[0], 1, Direction::Up), (SIZES[1], 0, Direction::Right)] {
        let mut arcade = drawn_playing(request("snake"));
        arcade.show_at(size, Tool::Finger);
        let middle = arcade.placement().area.center();
        arcade.stroke(Tool::Finger, middle, middle + Vec2::X * 60.0);
        assert_eq!(arcade.placement().turns, turns);
        assert_eq!(arcade.log().entries[0].action, Action::Move(way));
    }
}

#[test]
fn in_dodge_a_tap_on_either_half_of_the_board_is_that_way_round() {
    let mut arcade = drawn_playing(Request { mode: Some("rush".into()), ..request("dodge") });
    arcade.show_at(SIZES[1], Tool::Finger);
    for (offset, way) in [(-30.0, Direction::Left), (30.0, Direction::Right)] {
        let place = arcade.placement().area.center() + Vec2::X * offset;
        assert_eq!(arcade.intents_at(Tool::Finger, place), [Intent::Move(way)]);
    }
}

#[test]
fn a_zoomed_board_keeps_its_player_in_view_until_the_next_round() {
    let mut arcade = drawn_level(&format!("#@{}$.#", " ".repeat(18)));
    arcade.show_at(SIZES[2], Tool::Mouse);
    let whole = arcade.placement().tile_px;
    arcade.0.world_mut().resource_mut::<Intents>().extend([Intent::Zoom(1); 4]);
    for _ in 0..18 {
        arcade.tap(&[KeyD]);
        let player = arcade.player();
        assert!(arcade.placement().area.contains(arcade.place_of(player)));
    }
    assert!(arcade.placement().tile_px > 2.0 * whole);
    arcade.tap(&[KeyD, KeyR]);
    assert_eq!(arcade.placement().tile_px, whole);
}

#[test]
fn a_page_keeps_the_pointer_from_the_board_and_a_press_that_slides_off_does_nothing() {
    let mut arcade = drawn_level("#@ $ .#");
    arcade.show_at(SIZES[3], Tool::Mouse);
    let cell = arcade.place_of(Cell::new(0, 0));
    arcade.tap(&[Escape]);
    assert_eq!(arcade.intents_at(Tool::Mouse, cell), []);
    let mut controls = arcade.visible::<Clickable>().into_iter();
    let (resume, _) = controls.find(|it| it.1 == Clickable::Choice(0)).unwrap();
    let resume = arcade.rect_of(resume).center();
    arcade.stroke(Tool::Mouse, resume, cell);
    arcade.assert_on(Overlay::Paused);
    arcade.stroke(Tool::Mouse, resume, resume);
    arcade.assert_on(Activity::Playing);
}

#[test]
fn a_board_that_scrolls_takes_clicks_wherever_it_is_seen() {
    let mut arcade = drawn_level(&format!("100#|{0}#49-@$.46-#|{0}100#", "#98-#|".repeat(49)));
    arcade.show_at(Vec2::new(1280.0, 720.0), Tool::Mouse);
    assert!(matches!(
        arcade.intents_at(Tool::Mouse, Vec2::new(1260.0, 360.0))[..],
        [Intent::Touch(_)]
    ));
    assert_eq!(arcade.intents_at(Tool::Mouse, Vec2::new(40.0, 40.0)), []);
}

#[test]
fn a_missing_theme_gives_way_to_the_games_first_with_a_notice() {
    let preferences =
        Preferences { themes: [("bamboo".into(), "gone".into())].into(), ..default() };
    let mut arcade =
        Arcade::drawn(Launch { preferences, request: Some(request("bamboo")), ..default() }, false);
    assert!(arcade.notices().starts_with("The theme gone is missing"));
    arcade.tap(&[Escape]);
    arcade.choose("Settings");
    assert_eq!(arcade.choices()[0], "Theme pixel");
}

#[test]
fn a_stage_that_is_picked_has_its_own_colour_at_once() {
    let open = |stage| {
        let request = Request { level: Some(stage), ..mode("dodge", "tour") };
        let mut arcade = Arcade::drawn(Launch { request: Some(request), ..default() }, false);
        arcade.show_at(SIZES[2], Tool::Mouse);
        arcade
    };
    let ground = |arcade: &Arcade| arcade.0.world().resource::<ClearColor>().0;
    let (mut first, last) = (open(1), open(6));
    assert_ne!(ground(&first), ground(&last));
    first.tap(&[KeyCode::KeyL]);
    first.key(KeyCode::Digit6, Some("6"), ButtonState::Pressed);
    first.tap(&[KeyCode::Enter]);
    first.settle();
    first.assert_shows("Stage 6/6");
    assert_eq!(ground(&first), ground(&last));
}
