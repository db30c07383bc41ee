use std::ffi::c_void;
use std::sync::{Arc, Mutex, PoisonError};
use std::{mem, ptr, slice};

use crate::egui::Color32;
use crate::error::{Error, Result, check};
use crate::ffi::*;
use crate::texture::Textures;
use crate::{Canvas, Region, Surface};

/// The bytes of one pixel of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Format {
    /// r, g, b, a; premultiplied.
    Rgba8888 = WEFT_FORMAT_RGBA8888,
    /// b, g, r, a; premultiplied. This is the XRGB8888 of DRM and of most framebuffers.
    Bgra8888 = WEFT_FORMAT_BGRA8888,
    /// r, g, b.
    Rgb888 = WEFT_FORMAT_RGB888,
    /// Low byte first, with red in the top bits.
    Rgb565 = WEFT_FORMAT_RGB565,
    /// High byte first, as SPI panels take it.
    Rgb565Be = WEFT_FORMAT_RGB565BE,
}

/// A screen of pixels in memory, and the textures that are drawn on it.
///
/// Its pixels cannot be held across a call that may change them:
///
/// ```compile_fail,E0502
/// let mut renderer = weft_egui::Renderer::new([8, 8], weft_egui::Format::Rgb565).unwrap();
/// let pixels = renderer.pixels();
/// renderer.resize([16, 16]).unwrap();
/// println!("{pixels:?}");
/// ```
pub struct Renderer {
    /// Valid until the drop. Whatever it changes, it changes under `&mut self`.
    pub(crate) raw: *mut weft_renderer,
    pub(crate) textures: Textures,
    screen: weft_surface,
    format: Format,
    /// C has this address, so it must not move with the renderer.
    changed: Arc<Changes>,
}

type Changes = Mutex<Vec<Region>>;

// SAFETY: a C renderer may move between threads, and shares nothing with other renderers.
unsafe impl Send for Renderer {}

unsafe extern "C" fn note_change(user: *mut c_void, area: weft_box, _: *const weft_pixels) -> bool {
    // SAFETY: `user` is the renderer's `changed`, which outlives the C renderer.
    let changed = unsafe { &*user.cast::<Changes>() };
    changed.lock().map(|mut all| all.push(Region::from_c(area))).is_ok()
}

impl Renderer {
    /// A screen of this width and height, transparent black.
    pub fn new(size: [usize; 2], format: Format) -> Result<Self> {
        let mut raw = ptr::null_mut();
        // SAFETY: `raw` can be written.
        check(unsafe { weft_egui_create(&mut raw) })?;
        let mut renderer = Self {
            raw,
            textures: Textures::default(),
            screen: weft_surface::default(),
            format,
            changed: Arc::default(),
        };
        renderer.replace_screen(size)?;
        Ok(renderer)
    }

    /// At a new size the screen is transparent black again. A refused size changes nothing.
    pub fn resize(&mut self, size: [usize; 2]) -> Result {
        if size == self.size() {
            return Ok(());
        }
        self.replace_screen(size)
    }

    fn replace_screen(&mut self, size: [usize; 2]) -> Result {
        if size.contains(&0) {
            return Err(Error::EmptyScreen);
        }
        let mut spare = self.new_surface(size, self.format)?;
        let changed = Arc::as_ptr(&self.changed).cast_mut().cast();
        // SAFETY: `note_change` gets the pointer that it expects, and the surface that frames go
        // to is freed only once another has taken its place.
        unsafe {
            let shown = check(weft_egui_show_on(self.raw, spare, note_change, changed));
            if shown.is_ok() {
                mem::swap(&mut self.screen, &mut spare);
            }
            weft_surface_free(self.raw, spare);
            shown
        }
    }

    fn view(&self, surface: weft_surface) -> weft_pixels {
        // SAFETY: the renderer is valid, and an unknown surface gives an empty view.
        unsafe { weft_surface_pixels(self.raw, surface) }
    }

    /// The screen's width and height.
    pub fn size(&self) -> [usize; 2] {
        let view = self.view(self.screen);
        [view.width as usize, view.height as usize]
    }

    /// The screen's format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The bytes in one row of [`pixels`](Self::pixels). Rows have no padding.
    pub fn stride(&self) -> usize {
        self.view(self.screen).stride
    }

    /// The screen, top row first.
    pub fn pixels(&self) -> &[u8] {
        let view = self.view(self.screen);
        // SAFETY: the screen is never empty, all of its packed rows are initialised, and only
        // calls that take `&mut self` write or free them.
        unsafe { slice::from_raw_parts(view.data.cast(), view.stride * view.height as usize) }
    }

    /// One pixel with 8 bits a channel; transparent outside the screen.
    pub fn pixel(&self, x: i32, y: i32) -> Color32 {
        // SAFETY: the view is current, and C checks the position.
        let weft_color { r, g, b, a } = unsafe { weft_pixel_at(&self.view(self.screen), x, y) };
        Color32::from_rgba_premultiplied(r, g, b, a)
    }

    /// Records `draw`, redraws what differs from the last frame, and returns those regions.
    ///
    /// Begin with [`Canvas::clear`]; a frame that does not is drawn over the last one, all of it.
    /// If a call fails, the others are still drawn, and the next frame reports the whole screen.
    pub fn frame<'a>(
        &'a mut self,
        draw: impl FnOnce(&mut Canvas<'a>) -> Result,
    ) -> Result<Vec<Region>> {
        let this: &'a Self = self;
        let open = OpenFrame(this);
        // SAFETY: the renderer is borrowed for 'a, and `open` ends the frame before we return.
        let mut canvas = unsafe { Canvas::new(weft_frame_begin(this.raw), &this.textures) };
        draw(&mut canvas)?;
        open.end()
    }

    /// Makes the next frame draw and report the whole screen, for a display that lost its picture.
    pub fn mark_all_dirty(&mut self) {
        // SAFETY: the renderer is valid.
        unsafe { weft_mark_all_dirty(self.raw) };
    }

    /// Draws on the screen at once, over what is there. The next frame reports the whole screen.
    pub fn draw<'a>(&'a mut self, draw: impl FnOnce(&mut Canvas<'a>) -> Result) -> Result {
        // SAFETY: the renderer is valid. This tells it that its frame is about to be written to.
        check(unsafe { weft_framebuffer(self.raw, &mut weft_pixels::default()) })?;
        self.draw_at_once(self.screen, draw)
    }

    /// Draws on `surface` at once, over what is there.
    pub fn draw_on<'a>(
        &'a mut self,
        surface: Surface,
        draw: impl FnOnce(&mut Canvas<'a>) -> Result,
    ) -> Result {
        self.draw_at_once(surface.raw(), draw)
    }

    fn draw_at_once<'a>(
        &'a mut self,
        surface: weft_surface,
        draw: impl FnOnce(&mut Canvas<'a>) -> Result,
    ) -> Result {
        let weft_pixels { width, height, .. } = self.view(surface);
        let mut canvas = ptr::null_mut();
        // SAFETY: the size stays, so the pixels do not move. The canvas lives as long as the
        // surface, which cannot be freed during 'a. After a panic, beginning again is allowed.
        unsafe {
            check(weft_surface_begin(self.raw, surface, width as u32, height as u32, &mut canvas))?;
            let drawn = draw(&mut Canvas::new(canvas, &self.textures));
            drawn.and(check(weft_surface_end(self.raw, surface)))
        }
    }

    pub(crate) fn new_surface(&mut self, size: [usize; 2], format: Format) -> Result<weft_surface> {
        let [width, height] = narrow(size);
        let desc = weft_surface_desc { format: format as u32, width, height, ..Default::default() };
        let mut surface = weft_surface::default();
        // SAFETY: the descriptor points to nothing, so the surface owns its pixels.
        check(unsafe { weft_surface_create(self.raw, &desc, &mut surface) })?;
        Ok(surface)
    }

    fn take_changes(&self) -> Vec<Region> {
        mem::take(&mut self.changed.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        // SAFETY: nothing uses the renderer afterwards.
        unsafe { weft_renderer_free(self.raw) };
    }
}

/// Ends a frame on every way out, a panic included: its commands point into borrowed meshes.
struct OpenFrame<'a>(&'a Renderer);

impl OpenFrame<'_> {
    fn end(self) -> Result<Vec<Region>> {
        // SAFETY: what the frame borrowed is still alive.
        check(unsafe { weft_frame_end(self.0.raw) })?;
        let changed = self.0.take_changes();
        mem::forget(self);
        Ok(changed)
    }
}

impl Drop for OpenFrame<'_> {
    fn drop(&mut self) {
        // SAFETY: what the frame borrowed is still alive, and a second end is only refused.
        unsafe {
            weft_frame_end(self.0.raw);
            weft_mark_all_dirty(self.0.raw); // since nobody hears what this frame changed
        }
        self.0.take_changes();
    }
}
