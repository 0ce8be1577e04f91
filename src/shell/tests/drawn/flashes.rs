//! Counts flashes as WCAG 2.3.1 does, on its screen of 1024×768. A flash is a pair of opposing
//! changes in a pixel's light or in its red. It counts where it fills a quarter of the field of view.

use std::collections::VecDeque;

use super::{
    raster::{Raster, STEP},
    *,
};
use crate::{
    games::GAMES,
    round::{Player, Seat},
    shell::session::Enter,
};

const SCREEN: Vec2 = Vec2::new(1024.0, 768.0);
/// Ten degrees of it.
const FIELD: Vec2 = Vec2::new(341.0, 256.0);
/// One tick of the fastest Rush.
const FRAME_MS: usize = 32;
const RUSH: &[u8] = include_bytes!("../../../../tests/golden/rush.json");

/// Follows one measure of one pixel.
#[derive(Clone, Default)]
struct Swings {
    /// The farthest that it has gone since it last turned, and whether that was upwards.
    extreme: Option<(f32, Option<bool>)>,
    /// The frames on which it has turned, within the last second.
    turns: VecDeque<usize>,
}

impl Swings {
    /// A change of 1 or more counts. It returns the number of flashes in the last second.
    fn follow(&mut self, value: f32, frame: usize) -> usize {
        let (extreme, is_rising) = self.extreme.get_or_insert((value, None));
        let way = Some(value > *extreme);
        if way == *is_rising {
            *extreme = value;
        } else if (value - *extreme).abs() >= 1.0 {
            (*extreme, *is_rising) = (value, way);
            self.turns.push_back(frame);
        }
        self.turns.retain(|&turn| (frame - turn) * FRAME_MS < 1000);
        // Seven changes are already more than three flashes.
        self.turns.len().div_ceil(2)
    }
}

#[derive(Default)]
struct FlashCounter {
    pixels: Vec<[Swings; 2]>,
    frames: usize,
    /// The most in any one second.
    most: usize,
}

impl FlashCounter {
    fn watch(&mut self, raster: &Raster) {
        self.pixels.resize(raster.pixels.len(), default());
        let counts =
            Vec::from_iter(self.pixels.iter_mut().zip(&raster.pixels).map(|(swings, colour)| {
                let light = colour.dot(Vec3::new(0.2126, 0.7152, 0.0722)) / 0.1;
                let is_red = colour.x >= 0.8 * colour.element_sum();
                let red = if is_red { (2.0 * colour.x - colour.element_sum()) * 16.0 } else { 0.0 };
                swings[0].follow(light, self.frames).max(swings[1].follow(red, self.frames))
            }));
        self.frames += 1;
        let field = (FIELD / STEP).as_uvec2();
        let corners = (0..=raster.size.y - field.y).step_by(4);
        for (left, top) in
            corners.flat_map(|y| (0..=raster.size.x - field.x).step_by(4).map(move |x| (x, y)))
        {
            let rows = (top..top + field.y)
                .map(|y| &counts[(y * raster.size.x + left) as usize..][..field.x as usize]);
            let area = rows.flatten().filter(|&&count| count > self.most).count();
            self.most += usize::from(4 * area > field.element_product() as usize);
        }
    }

    fn film(&mut self, arcade: &mut Arcade, ms: usize) {
        for _ in 0..ms / FRAME_MS {
            arcade.frame(Duration::from_millis(FRAME_MS as u64));
            self.watch(&arcade.raster());
        }
    }
}

fn on_screen(request: Request, theme: &str) -> Arcade {
    let themes = GAMES.iter().map(|game| (game.id.into(), theme.into())).collect();
    let preferences = Preferences { themes, ..default() };
    let mut arcade =
        Arcade::drawn(Launch { preferences, request: Some(request), ..default() }, false);
    arcade.show_at(SCREEN, Tool::Mouse);
    arcade
}

fn flashes_in_rush(theme: &str) -> usize {
    let Recording { start, log } = Recording::read(RUSH).unwrap();
    assert!(start.tick_ms() == Some(FRAME_MS as u32) && start.ms_after(log.ticks) > 60_000);
    let (mut arcade, mut counter) = (on_screen(request("dodge"), theme), FlashCounter::default());
    arcade.0.world_mut().trigger(Enter::where_left(start));
    arcade.0.world_mut().flush();
    arcade.settle();
    arcade.set_off();
    while arcade.is_on(Activity::Playing) {
        let due = log.entries[arcade.log().entries.len()..]
            .iter()
            .take_while(|it| it.tick <= arcade.log().ticks);
        let ways =
            due.filter_map(|it| if let Action::Move(way) = it.action { Some(way) } else { None });
        let intents = Vec::from_iter(ways.map(Intent::Move));
        if !intents.is_empty() {
            arcade.0.world_mut().resource_mut::<Intents>().extend(intents);
            arcade.frame(Duration::ZERO);
        }
        counter.film(&mut arcade, FRAME_MS);
    }
    assert_eq!(arcade.log().ticks, log.ticks);
    counter.film(&mut arcade, 2000);
    counter.most
}

#[test]
fn a_minute_of_the_fastest_rush_and_its_death_flash_three_times_a_second_at_most_in_glyph() {
    let count = flashes_in_rush("glyph");
    assert!((1..=3).contains(&count), "{count}");
}

/// Nobody steers, and no wall does harm.
fn flashes_in_tour(stage: usize, theme: &str, ms: usize) -> usize {
    let request = Request { level: Some(stage), seed: Some(7), ..mode("dodge", "tour") };
    let (mut arcade, mut counter) = (on_screen(request, theme), FlashCounter::default());
    let start = Start { practice: Some(5), ..arcade.0.world().resource::<Start>().clone() };
    arcade.0.world_mut().trigger(Enter::where_left(start));
    arcade.0.world_mut().flush();
    arcade.settle();
    arcade.set_off();
    let world = arcade.0.world_mut();
    let player = world.query_filtered::<Entity, With<Player>>().single(world).unwrap();
    world.entity_mut(player).remove::<Seat>();
    counter.film(&mut arcade, ms);
    arcade.assert_on(Activity::Playing);
    counter.most
}

#[test]
fn nor_does_the_tour_s_last_stage_at_its_fastest() {
    assert!((1..=3).contains(&flashes_in_tour(6, "glyph", 8000)));
}

#[test]
fn nor_do_walls_that_swerve() {
    let count = flashes_in_tour(4, "glyph", 30_000);
    assert!((1..=3).contains(&count), "{count}");
}

#[test]
#[ignore = "a long sweep: scripts/sweep runs it"]
fn no_stage_of_the_tour_flashes_more_than_three_times_a_second_in_any_theme() {
    let counts = ["glyph", "pixel", "contrast"]
        .map(|theme| [1, 2, 3, 4, 5, 6].map(|it| flashes_in_tour(it, theme, 30_000)));
    println!("{counts:?}");
    assert!(counts.as_flattened().iter().all(|count| (1..=3).contains(count)));
}

#[test]
fn nor_do_they_flash_more_often_in_the_other_themes() {
    let counts = ["pixel", "contrast"].map(flashes_in_rush);
    assert!(counts.iter().all(|count| (1..=3).contains(count)), "{counts:?}");
}

#[test]
fn a_win_and_a_death_flash_three_times_a_second_at_most() {
    for theme in ["glyph", "pixel", "contrast"] {
        for (request, moves) in [(request("bamboo"), "rRR"), (mode("snake", "arcade"), "u")] {
            let (mut arcade, mut counter) = (on_screen(request, theme), FlashCounter::default());
            counter.film(&mut arcade, FRAME_MS);
            arcade.play(moves);
            counter.film(&mut arcade, 3500);
            assert!(
                arcade.page().verdict.is_some() && counter.most <= 3,
                "{theme}: {}",
                counter.most
            );
        }
    }
}

#[test]
fn the_counter_finds_a_large_light_or_a_red_one_that_blinks_and_lets_a_small_one_pass() {
    let dark_red = Color::srgb(0.5, 0.0, 0.0);
    for (side, colour, flashes) in
        [(200, Color::WHITE, 4), (200, dark_red, 4), (100, Color::WHITE, 0)]
    {
        let (mut arcade, mut counter) =
            (on_screen(request("snake"), "glyph"), FlashCounter::default());
        let scale = arcade.0.world().resource::<UiScale>().0;
        let node =
            Node { width: px(side as f32 / scale), height: px(side as f32 / scale), ..default() };
        let light = arcade.0.world_mut().spawn((node, GlobalZIndex(9))).id();
        for colour in [Color::BLACK, colour].repeat(6) {
            arcade.0.world_mut().entity_mut(light).insert(BackgroundColor(colour));
            counter.film(&mut arcade, 4 * FRAME_MS);
        }
        assert_eq!(counter.most, flashes);
    }
}
