//! Hands sounds to the page. The browser mixes them on its own thread, so a slow frame is not heard.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    shell::sound::{Clip, SoundOrder},
    store::Preferences,
};

#[wasm_bindgen]
extern "C" {
    pub type Speaker;
    type AudioBuffer;

    #[wasm_bindgen(method)]
    fn load(speaker: &Speaker, samples: &[i16], channels: u16, rate: u32) -> AudioBuffer;
    #[wasm_bindgen(method, js_name = playEffect)]
    fn play_effect(speaker: &Speaker, sound: &AudioBuffer, speed: f32);
    #[wasm_bindgen(method, js_name = playMusic)]
    fn play_music(speaker: &Speaker, sound: &AudioBuffer, from_seconds: f64);
    #[wasm_bindgen(method, js_name = stopMusic)]
    fn stop_music(speaker: &Speaker);
    #[wasm_bindgen(method, js_name = setGains)]
    fn set_gains(speaker: &Speaker, music: f32, effects: f32);
}

#[derive(Default)]
struct Buffers(Vec<(Clip, AudioBuffer)>);

impl Buffers {
    fn of(&mut self, clip: &Clip, speaker: &Speaker) -> &AudioBuffer {
        let index = self.0.iter().position(|(known, _)| known.is(clip)).unwrap_or_else(|| {
            let buffer = speaker.load(&clip.samples, clip.channels.get(), clip.rate.get());
            self.0.push((clip.clone(), buffer));
            self.0.len() - 1
        });
        &self.0[index].1
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(Buffers::default()).add_systems(Last, play);
}

fn play(
    mut orders: MessageReader<SoundOrder>,
    speaker: NonSend<Speaker>,
    mut buffers: NonSendMut<Buffers>,
    preferences: Res<Preferences>,
) {
    if preferences.is_changed() {
        let [music, effects] = preferences.gains();
        speaker.set_gains(music, effects);
    }
    for order in orders.read() {
        match order {
            SoundOrder::Effect(clip, speed) => {
                speaker.play_effect(buffers.of(clip, &speaker), *speed)
            }
            SoundOrder::Music(clip, from) => {
                speaker.play_music(buffers.of(clip, &speaker), from.as_secs_f64());
            }
            SoundOrder::StopMusic => speaker.stop_music(),
        }
    }
}
