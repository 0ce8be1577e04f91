//! The level picker. Only one page of levels exists at a time, so their number costs nothing.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    heading::stage_title,
    layout::{CardGrid, Layout},
    page::{self, Card, Choice, Dress, Page, Selection, Shape},
    progress::Tally,
    prompts::{self, Prompt},
};
use crate::{
    grid::Direction,
    language::Language,
    phrase::{Phrase, phrase},
    round::{Board, Game, Stage, Start, star_rating},
    shell::{
        input::Intent,
        session::{Enter, StageList},
        state::{Navigator, Notices, Overlay, Settle, Settled, in_front},
    },
    stages::{Stages, Summary},
    store::Store,
    text::excerpt,
};

/// Counting the stars of a longer list would hold the picker up.
const MOST_TALLIED: usize = 400;

#[derive(Resource)]
pub(super) struct Picker {
    stages: Stages,
    language: Language,
    filter: Filter,
    /// The indices of the stages that pass it. Other indices here count in this list.
    listed: Vec<usize>,
    /// The title and the stages of each chapter. A list without chapters is one without a title.
    chapters: Vec<(Option<String>, Range<usize>)>,
    /// One for each chapter, unless the list is too long or narrowed down.
    tallies: Vec<Tally>,
    selected: usize,
    /// The number that is being typed.
    typed: usize,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Filter {
    /// A title must have each of these, in any letter case.
    pub words: String,
    pub hides_solved: bool,
}

impl Picker {
    fn of_all(stages: Stages, selected: usize, language: Language, store: &Store) -> Self {
        let chapters =
            Vec::from_iter(stages.chapters().into_iter().map(|it| (it.0.map(str::to_owned), it.1)));
        let tallied = chapters.iter().filter(|_| stages.count() <= MOST_TALLIED);
        let tallies = tallied.map(|it| Tally::of(it.1.clone(), &stages, store)).collect();
        let listed = (0..stages.count()).collect();
        Self { stages, language, filter: default(), listed, chapters, tallies, selected, typed: 0 }
    }

    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// It stays as it is, and returns false, if no stage would be left.
    pub fn narrow(&mut self, filter: Filter, store: &Store) -> bool {
        let (selected, words) = (self.listed[self.selected], filter.words.to_lowercase());
        if filter == Filter::default() {
            *self = Self::of_all(self.stages.clone(), selected, self.language.clone(), store);
            return true;
        }
        let has_words = |&index: &usize| {
            let title = self.stages.names(index)[0].unwrap_or_default();
            // Only the campaign's titles have translations.
            let translated = self
                .stages
                .file()
                .is_none()
                .then(|| self.language.write(&Phrase::FromStage(title.to_owned())));
            let title = format!("{title} {}", translated.unwrap_or_default()).to_lowercase();
            words.split_whitespace().all(|word| title.contains(word))
        };
        let listed = (0..self.stages.count()).filter(has_words);
        let listed = Vec::from_iter(
            listed.filter(|&it| !filter.hides_solved || self.is_unsolved(it, store)),
        );
        let Some(last) = listed.len().checked_sub(1) else { return false };
        let first_wanted = if filter.words == self.filter.words { selected } else { 0 };
        self.selected = listed.partition_point(|&it| it < first_wanted).min(last);
        (self.chapters, self.tallies) = (vec![(None, 0..listed.len())], Vec::new());
        (self.filter, self.listed) = (filter, listed);
        true
    }

    /// Whether there is one. After the last it looks at the first.
    pub fn select_next_unsolved(&mut self, store: &Store) -> bool {
        let mut onwards =
            (1..=self.listed.len()).map(|it| (self.selected + it) % self.listed.len());
        onwards
            .find(|&it| self.is_unsolved(self.listed[it], store))
            .inspect(|&it| self.selected = it)
            .is_some()
    }

    /// A broken stage is not waiting to be solved.
    fn is_unsolved(&self, index: usize, store: &Store) -> bool {
        let board = self.stages.board(index + 1).map(|it| Board { text: it.into(), par: None });
        board.is_some_and(|it| store.stars(self.stages.journey(), &it).is_none())
    }

    fn has_chapters(&self) -> bool {
        self.chapters.len() > 1
    }

    /// Such cards show stars, and are sized so that one page holds them all.
    fn is_campaign(&self) -> bool {
        self.has_chapters() || self.stages.journey().is_some()
    }

    /// The stages of each page. No page runs on into another chapter.
    fn pages(&self, layout: &Layout) -> Vec<Range<usize>> {
        let most = CardGrid::fitting(layout, self.is_campaign()).count();
        let split = |(_, all): &(_, Range<usize>)| {
            let end = all.end;
            all.clone().step_by(most).map(move |first| first..(first + most).min(end))
        };
        self.chapters.iter().flat_map(split).collect()
    }
}

fn page_of(index: usize, pages: &[Range<usize>]) -> usize {
    pages.partition_point(|page| page.end <= index)
}

pub(super) fn plugin(app: &mut App) {
    page::add(app, Overlay::Levels, describe);
    let refit = |mut navigator: Navigator| navigator.refresh();
    let refit = refit.run_if(in_front(Overlay::Levels).and_then(resource_changed::<Layout>));
    app.add_systems(Settled, refit.after(Settle::Measure).before(Settle::Describe));
    app.add_systems(Settled, follow_file.run_if(in_front(Overlay::Levels)).in_set(Settle::Measure));
    let can_open = |overlay: Res<State<Overlay>>| {
        matches!(**overlay, Overlay::None | Overlay::Paused | Overlay::Ending)
    };
    app.add_observer(open.run_if(resource_exists::<Start>.and_then(can_open)));
    app.add_observer(respond.run_if(in_front(Overlay::Levels)));
}

fn open(
    intent: On<Intent>,
    (start, list, store, layout): (Res<Start>, StageList, Res<Store>, Res<Layout>),
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (Intent::Levels, Some(stage), false) = (*intent, &start.stage, start.is_trial()) else {
        return;
    };
    let stages = list.of(start.mode);
    let selected = stage.number.min(stages.count()) - 1;
    commands.insert_resource(Picker::of_all(stages, selected, layout.language.clone(), &store));
    // It is about the board.
    notices.end_echo();
    navigator.open(Overlay::Levels);
}

fn follow_file(
    (mut picker, list, store): (ResMut<Picker>, StageList, Res<Store>),
    start: Res<Start>,
    mut navigator: Navigator,
) {
    let stages = list.of(start.mode);
    if !picker.stages.is(&stages) {
        let selected = picker.listed[picker.selected].min(stages.count() - 1);
        *picker = Picker::of_all(stages, selected, picker.language.clone(), &store);
        navigator.refresh();
    }
}

/// A chapter's cards are small, and have no legend to explain a pair of figures.
fn card(
    Summary { title, author, board }: Summary,
    is_of_chapter: bool,
    game: &Game,
    store: &Store,
) -> Option<Card> {
    let best = board.as_ref().ok().and_then(|board| store.solved(board));
    let caption = match best {
        Some(best) if is_of_chapter => best.steps(),
        Some(best) => best.summary(),
        None if is_of_chapter => author.as_deref().map(stage_title).unwrap_or_default(),
        None => author.as_deref().map_or(star_rating(0), stage_title),
    };
    let draw = game.board_format.as_ref()?.thumbnail;
    let thumbnail =
        board.map(|board| draw(&board.text)).map_err(|it| phrase!("levels-broken", cause = it));
    let title = title.as_deref().map(stage_title);
    let stars = is_of_chapter.then(|| best.map_or(0, |best| best.stars));
    Some(Card {
        thumbnail,
        title,
        stars,
        caption,
        is_solved: best.is_some_and(|best| best.stars > 0),
    })
}

/// Its time is the best at the speed of `start`.
fn card_of_journey(stage: (Stage, Board), start: &Start, store: &Store) -> Option<Card> {
    let (journey, stars) = (start.mode.journey?, store.stars(start.mode.journey, &stage.1));
    let (thumbnail, title) =
        ((journey.thumbnail)(&stage.1.text), stage.0.title.as_deref().map(stage_title));
    let best = store.best_run(&start.with_stage(stage));
    Some(Card {
        thumbnail: Ok(thumbnail),
        title,
        stars: Some(stars.unwrap_or(0)),
        caption: best.map(|it| it.standing.score.with_unit()).unwrap_or_default(),
        is_solved: stars.is_some(),
    })
}

fn describe(
    (picker, start, layout): (Res<Picker>, Res<Start>, Res<Layout>),
    store: Res<Store>,
    mut selection: ResMut<Selection>,
) -> Page {
    let (pages, count) = (picker.pages(&layout), picker.listed.len());
    let shown = pages[page_of(picker.selected, &pages)].clone();
    selection.set(Overlay::Levels, picker.selected - shown.start);
    let is_journey = picker.stages.journey().is_some();
    let choices = Vec::from_iter(picker.listed[shown.clone()].iter().map(|&index| {
        Choice {
            card: match is_journey {
                true => picker
                    .stages
                    .get(index + 1)
                    .ok()
                    .and_then(|it| card_of_journey(it, &start, &store)),
                false => picker
                    .stages
                    .summary(index + 1)
                    .and_then(|it| card(it, picker.has_chapters(), start.game, &store)),
            },
            ..Choice::new(index + 1, Intent::Open(index))
        }
    }));
    let page = pages[0].len() as i32;
    let mut prompts =
        vec![Prompt::choose("key-arrows-digits"), Prompt::key("do-play", Intent::Confirm)];
    if pages.len() > 1 {
        prompts.extend(prompts::PAGES);
    }
    if count > 200 {
        prompts.push(Prompt::button("levels-leap", Intent::TurnPage((100 / page).max(2))));
    }
    prompts.push(Prompt::button("find-title", Intent::Search));
    prompts.extend((!is_journey).then_some(Prompt::button("levels-file", Intent::OpenFile)));
    prompts.push(prompts::BACK);
    let place = picker.chapters.partition_point(|it| it.1.end <= shown.start);
    let chapter = picker.chapters[place].0.as_deref();
    let numbers = phrase!("levels-title", first = shown.start + 1, last = shown.end, count = count);
    let numbers = match picker.filter == Filter::default() {
        true if is_journey => start.mode.title.into(),
        true => numbers,
        false => phrase!("levels-found", first = shown.start + 1, last = shown.end, count = count),
    };
    let total = picker.tallies.iter().copied().reduce(Tally::plus).map(Tally::stars);
    let legend =
        match picker.tallies.get(place).zip(total.clone()).filter(|_| picker.has_chapters()) {
            Some((own, total)) => {
                let count = picker.chapters.len();
                phrase!(
                    "levels-chapter",
                    number = place + 1,
                    count = count,
                    stars = own.stars(),
                    total = total
                )
            }
            None => {
                let own = picker.stages.title().map(|it| Phrase::verbatim(excerpt(it, 24)));
                Phrase::Joined(
                    own.into_iter()
                        .chain(total)
                        .chain((!is_journey).then(|| phrase!("levels-legend")))
                        .collect(),
                    " · ",
                )
            }
        };
    let share =
        |at: usize| picker.tallies.get(at).map_or(0.0, |it| it.solved as f32 / it.stages as f32);
    let chapters = (0..picker.chapters.len()).filter(|_| picker.has_chapters());
    Page {
        shape: Shape::Picker,
        title: chapter.filter(|_| picker.has_chapters()).map_or(numbers, stage_title),
        dress: Some(Dress::new(start.game, chapter)),
        chapters: chapters.map(|at| (share(at), at == place)).collect(),
        paragraphs: vec![legend],
        choices,
        prompts,
        ..default()
    }
}

fn respond(
    intent: On<Intent>,
    (layout, start): (Res<Layout>, Res<Start>),
    mut picker: ResMut<Picker>,
    mut selection: ResMut<Selection>,
    mut notices: ResMut<Notices>,
    mut navigator: Navigator,
    mut commands: Commands,
) {
    let (pages, count, at) = (picker.pages(&layout), picker.listed.len(), picker.selected);
    let page = page_of(at, &pages);
    let grid = layout.card_grid(pages[page].len(), picker.is_campaign());
    let typed = std::mem::take(&mut picker.typed);
    let next = match *intent {
        Intent::Move(Direction::Left) => (at + count - 1) % count,
        Intent::Move(Direction::Right) => (at + 1) % count,
        Intent::Move(Direction::Up) => at.checked_sub(grid.columns).unwrap_or(at),
        Intent::Move(Direction::Down) => at + grid.columns,
        Intent::TurnPage(turns) => pages[page::turned(page, turns, pages.len())].start,
        Intent::Restart => 0,
        Intent::Point(index) => pages[page].start + index,
        Intent::Digit(digit) => {
            let number =
                Some(typed * 10 + digit).filter(|&it| it <= picker.stages.count()).unwrap_or(digit);
            picker.typed = number;
            picker.listed.partition_point(|&index| index + 1 < number)
        }
        Intent::Open(index) => {
            match picker.stages.get(index + 1) {
                Ok(stage) => commands.trigger(Enter::where_left(start.with_stage(stage))),
                Err(error) => notices.echo(error.sentence()),
            }
            return;
        }
        Intent::Back | Intent::Leave | Intent::Levels => return navigator.back(),
        _ => return,
    };
    picker.selected = next.min(count - 1);
    let turned_to = page_of(picker.selected, &pages);
    selection.set(Overlay::Levels, picker.selected - pages[turned_to].start);
    if turned_to != page {
        navigator.refresh();
    }
}
