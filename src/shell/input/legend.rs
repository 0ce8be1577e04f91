//! What to call the controls on screen, for whichever device the player last used.

use bevy::prelude::*;

use super::{
    Intent,
    bindings::{Bindings, COMMANDS},
    buttons,
};
use crate::{
    grid::Direction::{self, *},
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
    pub fn key(&self, intent: Intent) -> String {
        let fixed = match intent {
            Intent::Move(direction) => ["↑", "→", "↓", "←"][direction as usize],
            _ if self.device == Device::Gamepad => buttons::name_of(intent),
            Intent::Confirm => "Enter",
            Intent::Pause
                if COMMANDS
                    .iter()
                    .any(|it| it.intent == intent && it.is_changed(&self.bindings)) =>
            {
                return self.bound_key(intent);
            }
            Intent::Back | Intent::Pause => "Esc",
            Intent::Restart => "Home",
            Intent::Help => "F1",
            Intent::FullScreen => "F11",
            Intent::TurnPage(-1) => "PgUp",
            Intent::TurnPage(1) => "PgDn",
            Intent::Zoom(1) => "+",
            Intent::Zoom(_) => "-",
            _ => return self.bound_key(intent),
        };
        fixed.to_owned()
    }

    pub fn steering(&self, controls: Controls) -> String {
        let (ways, arrows): (&[Direction], _) = match controls {
            Controls::FourWay => (&[Up, Left, Down, Right], "↑←↓→"),
            Controls::TwoWay => (&[Left, Right], "←→"),
        };
        let keys = String::from_iter(ways.iter().map(|&way| self.bound_key(Intent::Move(way))));
        let has_room = keys.chars().count() == ways.len() && self.device != Device::Gamepad;
        if has_room { format!("{keys} {arrows}") } else { arrows.to_owned() }
    }

    /// Such as "Press U", or "Tap Undo" if that is the label of its button.
    pub fn how_to(&self, intent: Intent, label: &str) -> String {
        if self.is_touch() { format!("Tap {label}") } else { format!("Press {}", self.key(intent)) }
    }

    fn bound_key(&self, intent: Intent) -> String {
        let command = COMMANDS.iter().find(|command| command.intent == intent);
        command.map_or(String::new(), |it| excerpt(&it.binding(&self.bindings).label, 8))
    }
}
