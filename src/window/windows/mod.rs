//! Windows.
//!
//! The window has a thread of its own, because Windows keeps that thread for as long as a title
//! bar is dragged, and ends the process as soon as it has answered a logoff. The loop can thus go
//! on in the first case, and save in the second.

mod desktop;
mod input;
mod mailbox;
mod messages;
mod native_window;

pub use desktop::prepare;
pub use native_window::NativeWindow;
