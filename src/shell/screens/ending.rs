//! What follows the campaign, once every stage is solved.

use bevy::prelude::*;

use super::{
    page::{self, Page},
    prompts::Prompt,
};
use crate::{
    round::{Start, Supply},
    shell::{
        input::Intent,
        session::{Leave, StageList},
        state::{Overlay, in_front},
    },
    stages::Stages,
    store::Store,
};

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Ending, describe);
    app.add_observer(respond.run_if(in_front(Overlay::Ending)));
}

/// The stars of each stage that is solved.
pub(super) fn stars_won(stages: &Stages, store: &Store) -> Vec<u32> {
    let stars = |number| Some(store.solved_by_player(&stages.get(number).ok()?.1)?.stars);
    (1..=stages.count()).filter_map(stars).collect()
}

fn describe(start: Res<Start>, list: StageList, store: Res<Store>) -> Page {
    let Supply::Stages(ending) = start.mode.supply else { return Page::default() };
    let (stars, count) = (stars_won(list.stages(), &store), list.stages().count());
    Page {
        paragraphs: vec![ending.story.to_owned()],
        picture: Some((start.game, &ending.picture)),
        facts: vec![
            ("Stages".to_owned(), format!("{}/{count}", stars.len())),
            ("Stars".to_owned(), format!("{}/{}", stars.iter().sum::<u32>(), 3 * count)),
        ],
        prompts: vec![
            Prompt::button("Levels", Intent::Levels),
            Prompt::button("Menu", Intent::Back),
        ],
        ..Page::dialog(ending.title)
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Leave) {
        commands.trigger(Leave);
    }
}
