//! Work that takes too long for a frame. A task and its reply travel as JSON, so that a thread and
//! a Web Worker can do it alike.

use std::{cell::Cell, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

pub trait Task: Serialize + DeserializeOwned {
    type Reply: Serialize + DeserializeOwned;

    fn run(self, context: &Context) -> Self::Reply;
}

/// What the platform gives a running task.
pub struct Context<'a> {
    pub memory_bytes: usize,
    /// The time spent so far, or `None` once the task has been cancelled.
    pub elapsed: &'a dyn Fn() -> Option<Duration>,
    /// Takes how far the task has come, in percent.
    pub report: &'a dyn Fn(u8),
}

impl Context<'_> {
    /// Like `elapsed`, for a task that gives up after `limit`. It also reports the share used.
    pub fn stopwatch(&self, limit: Duration) -> impl Fn() -> Option<Duration> {
        let reported = Cell::new(0);
        move || {
            let spent = (self.elapsed)()?;
            let percent = (100 * spent.as_millis() / limit.as_millis()).min(100) as u8;
            if reported.replace(percent) != percent {
                (self.report)(percent);
            }
            Some(spent)
        }
    }
}

/// Turns the JSON of a `T` into that of its reply.
pub fn run_json<T: Task>(task: &str, context: &Context) -> serde_json::Result<String> {
    serde_json::to_string(&serde_json::from_str::<T>(task)?.run(context))
}
