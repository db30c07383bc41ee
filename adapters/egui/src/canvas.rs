use std::marker::PhantomData;

use crate::Texture;
use crate::egui::{Color32, Mesh, Pos2, Rect, Vec2, epaint::Vertex};
use crate::error::{Result, check};
use crate::ffi::*;
use crate::texture::Textures;

/// Whole pixels or texels: `x0 <= x < x1` and `y0 <= y < y1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct Region {
    pub x0: i32,
    pub y0: i32,
    pub x1: i32,
    pub y1: i32,
}

impl Region {
    /// From its left, top, right and bottom edges.
    pub const fn new(x0: i32, y0: i32, x1: i32, y1: i32) -> Self {
        Self { x0, y0, x1, y1 }
    }

    pub(crate) fn from_c(weft_box { x0, y0, x1, y1 }: weft_box) -> Self {
        Self { x0, y0, x1, y1 }
    }

    fn to_c(self) -> weft_box {
        let Self { x0, y0, x1, y1 } = self;
        weft_box { x0, y0, x1, y1 }
    }
}

/// How a draw combines with what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
pub enum Blend {
    /// Premultiplied source-over.
    #[default]
    Over = WEFT_BLEND_OVER,
    /// Replaces the target, alpha included.
    Copy = WEFT_BLEND_COPY,
    /// Adds, and saturates.
    Add = WEFT_BLEND_ADD,
    /// Darkens the target.
    Multiply = WEFT_BLEND_MULTIPLY,
    /// Alpha as a pattern of opaque pixels.
    Dither = WEFT_BLEND_DITHER,
}

/// Part of a texture, scaled and rotated about its pivot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// What is drawn.
    pub texture: Texture,
    /// Its texels; all zero is the whole texture.
    pub source: Region,
    /// Where the pivot lands.
    pub at: Pos2,
    /// In texels from the top left of the source.
    pub pivot: Vec2,
    /// Negative mirrors about the pivot.
    pub scale: Vec2,
    /// Radians, clockwise.
    pub angle: f32,
    /// Multiplies the texels.
    pub tint: Color32,
}

impl Sprite {
    /// All of `texture`, as it is, with its top left at `at`.
    pub fn new(texture: Texture, at: Pos2) -> Self {
        Self {
            texture,
            source: Region::default(),
            at,
            pivot: Vec2::ZERO,
            scale: Vec2::splat(1.0),
            angle: 0.0,
            tint: Color32::WHITE,
        }
    }
}

/// What draw calls go to. Positions are in pixels, and colours are premultiplied.
///
/// A refused call draws nothing, and also fails the frame or the drawing that it is part of.
pub struct Canvas<'a> {
    raw: *mut weft_canvas,
    textures: &'a Textures,
    /// How later draws blend, other than clears and egui.
    pub blend: Blend,
    /// C keeps pointers that are good for 'a, so 'a must not shrink.
    invariant: PhantomData<&'a mut &'a ()>,
}

impl<'a> Canvas<'a> {
    /// # Safety
    /// `raw` is valid for 'a, no other thread uses its renderer, and it is ended within 'a.
    pub(crate) unsafe fn new(raw: *mut weft_canvas, textures: &'a Textures) -> Self {
        Self { raw, textures, blend: Blend::Over, invariant: PhantomData }
    }

    /// Stores `color` in every pixel of the clip, with no blending.
    pub fn clear(&mut self, color: Color32) -> Result {
        // SAFETY: the canvas is valid.
        check(unsafe { weft_clear(self.raw, color_of(color)) })
    }

    /// A rectangle in one colour. It covers the pixels with `min < centre <= max`.
    #[inline]
    pub fn fill(&mut self, rect: Rect, color: Color32) -> Result {
        let fill =
            weft_fill { rect: rect_of(rect), color: color_of(color), blend: self.blend as u32 };
        // SAFETY: the canvas is valid, and the descriptor points to nothing.
        check(unsafe { weft_draw_fill(self.raw, &fill) })
    }

    /// Stretches `uv` of a texture over `rect`. 0 to 1 spans the texture, as does [`Rect::ZERO`].
    #[inline]
    pub fn image(&mut self, texture: Texture, rect: Rect, uv: Rect, tint: Color32) -> Result {
        let image = weft_image {
            texture: texture.raw(),
            rect: rect_of(rect),
            uv: rect_of(uv),
            tint: tint_of(tint),
            blend: self.blend as u32,
            filter: texture.filter(),
            wrap: texture.wrap([uv.min, uv.max])?,
            ..Default::default()
        };
        // SAFETY: the canvas is valid, and the descriptor points to nothing.
        check(unsafe { weft_draw_image(self.raw, &image) })
    }

    /// Draws a sprite. No texel outside its source is sampled.
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite) -> Result {
        let sprite = weft_sprite {
            texture: sprite.texture.raw(),
            source: sprite.source.to_c(),
            at: weft_vec2 { x: sprite.at.x, y: sprite.at.y },
            pivot: weft_vec2 { x: sprite.pivot.x, y: sprite.pivot.y },
            scale: scale_of(sprite.scale),
            angle: sprite.angle,
            tint: tint_of(sprite.tint),
            blend: self.blend as u32,
            filter: sprite.texture.filter(),
            ..Default::default()
        };
        // SAFETY: the canvas is valid, and the descriptor points to nothing.
        check(unsafe { weft_draw_sprite(self.raw, &sprite) })
    }

    /// Triangles of three indices each, in either winding. Vertex colours tint the texture.
    pub fn mesh(
        &mut self,
        vertices: &[Vertex],
        indices: &[u32],
        texture: Option<Texture>,
    ) -> Result {
        let mesh = weft_mesh { blend: self.blend as u32, ..mesh_of(vertices, indices, texture)? };
        // SAFETY: the counts are the slices'. C checks the indices, and copies what it keeps.
        check(unsafe { weft_draw_mesh(self.raw, &mesh) })
    }

    /// The same with no copy.
    pub(crate) fn lasting_mesh(&mut self, mesh: &'a Mesh, scale: f32) -> Result {
        let texture = self.textures.find(mesh.texture_id)?;
        let mesh = weft_mesh {
            scale: scale_of(Vec2::splat(scale)),
            lasting: true,
            ..mesh_of(&mesh.vertices, &mesh.indices, Some(texture))?
        };
        // SAFETY: as above, and the slices stay unchanged for 'a, within which the frame ends.
        check(unsafe { weft_draw_mesh(self.raw, &mesh) })
    }

    /// Limits `draw` to the part of `region` inside the current clip. Clips nest 32 deep.
    pub fn clipped(&mut self, region: Region, draw: impl FnOnce(&mut Self) -> Result) -> Result {
        // SAFETY: the canvas is valid.
        check(unsafe { weft_push_clip(self.raw, region.to_c()) })?;
        let drawn = draw(self);
        // SAFETY: the canvas is valid.
        drawn.and(check(unsafe { weft_pop_clip(self.raw) }))
    }
}

fn mesh_of(vertices: &[Vertex], indices: &[u32], texture: Option<Texture>) -> Result<weft_mesh> {
    let mut mesh = weft_mesh {
        vertices: vertices.as_ptr().cast(),
        vertex_count: vertices.len(),
        indices: indices.as_ptr().cast(),
        index_count: indices.len(),
        index_type: WEFT_INDEX_32,
        ..Default::default()
    };
    if let Some(texture) = texture {
        mesh.texture = texture.raw();
        mesh.filter = texture.filter();
        mesh.wrap = texture.wrap(vertices.iter().map(|vertex| vertex.uv))?;
    }
    Ok(mesh)
}

#[inline]
fn color_of(color: Color32) -> weft_color {
    let [r, g, b, a] = color.to_array();
    weft_color { r, g, b, a }
}

#[inline]
fn tint_of(color: Color32) -> weft_tint {
    let [r, g, b, a] = color.to_array().map(|channel| !channel);
    weft_tint { inverted: weft_color { r, g, b, a } }
}

#[inline]
fn rect_of(Rect { min, max }: Rect) -> weft_rect {
    weft_rect { x0: min.x, y0: min.y, x1: max.x, y1: max.y }
}

#[inline]
fn scale_of(Vec2 { x, y }: Vec2) -> weft_scale {
    weft_scale { x, y, given: true }
}
