//! Whose keys, gamepad or half of the screen is whose, where several people play one round.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Intent;
use crate::{
    grid::Direction,
    round::{RoundBegan, Seat, Start},
    shell::state::Overlay,
};

/// Something that one person steers with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Keys(KeySet),
    /// By the number that its platform gives it.
    Pad(usize),
    /// The left or lower half of a touch screen is 0, and the other 1.
    Screen(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeySet {
    /// W A S D, or whatever has been bound in their place.
    Letters,
    Arrows,
    Ijkl,
    NumberPad,
}

#[derive(Resource, Default)]
pub struct Seating {
    /// The controllers of each person, in the order of their seats.
    people: Vec<Vec<Controller>>,
    /// Whether the people have joined by themselves. Otherwise each has what is usual for the seat.
    is_chosen: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seating>().add_observer(seat_everybody);
}

fn seat_everybody(_: On<RoundBegan>, start: Res<Start>, mut seating: ResMut<Seating>) {
    let count = start.people().count();
    if seating.count() != count {
        let sets = [KeySet::Letters, KeySet::Arrows, KeySet::Ijkl, KeySet::NumberPad];
        let usual = |person| {
            let half = (person < 2).then_some(Controller::Screen(person));
            [Controller::Keys(sets[person])].into_iter().chain(half).collect()
        };
        *seating = Seating { people: (0..count).map(usual).collect(), is_chosen: false };
    }
}

impl Seating {
    pub fn count(&self) -> usize {
        self.people.len()
    }

    pub fn of(&self, person: usize) -> &[Controller] {
        self.people.get(person).map_or(&[], Vec::as_slice)
    }

    pub fn person_with(&self, controller: Controller) -> Option<usize> {
        self.people.iter().position(|own| own.contains(&controller))
    }

    /// Whether two people have a half of the screen each.
    pub fn is_split(&self) -> bool {
        self.person_with(Controller::Screen(1)).is_some()
    }

    /// Nothing happens if it has joined already, or if every seat is taken.
    pub fn join(&mut self, controller: Controller) {
        if self.person_with(controller).is_none() && self.count() < Seat::MOST {
            self.people.push(vec![controller]);
            self.is_chosen = true;
        }
    }

    pub fn dismiss(&mut self, controller: Controller) {
        self.people.retain(|own| !own.contains(&controller));
    }

    pub fn dismiss_last(&mut self) {
        self.people.pop();
    }

    /// The person keeps their seat. It returns whether anybody had this controller.
    pub(super) fn take_away(&mut self, controller: Controller) -> bool {
        let person = self.person_with(controller);
        person.inspect(|&it| self.people[it].retain(|&own| own != controller)).is_some()
    }

    /// A controller that is nobody's goes to whoever has lost theirs. Where nobody has joined,
    /// gamepads go to the seats in the order that they are used.
    pub fn claim(&mut self, controller: Controller) -> Option<usize> {
        let is_pad = |it: &Controller| matches!(it, Controller::Pad(_));
        let is_open = |own: &Vec<Controller>| {
            own.is_empty() || !self.is_chosen && is_pad(&controller) && !own.iter().any(is_pad)
        };
        let vacant = self.people.iter().position(is_open);
        self.person_with(controller)
            .or_else(|| vacant.inspect(|&it| self.people[it].insert(0, controller)))
    }
}

/// Says when it matters whose a press is.
#[derive(SystemParam)]
pub struct Routing<'w> {
    start: Option<Res<'w, Start>>,
    overlay: Res<'w, State<Overlay>>,
    pub seating: ResMut<'w, Seating>,
}

impl Routing<'_> {
    /// What a press means on the join screen or in a shared round, if not what it usually does.
    pub fn intent_of(&self, controller: Controller, way: Option<Direction>) -> Option<Intent> {
        match **self.overlay {
            Overlay::Join
                if self.seating.person_with(controller).is_none()
                    && self.seating.count() < Seat::MOST =>
            {
                Some(Intent::Join(controller))
            }
            _ if self.is_shared_board() => way.map(|way| Intent::MoveOf(controller, way)),
            _ => None,
        }
    }

    pub fn is_shared_board(&self) -> bool {
        *self.overlay == Overlay::None && self.is_shared()
    }

    pub fn is_shared(&self) -> bool {
        self.start.as_ref().is_some_and(|start| start.is_shared())
    }
}
