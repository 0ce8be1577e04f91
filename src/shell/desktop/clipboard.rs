//! The desktop's clipboard. Wayland offers its own only to the window that has the keys.

use bevy::winit::DisplayHandleWrapper;

pub(super) enum Clipboard {
    /// It is opened when first needed. On X11, copied text lasts only as long as it does.
    Shared(Option<arboard::Clipboard>),
    #[cfg(target_os = "linux")]
    Wayland {
        clipboard: smithay_clipboard::Clipboard,
        /// Fields are dropped in order, so the connection outlasts the clipboard.
        _display: winit::event_loop::OwnedDisplayHandle,
    },
}

impl Clipboard {
    /// Call it before the window opens, for Wayland's must hear that window get the keys.
    #[cfg(target_os = "linux")]
    pub fn on(display: &DisplayHandleWrapper) -> Self {
        use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

        match display.0.display_handle().map(|handle| handle.as_raw()) {
            Ok(RawDisplayHandle::Wayland(handle)) => Self::Wayland {
                // SAFETY: the pointer is that of the connection which `_display` keeps open.
                clipboard: unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) },
                _display: display.0.clone(),
            },
            _ => Self::Shared(None),
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn on(_: &DisplayHandleWrapper) -> Self {
        Self::Shared(None)
    }

    /// Nothing if it is empty, holds no text, or cannot be read.
    pub fn text(&mut self) -> Option<String> {
        match self {
            Self::Shared(shared) => open(shared)?.get_text().ok(),
            #[cfg(target_os = "linux")]
            Self::Wayland { clipboard, .. } => clipboard.load().ok(),
        }
        .filter(|text| !text.is_empty())
    }

    /// Returns whether it holds the text now.
    pub fn set_text(&mut self, text: &str) -> bool {
        match self {
            Self::Shared(shared) => open(shared).is_some_and(|it| it.set_text(text).is_ok()),
            #[cfg(target_os = "linux")]
            Self::Wayland { clipboard, .. } => {
                clipboard.store(text);
                true
            }
        }
    }
}

fn open(shared: &mut Option<arboard::Clipboard>) -> Option<&mut arboard::Clipboard> {
    let clipboard = shared.take().or_else(|| arboard::Clipboard::new().ok())?;
    Some(shared.insert(clipboard))
}
