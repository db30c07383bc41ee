//! The part of the C interface that the crate uses. `include/weft` documents it.
#![allow(non_camel_case_types)]

use std::ffi::{c_char, c_void};
use std::mem::offset_of;

use crate::egui::{Color32, epaint::Vertex};

#[cfg(test)]
mod check;

/// Declares the bindings, and for the tests says the same in C.
macro_rules! bindings {
    (
        $(const $constant:ident = $value:literal;)*
        $($(#[$repr:meta])? struct $structure:ident { $($field:ident: $type:ty),* })*
        $(fn $function:ident($($parameter:ident: $takes:ty),*) $(-> $gives:ty)?;)*
    ) => {
        $(pub const $constant: u32 = $value;)*
        $(
            #[repr(C)]
            $(#[$repr])?
            #[derive(Clone, Copy, Default)]
            pub struct $structure { $(pub $field: $type),* }
        )*
        unsafe extern "C" {
            $(pub fn $function($($parameter: $takes),*) $(-> $gives)?;)*
        }

        #[cfg(test)]
        fn in_c() -> String {
            [
                $(check::constant(stringify!($constant), $constant),)*
                $(check::structure(
                    stringify!($structure),
                    size_of::<$structure>(),
                    align_of::<$structure>(),
                    &[$((stringify!($field), stringify!($type), offset_of!($structure, $field))),*],
                ),)*
                $(check::function(
                    stringify!($function),
                    &[$(stringify!($takes)),*],
                    stringify!($($gives)?),
                ),)*
            ]
            .concat()
        }
    };
}

#[repr(C)]
pub struct weft_renderer([u8; 0]);
#[repr(C)]
pub struct weft_canvas([u8; 0]);
pub type weft_send = unsafe extern "C" fn(*mut c_void, weft_box, *const weft_pixels) -> bool;

// Every enumeration is a `u32`.
bindings! {
    const WEFT_OK = 0;
    const WEFT_FORMAT_RGBA8888 = 0;
    const WEFT_FORMAT_BGRA8888 = 1;
    const WEFT_FORMAT_RGB888 = 2;
    const WEFT_FORMAT_RGB565 = 3;
    const WEFT_FORMAT_RGB565BE = 4;
    const WEFT_BLEND_OVER = 0;
    const WEFT_BLEND_COPY = 1;
    const WEFT_BLEND_ADD = 2;
    const WEFT_BLEND_MULTIPLY = 3;
    const WEFT_BLEND_DITHER = 4;
    const WEFT_FILTER_NEAREST = 0;
    const WEFT_FILTER_BILINEAR = 1;
    const WEFT_WRAP_CLAMP = 0;
    const WEFT_WRAP_REPEAT = 1;
    const WEFT_INDEX_32 = 1;

    #[repr(align(4))]
    struct weft_color { r: u8, g: u8, b: u8, a: u8 }
    struct weft_tint { inverted: weft_color }
    struct weft_palette { colors: *const weft_color, count: u32 }
    struct weft_vec2 { x: f32, y: f32 }
    struct weft_rect { x0: f32, y0: f32, x1: f32, y1: f32 }
    struct weft_box { x0: i32, y0: i32, x1: i32, y1: i32 }
    struct weft_scale { x: f32, y: f32, given: bool }
    struct weft_block { data: *mut c_void, size: usize }
    struct weft_pixels { data: *mut c_void, stride: usize, width: i32, height: i32, format: u32 }
    struct weft_texture { id: u64 }
    struct weft_surface { id: u64 }
    struct weft_vertex { x: f32, y: f32, u: f32, v: f32, color: weft_color }
    struct weft_surface_desc {
        format: u32, width: u32, height: u32, pixels: weft_block, stride: usize
    }
    struct weft_texture_desc {
        format: u32, width: u32, height: u32, data: *const c_void, size: usize, stride: usize,
        palette: weft_palette, keyed: bool, key: weft_color, version: u64
    }
    struct weft_texture_patch {
        x: u32, y: u32, width: u32, height: u32, data: *const c_void, size: usize, stride: usize
    }
    struct weft_fill { rect: weft_rect, color: weft_color, blend: u32 }
    struct weft_image {
        texture: weft_texture, rect: weft_rect, uv: weft_rect, tint: weft_tint, blend: u32,
        filter: u32, wrap: u32, palette: weft_palette, lasting: bool
    }
    struct weft_sprite {
        texture: weft_texture, source: weft_box, at: weft_vec2, pivot: weft_vec2, scale: weft_scale,
        angle: f32, flip_x: bool, flip_y: bool, turns: u8, lasting: bool, tint: weft_tint,
        blend: u32, filter: u32, palette: weft_palette
    }
    struct weft_mesh {
        vertices: *const weft_vertex, vertex_count: usize, indices: *const c_void,
        index_count: usize, index_type: u32, first_vertex: u32, scale: weft_scale,
        offset: weft_vec2, texture: weft_texture, blend: u32, filter: u32, wrap: u32,
        palette: weft_palette, straight_alpha: bool, lasting: bool
    }

    fn weft_status_name(status: u32) -> *const c_char;
    fn weft_status_message(status: u32) -> *const c_char;
    fn weft_pixel_at(pixels: *const weft_pixels, x: i32, y: i32) -> weft_color;

    fn weft_egui_create(renderer: *mut *mut weft_renderer) -> u32;
    fn weft_egui_show_on(
        renderer: *mut weft_renderer, surface: weft_surface, send: weft_send, user: *mut c_void
    ) -> u32;
    fn weft_renderer_free(renderer: *mut weft_renderer);
    fn weft_frame_begin(renderer: *mut weft_renderer) -> *mut weft_canvas;
    fn weft_frame_end(renderer: *mut weft_renderer) -> u32;
    fn weft_mark_all_dirty(renderer: *mut weft_renderer) -> u32;
    fn weft_framebuffer(renderer: *mut weft_renderer, pixels: *mut weft_pixels) -> u32;

    fn weft_surface_create(
        renderer: *mut weft_renderer, desc: *const weft_surface_desc, surface: *mut weft_surface
    ) -> u32;
    fn weft_surface_begin(
        renderer: *mut weft_renderer, surface: weft_surface, width: u32, height: u32,
        canvas: *mut *mut weft_canvas
    ) -> u32;
    fn weft_surface_end(renderer: *mut weft_renderer, surface: weft_surface) -> u32;
    fn weft_surface_pixels(renderer: *const weft_renderer, surface: weft_surface) -> weft_pixels;
    fn weft_surface_free(renderer: *mut weft_renderer, surface: weft_surface) -> u32;

    fn weft_texture_create(
        renderer: *mut weft_renderer, desc: *const weft_texture_desc, texture: *mut weft_texture
    ) -> u32;
    fn weft_texture_update(
        renderer: *mut weft_renderer, texture: weft_texture, patch: *const weft_texture_patch
    ) -> u32;
    fn weft_texture_update_unseen(
        renderer: *mut weft_renderer, texture: weft_texture, patch: *const weft_texture_patch
    ) -> u32;
    fn weft_texture_free(renderer: *mut weft_renderer, texture: weft_texture) -> u32;

    fn weft_push_clip(canvas: *mut weft_canvas, area: weft_box) -> u32;
    fn weft_pop_clip(canvas: *mut weft_canvas) -> u32;
    fn weft_clear(canvas: *mut weft_canvas, color: weft_color) -> u32;
    fn weft_draw_fill(canvas: *mut weft_canvas, fill: *const weft_fill) -> u32;
    fn weft_draw_image(canvas: *mut weft_canvas, image: *const weft_image) -> u32;
    fn weft_draw_sprite(canvas: *mut weft_canvas, sprite: *const weft_sprite) -> u32;
    fn weft_draw_mesh(canvas: *mut weft_canvas, mesh: *const weft_mesh) -> u32;
}

const _: () = assert!(
    size_of::<Vertex>() == size_of::<weft_vertex>()
        && align_of::<Vertex>() == align_of::<weft_vertex>()
        && offset_of!(Vertex, pos) == offset_of!(weft_vertex, x)
        && offset_of!(Vertex, uv) == offset_of!(weft_vertex, u)
        && offset_of!(Vertex, color) == offset_of!(weft_vertex, color)
        && size_of::<Color32>() == size_of::<weft_color>(),
    "Weft reads egui's vertices in place, which egui's `unity` feature rules out"
);

/// A side or position too large for C stays too large, and is refused there.
pub fn narrow(pair: [usize; 2]) -> [u32; 2] {
    pair.map(|number| u32::try_from(number).unwrap_or(u32::MAX))
}
