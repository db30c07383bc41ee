//! Direct calls, drawn at once over a clear. The clear is timed too.

use std::time::Duration;

use dream_soft_render as dream;
use weft_egui::egui::{Color32, Mesh, Rect, TextureOptions, Vec2, pos2, vec2};
use weft_egui::{Format, Renderer, Texture};

use crate::timing::{Entrant, Options, race, time};

const SIZE: [usize; 2] = [640, 480];
const ATLAS: [usize; 2] = [256, 64];
const GLYPH: Vec2 = vec2(7.0, 9.0);
const PAPER: Color32 = Color32::from_rgb(17, 20, 28);
const INK: Color32 = Color32::from_rgb(220, 224, 230);

#[derive(Clone, Default)]
struct Calls {
    /// On the screen, and in texels of the atlas.
    glyphs: Vec<(Rect, Rect)>,
    panels: Vec<(Rect, Color32)>,
    fan: Mesh,
}

fn cell(index: u16, columns: u16, pitch: Vec2, size: Vec2) -> Rect {
    let place = vec2((index % columns).into(), (index / columns).into());
    Rect::from_min_size((place * pitch).to_pos2(), size)
}

fn glyphs() -> Calls {
    let glyph = |i| (cell(i, 80, vec2(8.0, 12.0), GLYPH), cell(i * 11 % 252, 36, GLYPH, GLYPH));
    Calls { glyphs: (0..3200).map(glyph).collect(), ..Default::default() }
}

fn panels() -> Calls {
    let glass = Color32::from_rgba_unmultiplied(90, 140, 220, 96);
    let panel = |i| {
        let color = if i % 3 == 0 { Color32::from_rgb(40, 44, 58) } else { glass };
        (cell(i, 8, vec2(74.0, 80.0), vec2(120.0, 60.0)), color)
    };
    Calls { panels: (0..48).map(panel).collect(), ..Default::default() }
}

fn fan() -> Calls {
    let (mut fan, centre) = (Mesh::default(), pos2(320.0, 240.0));
    for step in 0..=255 {
        let spoke = Vec2::angled(f32::from(step) / 256.0 * std::f32::consts::TAU);
        let color = Color32::from_rgba_unmultiplied(step, 255 - step, 128, 220);
        fan.colored_vertex(centre + spoke * vec2(200.0, 180.0), color);
        fan.add_triangle(256, step.into(), step.wrapping_add(1).into());
    }
    fan.colored_vertex(centre, Color32::WHITE);
    Calls { fan, ..Default::default() }
}

/// Like a font's: about half empty, a quarter solid and a quarter in between.
fn atlas() -> Vec<Color32> {
    let texel = |i: u32| {
        let noise = (i.wrapping_mul(2654435761) >> 22) as i32;
        let alpha = (noise - 480).clamp(0, 255) as u8;
        Color32::from_rgba_premultiplied(alpha, alpha, alpha, alpha)
    };
    (0..(ATLAS[0] * ATLAS[1]) as u32).map(texel).collect()
}

fn divided(texels: Rect, sides: [usize; 2]) -> Rect {
    let sides = vec2(sides[0] as f32, sides[1] as f32);
    let [min, max] = [texels.min, texels.max].map(|at| (at.to_vec2() / sides).to_pos2());
    Rect { min, max }
}

struct Weft {
    renderer: Renderer,
    atlas: Texture,
    calls: Calls,
}

impl Weft {
    fn new(mut calls: Calls) -> Self {
        let mut renderer = Renderer::new(SIZE, Format::Rgba8888).unwrap();
        let atlas = renderer.create_texture(ATLAS, &atlas(), TextureOptions::NEAREST).unwrap();
        calls.glyphs.iter_mut().for_each(|(_, uv)| *uv = divided(*uv, ATLAS));
        Self { renderer, atlas, calls }
    }
}

impl Entrant for Weft {
    fn name(&self) -> &'static str {
        "weft"
    }

    fn frame(&mut self) -> Duration {
        let Calls { glyphs, panels, fan } = &self.calls;
        time(|| {
            let drawn = self.renderer.draw(|canvas| {
                canvas.clear(PAPER)?;
                glyphs.iter().try_for_each(|&(to, uv)| canvas.image(self.atlas, to, uv, INK))?;
                panels.iter().try_for_each(|&(to, color)| canvas.fill(to, color))?;
                canvas.mesh(&fan.vertices, &fan.indices, None)
            });
            drawn.unwrap();
        })
    }

    fn picture(&self) -> &[u8] {
        self.renderer.pixels()
    }
}

struct Dream {
    renderer: dream::SoftwareRenderer,
    atlas: dream::TextureId,
    calls: Calls,
    fan: Vec<dream::Vertex>,
}

fn their_color(color: Color32) -> dream::Color {
    dream::Color::from_packed(u32::from_le_bytes(color.to_array()))
}

fn their_rect(rect: Rect) -> dream::Rect {
    dream::Rect::from_min_max(rect.min.into(), rect.max.into())
}

impl Dream {
    fn new(mut calls: Calls) -> Self {
        let mut renderer = dream::SoftwareRenderer::default();
        let bytes: Vec<_> = atlas().iter().flat_map(Color32::to_array).collect();
        let atlas = renderer.create_texture(ATLAS[0], ATLAS[1], &bytes).unwrap();
        // These pick the same texels by its rule, round(u * (N - 1)).
        for (_, uv) in &mut calls.glyphs {
            *uv = divided(uv.translate(Vec2::splat(-0.5)), ATLAS.map(|side| side - 1));
        }
        let vertices = calls.fan.vertices.iter();
        let fan =
            vertices.map(|it| dream::Vertex::new(it.pos.into(), [0.0; 2], their_color(it.color)));
        Self { renderer, atlas, fan: fan.collect(), calls }
    }

    fn draw(&mut self) -> Result<(), dream::Error> {
        let (all, ink) = (dream::ClipRect::ALL, their_color(INK));
        let mut frame = self.renderer.begin_frame(SIZE[0], SIZE[1])?;
        frame.clear(their_color(PAPER));
        for &(to, uv) in &self.calls.glyphs {
            frame.textured_rect(their_rect(to), their_rect(uv), self.atlas, ink, all)?;
        }
        for &(to, color) in &self.calls.panels {
            frame.fill_rect(their_rect(to), their_color(color), all)?;
        }
        let indices = &self.calls.fan.indices;
        frame.mesh(dream::Mesh { vertices: &self.fan, indices, texture: None }, all)
    }
}

impl Entrant for Dream {
    fn name(&self) -> &'static str {
        "dream-soft-render"
    }

    fn frame(&mut self) -> Duration {
        time(|| self.draw().unwrap())
    }

    fn picture(&self) -> &[u8] {
        &self.renderer.surface().pixels
    }
}

pub fn run(options: &Options) {
    for (name, calls) in [("glyphs", glyphs()), ("panels", panels()), ("fan", fan())] {
        let entrants: &mut [Box<dyn Entrant>] =
            &mut [Box::new(Weft::new(calls.clone())), Box::new(Dream::new(calls))];
        race(options, &format!("direct-{name}"), SIZE, entrants);
    }
}
