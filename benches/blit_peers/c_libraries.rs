//! Safe wrappers for the little that the benchmark uses of pixman and SDL2.
//!
//! Each wrapper leaks a copy of its pixels, so the pointer that the library keeps is always valid.

use std::ffi::{c_int, c_void};
use std::ptr::{null, null_mut};

use pixtank::gfx::{Color, Image, Pos, Rect};

type Handle = *mut c_void;
type SdlRect = [c_int; 4];

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        bits: *mut u32,
        stride: c_int,
    ) -> Handle;
    fn pixman_image_set_transform(image: Handle, matrix: *const [[i32; 3]; 3]) -> c_int;
    fn pixman_image_composite32(
        operator: c_int,
        source: Handle,
        mask: Handle,
        target: Handle,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        target_x: i32,
        target_y: i32,
        width: i32,
        height: i32,
    );
}

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_CreateRGBSurfaceWithFormatFrom(
        pixels: *mut u32,
        width: c_int,
        height: c_int,
        depth: c_int,
        pitch: c_int,
        format: u32,
    ) -> Handle;
    fn SDL_SetSurfaceRLE(surface: Handle, flag: c_int) -> c_int;
    fn SDL_UpperBlit(
        source: Handle,
        from: *const SdlRect,
        target: Handle,
        to: *mut SdlRect,
    ) -> c_int;
    fn SDL_UpperBlitScaled(
        source: Handle,
        from: *const SdlRect,
        target: Handle,
        to: *mut SdlRect,
    ) -> c_int;
}

/// Pixels that are never freed, and a library's handle for them.
struct Shared {
    handle: Handle,
    pixels: *mut u32,
    size: Rect,
}

impl Shared {
    fn new(pixels: Vec<u32>, size: Rect, create: impl FnOnce(*mut u32) -> Handle) -> Self {
        assert_eq!(pixels.len(), size.area());
        let pixels = pixels.leak().as_mut_ptr();
        let handle = create(pixels);
        assert!(!handle.is_null());
        Self { handle, pixels, size }
    }

    fn pixels(&self) -> Vec<u32> {
        // SAFETY: there are so many pixels, and the libraries write them only during a call.
        unsafe { std::slice::from_raw_parts(self.pixels, self.size.area()) }.to_vec()
    }
}

pub struct Pixman(Shared);

impl Pixman {
    pub const COPY: c_int = 1;
    pub const BLEND: c_int = 3;

    pub fn with_alpha(image: &Image) -> Self {
        Self::new(image, 0x2002_8888)
    }

    pub fn opaque(image: &Image) -> Self {
        Self::new(image, 0x2002_0888)
    }

    fn new(image: &Image, format: u32) -> Self {
        let (width, height) = (image.rect().width(), image.rect().height());
        // SAFETY: the pixels have this size, and are never freed.
        let create =
            |pixels| unsafe { pixman_image_create_bits(format, width, height, pixels, 4 * width) };
        Self(Shared::new(image.pixels().into(), image.rect(), create))
    }

    /// Makes it as large as `size`. pixman's default filter is nearest-neighbour.
    pub fn stretched_to(self, size: Rect) -> Self {
        let (across, down) = (
            (self.0.size.width() << 16) / size.width(),
            (self.0.size.height() << 16) / size.height(),
        );
        // SAFETY: the handle is an image, and a transform is nine numbers in 16.16 fixed point.
        let done = unsafe {
            pixman_image_set_transform(
                self.0.handle,
                &[[across, 0, 0], [0, down, 0], [0, 0, 1 << 16]],
            )
        };
        assert_ne!(done, 0);
        self
    }

    pub fn draw(&mut self, operator: c_int, source: &Self, rect: Rect) {
        let ([x, y, width, height], source, target) =
            (rect.to_array(), source.0.handle, self.0.handle);
        // SAFETY: both handles are images, and pixman clips to them.
        unsafe {
            pixman_image_composite32(
                operator,
                source,
                null_mut(),
                target,
                0,
                0,
                0,
                0,
                x,
                y,
                width,
                height,
            )
        }
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.0.pixels()
    }
}

pub struct Sdl(Shared);

impl Sdl {
    /// A surface with alpha blends by default. SDL's fast paths take straight alpha.
    pub fn with_alpha(image: &Image, uses_rle: bool) -> Self {
        let colors = image.pixels().iter().copied().map(Color::from_u32);
        let straight =
            colors.map(|it| u32::from_be_bytes([it.alpha(), it.red(), it.green(), it.blue()]));
        let surface = Self::new(straight.collect(), image.rect(), 0x1636_2004);
        // SAFETY: the handle is a surface.
        assert_eq!(unsafe { SDL_SetSurfaceRLE(surface.0.handle, uses_rle.into()) }, 0);
        surface
    }

    pub fn opaque(image: &Image) -> Self {
        Self::new(image.pixels().into(), image.rect(), 0x1616_1804)
    }

    fn new(pixels: Vec<u32>, size: Rect, format: u32) -> Self {
        let (width, height) = (size.width(), size.height());
        // SAFETY: the pixels have this size, and are never freed.
        let create = |pixels| unsafe {
            SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width, format)
        };
        Self(Shared::new(pixels, size, create))
    }

    pub fn draw(&mut self, source: &Self, Pos { x, y }: Pos) {
        // SAFETY: both handles are surfaces, and SDL clips to them.
        let status =
            unsafe { SDL_UpperBlit(source.0.handle, null(), self.0.handle, &mut [x, y, 0, 0]) };
        assert_eq!(status, 0);
    }

    /// Fills this surface with `source`, by nearest-neighbour scaling.
    pub fn draw_stretched(&mut self, source: &Self) {
        // SAFETY: both handles are surfaces, and a null rectangle stands for a whole one.
        let status =
            unsafe { SDL_UpperBlitScaled(source.0.handle, null(), self.0.handle, null_mut()) };
        assert_eq!(status, 0);
    }

    pub fn pixels(&self) -> Vec<u32> {
        self.0.pixels()
    }
}
