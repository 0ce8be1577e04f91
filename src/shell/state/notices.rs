//! Short messages that appear over any screen, and go away by themselves.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    shell::runtime::{
        Phase,
        awake::{Awake, HasDrawn},
    },
    text::excerpt,
};

const MOST_SHOWN: usize = 2;
/// A folder full of strays must not fill the screen for minutes.
const MOST_WAITING: usize = 8;
const LONGEST_TEXT: usize = 280;
const TIME_TO_NOTICE: Duration = Duration::from_millis(1200);
const TIME_PER_CHARACTER: Duration = Duration::from_millis(65);

#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    text: String,
    /// Set once it is on screen.
    expires: Option<Duration>,
    is_echo: bool,
}

impl Notices {
    pub fn post(&mut self, text: &str) {
        let text = excerpt(text, LONGEST_TEXT);
        if self.0.len() < MOST_WAITING && !self.0.iter().any(|notice| notice.text == text) {
            self.0.push(Notice { text, expires: None, is_echo: false });
        }
    }

    /// Says what has just happened. It jumps the queue, and replaces the last such notice.
    pub fn echo(&mut self, text: &str) {
        self.end_echo();
        self.0
            .insert(0, Notice { text: excerpt(text, LONGEST_TEXT), expires: None, is_echo: true });
    }

    pub fn echo_until_ended(&mut self, text: &str) {
        self.echo(text);
        self.0[0].expires = Some(Duration::from_secs(u32::MAX.into()));
    }

    pub fn end_echo(&mut self) {
        self.0.retain(|notice| !notice.is_echo);
    }

    /// The rest wait their turn.
    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.0.iter().take(MOST_SHOWN).map(|notice| notice.text.as_str())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(Update, expire.run_if(resource_exists::<HasDrawn>).after(Phase::Present));
}

fn expire(mut notices: ResMut<Notices>, time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    let now = time.elapsed();
    let is_over = |notice: &Notice| notice.expires.is_some_and(|expires| expires <= now);
    if notices.0.iter().any(is_over) {
        notices.0.retain(|notice| !is_over(notice));
    }
    if notices.is_changed() {
        awake.keep();
    }
    for notice in notices.bypass_change_detection().0.iter_mut().take(MOST_SHOWN) {
        let reading_time = TIME_TO_NOTICE + TIME_PER_CHARACTER * notice.text.len() as u32;
        awake.wake_within(*notice.expires.get_or_insert(now + reading_time) - now);
    }
}
