//! Storage that fails on demand.

use std::{
    io,
    sync::{Arc, Mutex},
};

use crate::store::{Storage, storage::InMemory};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    /// Texts longer than this do not fit.
    Full(usize),
    Blocked,
    /// The next reading fails, and then all is well.
    Hiccup,
}

/// Its clones share their texts and their fault.
#[derive(Clone, Default)]
pub struct Flaky {
    texts: InMemory,
    fault: Arc<Mutex<Fault>>,
}

impl Flaky {
    /// The same texts, with a fault of its own.
    pub fn other_window(&self) -> Self {
        Self { texts: self.texts.clone(), ..Self::default() }
    }

    pub fn set(&self, fault: Fault) {
        *self.fault.lock().unwrap() = fault;
    }

    pub fn fault(&self) -> Fault {
        *self.fault.lock().unwrap()
    }

    fn texts(&self) -> io::Result<&InMemory> {
        (self.fault() != Fault::Blocked)
            .then_some(&self.texts)
            .ok_or(io::ErrorKind::PermissionDenied.into())
    }
}

impl Storage for Flaky {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        if self.fault() == Fault::Hiccup {
            self.set(Fault::None);
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.texts()?.read(key)
    }
    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        match self.fault() {
            Fault::Full(room) if text.len() > room => Err(io::ErrorKind::StorageFull.into()),
            _ => self.texts()?.write(key, text),
        }
    }
    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts()?.remove(key)
    }
    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        self.texts()?.keys(folder)
    }
    fn set_aside(&self, key: &str) -> io::Result<()> {
        self.texts()?.set_aside(key)
    }
}
