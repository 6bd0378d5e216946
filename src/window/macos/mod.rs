//! macOS. It has never been run: the AppKit half is only type-checked, and the rest is tested
//! without a window.

mod input;
#[cfg(target_os = "macos")]
mod native_window;

#[cfg(target_os = "macos")]
pub use native_window::{NativeWindow, prepare};
