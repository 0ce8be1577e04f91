use bevy::prelude::KeyCode::*;

use super::*;
use crate::shell::{files::AssetFiles, sound::SoundOrder, state::Notices};

impl Arcade {
    /// What the speaker has been told since the last call.
    fn heard(&mut self) -> Vec<SoundOrder> {
        self.0.world_mut().resource_mut::<Messages<SoundOrder>>().drain().collect()
    }

    fn effects(&mut self) -> Vec<usize> {
        let length = |order| match order {
            SoundOrder::Effect(clip, _) => Some(clip.samples.len()),
            _ => None,
        };
        self.heard().into_iter().filter_map(length).collect()
    }
}

#[test]
fn steps_pushes_and_undos_sound_different_and_m_silences_them() {
    let mut arcade = Arcade::playing("bamboo");
    assert!(matches!(arcade.heard()[..], [SoundOrder::Music(..)]));
    let mut effects = Vec::new();
    for key in [KeyD, KeyD, KeyU] {
        arcade.tap(&[key]);
        effects.push(arcade.effects());
    }
    effects.dedup();
    assert_eq!(effects.concat().len(), 3);
    arcade.tap(&[KeyM, KeyD]);
    assert!(matches!(arcade.heard()[..], [SoundOrder::StopMusic]));
}

#[test]
fn each_box_that_is_placed_sounds_higher_than_the_last() {
    let mut arcade = Arcade::with_levels("#####|#@$.#|# $.#|# $.#|# $.#|#####");
    let mut speed_of = |moves| {
        arcade.play(moves);
        arcade.heard();
        arcade.play("R");
        let speed = |order| if let SoundOrder::Effect(_, speed) = order { speed } else { 0.0 };
        arcade.heard().into_iter().map(speed).fold(0.0, f32::max)
    };
    let speeds = ["u", "ld", "ld"].map(&mut speed_of);
    assert!(speeds[0] == 1.0 && speeds.is_sorted_by(|one, next| one < next), "{speeds:?}");
}

#[test]
fn each_chapter_has_music_of_its_own() {
    let mut pieces = [1, 13, 25, 37, 49].map(|level| {
        let mut arcade = Arcade::asked_for(Request { level: Some(level), ..request("bamboo") });
        let [SoundOrder::Music(clip, _)] = &arcade.heard()[..] else { panic!("stage {level}") };
        clip.samples.to_vec()
    });
    pieces.sort_by(|one, other| one.partial_cmp(other).unwrap());
    assert!(pieces.is_sorted_by(|one, next| one < next));
}

#[test]
fn the_beat_stops_for_a_pause_and_comes_back_in_step() {
    let mut arcade = Arcade::playing("dodge");
    assert!(arcade.heard().is_empty());
    arcade.set_off();
    arcade.wait(500);
    arcade.heard();
    arcade.tap(&[KeyP]);
    assert!(arcade.heard().iter().any(|order| matches!(order, SoundOrder::StopMusic)));
    arcade.wait(3000);
    arcade.tap(&[KeyP, ArrowUp]);
    let is_in_step =
        |order: &_| matches!(order, SoundOrder::Music(_, from) if from.as_millis() == 500);
    assert!(arcade.heard().iter().any(is_in_step));
}

#[test]
fn each_stage_of_the_tour_has_its_own_music_which_comes_back_in_step_after_a_pause() {
    let lengths = [1, 2, 3, 4, 5, 6].map(|level| {
        let mut arcade = Arcade::asked_for(Request { level: Some(level), ..mode("dodge", "tour") });
        arcade.set_off();
        arcade.wait(500);
        arcade.tap(&[KeyP]);
        arcade.wait(1000);
        arcade.heard();
        arcade.tap(&[KeyP, ArrowLeft]);
        let music = arcade.heard().into_iter().find(|it| matches!(it, SoundOrder::Music(..)));
        let Some(SoundOrder::Music(clip, from)) = music else { panic!("stage {level}") };
        assert_eq!(from.as_millis(), 500);
        clip.samples.len() * 1000 / clip.rate.get() as usize
    });
    assert_eq!(lengths, [576, 512, 480, 448, 384, 352].map(|beat| 32 * beat));
}

#[test]
fn a_broken_sound_and_a_stray_file_are_named_and_the_game_goes_on() {
    let mut arcade = Arcade::playing("bamboo");
    let mut files = arcade.0.world_mut().resource_mut::<AssetFiles>();
    files.add("sounds/Step.ogg".to_owned(), Ok(b"OggS".as_slice().into()));
    files.add("themes/mine/snake/fod.png".to_owned(), Ok([].into()));
    files.add("themes/mine/README.txt".to_owned(), Ok([].into()));
    arcade.tap(&[KeyD]);
    assert_eq!(arcade.effects().len(), 1);
    let notices = Vec::from_iter(arcade.0.world().resource::<Notices>().shown());
    assert!(notices[0].to_string().starts_with("sounds/Step.ogg is left out"), "{notices:?}");
    assert!(
        notices[1].to_string().starts_with("themes/mine/snake/fod.png is left out"),
        "{notices:?}"
    );
}

#[test]
fn a_stage_that_misspells_its_music_is_told_so_once() {
    let mut arcade = Arcade::menu();
    let stage = include_str!("../../../assets/tour/1-first-light.txt");
    for (music, notice) in [
        ("first-light", ""),
        ("", ""),
        ("frist", "music/tour/frist.ogg is left out: there is no such file."),
        ("frist", ""),
    ] {
        arcade.add_asset(
            "tour/1-first-light.txt",
            &stage.replace("Music: first-light", &format!("Music: {music}")),
        );
        let request = Request { level: Some(1), ..mode("dodge", "tour") };
        arcade.0.world_mut().trigger(crate::shell::session::Open(request));
        arcade.wait(50);
        assert_eq!(arcade.notices(), notice);
        arcade.0.insert_resource(Notices::default());
    }
}
