//! What we ask the desktop before there is a window, and what we tell it about ours.

use std::os::unix::process::CommandExt;
use std::process::{self, Command};
use std::{env, fs};

use x11_dl::xlib::XClientMessageEvent;
use x11rb::protocol::xproto::{AtomEnum, ConfigureWindowAux, ConnectionExt, Window};

use super::server::{Server, send};
use crate::gfx::Rect;
use crate::window::backend::{Dpi, Options};

/// With `WAYLAND_DISPLAY` set, minifb prefers its Wayland back end, which a program that depends on
/// minifb too may have turned on. With `XMODIFIERS` set, it crashes if the input method named there
/// is not running.
const HARMFUL_VARIABLES: [&str; 2] = ["WAYLAND_DISPLAY", "XMODIFIERS"];

/// Call this before any input is read or any thread is started, if there is going to be a window.
pub fn prepare() {
    if fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1) {
        for variable in HARMFUL_VARIABLES {
            // SAFETY: there is no other thread that could be reading the environment.
            unsafe { env::remove_var(variable) };
        }
    } else if let (Some(_), Ok(program)) = (env::var_os("XMODIFIERS"), env::current_exe()) {
        // Changing the environment is unsound now, so the program starts again with a clean one.
        let mut command = Command::new(program);
        let command = HARMFUL_VARIABLES.iter().fold(&mut command, Command::env_remove);
        drop(command.args(env::args_os().skip(1)).exec());
    }
}

/// Desktops publish their scale as a resource, through XSETTINGS, or in both ways.
pub fn dpi(server: &Server) -> Dpi {
    dpi_in_resources(server).or_else(|| dpi_in_xsettings(server)).map(Dpi::new).unwrap_or_default()
}

fn dpi_in_resources(server: &Server) -> Option<i32> {
    let resources = server.bytes(server.screen().root, "RESOURCE_MANAGER");
    let resources = String::from_utf8_lossy(&resources);
    let value = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
    value.trim().split('.').next()?.parse().ok()
}

/// The first byte is 0 for little-endian numbers. A setting's name is padded to 4 bytes, and is
/// followed by a serial number of 4 bytes and then its value. This value is in 1024ths.
fn dpi_in_xsettings(server: &Server) -> Option<i32> {
    let selection = server.atom(&format!("_XSETTINGS_S{}", server.screen_number));
    let owner = server.x11.get_selection_owner(selection).ok()?.reply().ok()?.owner;
    let settings = server.bytes(owner, "_XSETTINGS_SETTINGS");
    let name = settings.windows(8).position(|bytes| bytes == b"Xft/DPI\0")?;
    let value = *settings.get(name + 12..)?.first_chunk()?;
    let decode = if settings[0] == 0 { i32::from_le_bytes } else { i32::from_be_bytes };
    Some(decode(value) / 1024)
}

/// Tells docks whose window this is.
pub fn introduce(server: &Server, window: Window, Options { program, icon, .. }: Options) {
    server.set_text(window, "WM_CLASS", &format!("{program}\0{program}\0"));
    server.set_words(window, "_NET_WM_PID", AtomEnum::CARDINAL, &[process::id()]);
    if let Some(icon) = icon.map(|sprite| sprite.decode()) {
        let size = [icon.rect().width() as u32, icon.rect().height() as u32];
        let words = [&size, icon.pixels()].concat();
        server.set_words(window, "_NET_WM_ICON", AtomEnum::CARDINAL, &words);
    }
}

/// Asks the window manager to toggle the full screen. Returns false if it knows no such request.
pub fn request_fullscreen_toggle(server: &Server, window: Window) -> bool {
    const TOGGLE: u32 = 2;
    const FROM_AN_APPLICATION: u32 = 1;
    let fullscreen = server.atom("_NET_WM_STATE_FULLSCREEN");
    server.tell_manager(window, "_NET_WM_STATE", [TOGGLE, fullscreen, 0, FROM_AN_APPLICATION, 0]);
    server.words(server.screen().root, "_NET_SUPPORTED").contains(&fullscreen)
}

/// Gives the window this size, in the middle of the screen.
pub fn resize(server: &Server, window: Window, size: Rect) {
    let rect = server.screen_rect().centered(size.width(), size.height());
    let [x, y, width, height] = rect.to_array();
    let place = ConfigureWindowAux::new().x(x).y(y).width(width as u32).height(height as u32);
    send(server.x11.configure_window(window, &place));
}

pub fn is_request_to_close(server: &Server, message: XClientMessageEvent) -> bool {
    message.message_type as u32 == server.atom("WM_PROTOCOLS")
        && message.data.get_long(0) as u32 == server.atom("WM_DELETE_WINDOW")
}

/// Compositors leave a minimised window mapped, and only say so in its state.
pub fn is_minimised(server: &Server, window: Window) -> bool {
    server.words(window, "_NET_WM_STATE").contains(&server.atom("_NET_WM_STATE_HIDDEN"))
}
