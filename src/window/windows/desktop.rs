//! The window's dealings with the desktop: DPI, icon, full screen, dropped files and console.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::UI::HiDpi::*;
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::gfx::{Rect, Sprite};
use crate::window::backend::{Dpi, Size};

/// Asks Windows not to stretch our pixels, and works out how many of them the window then needs.
pub fn sharp_size(size: Size) -> Rect {
    // SAFETY: these take only plain numbers.
    let (dots, width, height) = unsafe {
        SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2);
        (GetDpiForSystem(), GetSystemMetrics(SM_CXFULLSCREEN), GetSystemMetrics(SM_CYFULLSCREEN))
    };
    size.on_desktop(Dpi::new(dots as i32), Rect::new(0, 0, width, height))
}

/// minifb can only load an icon from a file.
pub fn set_icon(window: HWND, icon: Sprite) {
    let image = icon.decode();
    let (width, height) = (image.rect().width(), image.rect().height());
    // The mask has a bit for each pixel, and counts for nothing beside the pixels' own alpha.
    let mask = vec![0; image.pixels().len()];
    // SAFETY: both buffers are large enough for an icon of this size, and are copied by the call.
    unsafe {
        let pixels = image.pixels().as_ptr().cast();
        let icon = CreateIcon(null_mut(), width, height, 1, 32, mask.as_ptr(), pixels);
        for (kind, of_class) in [(ICON_SMALL, GCLP_HICONSM), (ICON_BIG, GCLP_HICON)] {
            SetClassLongPtrW(window, of_class, icon as _);
            SendMessageW(window, WM_SETICON, kind as usize, icon as isize);
        }
    }
}

/// A Chinese, Japanese or Korean input method takes the letter keys, so it is on only in text fields.
pub fn allow_input_method(window: HWND, is_allowed: bool) {
    // SAFETY: null stands for no input context, and Windows checks the handle.
    unsafe { ImmAssociateContextEx(window, null_mut(), if is_allowed { IACE_DEFAULT } else { 0 }) };
}

pub fn place(window: HWND, RECT { left, top, right, bottom }: RECT) {
    let flags = SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED;
    // SAFETY: this takes no pointer, and Windows checks the handle.
    unsafe { SetWindowPos(window, null_mut(), left, top, right - left, bottom - top, flags) };
}

pub fn placement(window: HWND) -> WINDOWPLACEMENT {
    let length = size_of::<WINDOWPLACEMENT>() as u32;
    let mut placement = WINDOWPLACEMENT { length, ..Default::default() };
    // SAFETY: the structure says how large it is.
    unsafe { GetWindowPlacement(window, &mut placement) };
    placement
}

/// Takes the frame off and covers the monitor.
pub fn enter_fullscreen(window: HWND) {
    set_framed(window, false);
    // SAFETY: this takes no pointer, and Windows checks the handle.
    place(window, bounds(unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST) }));
}

/// Changes a move that is about to be made, so that the window still covers a monitor. A change of
/// DPI would scale it. Under Wine, the window manager's late word of the old size would shrink it.
pub fn keep_fullscreen(window: HWND, next: &mut WINDOWPOS) {
    // SAFETY: these take no pointer, and Windows checks the handle.
    let monitor = unsafe {
        if IsIconic(window) != 0 {
            return;
        } else if next.flags & (SWP_NOMOVE | SWP_NOSIZE) == 0 {
            let middle = POINT { x: next.x + next.cx / 2, y: next.y + next.cy / 2 };
            MonitorFromPoint(middle, MONITOR_DEFAULTTONEAREST)
        } else {
            MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST)
        }
    };
    let RECT { left, top, right, bottom } = bounds(monitor);
    *next = WINDOWPOS { x: left, y: top, cx: right - left, cy: bottom - top, ..*next };
}

fn bounds(monitor: HMONITOR) -> RECT {
    let mut info = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: the structure says how large it is.
    unsafe { GetMonitorInfoW(monitor, &mut info) };
    info.rcMonitor
}

pub fn leave_fullscreen(window: HWND, placement: WINDOWPLACEMENT) {
    set_framed(window, true);
    let flags = SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED;
    // SAFETY: the placement came from Windows, and is only read.
    unsafe {
        SetWindowPlacement(window, &placement);
        SetWindowPos(window, null_mut(), 0, 0, 0, 0, flags);
    }
}

fn set_framed(window: HWND, is_framed: bool) {
    let frame = WS_OVERLAPPEDWINDOW as i32;
    // SAFETY: a window's style is plain bits.
    unsafe {
        let style = GetWindowLongW(window, GWL_STYLE);
        SetWindowLongW(window, GWL_STYLE, if is_framed { style | frame } else { style & !frame });
    }
}

/// The first of the files that were dropped.
///
/// # Safety
/// `files` must have come with `WM_DROPFILES`. It is freed.
pub unsafe fn take_dropped(files: HDROP) -> Option<PathBuf> {
    // Room for the longest path that Windows has.
    let mut name = vec![0; 1 << 15];
    // SAFETY: the call is given the buffer's true length.
    let length = unsafe {
        let length = DragQueryFileW(files, 0, name.as_mut_ptr(), name.len() as u32);
        DragFinish(files);
        length as usize
    };
    (length > 0).then(|| OsString::from_wide(&name[..length]).into())
}

/// Gets rid of the console that a double click brings. Call this before any input is read, if
/// there is going to be a window.
///
/// This is a console program, since a terminal neither waits for any other kind nor takes its exit
/// status. From Windows 11 24H2 on, the manifest stops a console from being made for it.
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
