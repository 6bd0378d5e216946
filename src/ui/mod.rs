//! The few widgets. Each is a method of [`Ui`] that appends to the draw list and, if it can be
//! clicked, notes its rectangle and action. No widget outlives its frame.

mod button;
mod controls;
mod field;
mod form;
mod frame;
pub(crate) mod input;
mod key_table;
mod label;
mod layout;
mod pan_zoom;
mod panel;
mod scroll_list;
mod spots;
pub mod theme;

pub use button::Button;
pub use controls::Dialog;
pub use form::Form;
pub use frame::Ui;
pub use key_table::MainKey;
pub use label::{Align, Label, counted, grouped};
pub use layout::{Layout, Rows};
pub use pan_zoom::{PanZoom, Viewport};
pub use scroll_list::ScrollList;

pub(crate) use controls::{Controls, Hit};
pub(crate) use field::{Edit, Unit};
pub(crate) use key_table::KeyRow;
