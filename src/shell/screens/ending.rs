//! What follows a chapter, the campaign or a collection, once every stage of it is solved.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    heading,
    page::{self, Page},
    progress::{Tally, stars_at},
    prompts::Prompt,
};
use crate::{
    phrase::phrase,
    round::{Outcome, Start, Supply},
    shell::{
        input::Intent,
        session::{Advance, LatestResult, Leave, StageList},
        state::{Overlay, in_front},
    },
    store::Store,
};

/// What has been completed, as indices of stages.
pub(super) enum Finale {
    Chapter(Range<usize>),
    Whole(Range<usize>),
}

#[derive(SystemParam)]
pub(super) struct Finales<'w> {
    start: Res<'w, Start>,
    list: StageList<'w>,
    outcome: Res<'w, Outcome>,
    result: Res<'w, LatestResult>,
    store: Res<'w, Store>,
}

impl Finales<'_> {
    /// One follows the win that completes it, and from then on its last stage.
    pub fn due(&self) -> Option<Finale> {
        let (index, stages) =
            (self.start.stage.as_ref()?.number - 1, &self.list.of(self.start.mode));
        let is_due = |indices: &Range<usize>| {
            let is_playable =
                |it: &usize| stages.journey().is_some() || stages.entries()[*it].level.is_ok();
            let mut playable = indices.clone().rev().filter(is_playable);
            let is_last = playable.clone().next() == Some(index);
            (self.result.is_first_solution || is_last)
                && *self.outcome == Outcome::Won
                && indices.len() > 1
                && playable.all(|it| stars_at(it, stages, &self.store).is_some())
        };
        let chapter =
            stages.chapters().into_iter().find(|it| it.0.is_some() && it.1.contains(&index));
        let whole = Some(0..stages.count()).filter(is_due).map(Finale::Whole);
        whole.or_else(|| chapter.map(|it| it.1).filter(is_due).map(Finale::Chapter))
    }
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Ending, describe);
    app.add_observer(respond.run_if(in_front(Overlay::Ending)));
}

fn describe(finales: Finales) -> Page {
    let Finales { start, list, store, .. } = &finales;
    let Supply::Stages(ending) = start.mode.supply else { return Page::default() };
    let stages = list.of(start.mode);
    let all = 0..stages.count();
    let (title, story, indices, goes_on) = match finales.due() {
        Some(Finale::Chapter(indices)) => {
            let name = start.stage.as_ref().and_then(|stage| stage.chapter.as_deref());
            let story = ending.chapters.iter().find(|it| list.is_campaign() && Some(it.0) == name);
            let title =
                phrase!("ending-chapter", chapter = heading::chapter(start).unwrap_or_default());
            (title, story.map(|it| it.1.into()), indices, list.after(start).is_some())
        }
        Some(Finale::Whole(indices)) if !list.is_campaign() => {
            let story = phrase!("ending-collection-story", count = indices.len());
            (phrase!("ending-collection"), Some(story), indices, false)
        }
        _ => (ending.title.into(), Some(ending.story.into()), all, false),
    };
    let is_chapter = matches!(finales.due(), Some(Finale::Chapter(_)));
    let tally = Tally::of(indices, &stages, store);
    let next = goes_on.then_some(Prompt::button("ending-go-on", Intent::Confirm));
    let others =
        [Prompt::button("do-levels", Intent::Levels), Prompt::button("do-menu", Intent::Back)];
    Page {
        paragraphs: Vec::from_iter(story),
        picture: Some(if is_chapter { &ending.chapter_picture } else { &ending.picture }),
        facts: vec![
            ("ending-stages".into(), format!("{}/{}", tally.solved, tally.stages).into()),
            ("field-stars".into(), format!("{}/{}", tally.stars, 3 * tally.stages).into()),
        ],
        prompts: next.into_iter().chain(others).collect(),
        ..Page::dialog(title)
    }
}

fn respond(intent: On<Intent>, page: Res<Page>, mut commands: Commands) {
    match *intent {
        Intent::Confirm if page.prompts.iter().any(|it| it.intent() == Some(Intent::Confirm)) => {
            commands.trigger(Advance);
        }
        Intent::Back | Intent::Leave => commands.trigger(Leave),
        _ => {}
    }
}
