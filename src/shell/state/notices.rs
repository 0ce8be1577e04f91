//! Short messages that appear over any screen, and go away by themselves.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    phrase::Phrase,
    shell::runtime::{
        Phase,
        awake::{Awake, HasDrawn},
    },
};

const MOST_SHOWN: usize = 2;
/// A folder full of strays must not fill the screen for minutes.
const MOST_WAITING: usize = 8;
const NEVER: Duration = Duration::from_secs(u32::MAX as u64);
const TIME_TO_NOTICE: Duration = Duration::from_millis(1200);
/// For each character in English. A script that says the same in fewer is no quicker to read.
const TIME_PER_CHARACTER: Duration = Duration::from_millis(65);

#[derive(Resource, Default)]
pub struct Notices {
    queue: Vec<Notice>,
    /// How many there have been.
    count: u32,
}

struct Notice {
    /// By this a screen reader tells a new one from one that it has spoken.
    number: u32,
    text: Phrase,
    /// Set once it is on screen.
    expires: Option<Duration>,
    is_echo: bool,
    is_progress: bool,
    is_spoken: bool,
}

impl Notices {
    /// In characters. The rest is not shown.
    pub const LONGEST: usize = 280;

    pub fn post(&mut self, text: impl Into<Phrase>) {
        let text = text.into();
        if self.queue.len() < MOST_WAITING && !self.queue.iter().any(|notice| notice.text == text) {
            let notice = self.make(text);
            self.queue.push(notice);
        }
    }

    /// Says what has just happened. It jumps the queue, and replaces the last such notice.
    pub fn echo(&mut self, text: impl Into<Phrase>) {
        self.end_echo();
        let notice = Notice { is_echo: true, ..self.make(text.into()) };
        self.queue.insert(0, notice);
    }

    fn make(&mut self, text: Phrase) -> Notice {
        self.count = self.count.wrapping_add(1);
        Notice {
            number: self.count,
            text,
            expires: None,
            is_echo: false,
            is_progress: false,
            is_spoken: true,
        }
    }

    pub fn echo_until_ended(&mut self, text: impl Into<Phrase>) {
        self.echo(text);
        self.queue[0].expires = Some(NEVER);
    }

    /// Shows how a long task is doing, under any echo, until it is given `None`. A screen reader is
    /// told only of the first text.
    pub fn show_progress(notices: &mut ResMut<Self>, text: Option<Phrase>) {
        let index = notices.queue.iter().position(|notice| notice.is_progress);
        match (index, text) {
            (Some(index), Some(text)) if notices.queue[index].text != text => {
                notices.queue[index].text = text
            }
            (Some(index), None) => drop(notices.queue.remove(index)),
            (None, Some(text)) => {
                notices.end_echo();
                let notice =
                    Notice { expires: Some(NEVER), is_progress: true, ..notices.make(text) };
                notices.queue.insert(0, notice);
            }
            _ => {}
        }
    }

    /// For what a screen reader is told in another way.
    pub fn echo_silently(&mut self, text: Phrase) {
        self.echo(text);
        self.queue[0].is_spoken = false;
    }

    pub fn end_echo(&mut self) {
        self.queue.retain(|notice| !notice.is_echo);
    }

    /// The rest wait their turn.
    pub fn shown(&self) -> impl Iterator<Item = &Phrase> {
        self.queue.iter().take(MOST_SHOWN).map(|notice| &notice.text)
    }

    pub fn spoken(&self) -> impl Iterator<Item = (u32, &Phrase)> {
        self.queue.iter().take(MOST_SHOWN).filter(|it| it.is_spoken).map(|it| (it.number, &it.text))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire.run_if(resource_exists::<HasDrawn>).after(Phase::Present));
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    let now = time.elapsed();
    let is_over = |notice: &Notice| notice.expires.is_some_and(|expires| expires <= now);
    if notices.queue.iter().any(is_over) {
        notices.queue.retain(|notice| !is_over(notice));
    }
    if notices.is_changed() {
        awake.keep();
    }
    for notice in notices.bypass_change_detection().queue.iter_mut().take(MOST_SHOWN) {
        let expires = notice.expires.get_or_insert_with(|| now + reading_time(&notice.text));
        awake.wake_within(*expires - now);
    }
}

fn reading_time(text: &Phrase) -> Duration {
    let length = text.to_string().chars().count().min(Notices::LONGEST);
    TIME_TO_NOTICE + TIME_PER_CHARACTER * length as u32
}
