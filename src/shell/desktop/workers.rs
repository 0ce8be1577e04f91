//! Does each background task on a thread of its own.

use std::{
    collections::HashMap,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Instant,
};

use bevy::prelude::*;

use super::waker::{self, Inbox};
use crate::{
    shell::runtime::tasks::{Job, News, Order, Tasks, Ticket},
    task::Context,
};

const MEMORY_BYTES: usize = 1 << 30;

/// For each running task, the flag that cancels it. Its thread holds the other reference.
#[derive(Default)]
struct Workers(HashMap<Ticket, Arc<AtomicBool>>);

pub(super) fn plugin(app: &mut App) {
    let waker = waker::connect(app);
    let tell = move |ticket, news| match news {
        News::Progress(_) => waker.leave((ticket, news)),
        _ => waker.send((ticket, news)),
    };
    let mut workers = Workers::default();
    // The first map is made while the window opens.
    workers.obey(&mut app.world_mut().resource_mut::<Tasks>(), &tell);
    app.add_systems(PreUpdate, take_news);
    app.add_systems(Last, move |mut tasks: ResMut<Tasks>| workers.obey(&mut tasks, &tell));
}

fn take_news(inbox: Res<Inbox<(Ticket, News)>>, mut tasks: ResMut<Tasks>) {
    inbox.take().into_iter().for_each(|(ticket, news)| tasks.deliver(ticket, news));
}

impl Workers {
    fn obey(&mut self, tasks: &mut Tasks, tell: &(impl Fn(Ticket, News) + Clone + Send + 'static)) {
        self.0.retain(|_, flag| Arc::strong_count(flag) > 1);
        for order in tasks.orders.drain(..) {
            match order {
                Order::Start(job) => {
                    let is_cancelled = self.0.entry(job.ticket).or_default().clone();
                    let tell = tell.clone();
                    thread::spawn(move || work(&job, &is_cancelled, |news| tell(job.ticket, news)));
                }
                Order::Cancel(ticket) => {
                    self.0.remove(&ticket).inspect(|flag| flag.store(true, Ordering::Relaxed));
                }
            }
        }
    }
}

fn work(job: &Job, is_cancelled: &AtomicBool, tell: impl Fn(News)) {
    let began = Instant::now();
    let context = Context {
        memory_bytes: MEMORY_BYTES,
        elapsed: &|| (!is_cancelled.load(Ordering::Relaxed)).then(|| began.elapsed()),
        report: &|percent| tell(News::Progress(percent)),
    };
    // A task shares nothing with the game, so a panic in it leaves nothing half changed.
    let reply = panic::catch_unwind(panic::AssertUnwindSafe(|| (job.run)(&job.task, &context)));
    tell(reply.ok().and_then(Result::ok).map_or(News::Failed, News::Reply));
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::{shell::runtime::tasks::TaskKey, task::Task};

    const KEYS: [TaskKey; 2] = [TaskKey("one"), TaskKey("other")];

    #[derive(Serialize, Deserialize)]
    enum Chore {
        Double(u32),
        Panic,
        /// Reports 40%, and runs until it is cancelled.
        Linger,
    }

    impl Task for Chore {
        type Reply = u32;

        fn run(self, context: &Context) -> u32 {
            match self {
                Self::Double(number) => 2 * number,
                Self::Panic => panic!("as the test asked"),
                Self::Linger => {
                    (context.report)(40);
                    while (context.elapsed)().is_some() {
                        thread::yield_now();
                    }
                    0
                }
            }
        }
    }

    /// Carries out the orders, and waits for `count` pieces of news.
    fn desktop() -> impl FnMut(&mut Tasks, usize) {
        let ((sender, receiver), mut workers) = (mpsc::channel(), Workers::default());
        move |tasks, count| {
            let sender = sender.clone();
            workers.obey(tasks, &move |ticket, news| sender.send((ticket, news)).unwrap());
            receiver.iter().take(count).for_each(|(ticket, news)| tasks.deliver(ticket, news));
        }
    }

    fn ending(tasks: &mut Tasks, key: TaskKey) -> Option<Option<u32>> {
        tasks.take::<Chore>(key).map(Result::ok)
    }

    #[test]
    fn each_key_gets_its_own_reply_once_and_a_panic_gets_one_too() {
        let (mut tasks, mut run) = (Tasks::default(), desktop());
        tasks.start(KEYS[0], &Chore::Double(21));
        tasks.start(KEYS[1], &Chore::Panic);
        run(&mut tasks, 2);
        assert_eq!(KEYS.map(|key| ending(&mut tasks, key)), [Some(Some(42)), Some(None)]);
        assert_eq!(KEYS.map(|key| ending(&mut tasks, key)), [None, None]);
    }

    #[test]
    fn a_task_reports_progress_until_another_with_its_key_stops_it() {
        let (mut tasks, mut run) = (Tasks::default(), desktop());
        tasks.start(KEYS[0], &Chore::Linger);
        run(&mut tasks, 1);
        assert_eq!((tasks.progress(KEYS[0]), ending(&mut tasks, KEYS[0])), (Some(40), None));
        tasks.start(KEYS[0], &Chore::Double(4));
        run(&mut tasks, 2);
        assert_eq!(ending(&mut tasks, KEYS[0]), Some(Some(8)));
    }
}
