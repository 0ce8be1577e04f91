//! What the store needs from a platform.

use std::{any::Any, io};

/// Holds texts under keys such as `solved/0123456789abcdef`. Other windows may share it.
pub trait Storage: Send + Sync + 'static {
    fn read(&self, key: &str) -> io::Result<Option<Vec<u8>>>;

    /// If it fails, or the program dies, the old text is still there.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;

    /// The keys under `folder`, at any depth.
    fn keys(&self, folder: &str) -> Vec<String>;

    /// Gives the text a name that is no key and was not in use, and returns that name.
    fn set_aside(&self, key: &str) -> io::Result<String>;

    /// Other windows wait to change anything until the result is dropped.
    fn take_turn(&self) -> Box<dyn Any> {
        Box::new(())
    }
}
