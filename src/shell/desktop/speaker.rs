//! Plays sounds through Bevy's audio.

use std::time::Duration;

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};

use crate::{
    shell::{
        runtime::Phase,
        sound::{Clip, SoundOrder},
    },
    store::Preferences,
};

const MOST_EFFECTS: usize = 8;

#[derive(Asset, TypePath, Clone)]
struct Voice {
    clip: Clip,
    next: usize,
    loops: bool,
}

#[derive(Component)]
struct Music;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default()).add_audio_source::<Voice>();
    let follow_volume = follow_volume.run_if(resource_changed::<Preferences>);
    app.add_systems(Update, (drop_unheard, follow_volume, play).chain().after(Phase::Present));
}

/// With no sound device a voice never starts, and so would never finish.
fn drop_unheard(
    mut commands: Commands,
    unheard: Query<Entity, (With<AudioPlayer<Voice>>, Without<AudioSink>)>,
) {
    unheard.iter().for_each(|voice| commands.entity(voice).despawn());
}

fn play(
    mut commands: Commands,
    mut orders: MessageReader<SoundOrder>,
    mut voices: ResMut<Assets<Voice>>,
    sounding: Query<(Entity, Has<Music>), With<AudioPlayer<Voice>>>,
    preferences: Res<Preferences>,
) {
    let [music, effects] = preferences.gains().map(Volume::Linear);
    for order in orders.read() {
        if !matches!(order, SoundOrder::Effect(..)) {
            let tracks = sounding.iter().filter(|&(_, is_music)| is_music);
            tracks.for_each(|(entity, _)| commands.entity(entity).despawn());
        }
        match order.clone() {
            SoundOrder::Effect(clip, speed) if sounding.iter().len() <= MOST_EFFECTS => {
                let voice = voices.add(Voice { clip, next: 0, loops: false });
                commands.spawn((
                    AudioPlayer(voice),
                    PlaybackSettings::DESPAWN.with_volume(effects).with_speed(speed),
                ));
            }
            SoundOrder::Music(clip, from) => {
                let frame = (from.as_secs_f64() * f64::from(clip.rate.get())) as usize;
                let next = frame * usize::from(clip.channels.get());
                commands.spawn((
                    AudioPlayer(voices.add(Voice { clip, next, loops: true })),
                    PlaybackSettings::ONCE.with_volume(music),
                    Music,
                ));
            }
            SoundOrder::Effect(..) | SoundOrder::StopMusic => {}
        }
    }
}

fn follow_volume(preferences: Res<Preferences>, mut sinks: Query<&mut AudioSink, With<Music>>) {
    sinks.iter_mut().for_each(|mut sink| sink.set_volume(Volume::Linear(preferences.gains()[0])));
}

impl Decodable for Voice {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.loops {
            self.next %= self.clip.samples.len();
        }
        self.next += 1;
        self.clip.samples.get(self.next - 1).map(|&sample| f32::from(sample) / 32768.0)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.clip.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.clip.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
