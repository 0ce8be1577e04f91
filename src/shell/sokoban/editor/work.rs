//! The level that is being drawn, with its undo history. Each finished change is saved.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{
    games::STAGE_GAME,
    puzzle::draft::Lack,
    round::{Board, Stage, Start},
    shell::runtime::Phase,
    store::{OwnLevel, Store},
};

/// The undo history holds whole boards, and forgets the oldest past this many cells.
const MOST_CELLS_KEPT: usize = 20_000_000;

#[derive(Resource)]
pub struct Work {
    /// With any stroke that is under way.
    pub level: OwnLevel,
    /// As it was after the last finished change.
    finished: OwnLevel,
    saved: OwnLevel,
    earlier: VecDeque<OwnLevel>,
    undone: Vec<OwnLevel>,
}

pub(super) fn plugin(app: &mut App) {
    let save =
        |mut work: ResMut<Work>, store: Res<Store>| work.bypass_change_detection().save(&store);
    app.add_systems(
        Update,
        save.run_if(resource_exists_and_changed::<Work>).in_set(Phase::Present),
    );
}

impl Work {
    /// It is not saved until it is changed.
    pub fn new(level: OwnLevel) -> Self {
        Self {
            finished: level.clone(),
            saved: level.clone(),
            level,
            earlier: default(),
            undone: Vec::new(),
        }
    }

    /// Makes one step to undo of all that has changed since the last.
    pub fn finish_change(&mut self) {
        if self.level != self.finished {
            self.earlier.push_back(std::mem::replace(&mut self.finished, self.level.clone()));
            self.undone.clear();
            let cells = |it: &OwnLevel| (it.board.size().width * it.board.size().height) as usize;
            while self.earlier.iter().map(cells).sum::<usize>() > MOST_CELLS_KEPT {
                self.earlier.pop_front();
            }
        }
    }

    pub fn drop_change(&mut self) {
        self.level = self.finished.clone();
    }

    /// Whether there was a change to take back.
    pub fn undo(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop_back() else { return false };
        self.undone.push(std::mem::replace(&mut self.finished, earlier));
        self.drop_change();
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(later) = self.undone.pop() else { return false };
        self.earlier.push_back(std::mem::replace(&mut self.finished, later));
        self.drop_change();
        true
    }

    pub fn save(&mut self, store: &Store) {
        if self.saved != self.finished {
            store.keep_own_level(&self.finished, &self.saved);
            self.saved = self.finished.clone();
        }
    }

    /// A round on it, without a par.
    pub fn start(&self) -> Result<Start, Lack> {
        let OwnLevel { board, title, author, .. } = &self.level;
        let given = |text: &String| Some(text.clone()).filter(|it| !it.is_empty());
        let stage = Stage {
            number: 1,
            count: 1,
            title: given(title),
            author: given(author).map(Into::into),
            is_trial: true,
            ..default()
        };
        let board = Board { text: board.tidy_level()?.text().into(), par: None };
        Ok(Start::new(STAGE_GAME, &STAGE_GAME.modes[0], 0).with_stage((stage, board)))
    }
}
