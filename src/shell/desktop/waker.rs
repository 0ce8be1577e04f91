//! Lets another thread hand the game something, and wake it to take it.

use std::sync::{Mutex, mpsc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub struct Waker<T> {
    sender: mpsc::Sender<T>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

#[derive(Resource)]
pub struct Inbox<T: Send + 'static>(Mutex<mpsc::Receiver<T>>);

/// Adds the [`Inbox`] that the waker sends to.
pub fn connect<T: Send + 'static>(app: &mut App) -> Waker<T> {
    let (sender, receiver) = mpsc::channel();
    app.insert_resource(Inbox(Mutex::new(receiver)));
    Waker { sender, event_loop: (**app.world().resource::<EventLoopProxyWrapper>()).clone() }
}

impl<T> Waker<T> {
    /// It is lost if the game is closing, when nobody needs it.
    pub fn send(&self, value: T) {
        self.leave(value);
        self.event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }

    /// Lets the game sleep on. It finds `value` on its next frame.
    pub fn leave(&self, value: T) {
        self.sender.send(value).ok();
    }
}

impl<T> Clone for Waker<T> {
    fn clone(&self) -> Self {
        Self { sender: self.sender.clone(), event_loop: self.event_loop.clone() }
    }
}

impl<T: Send> Inbox<T> {
    pub fn take(&self) -> Vec<T> {
        self.0.lock().map_or(Vec::new(), |receiver| receiver.try_iter().collect())
    }
}
