//! The product's tests, one module for each kind of behaviour. They are one program, so that the
//! library is linked once.

mod clear_cell_par;
mod clear_cell_play;
mod clear_cell_rules;
mod command_line;
mod golly;
mod lexicon;
mod life_census;
mod life_editor;
mod life_files;
mod life_jumps;
#[cfg(target_os = "linux")]
mod life_memory;
mod life_pieces;
mod life_rules;
mod life_shapes;
mod life_verdicts;
mod lobster_building;
mod lobster_kinds;
mod lobster_lagoon;
mod lobster_orders;
mod lobster_rules;
mod memory;
mod messages;
mod monkey;
mod opening;
mod outputs;
mod own_program;
#[cfg(target_os = "linux")]
mod real_window;
mod recordings;
mod saving;
mod screens;
mod set_aside;
mod stored_files;
mod support;
mod time;
mod time_controls;
mod widgets;
mod xray;

// `lobster_kinds` compiles sources that name these.
use pixtank::{Random, gfx, lobsters};
