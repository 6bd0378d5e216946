//! The main loop. This module is the only place that names minifb or the operating system.
//!
//! Each system has a folder with the same two items: `prepare` and a `NativeWindow`. What they
//! share is written once, in the files beside them.

mod backend;
mod clipboard;
mod dead_keys;
mod keyboard;
pub mod machine;
#[cfg(any(target_os = "macos", test))]
mod macos;
mod main_loop;
pub mod signals;
mod translator;
#[cfg(any(not(x11), test))]
mod wheel;
#[cfg(windows)]
mod windows;
#[cfg(x11)]
mod x11;

#[cfg(target_os = "macos")]
use macos as system;
#[cfg(windows)]
use windows as system;
#[cfg(x11)]
use x11 as system;

pub use backend::{Options, Size};
pub use clipboard::SystemClipboard;
pub use main_loop::run;
pub use system::prepare;
