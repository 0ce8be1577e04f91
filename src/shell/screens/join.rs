//! People take their seats for a contest, each by a press of their own, and rivals fill the rest.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::{
    page::{self, Choice, Page, SeatCard, Selection},
    prompts::{self, Prompt},
};
use crate::{
    phrase::{Phrase, phrase},
    request::{Company, Request},
    round::{Controls, Mode, Rivals, Seat, Skill, Start},
    shell::{
        input::{Controller, Device, Intent, KeySet, Legend, Seating},
        session::{Leave, Open},
        state::{Navigator, Notices, Overlay, in_front},
    },
    store::{Preferences, Store},
};

/// Opens the screen, for the contest that this asks for.
#[derive(Event)]
pub(super) struct Gather(pub Request, pub &'static Mode);

#[derive(Resource)]
struct Gathering {
    request: Request,
    mode: &'static Mode,
    /// Until somebody chooses, it follows the number of people.
    rivals: Option<usize>,
}

impl Gathering {
    /// Against rivals, somebody who plays alone need not join.
    fn people(&self, seating: &Seating) -> usize {
        seating.count().max(self.mode.abilities.has_rivals().into())
    }

    fn room_for_rivals(&self, seating: &Seating) -> RangeInclusive<usize> {
        let (can, people) = (&self.mode.abilities, self.people(seating));
        match can.has_rivals() {
            true => usize::from(*can.seats.start()).saturating_sub(people)..=Seat::MOST - people,
            false => 0..=0,
        }
    }

    fn rivals(&self, seating: &Seating) -> usize {
        let (wanted, room) = (
            self.rivals.unwrap_or(Company::usual_rivals(self.people(seating))),
            self.room_for_rivals(seating),
        );
        wanted.clamp(*room.start(), *room.end())
    }
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Join, describe);
    app.add_observer(open).add_observer(respond.run_if(in_front(Overlay::Join)));
    // The seats are those of one match and its rematches.
    let dismiss_all = |_: On<Leave>, mut seating: ResMut<Seating>| *seating = default();
    app.add_observer(dismiss_all.run_if(not(in_front(Overlay::Join))));
}

fn open(
    gather: On<Gather>,
    (legend, mut seating, mut selection): (Res<Legend>, ResMut<Seating>, ResMut<Selection>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    commands.insert_resource(Gathering { request: gather.0.clone(), mode: gather.1, rivals: None });
    *seating = default();
    let fingers = if gather.1.abilities.has_rivals() { 1 } else { 2 };
    seat_fingers(if legend.is_touch() { fingers } else { 0 }, &mut seating);
    selection.set(Overlay::Join, 0);
    navigator.open(Overlay::Join);
}

fn count_fingers(seating: &Seating) -> usize {
    (0..2).filter_map(|half| seating.person_with(Controller::Screen(half))).count()
}

fn seat_fingers(count: usize, seating: &mut Seating) {
    (0..count).for_each(|half| seating.join(Controller::Screen(half)));
    (count..2).for_each(|half| seating.dismiss(Controller::Screen(half)));
}

fn describe(
    (gathering, seating, legend): (Res<Gathering>, Res<Seating>, Res<Legend>),
    (preferences, store): (Res<Preferences>, Res<Store>),
) -> Page {
    let (game, mode, skill) = (gathering.request.game, gathering.mode, preferences.skill);
    let (people, rivals) = (gathering.people(&seating), gathering.rivals(&seating));
    let planned = Start {
        seats: (people + rivals) as u8,
        rivals: Rivals::after(people, rivals, skill),
        ..Start::new(game, mode, 0)
    };
    let card = |(index, sprite)| {
        let name = planned.name_of(Seat(index as u8)).into();
        let (name, note) = match index {
            _ if index < seating.count() => {
                (name, legend.controller(&seating, index, game.controls))
            }
            _ if index < people => (name, "join-any-keys".into()),
            _ if index < people + rivals => (name, skill.title()),
            _ => ("join-free".into(), "join-press".into()),
        };
        SeatCard {
            sprite,
            name,
            note,
            is_lit: index < seating.count(),
            is_empty: index >= people + rivals,
        }
    };
    let setting = |label, intent: fn(i32) -> Intent, value: Phrase| Choice {
        sideways: Some([intent(-1), intent(1)]),
        ..Choice::new(label, intent(1)).showing(value)
    };
    let mut choices = vec![Choice::new("join-start", Intent::Open(0))];
    if mode.abilities.has_rivals() {
        let wins = store.wins(game)[skill as usize];
        let wins = (wins > 0).then(|| phrase!("count-wins", count = wins));
        choices.push(setting("join-rivals", Intent::Rivals, rivals.into()));
        choices.push(setting(
            "field-skill",
            Intent::Skill,
            Phrase::list([skill.title()].into_iter().chain(wins)),
        ));
    }
    if legend.is_touch() || count_fingers(&seating) > 0 {
        choices.push(setting("join-fingers", Intent::Fingers, count_fingers(&seating).into()));
    }
    // The arrows would join, so no prompt names them.
    let mut prompts = vec![prompts::CONFIRM, prompts::BACK];
    let may_unseat = legend.device == Device::Keyboard && seating.count() > 0;
    prompts.extend(may_unseat.then_some(Prompt::button("join-unseat", Intent::Undo)));
    let advice = match legend.is_touch() {
        true => phrase!("join-advice-touch"),
        false => phrase!("join-advice", letters = legend.set(KeySet::Letters, Controls::FourWay)),
    };
    Page {
        game: Some(game),
        seats: mode
            .abilities
            .contest
            .iter()
            .flat_map(|it| it.sprites)
            .enumerate()
            .map(card)
            .collect(),
        paragraphs: vec![advice],
        choices,
        prompts,
        ..Page::dialog(mode.title)
    }
}

fn respond(
    intent: On<Intent>,
    (mut gathering, mut seating): (ResMut<Gathering>, ResMut<Seating>),
    (mut preferences, mut notices): (ResMut<Preferences>, ResMut<Notices>),
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (people, rivals) = (gathering.people(&seating), gathering.rivals(&seating));
    match *intent {
        Intent::Join(controller) => seating.join(controller),
        Intent::Undo => seating.dismiss_last(),
        Intent::Fingers(steps) => {
            seat_fingers(page::turned(count_fingers(&seating), steps, 3), &mut seating)
        }
        Intent::Skill(steps) => {
            preferences.skill =
                Skill::ALL[page::turned(preferences.skill as usize, steps, Skill::ALL.len())]
        }
        Intent::Rivals(steps) => {
            let (least, most) = gathering.room_for_rivals(&seating).into_inner();
            gathering.rivals = Some(least + page::turned(rivals - least, steps, most - least + 1));
        }
        Intent::Open(_) if people + rivals < 2 => return notices.echo("join-too-few"),
        Intent::Open(_) => {
            let skill = (rivals > 0).then(|| preferences.skill.id().to_owned());
            let company = Company { players: Some(people), rivals: Some(rivals), skill };
            notices.end_echo();
            return commands.trigger(Open(Request { company, ..gathering.request.clone() }));
        }
        Intent::Back | Intent::Leave => return navigator.back(),
        // A gamepad that is unplugged has left its seat.
        Intent::LookAway => {}
        _ => return,
    }
    navigator.refresh();
}
