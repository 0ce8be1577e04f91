//! Does each task on a thread of its own.

use std::{sync::Arc, thread, time::Instant};

use bevy::prelude::*;

use super::waker::{self, Inbox};
use crate::{
    puzzle::task::Reply,
    shell::thinking::{Order, Thinking},
};

const MEMORY_BYTES: usize = 1 << 30;

pub(super) fn plugin(app: &mut App) {
    let waker = waker::connect(app);
    // A lane's thread gives up once its entry here is replaced.
    let mut interest = [Arc::new(()), Arc::new(())];
    let mut start_threads = move |thinking: &mut Thinking| {
        for Order(lane, task) in thinking.orders.drain(..) {
            interest[lane as usize] = Arc::new(());
            let Some((number, task)) = task else { continue };
            let (wanted, began) = (Arc::downgrade(&interest[lane as usize]), Instant::now());
            let elapsed = move || wanted.upgrade().map(|_| began.elapsed());
            let waker = waker.clone();
            thread::spawn(move || waker.send((number, task.run(MEMORY_BYTES, elapsed))));
        }
    };
    // The first map is made while the window opens.
    start_threads(&mut app.world_mut().resource_mut::<Thinking>());
    app.add_systems(PreUpdate, take_replies);
    app.add_systems(Last, move |mut thinking: ResMut<Thinking>| start_threads(&mut thinking));
}

fn take_replies(replies: Res<Inbox<(u32, Reply)>>, mut thinking: ResMut<Thinking>) {
    replies.take().into_iter().for_each(|(number, reply)| thinking.deliver(number, reply));
}
