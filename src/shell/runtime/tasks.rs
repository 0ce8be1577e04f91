//! Background tasks. Each platform carries out the orders, and delivers the news of each task.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::Deserialize;

use crate::task::Task;

/// What a task is for. A key has one task at a time: a new one cancels the one before.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TaskKey(pub &'static str);

/// Tells one task from all others, so that late news of a cancelled one is dropped.
pub type Ticket = u32;

pub enum Order {
    Start(Job),
    Cancel(Ticket),
}

pub struct Job {
    pub ticket: Ticket,
    /// The task, as JSON.
    pub task: String,
    /// A page has this code in a module of its own, and must not download it twice.
    #[cfg(not(target_arch = "wasm32"))]
    pub run: fn(&str, &crate::task::Context) -> serde_json::Result<String>,
}

/// Unless a task is cancelled, its last news is always a reply or a failure.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// In percent.
    Progress(u8),
    /// As JSON.
    Reply(String),
    Failed,
}

/// Whatever was to do the task broke down.
pub struct TaskFailed;

#[derive(Resource, Default)]
pub struct Tasks {
    pub orders: Vec<Order>,
    last_ticket: Ticket,
    latest: HashMap<TaskKey, (Ticket, News)>,
}

impl Tasks {
    pub fn start<T: Task>(&mut self, key: TaskKey, task: &T) {
        self.cancel(key);
        self.last_ticket += 1;
        self.latest.insert(key, (self.last_ticket, News::Progress(0)));
        self.orders.push(Order::Start(Job {
            ticket: self.last_ticket,
            task: serde_json::json!(task).to_string(),
            #[cfg(not(target_arch = "wasm32"))]
            run: crate::task::run_json::<T>,
        }));
    }

    pub fn cancel(&mut self, key: TaskKey) {
        self.orders.extend(self.latest.remove(&key).map(|(ticket, _)| Order::Cancel(ticket)));
    }

    pub fn deliver(&mut self, ticket: Ticket, news: News) {
        if let Some(latest) = self.latest.values_mut().find(|latest| latest.0 == ticket) {
            latest.1 = news;
        }
    }

    /// How far the task has come, in percent, while it runs. Progress wakes no sleeping window,
    /// so whatever shows it must ask for frames.
    pub fn progress(&self, key: TaskKey) -> Option<u8> {
        match self.latest.get(&key)? {
            (_, News::Progress(percent)) => Some(*percent),
            _ => None,
        }
    }

    /// How the task has ended, if it has. That is given once.
    pub fn take<T: Task>(&mut self, key: TaskKey) -> Option<Result<T::Reply, TaskFailed>> {
        if self.progress(key).is_some() {
            return None;
        }
        Some(match self.latest.remove(&key)?.1 {
            News::Reply(json) => serde_json::from_str(&json).map_err(|_| TaskFailed),
            _ => Err(TaskFailed),
        })
    }
}
