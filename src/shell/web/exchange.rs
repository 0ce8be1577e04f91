//! Files, text and tasks from the game to the page.

use bevy::prelude::*;

use super::page::WebPage;
use crate::{
    phrase::phrase,
    shell::{
        input::Intent,
        runtime::tasks::{Order, Tasks},
        session::exchange::{Copied, file_stem},
        state::Notices,
    },
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copied: On<Copied>, page: NonSend<WebPage>| {
        page.copy(&copied.text, copied.is_link)
    });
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

fn pass_orders_on(mut tasks: ResMut<Tasks>, page: NonSend<WebPage>) {
    for order in tasks.orders.drain(..) {
        match order {
            Order::Start(job) => page.start_task(job.ticket, &job.task),
            Order::Cancel(ticket) => page.cancel_task(ticket),
        }
    }
}
