//! What to call the controls on screen, for whichever device the player last used.

use bevy::prelude::*;

use super::{
    Controller, Intent, KeySet, Seating,
    bindings::{Bindings, COMMANDS, Command},
    buttons,
};
use crate::{
    grid::Direction::{self, *},
    phrase::{Phrase, phrase},
    round::Controls,
    shell::state::{Settle, Settled},
    store::Preferences,
    text::excerpt,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Keyboard,
    /// A finger needs buttons, and no names of keys.
    Touch,
    Gamepad,
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Legend {
    pub device: Device,
    bindings: Bindings,
}

pub(super) fn plugin(app: &mut App) {
    let bindings = app.world().resource::<Preferences>().keys.clone();
    app.insert_resource(Legend { bindings, ..default() });
    let follow = follow_bindings.run_if(resource_changed::<Preferences>);
    app.add_systems(Settled, follow.before(Settle::Measure));
}

fn follow_bindings(preferences: Res<Preferences>, mut legend: ResMut<Legend>) {
    legend.set_if_neq(Legend { device: legend.device, bindings: preferences.keys.clone() });
}

impl Legend {
    pub fn note_use(legend: &mut ResMut<Self>, device: Device) {
        legend.reborrow().map_unchanged(|legend| &mut legend.device).set_if_neq(device);
    }

    pub fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// The key or button for `intent`. It is empty if there is none.
    pub fn key(&self, intent: Intent) -> Phrase {
        let is_changed = |it: &Command| it.intent == intent && it.is_changed(&self.bindings);
        let id = match intent {
            Intent::Move(way) => ["key-up", "key-right", "key-down", "key-left"][way as usize],
            _ if self.device == Device::Gamepad => {
                return Phrase::verbatim(buttons::name_of(intent));
            }
            Intent::Confirm => "key-enter",
            Intent::Pause if COMMANDS.iter().any(is_changed) => {
                return self.bound_key(intent).into();
            }
            Intent::Back | Intent::Pause => "key-escape",
            Intent::Restart => "key-home",
            Intent::Help => return Phrase::verbatim("F1"),
            Intent::FullScreen => return Phrase::verbatim("F11"),
            Intent::Search => return Phrase::verbatim("/"),
            Intent::TakeOver => return self.key(Intent::Race),
            Intent::Practice => return self.key(Intent::Hint),
            Intent::TurnPage(-1) => "key-page-up",
            Intent::TurnPage(1) => "key-page-down",
            Intent::Zoom(1) => "key-plus",
            Intent::Zoom(_) => "key-minus",
            _ => return self.bound_key(intent).into(),
        };
        id.into()
    }

    pub fn steering(&self, controls: Controls) -> Phrase {
        let letters = self.letters(controls).filter(|_| self.device != Device::Gamepad);
        Phrase::series(letters.into_iter().chain([self.set(KeySet::Arrows, controls)]))
    }

    /// What one of several people steers with.
    pub fn controller(&self, seating: &Seating, person: usize, controls: Controls) -> Phrase {
        let own = seating.of(person);
        let half = own.iter().find(|it| self.is_touch() && matches!(it, Controller::Screen(_)));
        match half.or(own.first()) {
            Some(&Controller::Keys(set)) => self.set(set, controls),
            Some(Controller::Pad(_)) => "controller-pad".into(),
            Some(Controller::Screen(_)) => "controller-screen".into(),
            None => "controller-none".into(),
        }
    }

    pub fn set(&self, set: KeySet, controls: Controls) -> Phrase {
        match (set, controls) {
            (KeySet::Letters, _) => self.letters(controls).unwrap_or("controller-letters".into()),
            (KeySet::Arrows, Controls::FourWay) => "key-arrows".into(),
            (KeySet::Arrows, Controls::TwoWay) => "key-left-right".into(),
            (KeySet::Arrows, Controls::TwoWayAndAcross) => "key-left-up-right".into(),
            (KeySet::Ijkl, Controls::FourWay | Controls::TwoWayAndAcross) => "key-ijkl".into(),
            (KeySet::Ijkl, Controls::TwoWay) => "key-jl".into(),
            (KeySet::NumberPad, _) => "controller-number-pad".into(),
        }
    }

    /// `None` if the name of one is longer than a letter.
    fn letters(&self, controls: Controls) -> Option<Phrase> {
        let ways: &[Direction] = match controls {
            Controls::FourWay => &[Up, Left, Down, Right],
            Controls::TwoWay => &[Left, Right],
            Controls::TwoWayAndAcross => &[Left, Up, Right],
        };
        let keys = String::from_iter(ways.iter().map(|&way| self.bound_key(Intent::Move(way))));
        (keys.chars().count() == ways.len()).then(|| keys.into())
    }

    /// Such as "Press U", or "Tap Undo" if that is the text of its button.
    pub fn how_to(&self, intent: Intent, button: &'static str) -> Phrase {
        match self.device {
            Device::Keyboard => phrase!("how-key", key = self.key(intent)),
            Device::Gamepad => phrase!("how-pad", key = self.key(intent)),
            Device::Touch => phrase!("how-tap", button = button),
        }
    }

    fn bound_key(&self, intent: Intent) -> String {
        let command = COMMANDS.iter().find(|command| command.intent == intent);
        command.map_or(String::new(), |it| excerpt(&it.binding(&self.bindings).label, 8))
    }
}
