//! Sends pixels to the server: whole frames through minifb, and parts by ourselves.

use std::ffi::c_uint;

use x11_dl::xlib::{self, XImage};

use super::connection::Connection;
use super::event_hook;
use crate::gfx::{Image, Rect};
use crate::model::Refusal;

/// Where a pixel keeps red, green and blue.
type Masks = [u32; 3];

const OUR_MASKS: Masks = [0xFF_0000, 0xFF00, 0xFF];

pub struct Screen {
    masks: Masks,
    /// The frame in the display's colours, if those are not ours, as on a 30-bit display.
    converted: Vec<u32>,
}

impl Screen {
    pub fn new(connection: &Connection) -> Self {
        // SAFETY: a screen and its visual live as long as the connection.
        let visual = unsafe { &*connection.screen().root_visual };
        Self {
            masks: [visual.red_mask, visual.green_mask, visual.blue_mask].map(|mask| mask as u32),
            converted: Vec::new(),
        }
    }

    pub fn present(
        &mut self,
        connection: &mut Connection,
        frame: &Image,
        regions: &[Rect],
    ) -> Result<(), Refusal> {
        let size = frame.rect();
        let pixels =
            if self.masks == OUR_MASKS { frame.pixels() } else { self.convert(frame, regions) };
        if regions == [size] {
            let (width, height) = (size.width() as usize, size.height() as usize);
            let shown = connection.minifb.update_with_buffer(pixels, width, height);
            return shown.map_err(Refusal::new);
        }
        // minifb never repaints by itself here, so it does no harm that its copy grows stale.
        put(connection, pixels, size, regions);
        Ok(())
    }

    fn convert(&mut self, frame: &Image, regions: &[Rect]) -> &[u32] {
        self.converted.resize(frame.pixels().len(), 0);
        for region in regions {
            for y in region.top()..region.bottom() {
                let start = (y * frame.rect().width() + region.left()) as usize;
                for index in start..start + region.width() as usize {
                    self.converted[index] = repack(frame.pixels()[index], self.masks);
                }
            }
        }
        &self.converted
    }
}

fn repack(pixel: u32, masks: Masks) -> u32 {
    let [_, channels @ ..] = pixel.to_be_bytes();
    // A fraction of the mask is the same fraction of the channel's range, already in place.
    let place = |(value, mask): (u8, u32)| (u64::from(mask) * u64::from(value) / 255) as u32 & mask;
    channels.into_iter().zip(masks).map(place).sum()
}

fn put(connection: &Connection, pixels: &[u32], size: Rect, regions: &[Rect]) {
    assert_eq!(pixels.len(), size.area());
    let (Connection { xlib, display, window, .. }, screen) = (connection, connection.screen());
    let order = if cfg!(target_endian = "little") { xlib::LSBFirst } else { xlib::MSBFirst };
    // SAFETY: the connection is open. Zero is valid for the rest of an `XImage`, which describes
    // `pixels` truly. Xlib clips each region to the image, and only reads it during the call.
    unsafe {
        let mut image = XImage {
            width: size.width(),
            height: size.height(),
            format: xlib::ZPixmap,
            data: pixels.as_ptr().cast_mut().cast(),
            byte_order: order,
            bitmap_unit: 32,
            bitmap_bit_order: order,
            bitmap_pad: 32,
            depth: screen.root_depth,
            bits_per_pixel: 32,
            ..std::mem::zeroed()
        };
        (xlib.XInitImage)(&mut image);
        for region in regions.iter().take_while(|_| !event_hook::is_lost()) {
            let [x, y, width, height] = region.to_array();
            let (gc, width, height) = (screen.default_gc, width as c_uint, height as c_uint);
            (xlib.XPutImage)(*display, *window, gc, &mut image, x, y, x, y, width, height);
        }
        // Otherwise frames would queue up on the way to a slow server, and show late.
        (xlib.XSync)(*display, xlib::False);
    }
}
