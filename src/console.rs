//! Where errors go. On Windows the program has no console of its own, so that none stands behind the game.

use std::io::{self, Write};

/// Prints to the console that started the program, if one did. Redirected output stays as it is.
pub fn attach() {
    #[cfg(windows)]
    #[expect(unsafe_code)]
    // SAFETY: the call takes no pointer, and only fails if there is no such console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

/// Lets go of that console. The prompt has returned, and closing it must not end the game.
pub fn detach() {
    #[cfg(windows)]
    #[expect(unsafe_code)]
    // SAFETY: no call takes a pointer, and the standard library looks its handles up at each use.
    unsafe {
        use windows_sys::Win32::System::Console as console;
        if console::GetConsoleCP() != 0 {
            // Left as they are, the console's closed handles could come to name other files.
            console::SetStdHandle(console::STD_OUTPUT_HANDLE, std::ptr::null_mut());
            console::SetStdHandle(console::STD_ERROR_HANDLE, std::ptr::null_mut());
            console::FreeConsole();
        }
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn complain(message: &str) {
    #[cfg(windows)]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Gridhall").set_description(message).show();
    }
    let _ = writeln!(io::stderr(), "gridhall: {message}");
}
