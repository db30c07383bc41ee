//! Frames of egui. Every renderer runs its own copy of the scene on the same input, and only the
//! way from triangles to pixels is timed.

use std::time::Duration;

use dream_soft_render::SoftwareRenderer;
use dream_soft_render::egui_adapter::RenderFrame;
use egui::{Color32, Context, Pos2, RawInput, Rect, TexturesDelta, Ui, vec2};
use egui_software_backend::{BufferMutRef, ColorFieldOrder, EguiSoftwareRender};
use weft_egui::{Format, Renderer};

use crate::scenes::{SCENES, Scene};
use crate::timing::{Entrant, Options, race, time};

struct App {
    context: Context,
    scene: Scene,
    size: [usize; 2],
    /// Otherwise the slider moves in every frame, and a renderer may keep the rest.
    full_frames: bool,
    frames: usize,
}

impl App {
    /// What dream-soft-render makes up for itself.
    fn input(&self) -> RawInput {
        let size = vec2(self.size[0] as f32, self.size[1] as f32);
        RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(1024),
            ..Default::default()
        }
    }

    fn next_frame(&mut self) -> (&Context, impl FnMut(&mut Ui)) {
        self.frames += 1;
        let level = if self.full_frames { 50 } else { 40 + (self.frames % 20) as u8 };
        let scene = &mut self.scene;
        (&self.context, move |ui| scene(ui, level))
    }
}

struct Weft(App, Renderer);

impl Entrant for Weft {
    fn name(&self) -> &'static str {
        "weft"
    }

    fn frame(&mut self) -> Duration {
        let Self(app, renderer) = self;
        if app.full_frames {
            renderer.mark_all_dirty();
        }
        let input = app.input();
        let (context, ui) = app.next_frame();
        let interface = renderer.build_egui(context, input, ui).unwrap();
        time(|| {
            let drawn = renderer.frame(|it| it.clear(Color32::BLACK).and(it.egui(&interface)));
            drawn.unwrap();
        })
    }

    fn picture(&self) -> &[u8] {
        self.1.pixels()
    }
}

struct Dream(App, SoftwareRenderer);

impl Entrant for Dream {
    fn name(&self) -> &'static str {
        "dream-soft-render"
    }

    /// It takes no triangles from outside, but has a clock around this stage.
    fn frame(&mut self) -> Duration {
        let Self(app, renderer) = self;
        renderer.set_skip_unchanged_frames(!app.full_frames);
        let [width, height] = app.size;
        let (context, ui) = app.next_frame();
        let frame =
            RenderFrame { hitch_log_threshold: Some(Duration::MAX), ..RenderFrame::new(context) };
        let outcome = renderer.render_egui(width, height, &frame, ui).unwrap();
        Duration::from_micros(outcome.timings.unwrap().rasterize as u64)
    }

    fn picture(&self) -> &[u8] {
        &self.1.surface().pixels
    }
}

struct Backend {
    app: App,
    renderer: EguiSoftwareRender,
    pixels: Vec<[u8; 4]>,
    caches: bool,
}

impl Backend {
    fn new(app: App, caches: bool) -> Self {
        let renderer = EguiSoftwareRender::new(ColorFieldOrder::Rgba).with_caching(caches);
        Self { pixels: vec![[0; 4]; app.size[0] * app.size[1]], app, renderer, caches }
    }
}

impl Entrant for Backend {
    fn name(&self) -> &'static str {
        if self.caches { "egui_software_backend, cached" } else { "egui_software_backend, direct" }
    }

    fn frame(&mut self) -> Duration {
        let mut buffer = BufferMutRef::new(&mut self.pixels, self.app.size[0], self.app.size[1]);
        let none = TexturesDelta::default();
        if self.app.full_frames && self.caches {
            self.renderer.render(&mut buffer, &[], &none, 1.0); // empties its cache
        }
        let input = self.app.input();
        let (context, ui) = self.app.next_frame();
        let output = context.run_ui(input, ui);
        let primitives = context.tessellate(output.shapes, 1.0);
        time(|| self.renderer.render(&mut buffer, &primitives, &output.textures_delta, 1.0))
    }

    fn picture(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}

pub fn run(options: &Options) {
    for (kind, full_frames) in [("full", true), ("widget", false)] {
        for (name, scene) in SCENES {
            for size in [[640, 480], [1280, 720]] {
                let app = || App {
                    context: Context::default(),
                    scene: scene(),
                    size,
                    full_frames,
                    frames: 0,
                };
                let entrants: &mut [Box<dyn Entrant>] = &mut [
                    Box::new(Weft(app(), Renderer::new(size, Format::Rgba8888).unwrap())),
                    Box::new(Dream(app(), SoftwareRenderer::default())),
                    Box::new(Backend::new(app(), false)),
                    Box::new(Backend::new(app(), true)),
                ];
                race(options, &format!("{kind}-{name}"), size, entrants);
            }
        }
    }
}
