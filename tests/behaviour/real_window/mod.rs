//! The real program in a real window, each test on an X server of its own.
//!
//! These need Xvfb, openbox, xdotool, wmctrl, xclip, setxkbmap, xrdb and ImageMagick.

mod desktop;
mod endings;
mod input;
mod neighbours;
mod screen;
mod small_machine;
