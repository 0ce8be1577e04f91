//! Answers each question on a thread of its own.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Instant,
};

use bevy::prelude::*;

use crate::shell::{
    Phase,
    assist::{Answered, Asked},
};

const MEMORY_BYTES: usize = 1 << 30;

struct Job {
    thread: JoinHandle<Answered>,
    /// The thread gives up once this is dropped.
    _interest: Arc<()>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, think.after(Phase::Present));
}

fn think(
    mut asked: MessageReader<Asked>,
    mut answers: MessageWriter<Answered>,
    mut job: Local<Option<Job>>,
) {
    if let Some(Asked(question)) = asked.read().last() {
        *job = question.clone().map(|(number, question)| {
            let interest = Arc::new(());
            let (wanted, began) = (Arc::downgrade(&interest), Instant::now());
            let elapsed = move || wanted.upgrade().map(|_| began.elapsed());
            let thread =
                thread::spawn(move || Answered(number, question.answer(MEMORY_BYTES, elapsed)));
            Job { thread, _interest: interest }
        });
    }
    if let Some(finished) = job.take_if(|job| job.thread.is_finished()) {
        answers.write_batch(finished.thread.join().ok());
    }
}
