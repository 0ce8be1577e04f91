//! Hands what `speech` has to say to the system's screen reader, through AccessKit.
//!
//! A screen reader speaks of what gets the focus, and of a live node when it appears. So each new
//! text gets a new node.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    prelude::*,
};
use bevy_input_focus::InputFocus;

use crate::shell::speech::{Announcement, Speaking, SpokenNotices, SpokenScreen};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        show_screen.run_if(resource_changed::<SpokenScreen>),
        new_notices.pipe(say).run_if(resource_changed::<SpokenNotices>),
        (|it: Res<Announcement>| it.0.clone()).pipe(say).run_if(resource_changed::<Announcement>),
        hide_pictures,
    );
    app.init_resource::<InputFocus>();
    app.add_systems(PostUpdate, systems.after(Speaking).before(AccessibilitySystems::Update));
}

fn show_screen(
    screen: Res<SpokenScreen>,
    mut shown: Local<Option<(Entity, SpokenScreen)>>,
    mut commands: Commands,
) {
    let dialog = match shown.take() {
        Some((dialog, old)) if (&old.title, &old.details) == (&screen.title, &screen.details) => {
            commands.entity(dialog).despawn_children().id()
        }
        old => {
            old.into_iter().for_each(|(dialog, _)| commands.entity(dialog).despawn());
            let mut dialog = node(Role::Dialog, &screen.title);
            dialog.set_description(&*screen.details);
            commands.spawn(dialog).id()
        }
    };
    let focus = match screen.choice.as_str() {
        "" => dialog,
        choice => commands.spawn((node(Role::MenuItem, choice), ChildOf(dialog))).id(),
    };
    commands.insert_resource(InputFocus::from_entity(focus));
    *shown = Some((dialog, screen.clone()));
}

fn new_notices(notices: Res<SpokenNotices>, mut told: Local<Vec<u32>>) -> String {
    let new = notices.0.iter().filter(|(number, _)| !told.contains(number));
    let words = Vec::from_iter(new.map(|(_, words)| words.as_str())).join(" ");
    *told = notices.0.iter().map(|&(number, _)| number).collect();
    words
}

fn say(In(words): In<String>, mut last: Local<Option<Entity>>, mut commands: Commands) {
    last.take().into_iter().for_each(|node| commands.entity(node).despawn());
    if !words.is_empty() {
        let mut status = node(Role::Status, &words);
        status.set_live(Live::Polite);
        *last = Some(commands.spawn(status).id());
    }
}

fn node(role: Role, label: &str) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    node.set_label(label);
    node.into()
}

/// Bevy lists every image, and ours only decorate.
fn hide_pictures(mut pictures: Query<&mut AccessibilityNode, With<ImageNode>>) {
    pictures.iter_mut().filter(|it| !it.is_hidden()).for_each(|mut it| it.set_hidden());
}
