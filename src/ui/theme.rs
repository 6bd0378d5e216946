//! The one palette and the one spacing scale. Lengths are in pixels at scale 1.

use crate::gfx::Color;

/// Behind everything.
pub const BACKGROUND: Color = Color::rgb(0x0D1117);
/// Boards, fields and plots, which lie deeper than the background.
pub const WELL: Color = Color::rgb(0x090C11);
/// Bars, panels and dialogs.
pub const PANEL: Color = Color::rgb(0x161C26);
/// A button at rest.
pub const RAISED: Color = Color::rgb(0x242E3D);
/// Borders and rules.
pub const LINE: Color = Color::rgb(0x2C3646);
/// Ordinary text.
pub const TEXT: Color = Color::rgb(0xE6EDF3);
/// Captions and hints.
pub const DIM: Color = Color::rgb(0x8E9BAD);
/// What is alive, chosen or recommended.
pub const ACCENT: Color = Color::rgb(0x98E024);
/// Selections and destinations.
pub const INFO: Color = Color::rgb(0x5CC8FF);
/// What deserves attention.
pub const WARNING: Color = Color::rgb(0xF5BC4F);
/// Errors and danger.
pub const DANGER: Color = Color::rgb(0xFF6B6B);

/// Between neighbouring widgets.
pub const GAP: i32 = 4;
/// Between a panel's edge and its content.
pub const PAD: i32 = 8;
/// The height of a button or a field.
pub const ROW: i32 = 26;
/// The height of the bars at the top and bottom.
pub const BAR: i32 = 36;
/// The height of the line of notes beneath a scene.
pub const NOTES: i32 = 20;
/// The width of a scene's side panel.
pub const SIDE: i32 = 216;
/// How much higher a dialog is than the room inside it.
pub(crate) const DIALOG_FRAME: i32 = 2 * (PAD + GAP) + ROW - 2 + PAD;
/// How round corners are.
pub const RADIUS: i32 = 5;
