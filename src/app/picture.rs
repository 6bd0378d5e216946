//! Draws a scene for a file or a preview, in a frame of its own.

use super::action::global_bindings;
use super::transport;
use crate::gfx::internal::Renderer;
use crate::gfx::{DrawList, Image, Layer, Rect};
use crate::session::{AnySession, Medium, Screen};
use crate::ui::{Controls, Ui, theme};

/// Empties `list`, and draws the background that every frame has.
pub fn begin_frame(list: &mut DrawList, window: Rect) {
    list.begin(window);
    list.set_layer(Layer::Background);
    list.fill(window, theme::BACKGROUND);
    list.set_layer(Layer::Objects);
}

/// The part of the frame that a picture shows.
pub fn framing(session: &dyn AnySession, screen: &Screen) -> Rect {
    let bare = (screen.medium == Medium::BarePicture).then(|| session.bare_rect(screen));
    let bare = bare.map(|rect| rect.intersection(screen.window));
    bare.filter(|rect| !rect.is_empty()).unwrap_or(screen.window)
}

/// One picture of `session`.
pub fn picture_of(session: &mut dyn AnySession, screen: &Screen) -> Image {
    let part = framing(session, screen);
    Offscreen::default().draw(session, screen, part)
}

/// Draws pictures. It keeps its frame, so that the next picture repaints only what differs.
#[derive(Default)]
pub struct Offscreen {
    list: DrawList,
    renderer: Renderer,
}

impl Offscreen {
    /// The `part` of the frame that `session` makes on `screen`.
    pub fn draw(&mut self, session: &mut dyn AnySession, screen: &Screen, part: Rect) -> Image {
        let list = &mut self.list;
        begin_frame(list, screen.window);
        list.set_clip(screen.area);
        session.draw(list, screen);
        if screen.medium == Medium::BarePicture {
            list.clear_layer(Layer::Interface);
        } else {
            list.set_clip(screen.window);
            list.set_layer(Layer::Interface);
            let (controls, bindings) = (&mut Controls::default(), global_bindings(Some(session)));
            transport::draw(&mut Ui::new(list, screen.scale, controls, bindings), screen, session);
        }
        self.renderer.render(list);
        self.renderer.frame().cropped(part)
    }
}
