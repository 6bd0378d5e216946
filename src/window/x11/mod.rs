//! X11, and so Wayland desktops too. minifb's own Wayland code loses clicks and has no title bar.

mod connection;
mod desktop;
mod dropping;
mod event_hook;
mod input;
mod native_window;
mod screen;
mod selection;
mod server;

pub use desktop::prepare;
pub use native_window::NativeWindow;
pub use selection::read_clipboard;
