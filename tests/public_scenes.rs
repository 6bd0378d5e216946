//! The three scenes have no privileges. Here their sources are compiled again as another crate's,
//! where `crate::` leads only to the library's public interface. A scene that used anything
//! private would stop this file from compiling, and that is the whole test.
//!
//! `main` calls nothing, so the compiler only checks the scenes and generates no code for them.
//! There is no harness, so the scenes' own unit tests are not run a second time either.

#![allow(dead_code, unused_imports, reason = "the scenes are only checked, and never run")]

#[path = "../src/clear_cell/mod.rs"]
mod clear_cell;
#[path = "../src/life/mod.rs"]
mod life;
#[path = "../src/lobsters/mod.rs"]
mod lobsters;

use pixtank::*;

fn main() {}
