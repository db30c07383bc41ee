use std::time::Duration;

use crate::egui::epaint::Primitive;
use crate::egui::{
    ClippedPrimitive, Context, OrderedViewportIdMap, PlatformOutput, Pos2, RawInput, Rect, Ui,
    ViewportOutput, vec2,
};
use crate::{Canvas, Error, Region, Renderer, Result};

/// One frame of egui, ready for [`Canvas::egui`] until the renderer builds the next.
pub struct Interface {
    /// The triangles, in points.
    pub primitives: Vec<ClippedPrimitive>,
    /// Pixels in one point.
    pub pixels_per_point: f32,
    /// When egui wants its next frame if no input comes first; `None` is never.
    pub repaint_after: Option<Duration>,
    /// The cursor, copied text and so on, for the host.
    pub platform_output: PlatformOutput,
    /// Commands for the host's window.
    pub viewport_output: OrderedViewportIdMap<ViewportOutput>,
}

/// What came of [`Renderer::run_egui`].
#[non_exhaustive]
pub struct Output {
    /// The parts of the screen that were redrawn. They do not overlap, and there may be none.
    pub changed: Vec<Region>,
    /// When egui wants its next frame if no input comes first; `None` is never.
    pub repaint_after: Option<Duration>,
    /// The cursor, copied text and so on, for the host.
    pub platform_output: PlatformOutput,
    /// Commands for the host's window.
    pub viewport_output: OrderedViewportIdMap<ViewportOutput>,
}

impl Renderer {
    /// Runs one frame of egui, and draws it over the theme's panel colour.
    ///
    /// `input.screen_rect` may be left out. To draw under or over the interface, call
    /// [`build_egui`](Self::build_egui) and [`frame`](Self::frame) instead.
    pub fn run_egui(
        &mut self,
        context: &Context,
        input: RawInput,
        ui: impl FnMut(&mut Ui),
    ) -> Result<Output> {
        let interface = self.build_egui(context, input, ui)?;
        let changed = self.frame(|canvas| {
            canvas.clear(context.global_style().visuals.panel_fill)?;
            canvas.egui(&interface)
        })?;
        Ok(Output {
            changed,
            repaint_after: interface.repaint_after,
            platform_output: interface.platform_output,
            viewport_output: interface.viewport_output,
        })
    }

    /// Runs one frame of egui and applies its texture changes, but draws nothing.
    pub fn build_egui(
        &mut self,
        context: &Context,
        mut input: RawInput,
        ui: impl FnMut(&mut Ui),
    ) -> Result<Interface> {
        let native_scale = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        let [width, height] = self.size();
        let points = vec2(width as f32, height as f32) / (native_scale * context.zoom_factor());
        input.screen_rect.get_or_insert(Rect::from_min_size(Pos2::ZERO, points));
        let viewport = input.viewport_id;

        let output = context.run_ui(input, ui);
        self.apply(output.textures_delta)?;
        let primitives = context.tessellate(output.shapes, output.pixels_per_point);
        if primitives.iter().any(|it| matches!(it.primitive, Primitive::Callback(_))) {
            return Err(Error::PaintCallback);
        }
        let delay = output.viewport_output.get(&viewport).map(|it| it.repaint_delay);
        Ok(Interface {
            primitives,
            pixels_per_point: output.pixels_per_point,
            repaint_after: delay.filter(|&delay| delay != Duration::MAX),
            platform_output: output.platform_output,
            viewport_output: output.viewport_output,
        })
    }
}

impl<'a> Canvas<'a> {
    /// Draws an interface. Its meshes are read in place, so it has to outlive the frame:
    ///
    /// ```compile_fail,E0597
    /// fn draw(renderer: &mut weft_egui::Renderer, build: fn() -> weft_egui::Interface) {
    ///     renderer.frame(|canvas| {
    ///         let interface = build();
    ///         canvas.egui(&interface)
    ///     });
    /// }
    /// ```
    pub fn egui(&mut self, interface: &'a Interface) -> Result {
        let scale = interface.pixels_per_point;
        interface.primitives.iter().try_for_each(|it| {
            self.clipped(in_pixels(it.clip_rect, scale), |canvas| match &it.primitive {
                Primitive::Mesh(mesh) => canvas.lasting_mesh(mesh, scale),
                Primitive::Callback(_) => Err(Error::PaintCallback),
                #[cfg(feature = "egui-0-38")]
                Primitive::Clear(rect) => canvas.clipped(in_pixels(*rect, scale), |canvas| {
                    canvas.clear(crate::egui::Color32::TRANSPARENT)
                }),
            })
        })
    }
}

/// Rounds as the scissors of egui's GPU back ends do. Infinite edges saturate.
fn in_pixels(Rect { min, max }: Rect, scale: f32) -> Region {
    let [x0, y0, x1, y1] = [min.x, min.y, max.x, max.y].map(|edge| (edge * scale).round() as i32);
    Region { x0, y0, x1, y1 }
}
