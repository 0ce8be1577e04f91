//! What the store needs from a platform.

use std::{
    any::Any,
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Holds texts under keys such as `solved/0123456789abcdef`. Other windows may share it.
pub trait Storage: Send + Sync + 'static {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// If it fails, or the program dies, the old text is still there.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// The keys under `folder`, at any depth.
    fn keys(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Gives the text a name that is no key and was not in use.
    fn set_aside(&self, key: &str) -> io::Result<()>;

    /// Other windows wait to change anything until the result is dropped.
    fn take_turn(&self) -> Box<dyn Any> {
        Box::new(())
    }
}

/// Storage that lasts as long as the program. Its clones share what it holds.
#[derive(Clone, Default)]
pub struct InMemory(Arc<Mutex<BTreeMap<String, String>>>);

impl InMemory {
    fn texts(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for InMemory {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.texts().get(key).cloned().map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.texts().insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts().remove(key);
        Ok(())
    }

    fn keys(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.texts().keys().filter(|key| is_inside(key, folder)).cloned().collect())
    }

    /// Nobody could come to rescue it.
    fn set_aside(&self, key: &str) -> io::Result<()> {
        self.remove(key)
    }
}

pub(super) fn is_inside(key: &str, folder: &str) -> bool {
    key.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}
