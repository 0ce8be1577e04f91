//! Which game the screen is about, and so whose art it wears.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::page::{Dress, Page, Selection};
use crate::{
    games::GAMES,
    round::Start,
    shell::state::{Activity, Screen},
};

/// What an activity wears that has a board and no round.
#[derive(Resource, Default)]
pub struct WorkbenchDress(pub Option<Dress>);

#[derive(SystemParam)]
pub struct Subject<'w> {
    page: Res<'w, Page>,
    start: Option<Res<'w, Start>>,
    selection: Res<'w, Selection>,
    workbench: Res<'w, WorkbenchDress>,
    activity: Res<'w, State<Activity>>,
}

impl Subject<'_> {
    /// On the menu it is that of the selected card, if one is.
    pub fn dress(&self) -> Option<Dress> {
        let selected = GAMES.get(self.selection.on(Activity::Menu)).copied();
        let of_round = self.start.as_deref().map(Dress::from);
        let of_workbench =
            self.workbench.0.clone().filter(|_| Screen::from(**self.activity).is_workbench());
        self.page.dress.clone().or(of_round).or(of_workbench).or(self
            .page
            .game
            .or(selected)
            .map(Dress::from))
    }
}
