//! What a screen reader is told. Each platform passes it on: the page in elements of its own, and
//! the desktop through AccessKit.

use bevy::prelude::*;

use super::{
    files::CurrentLanguage,
    input::{Device, Intent, Legend},
    screens::{
        Choice, Layout, Page, Selection, Shape, heading,
        prompts::{self, Prompt},
    },
    state::{Activity, Notices, Overlay, Screen, in_front},
};
use crate::{
    phrase::{Phrase, phrase},
    round::{Cue, Readouts, Role, RoundEnded, Start, Supply, star_rating},
};

/// The screen in front, in the player's language. A part is spoken when it changes.
#[derive(Resource, Default, Clone, PartialEq)]
pub struct SpokenScreen {
    pub title: String,
    /// Whatever else it says, apart from its choices.
    pub details: String,
    /// The selected choice, with its value.
    pub choice: String,
}

/// The notices on show, each with a number of its own.
#[derive(Resource, Default, PartialEq)]
pub struct SpokenNotices(pub Vec<(u32, String)>);

/// Has something said once, even if it is the same as the last time.
#[derive(Event)]
pub struct Announce(pub Phrase);

/// The latest of those. It counts as changed with each.
#[derive(Resource, Default)]
pub struct Announcement(pub String);

/// After these systems, the resources above are those of this frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Speaking;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SpokenScreen>().init_resource::<SpokenNotices>();
    app.init_resource::<Announcement>().add_observer(announce);
    app.add_observer(|_: On<RoundEnded>, mut latest: ResMut<Announcement>| latest.0.clear());
    // A workbench has no round to end.
    app.add_systems(OnEnter(Activity::Menu), |mut latest: ResMut<Announcement>| latest.0.clear());
    let is_outdated = resource_changed::<Page>.or_eager(resource_changed::<Selection>);
    let has_news = resource_changed::<Notices>.or_eager(resource_changed::<CurrentLanguage>);
    let systems = (
        describe.run_if(is_outdated.or_eager(resource_changed::<Layout>)),
        pass_on_notices.run_if(has_news),
        announce_milestones,
        announce_banner.run_if(in_front(Activity::Playing)),
    );
    app.add_systems(PostUpdate, systems.in_set(Speaking));
}

fn announce(it: On<Announce>, language: Res<CurrentLanguage>, mut latest: ResMut<Announcement>) {
    latest.0 = language.speak(&it.0);
}

/// The eye has these from the panel. A notice would hide the board just when it matters most.
fn announce_milestones(mut cues: MessageReader<Cue>, mut commands: Commands) {
    for cue in cues.read() {
        match *cue {
            Cue::Rank(name) => commands.trigger(Announce(phrase!("spoken-rank", rank = name))),
            Cue::NewBest => commands.trigger(Announce(phrase!("field-new-best"))),
            _ => {}
        }
    }
}

fn announce_banner(
    readouts: Res<Readouts>,
    mut last: Local<Option<Phrase>>,
    mut commands: Commands,
) {
    let banner = readouts.iter().find(|it| it.role == Role::Banner).map(|it| &it.text);
    if banner != last.as_ref() {
        *last = banner.cloned();
        last.iter().for_each(|banner| commands.trigger(Announce(banner.clone())));
    }
}

fn pass_on_notices(
    (notices, language): (Res<Notices>, Res<CurrentLanguage>),
    mut spoken: ResMut<SpokenNotices>,
) {
    spoken.set_if_neq(SpokenNotices(
        notices.spoken().map(|(number, text)| (number, language.speak(text))).collect(),
    ));
}

/// The values in the panel.
pub fn figures(readouts: &Readouts) -> Phrase {
    pairs(readouts.iter().map(|it| (it.field.label.into(), it.text.clone()))).unwrap_or_default()
}

fn pairs(pairs: impl Iterator<Item = (Phrase, Phrase)>) -> Option<Phrase> {
    let pairs = Vec::from_iter(pairs.map(|(name, value)| Phrase::series([name, value])));
    (!pairs.is_empty()).then(|| Phrase::list(pairs).sentence())
}

fn describe(
    (page, selection, screen): (Res<Page>, Res<Selection>, Res<State<Screen>>),
    (start, legend, language): (Option<Res<Start>>, Res<Legend>, Res<CurrentLanguage>),
    mut spoken: ResMut<SpokenScreen>,
) {
    let round = start.filter(|_| matches!(page.shape, Shape::Clear | Shape::Caption));
    let (title, details) = match round {
        Some(start) if *screen == Overlay::Viewer.into() => {
            (Phrase::list(["field-replay".into(), name_of(&start)]), details(&page, &legend))
        }
        Some(start) => (name_of(&start), introduction(&start, &page, &legend)),
        None => (page.title.clone(), details(&page, &legend)),
    };
    let selected = selection.on(**screen) % page.choices.len().max(1);
    let choice = page.choices.get(selected).map(|choice| {
        let place = phrase!("spoken-choice", number = selected + 1, count = page.choices.len());
        // A card's pitch is long, and comes last.
        let (note, pitch) = if choice.picture.is_some() {
            (None, &choice.note)
        } else {
            (choice.note.clone(), &None)
        };
        Phrase::list([words_of(choice, note), place].into_iter().chain(pitch.clone()))
    });
    let [title, details, choice] =
        [title, details, choice.unwrap_or_default()].map(|it| language.speak(&it));
    spoken.set_if_neq(SpokenScreen { title, details, choice });
}

fn name_of(start: &Start) -> Phrase {
    let stage = start.stage.as_ref();
    let number = stage.map(|it| phrase!("spoken-stage", number = it.number, count = it.count));
    // By this a player hears that another map has come.
    let is_new_each_time = matches!(start.mode.supply, Supply::Maps) && !start.mode.is_daily;
    let map = is_new_each_time.then(|| phrase!("saved-map", seed = start.seed.to_string()));
    Phrase::list(
        [Some(heading::source(start)), number, heading::subtitle(start), map].into_iter().flatten(),
    )
}

/// It stays the same while the round is played, or it would be spoken again with each move.
fn introduction(start: &Start, page: &Page, legend: &Legend) -> Phrase {
    // A gamepad finds the first two in the pause menu.
    let has_keys = legend.device == Device::Keyboard;
    let prompts = [
        (has_keys && start.abilities().narration).then_some(prompts::READ),
        has_keys.then_some(Prompt::key("do-help", Intent::Help)),
        Some(Prompt::key("do-pause", Intent::Pause)),
    ];
    let caption = (page.shape == Shape::Caption).then(|| page.title.clone().sentence());
    let parts = [heading::advice(start), caption, keys(prompts.into_iter().flatten(), legend)];
    Phrase::series(parts.into_iter().flatten())
}

fn details(page: &Page, legend: &Legend) -> Phrase {
    let seats = page.seats.iter().map(|seat| (seat.name.clone(), seat.note.clone()));
    let (facts, keys) = (
        pairs(seats.chain(page.facts.iter().cloned())),
        keys(page.prompts.iter().copied(), legend),
    );
    let caption = page.verdict.as_ref().and_then(|it| it.caption.clone()).map(Phrase::sentence);
    Phrase::series(
        caption.into_iter().chain(page.paragraphs.iter().cloned()).chain(facts).chain(keys),
    )
}

fn keys(prompts: impl Iterator<Item = Prompt>, legend: &Legend) -> Option<Phrase> {
    let keys = prompts.filter_map(|it| {
        let key =
            if legend.is_touch() { button_for(it.intent()?)?.into() } else { it.keys(legend) };
        let deed = Phrase::from(it.label);
        (key != deed).then(|| phrase!("spoken-key", key = key, deed = deed))
    });
    let keys = Vec::from_iter(keys);
    (!keys.is_empty()).then(|| Phrase::list(keys).sentence())
}

/// A finger has no keys, but the page has these buttons for its screen reader.
fn button_for(intent: Intent) -> Option<&'static str> {
    Some(match intent {
        Intent::Confirm => "do-confirm",
        Intent::Back | Intent::Pause => "do-back",
        Intent::Again => "do-again",
        Intent::Watch => "do-watch",
        Intent::Share => "do-share",
        _ => return None,
    })
}

fn words_of(choice: &Choice, note: Option<Phrase>) -> Phrase {
    let card = choice.card.iter().flat_map(|card| {
        let fault = card.thumbnail.as_ref().err().cloned();
        [
            card.title.clone(),
            fault,
            card.stars.map(star_rating),
            Some(card.caption.clone()).filter(|it| *it != Phrase::default()),
        ]
    });
    let parts = [Some(choice.label.clone()), choice.value.clone(), note];
    Phrase::list(parts.into_iter().chain(card).flatten())
}
