//! Gets rid of the console that a double click brings.
//!
//! This is a console program, since a terminal neither waits for any other kind nor takes its exit
//! status. From Windows 11 24H2 on, the manifest stops a console from being made for it.

use std::io::{self, IsTerminal};
use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Call this before any input is read, if there is going to be a window.
pub fn prepare() {
    let mut processes = [0; 2];
    // SAFETY: the call is given the array's true length.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    // A terminal's console has the shell on it too.
    if count != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // SAFETY: the standard library takes a null handle for a stream that leads nowhere. The
    // console's handles are forgotten before they are closed, as their numbers will be used again.
    unsafe {
        for (stream, is_console) in streams {
            if is_console {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}
