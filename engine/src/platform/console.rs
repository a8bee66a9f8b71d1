//! The console on Windows, which is where a program's printing goes.
//!
//! A Windows program is of one of two kinds. Started from an icon, a *console program* gets a
//! console of its own, which would sit behind the game. A *windowed program*, which
//! `#![windows_subsystem = "windows"]` makes, gets none, even from a terminal. A game may be either.

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetConsoleMode, GetConsoleProcessList, GetStdHandle,
    STD_ERROR_HANDLE, STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
};

const STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Lets a windowed program print in the terminal that started it, if one did.
pub(crate) fn attach_to_terminal() {
    let inherited = STREAMS.map(handle_of);
    // SAFETY: it takes no pointer, and fails harmlessly if we have a console or our parent has none.
    if unsafe { AttachConsole(ATTACH_PARENT_PROCESS) } == 0 {
        return;
    }
    // Attaching may replace a stream that the shell has redirected to a file or a pipe.
    for (stream, handle) in STREAMS.into_iter().zip(inherited) {
        if let Some(handle) = handle {
            set_handle(stream, handle);
        }
    }
}

/// Closes a console that Windows made for this program alone.
#[cfg(feature = "window")]
pub(super) fn close_own_console() {
    if !has_own_console() {
        return;
    }
    // A closed handle's number is used again, and printing must not reach whatever file gets it.
    for stream in STREAMS {
        if handle_of(stream).is_some_and(is_console) {
            set_handle(stream, std::ptr::null_mut());
        }
    }
    // SAFETY: no stream refers to the console any more.
    unsafe { windows_sys::Win32::System::Console::FreeConsole() };
}

/// Whether an error would be printed nowhere, or in a console that closes as the program ends.
pub(crate) fn errors_go_unseen() -> bool {
    match handle_of(STD_ERROR_HANDLE) {
        Some(handle) => is_console(handle) && has_own_console(),
        None => true,
    }
}

fn has_own_console() -> bool {
    let mut process = 0;
    // SAFETY: there is room for the one number asked for. Given too little room, it only counts.
    let processes = unsafe { GetConsoleProcessList(&mut process, 1) };
    processes == 1
}

fn is_console(handle: HANDLE) -> bool {
    let mut mode = 0;
    // SAFETY: `mode` may be written to, and any other kind of handle is merely refused.
    unsafe { GetConsoleMode(handle, &mut mode) != 0 }
}

fn handle_of(stream: STD_HANDLE) -> Option<HANDLE> {
    // SAFETY: it only reads the process's table of streams.
    let handle = unsafe { GetStdHandle(stream) };
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return None;
    }
    Some(handle)
}

fn set_handle(stream: STD_HANDLE, handle: HANDLE) {
    // SAFETY: the handle is open or null. The standard library looks it up anew for each write,
    // and discards what is written to a null one.
    unsafe { SetStdHandle(stream, handle) };
}
