//! Files, text and tasks from the game to the page.

use bevy::prelude::*;

use super::page::WebPage;
use crate::{
    shell::{
        exchange::{Copied, backup_name},
        input::Intent,
        thinking::{Lane, Order, Thinking},
    },
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copied: On<Copied>, page: NonSend<WebPage>| page.copy(&copied.0));
    app.add_observer(respond).add_systems(Last, pass_orders_on);
}

fn respond(intent: On<Intent>, page: NonSend<WebPage>, store: Res<Store>) {
    match *intent {
        Intent::OpenFile => page.choose_file(),
        Intent::Paste => page.paste(),
        Intent::Export => page.download(&format!("{}.json", backup_name()), &store.export()),
        _ => {}
    }
}

fn pass_orders_on(mut thinking: ResMut<Thinking>, page: NonSend<WebPage>) -> Result {
    for Order(lane, task) in thinking.orders.drain(..) {
        // How long to wait for a worker that may have died.
        let patience_ms = if matches!(lane, Lane::Hint) { 4_900 } else { 20_000 };
        match task {
            Some((number, task)) => {
                page.ask(lane as u32, number, &serde_json::to_string(&task)?, patience_ms)
            }
            None => page.stop_thinking(lane as u32),
        }
    }
    Ok(())
}
