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
        paragraphs: vec![ending.story.into()],
        picture: Some((start.game, &ending.picture)),
        facts: vec![
            ("ending-stages".into(), format!("{}/{count}", stars.len()).into()),
            ("field-stars".into(), format!("{}/{}", stars.iter().sum::<u32>(), 3 * count).into()),
        ],
        prompts: vec![
            Prompt::button("do-levels", Intent::Levels),
            Prompt::button("do-menu", Intent::Back),
        ],
        ..Page::dialog(ending.title)
    }
}

fn respond(intent: On<Intent>, mut commands: Commands) {
    if matches!(*intent, Intent::Back | Intent::Leave) {
        commands.trigger(Leave);
    }
}
