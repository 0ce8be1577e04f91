//! No choice changes by itself.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{round::Speed, store::Preferences};

const MS_A_DAY: u64 = 86_400_000;

#[test]
fn each_game_has_its_own_speed_and_a_link_changes_neither_that_nor_the_mode() {
    let storage = Flaky::default();
    let mut arcade = Arcade::on(&storage, None);
    ["Snake", "Speed", "Speed", "Maze"].into_iter().for_each(|label| arcade.choose(label));
    let chosen = arcade.store().preferences();
    assert_eq!(
        ["snake", "dodge"].map(|it| chosen.speed(request(it).game)),
        [Speed::Slow, Speed::Normal]
    );
    for request in
        [Request { speed: Some("fast".into()), ..mode("snake", "wrap") }, request("dodge")]
    {
        assert_eq!(Arcade::on(&storage, Some(request)).store().preferences(), chosen);
    }
}

#[test]
fn an_import_changes_only_the_settings_that_it_holds() {
    let themes = [("snake".to_owned(), "contrast".to_owned())].into();
    let for_this_visit = Preferences { reduced_motion: true, themes, ..default() };
    let mut arcade = Arcade::launch(Launch { preferences: for_this_visit.clone(), ..default() });
    arcade.open(
        "backup.json",
        r#"{"format":1,"backup":{"settings":{"format":1,"music_volume":40}}}"#,
    );
    assert_eq!(
        *arcade.0.world().resource::<Preferences>(),
        Preferences { music_volume: 40, ..for_this_visit }
    );
    assert_eq!(arcade.store().preferences(), Preferences { music_volume: 40, ..default() });
}

#[test]
fn giving_up_on_the_daily_map_does_not_deal_it_as_a_medium_one() {
    let mut arcade = Arcade::menu();
    arcade.0.init_resource::<Stalled>();
    ["Bombs", "Daily"].into_iter().for_each(|label| arcade.choose(label));
    arcade.tap(&[Escape]);
    arcade.0.world_mut().remove_resource::<Stalled>();
    ["Bombs", "Medium"].into_iter().for_each(|label| arcade.choose(label));
    assert_ne!(arcade.recording().start.seed, arcade.store().today().seed());
}

#[test]
fn a_solved_daily_map_gives_way_to_the_next_days() {
    let storage = Flaky::default();
    let on_day = |day: u64, seed| {
        let store = Store::on(storage.clone()).with_clock(move || day * MS_A_DAY);
        Arcade::with_store(store, returning(Request { seed, ..mode("bombs", "daily") }))
    };
    on_day(0, None).play(&solution(Tier::Medium, 19_700_101));
    on_day(0, None).assert_shows("Seed 19700101");
    // A page that is open at midnight puts the seed in its address.
    for seed in [None, Some(19_700_101)] {
        on_day(1, seed).assert_shows("Seed 19700102");
    }
}
