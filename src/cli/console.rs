//! Where an error goes. On Windows, a game that is opened from its icon has no console to read.
//!
//! The program is a console program there all the same, so that a shell waits for its commands.

use std::io::{self, Write};

/// Says why the window cannot open.
pub fn show_error(cause: &str) {
    #[cfg(windows)]
    if windows::is_unwatched() {
        return windows::show_box(&format!("Glyph Arcade cannot start: {cause}."));
    }
    print_error(cause);
}

/// For commands without a window, which may run with nobody there to close a box.
pub fn print_error(cause: &str) {
    // With standard error closed too, the status is all that can be said.
    let _ = writeln!(io::stderr(), "error: {cause}.");
}

/// Closes the console that Windows has opened for this program alone.
#[cfg(feature = "window")]
pub fn close_if_unused() {
    #[cfg(windows)]
    windows::close_own_console();
}

#[cfg(windows)]
mod windows {
    use std::{
        io::{self, IsTerminal},
        os::windows::io::AsRawHandle,
        ptr,
    };

    use windows_sys::Win32::{
        System::Console::GetConsoleProcessList,
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    };

    fn has_own_console() -> bool {
        let mut processes = [0; 2];
        // SAFETY: the length is that of the buffer.
        let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
        count == 1 && io::stderr().is_terminal()
    }

    /// A script that reads the errors must never be kept waiting by a box.
    pub fn is_unwatched() -> bool {
        io::stderr().as_raw_handle().is_null() || has_own_console()
    }

    #[cfg(feature = "window")]
    pub fn close_own_console() {
        use windows_sys::Win32::System::Console::{
            FreeConsole, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
        };

        if !has_own_console() || !io::stdout().is_terminal() {
            return;
        }
        // SAFETY: nothing holds the handles. Rust asks for them at each write, and takes null for none.
        unsafe {
            SetStdHandle(STD_OUTPUT_HANDLE, ptr::null_mut());
            SetStdHandle(STD_ERROR_HANDLE, ptr::null_mut());
            FreeConsole();
        }
    }

    pub fn show_box(text: &str) {
        let text = Vec::from_iter(text.encode_utf16().chain([0]));
        let title = windows_sys::w!("Glyph Arcade");
        // SAFETY: both texts end in a zero, and outlast the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title, MB_ICONERROR) };
    }
}
