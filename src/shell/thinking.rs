//! Work that is done off this thread. Each platform carries out the orders, and delivers replies.

use bevy::prelude::*;

use crate::puzzle::task::{Reply, Task};

/// A lane has one task at a time. A new one replaces it.
#[derive(Clone, Copy)]
pub enum Lane {
    Hint,
    Board,
}

/// A numbered task. `None` only stops the lane's present one.
pub struct Order(pub Lane, pub Option<(u32, Task)>);

#[derive(Resource, Default)]
pub struct Thinking {
    pub orders: Vec<Order>,
    last_number: u32,
    /// By lane.
    awaited: [Option<u32>; 2],
    replies: [Option<Reply>; 2],
}

impl Thinking {
    pub fn ask(&mut self, lane: Lane, task: Task) {
        self.last_number += 1;
        self.order(lane, Some((self.last_number, task)));
    }

    pub fn withdraw(&mut self, lane: Lane) {
        self.order(lane, None);
    }

    fn order(&mut self, lane: Lane, task: Option<(u32, Task)>) {
        self.awaited[lane as usize] = task.as_ref().map(|task| task.0);
        self.replies[lane as usize] = None;
        self.orders.push(Order(lane, task));
    }

    /// The reply to a task that has been replaced or withdrawn is dropped.
    pub fn deliver(&mut self, number: u32, reply: Reply) {
        if let Some(lane) = self.awaited.iter().position(|&awaited| awaited == Some(number)) {
            self.replies[lane] = Some(reply);
        }
    }

    pub fn take(&mut self, lane: Lane) -> Option<Reply> {
        self.replies[lane as usize].take()
    }
}
