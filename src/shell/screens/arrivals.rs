//! Takes the player to the levels, replay or backup that has just been opened.

use bevy::prelude::*;

use super::{Page, Screen, offer, records, settle};
use crate::{
    games::STAGE_GAME,
    request::Wish,
    shell::{
        awake::Awake,
        exchange::Opened,
        input::Interruption,
        notices::Notices,
        preferences,
        session::{self, Arrival},
    },
    store::{Backup, Incoming, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

fn receive(opened: On<Opened>, mut commands: Commands, mut awake: ResMut<Awake>) {
    let opened = opened.0.clone();
    awake.keep();
    commands.trigger(Interruption);
    commands.queue(|world: &mut World| {
        open(world, opened);
        settle(world);
    });
}

/// Whatever is being played stays, unless there is something to play or watch instead.
fn open(world: &mut World, opened: Result<Incoming, String>) {
    match opened {
        Ok(Incoming::Levels(stages)) => {
            if let count @ 2.. = stages.entries().len() {
                let advice =
                    format!("{count} levels. Choose among them under Levels, in the pause menu.");
                world.resource_mut::<Notices>().echo(&advice);
            }
            let wish = Wish { game: STAGE_GAME, request: default(), file: Some(stages) };
            session::open(world, wish, Arrival::Asked);
        }
        Ok(Incoming::Replay(recording)) => offer::open(world, *recording, Screen::Menu),
        Ok(Incoming::Backup(backup)) => import(world, backup),
        Err(error) => world.resource_mut::<Notices>().echo(&format!("{error}.")),
    }
}

fn import(world: &mut World, backup: Backup) {
    let (Ok(report) | Err(report)) = world.resource::<Store>().import(backup);
    world.resource_mut::<Notices>().echo(&format!("{report}."));
    preferences::reload(world);
    refresh(world);
}

/// Has a page of choices described again, after a change to what it lists.
fn refresh(world: &mut World) {
    let screen = **world.resource::<State<Screen>>();
    if screen == Screen::Records {
        records::open(world);
    } else if !world.resource::<Page>().choices.is_empty() {
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}
