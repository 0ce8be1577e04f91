//! Asks for one line of text. A gamepad spells it out letter by letter, as in an arcade.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    page::{self, Choice, Page},
    prompts::Prompt,
};
use crate::{
    codec::LONGEST_TITLE,
    grid::Direction,
    phrase::Phrase,
    shell::{
        input::{BACKSPACE, Composing, Device, Intent, Legend},
        state::{Navigator, Overlay, Settle, Settled, in_front},
    },
    text::{is_direction_mark, printable},
};

const PAD_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789";

#[derive(Resource, Clone, Default)]
pub struct Line {
    /// The id of the text that names it. By this, whoever has asked knows the answer.
    pub label: &'static str,
    pub text: String,
}

#[derive(Event)]
pub struct AskForText(Line);

#[derive(Event, Deref)]
pub struct TextGiven(Line);

/// With the text, unless the player has cancelled.
#[derive(Event)]
pub struct EndTyping(pub Option<String>);

impl AskForText {
    pub fn new(label: &'static str, text: impl ToString) -> Self {
        Self(Line { label, text: text.to_string() })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Line>();
    page::add(app, Overlay::Typing, describe);
    app.add_observer(|ask: On<AskForText>, mut line: ResMut<Line>, mut navigator: Navigator| {
        *line = ask.0.clone();
        navigator.open(Overlay::Typing);
    });
    app.add_observer(respond.run_if(in_front(Overlay::Typing)));
    app.add_observer(end.run_if(in_front(Overlay::Typing)));
    let refresh =
        (|mut navigator: Navigator| navigator.refresh()).run_if(resource_changed::<Composing>);
    app.add_systems(Settled, refresh.run_if(in_front(Overlay::Typing)).in_set(Settle::Measure));
    app.add_systems(OnEnter(Overlay::Typing), allow_input_method::<true>);
    app.add_systems(OnExit(Overlay::Typing), allow_input_method::<false>);
}

/// Elsewhere it would take the keys from the game.
fn allow_input_method<const IS_ALLOWED: bool>(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut composing: ResMut<Composing>,
) {
    (window.ime_enabled, window.ime_position) = (IS_ALLOWED, window.size() / 2.0);
    composing.0.clear();
}

fn describe((line, composing, legend): (Res<Line>, Res<Composing>, Res<Legend>)) -> Page {
    let field = Phrase::verbatim(printable(&format!("{}{}_", line.text, composing.0)));
    Page {
        paragraphs: Vec::from_iter(
            (legend.device == Device::Gamepad).then(|| "typing-by-pad".into()),
        ),
        choices: vec![Choice::new(field, Intent::Open(0))],
        prompts: vec![
            Prompt::button("do-confirm", Intent::Confirm),
            Prompt::button("do-cancel", Intent::Back),
        ],
        ..Page::dialog(line.label)
    }
}

fn respond(
    intent: On<Intent>,
    (mut line, legend): (ResMut<Line>, Res<Legend>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let text = &mut line.text;
    match *intent {
        Intent::Open(_) => return commands.trigger(EndTyping(Some(text.clone()))),
        Intent::Back => return commands.trigger(EndTyping(None)),
        Intent::Type(BACKSPACE) => drop(text.pop()),
        Intent::Type(letter) => text.push(letter),
        Intent::Move(_) if legend.device != Device::Gamepad => return,
        Intent::Move(Direction::Left) => drop(text.pop()),
        Intent::Move(Direction::Right) => text.push(if text.is_empty() { 'A' } else { 'a' }),
        Intent::Move(way) => {
            let turns = if way == Direction::Up { -1 } else { 1 };
            let last = text.pop().and_then(|last| PAD_LETTERS.find(last));
            let next = last.map_or(0, |last| page::turned(last, turns, PAD_LETTERS.len()));
            text.extend(PAD_LETTERS.chars().nth(next));
        }
        _ => return,
    }
    *text = one_line(text);
    navigator.refresh();
}

fn one_line(text: &str) -> String {
    let marks = text.chars().map(|mark| if mark.is_whitespace() { ' ' } else { mark });
    marks
        .filter(|&mark| !mark.is_control() && !is_direction_mark(mark))
        .take(LONGEST_TITLE)
        .collect()
}

fn end(end: On<EndTyping>, line: Res<Line>, mut navigator: Navigator, mut commands: Commands) {
    navigator.back();
    if let Some(text) = &end.0 {
        commands
            .trigger(TextGiven(Line { label: line.label, text: one_line(text).trim().to_owned() }));
    }
}
