//! A handheld's settings window over a directly drawn landscape, written to a PNG:
//! `cargo run --example screenshot -- OUT.png`

use std::error::Error;

use weft_egui::egui::{self, Color32, Mesh, Rect, TextureOptions, pos2, vec2};
use weft_egui::{Canvas, Format, Renderer, Sprite, Texture};

const WIDTH: u16 = 640;
const HEIGHT: u16 = 400;

/// A band whose top edge is `top(x)`, shaded from its first colour down to its second.
fn band(top: impl Fn(f32) -> f32, colors: [Color32; 2]) -> Mesh {
    let mut mesh = Mesh::default();
    for x in (0..=WIDTH).step_by(4).map(f32::from) {
        mesh.colored_vertex(pos2(x, top(x)), colors[0]);
        mesh.colored_vertex(pos2(x, HEIGHT.into()), colors[1]);
    }
    for first in 0..mesh.vertices.len() as u32 - 2 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    mesh
}

fn draw_landscape(canvas: &mut Canvas<'_>, sun: Texture) -> weft_egui::Result {
    let (night, dusk) = (Color32::from_rgb(24, 26, 72), Color32::from_rgb(255, 150, 110));
    canvas.clear(night)?;
    let sky = band(|_| 0.0, [night, dusk]);
    canvas.mesh(&sky.vertices, &sky.indices, None)?;
    canvas.sprite(&Sprite::new(sun, pos2(400.0, 130.0)))?;
    for depth in [0.0, 1.0, 2.0_f32] {
        let ridge = |x: f32| {
            let swell = (x / 70.0 + depth * 2.0).sin() * 16.0 + (x / 23.0 + depth).sin() * 5.0;
            265.0 + depth * 42.0 + swell
        };
        let hill = band(ridge, [dusk.lerp_to_gamma(night, 0.55 + depth * 0.18), night]);
        canvas.mesh(&hill.vertices, &hill.indices, None)?;
    }
    Ok(())
}

fn sun_texels() -> Vec<Color32> {
    let texels = (0..192 * 192).map(|index| {
        let distance = vec2((index % 192) as f32 - 95.5, (index / 192) as f32 - 95.5).length();
        let (disc, halo) = ((40.0 - distance).clamp(0.0, 1.0), (1.0 - distance / 96.0).max(0.0));
        Color32::from_rgb(255, 226, 160).gamma_multiply(disc.max(halo * halo))
    });
    texels.collect()
}

fn settings(ui: &mut egui::Ui, sun: Texture, mut volume: u8) {
    let place = Rect::from_min_size(pos2(28.0, 28.0), vec2(270.0, 0.0));
    egui::Window::new("Settings").default_rect(place).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.image((sun.id(), vec2(48.0, 48.0)));
            ui.label("The same texture as in the sky,\nshown by egui.");
        });
        ui.separator();
        ui.add(egui::Slider::new(&mut volume, 0..=100).text("Volume").trailing_fill(true));
        ui.checkbox(&mut true, "Dim the screen at dusk");
        ui.horizontal(|ui| ["Quiet", "Balanced", "Fast"].map(|it| ui.radio(it == "Balanced", it)));
        ui.add(egui::ProgressBar::new(0.72).text("Battery 72%"));
        ui.horizontal(|ui| [ui.button("Apply"), ui.button("Cancel")]);
    });
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: screenshot OUT.png")?;
    let mut renderer = Renderer::new([WIDTH.into(), HEIGHT.into()], Format::Rgb888)?;
    let sun = renderer.create_texture([192, 192], &sun_texels(), TextureOptions::LINEAR)?;
    let context = egui::Context::default();

    for (second, volume) in [48, 48, 48, 48, 84].into_iter().enumerate() {
        let input = egui::RawInput { time: Some(second as f64), ..Default::default() };
        let interface = renderer.build_egui(&context, input, |ui| settings(ui, sun, volume))?;
        let changed = renderer.frame(|canvas| {
            draw_landscape(canvas, sun)?;
            canvas.egui(&interface)
        })?;
        let pixels: i32 = changed.iter().map(|it| (it.x1 - it.x0) * (it.y1 - it.y0)).sum();
        println!("volume {volume}: redrew {pixels} pixels");
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH.into(), HEIGHT.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(renderer.pixels())?;
    Ok(std::fs::write(path, file)?)
}
