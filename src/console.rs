//! Where errors go. On Windows the program has no console of its own, so that none stands behind the game.

use std::io::{self, Write};

use crate::terminal;

/// Prints to the console that started the program, if one did. What is redirected stays as it is.
pub fn attach() {
    #[cfg(windows)]
    windows::attach();
}

/// Lets go of that console. The prompt has returned, and closing it must not end the game.
pub fn detach() {
    #[cfg(windows)]
    windows::detach();
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn complain(message: &str) {
    let message = terminal::line(message);
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Gridhall").set_description(&message).show();
    }
    let _ = writeln!(io::stderr(), "gridhall: {message}");
}

#[cfg(windows)]
#[expect(unsafe_code)]
mod windows {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, FreeConsole, GetConsoleMode, GetStdHandle,
        STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

    pub fn attach() {
        // SAFETY: these calls fail on a bad handle, and the one pointer is to a live number.
        unsafe {
            // Windows starts such a program with no console, while Wine hands its parent's down.
            FreeConsole();
            let given = STREAMS.map(|stream| {
                Some(GetStdHandle(stream)).filter(|&it| GetFileType(it) != FILE_TYPE_UNKNOWN)
            });
            AttachConsole(ATTACH_PARENT_PROCESS);
            // Attaching replaces even the files and pipes that cmd.exe has handed down.
            for (stream, handle) in STREAMS.into_iter().zip(given) {
                if let Some(handle) = handle.filter(|&it| GetConsoleMode(it, &mut 0) == 0) {
                    SetStdHandle(stream, handle);
                }
            }
        }
    }

    pub fn detach() {
        // SAFETY: as above, and the standard library looks its handles up at each use.
        unsafe {
            // Left as they are, the console's closed handles could come to name other files.
            for stream in STREAMS {
                if GetConsoleMode(GetStdHandle(stream), &mut 0) != 0 {
                    SetStdHandle(stream, std::ptr::null_mut());
                }
            }
            FreeConsole();
        }
    }
}
