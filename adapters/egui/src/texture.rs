use std::collections::HashMap;

use crate::egui::epaint::{ImageData, ImageDelta};
use crate::egui::{
    Color32, Pos2, TextureFilter, TextureId, TextureOptions, TextureWrapMode, TexturesDelta,
};
use crate::error::{Error, Result, check};
use crate::ffi::*;
use crate::{Format, Renderer};

/// An image that one renderer owns. Once it is freed, and in any other renderer, it is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Texture {
    id: u64,
    options: TextureOptions,
}

impl Texture {
    /// Its name in egui, for `egui::Image` and the like.
    pub fn id(self) -> TextureId {
        TextureId::User(self.id)
    }

    #[inline]
    pub(crate) fn raw(self) -> weft_texture {
        weft_texture { id: self.id }
    }

    #[inline]
    pub(crate) fn filter(self) -> u32 {
        match self.options.magnification {
            TextureFilter::Nearest => WEFT_FILTER_NEAREST,
            TextureFilter::Linear => WEFT_FILTER_BILINEAR,
        }
    }

    /// Within its edges, a mirrored texture is a clamped one.
    #[inline]
    pub(crate) fn wrap(self, coordinates: impl IntoIterator<Item = Pos2>) -> Result<u32> {
        let is_inside = |uv: Pos2| (0.0..=1.0).contains(&uv.x) && (0.0..=1.0).contains(&uv.y);
        match self.options.wrap_mode {
            TextureWrapMode::Repeat => Ok(WEFT_WRAP_REPEAT),
            TextureWrapMode::MirroredRepeat if !coordinates.into_iter().all(is_inside) => {
                Err(Error::MirroredRepeat)
            }
            _ => Ok(WEFT_WRAP_CLAMP),
        }
    }
}

/// Pixels off the screen, to draw on with [`Renderer::draw_on`] and to show as a texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface(Texture);

impl Surface {
    /// The texture, which follows the surface's pixels and is freed with it.
    pub fn texture(self) -> Texture {
        self.0
    }

    pub(crate) fn raw(self) -> weft_surface {
        weft_surface { id: self.0.id }
    }
}

/// What egui's ids stand for.
#[derive(Default)]
pub(crate) struct Textures {
    by_id: HashMap<TextureId, Texture>,
    /// egui frees these after the frame that it last built, which may not be drawn yet.
    retired: Vec<TextureId>,
}

impl Textures {
    pub(crate) fn find(&self, id: TextureId) -> Result<Texture> {
        self.by_id.get(&id).copied().ok_or(Error::UnknownTexture(id))
    }

    fn add(&mut self, texture: Texture) -> Texture {
        self.by_id.insert(texture.id(), texture);
        texture
    }
}

impl Renderer {
    /// Copies `texels`, top row first. The magnification filter serves for every scale.
    pub fn create_texture(
        &mut self,
        size: [usize; 2],
        texels: &[Color32],
        options: TextureOptions,
    ) -> Result<Texture> {
        let texture = self.upload(size, texels, options)?;
        Ok(self.textures.add(texture))
    }

    /// Replaces `size` texels, from `at` to the right and down.
    pub fn update_texture(
        &mut self,
        texture: Texture,
        at: [usize; 2],
        size: [usize; 2],
        texels: &[Color32],
    ) -> Result {
        let patch = patch_of(at, size, texels);
        // SAFETY: C checks the length of `texels` against the region, and copies them.
        check(unsafe { weft_texture_update(self.raw, texture.raw(), &patch) })
    }

    /// Frees a texture before its renderer is dropped.
    pub fn free_texture(&mut self, texture: Texture) -> Result {
        // SAFETY: C checks the handle.
        check(unsafe { weft_texture_free(self.raw, texture.raw()) })?;
        self.textures.by_id.remove(&texture.id());
        Ok(())
    }

    /// A transparent surface with 8 bits a channel.
    pub fn create_surface(&mut self, size: [usize; 2], options: TextureOptions) -> Result<Surface> {
        let format = match self.format() {
            Format::Bgra8888 => Format::Bgra8888,
            _ => Format::Rgba8888,
        };
        let id = self.new_surface(size, format)?.id;
        Ok(Surface(self.textures.add(Texture { id, options })))
    }

    /// Frees a surface before its renderer is dropped.
    pub fn free_surface(&mut self, surface: Surface) -> Result {
        // SAFETY: C checks the handle, and no `Surface` names the screen.
        check(unsafe { weft_surface_free(self.raw, surface.raw()) })?;
        self.textures.by_id.remove(&surface.0.id());
        Ok(())
    }

    fn upload(
        &mut self,
        size: [usize; 2],
        texels: &[Color32],
        options: TextureOptions,
    ) -> Result<Texture> {
        let [width, height] = narrow(size);
        let desc = weft_texture_desc {
            format: WEFT_FORMAT_RGBA8888,
            width,
            height,
            data: texels.as_ptr().cast(),
            size: size_of_val(texels),
            ..Default::default()
        };
        let mut texture = weft_texture::default();
        // SAFETY: `size` bytes are there. C checks them against the sides, and copies them.
        check(unsafe { weft_texture_create(self.raw, &desc, &mut texture) })?;
        Ok(Texture { id: texture.id, options })
    }

    /// egui never sends a change twice, so one that fails does not stop the others.
    pub(crate) fn apply(&mut self, mut changes: TexturesDelta) -> Result {
        let mut result = Ok(());
        for id in std::mem::take(&mut self.textures.retired) {
            result = result.and(self.forget(id));
        }
        for (id, deltas) in &changes.set {
            #[cfg(not(feature = "egui-0-38"))]
            let deltas = [deltas];
            for delta in deltas {
                result = result.and(self.set(*id, delta));
            }
        }
        self.textures.retired.extend(&changes.free);
        changes.clear();
        result
    }

    fn set(&mut self, id: TextureId, delta: &ImageDelta) -> Result {
        let ImageData::Color(image) = &delta.image;
        #[cfg(feature = "egui-0-38")]
        let (size, texels) = (image.resolution(), image.pixels());
        #[cfg(not(feature = "egui-0-38"))]
        let (size, texels) = (image.size, &image.pixels);
        let mut texture = match delta.pos {
            Some(at) => {
                let texture = self.textures.find(id)?;
                // The font atlas is only ever patched to add glyphs.
                let is_atlas = id == TextureId::default();
                let update =
                    if is_atlas { weft_texture_update_unseen } else { weft_texture_update };
                // SAFETY: C checks the length of `texels` against the region, and copies them.
                check(unsafe { update(self.raw, texture.raw(), &patch_of(at, size, texels)) })?;
                texture
            }
            None => {
                self.forget(id)?;
                self.upload(size, texels, delta.options)?
            }
        };
        texture.options = delta.options;
        self.textures.by_id.insert(id, texture);
        Ok(())
    }

    fn forget(&mut self, id: TextureId) -> Result {
        let known = self.textures.by_id.remove(&id);
        known.map_or(Ok(()), |texture| self.free_texture(texture))
    }
}

fn patch_of(at: [usize; 2], size: [usize; 2], texels: &[Color32]) -> weft_texture_patch {
    let ([x, y], [width, height]) = (narrow(at), narrow(size));
    let (data, size) = (texels.as_ptr().cast(), size_of_val(texels));
    weft_texture_patch { x, y, width, height, data, size, stride: 0 }
}
