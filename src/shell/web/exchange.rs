//! Files, text and tasks from the game to the page.

use bevy::prelude::*;

use super::page::WebPage;
use crate::{
    codec::LONGEST_TITLE,
    phrase::phrase,
    shell::{
        files::CurrentLanguage,
        input::{Device, Intent, Legend},
        runtime::tasks::{Order, Tasks},
        screens::Line,
        session::exchange::{Copied, Download, file_stem},
        state::{Notices, Overlay},
    },
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copied: On<Copied>, page: NonSend<WebPage>| {
        page.copy(&copied.text, copied.is_link)
    });
    app.add_observer(|file: On<Download>, page: NonSend<WebPage>| {
        page.download(&format!("{}.sok", file_stem()), &file.0)
    });
    app.add_systems(OnEnter(Overlay::Typing), ask_for_text);
    app.add_systems(OnExit(Overlay::Typing), |page: NonSend<WebPage>| page.stop_asking());
    app.add_observer(respond).add_systems(Last, pass_orders_on);
}

fn respond(
    intent: On<Intent>,
    page: NonSend<WebPage>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
) {
    match *intent {
        Intent::OpenFile => page.choose_file(),
        Intent::Paste => page.paste(),
        Intent::NextTheme => page.forget_parameter("theme"),
        Intent::Language(_) => page.forget_parameter("language"),
        Intent::Export => {
            let (text, contents) = store.back_up();
            page.download(&format!("{}.json", file_stem()), &text);
            if let Err(cause) = contents {
                notices.echo(phrase!("backup-incomplete", cause = cause));
            }
        }
        _ => {}
    }
}

/// Only a field of the page brings up a phone's keyboard, and takes every script.
fn ask_for_text(
    page: NonSend<WebPage>,
    (line, legend, language): (Res<Line>, Res<Legend>, Res<CurrentLanguage>),
) {
    if legend.device != Device::Gamepad {
        page.ask(&language.write(&line.label.into()), &line.text, LONGEST_TITLE);
    }
}

fn pass_orders_on(mut tasks: ResMut<Tasks>, page: NonSend<WebPage>) {
    for order in tasks.orders.drain(..) {
        match order {
            Order::Start(job) => page.start_task(job.ticket, &job.task),
            Order::Cancel(ticket) => page.cancel_task(ticket),
        }
    }
}
