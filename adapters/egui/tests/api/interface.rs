use std::sync::Arc;
use std::time::Duration;

use weft_egui::egui::{
    self, Color32, ColorImage, Context, Event, RawInput, Rect, Shape, TextureId, TextureOptions,
    Ui, ViewportId, pos2,
};
use weft_egui::{Error, Output, Region, Renderer, Result};

use crate::{FORMATS, rect, screen};

fn run(renderer: &mut Renderer, context: &Context, ui: impl FnMut(&mut Ui)) -> Result<Output> {
    renderer.run_egui(context, RawInput::default(), ui)
}

fn show(id: TextureId) -> impl FnMut(&mut Ui) {
    let uv = rect(0.0, 0.0, 1.0, 1.0);
    move |ui| _ = ui.painter().image(id, rect(0.0, 0.0, 2.0, 1.0), uv, Color32::WHITE)
}

fn extent_of(renderer: &Renderer, color: Color32) -> Rect {
    let [width, height] = renderer.size().map(|side| side as i32);
    let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    all.filter(|&(x, y)| renderer.pixel(x, y) == color)
        .fold(Rect::NOTHING, |extent, (x, y)| extent.union(rect(x as f32, y as f32, 1.0, 1.0)))
}

fn area(regions: &[Region]) -> usize {
    regions.iter().map(|it| ((it.x1 - it.x0) * (it.y1 - it.y0)) as usize).sum()
}

/// Text that needs new glyphs, a window that comes and goes, and a pointer that hovers.
fn eventful_frame(renderer: &mut Renderer, context: &Context, step: u8) -> Output {
    let pointer = Event::PointerMoved(pos2(f32::from(step) * 5.0, f32::from(step % 8) * 9.0));
    let input = RawInput { events: vec![pointer], ..Default::default() };
    let ui = |ui: &mut Ui| {
        ui.label(format!("Letter {}", char::from(b'A' + step / 6)));
        ui.checkbox(&mut step.is_multiple_of(3), "Often");
        ui.add(egui::Slider::new(&mut (step / 2), 0..=20));
        egui::Window::new("Note").open(&mut (10..18).contains(&step)).show(ui, |ui| ui.label("Hi"));
    };
    renderer.run_egui(context, input, ui).unwrap()
}

#[test]
fn copying_the_changed_regions_gives_the_fully_drawn_picture() {
    for (format, scale) in FORMATS.into_iter().zip([1.0, 1.5, 0.8, 1.25, 2.0]) {
        let [(mut partial, context), (mut full, twin)] = [(); 2].map(|()| {
            let context = Context::default();
            context.set_pixels_per_point(scale);
            (Renderer::new([301, 203], format).unwrap(), context)
        });
        let (stride, mut display) = (partial.stride(), partial.pixels().to_vec());
        let mut partial_frames = 0;
        for step in 0..32 {
            let changed = eventful_frame(&mut partial, &context, step).changed;
            for region in &changed {
                let [left, right] = [region.x0, region.x1].map(|x| x as usize * (stride / 301));
                for row in (region.y0..region.y1).map(|y| y as usize * stride) {
                    let span = row + left..row + right;
                    display[span.clone()].copy_from_slice(&partial.pixels()[span]);
                }
            }
            partial_frames += usize::from((1..301 * 203 / 4).contains(&area(&changed)));
            full.mark_all_dirty();
            assert_eq!(area(&eventful_frame(&mut full, &twin, step).changed), 301 * 203);
            assert!(display == full.pixels(), "{format:?}, step {step}");
        }
        assert!(partial_frames >= 8, "{format:?}: {partial_frames}");
    }
}

#[test]
fn one_widget_changes_only_its_own_place() {
    let (mut renderer, context) = (screen(320, 240), Context::default());
    let mut place = Rect::NOTHING;
    let mut frame = |text: &str| {
        let output = run(&mut renderer, &context, |ui| {
            ui.heading("0123456789");
            place = ui.monospace(text).rect;
            ui.monospace("0123456789");
        });
        output.unwrap().changed
    };
    assert_eq!(area(&frame("17")), 320 * 240);
    assert_eq!(frame("17"), []);
    let changed = frame("Q?"); // two glyphs that the atlas lacks
    assert!(!changed.is_empty());
    for it in changed {
        let region =
            Rect::from_x_y_ranges(it.x0 as f32..=it.x1 as f32, it.y0 as f32..=it.y1 as f32);
        assert!(place.expand(8.0).contains_rect(region), "{it:?}");
    }
}

#[test]
fn it_says_when_to_repaint() {
    let (mut renderer, context) = (screen(8, 8), Context::default());
    let mut after = |ui: fn(&mut Ui)| run(&mut renderer, &context, ui).unwrap().repaint_after;
    let settled = (0..5).map(|_| after(|_| {})).last();
    assert_eq!(settled, Some(None));
    let later = after(|ui| ui.request_repaint_after(Duration::from_secs(2))).unwrap();
    assert!((1900..=2000).contains(&later.as_millis()), "{later:?}");
    assert_eq!(after(|ui| ui.request_repaint()), Some(Duration::ZERO));
}

#[test]
fn shapes_clips_and_the_screen_follow_the_scale() {
    for (native, zoom) in [(1.0, 1.0), (2.0, 1.0), (1.0, 1.5), (1.25, 2.0), (0.5, 1.0)] {
        let (mut renderer, context, scale) = (screen(120, 60), Context::default(), native * zoom);
        context.set_zoom_factor(zoom);
        let mut input = RawInput::default();
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(native);
        let clip = rect(4.0, 2.0, 10.0, 6.0);
        for _ in 0..2 {
            let ui = |ui: &mut Ui| {
                assert_eq!(ui.content_rect() * scale, rect(0.0, 0.0, 120.0, 60.0));
                let painter = ui.painter().with_clip_rect(clip);
                painter.rect_filled(rect(0.0, 4.0, 40.0, 20.0), 0.0, Color32::RED);
            };
            renderer.run_egui(&context, input.clone(), ui).unwrap();
            assert_eq!(extent_of(&renderer, Color32::RED), rect(4.0, 4.0, 10.0, 4.0) * scale);
        }
    }
}

#[test]
fn eguis_textures_are_made_patched_replaced_and_freed() {
    let (mut renderer, context) = (screen(2, 1), Context::default());
    let (red, green, nearest) = (Color32::RED, Color32::GREEN, TextureOptions::NEAREST);
    let mut texels = |id| {
        run(&mut renderer, &context, show(id))?;
        Ok([renderer.pixel(0, 0), renderer.pixel(1, 0)])
    };
    let mut handle = context.load_texture("two", ColorImage::filled([2, 1], red), nearest);
    let id = handle.id();
    assert_eq!(texels(id), Ok([red, red]));
    handle.set_partial([1, 0], ColorImage::filled([1, 1], green), nearest);
    assert_eq!(texels(id), Ok([red, green]));
    handle.set(ColorImage::filled([5, 5], green), nearest);
    assert_eq!(texels(id), Ok([green, green]));
    drop(handle);
    assert_eq!(texels(id), Ok([green, green]), "egui frees a texture after the frame");
    assert_eq!(texels(id), Err(Error::UnknownTexture(id)));
}

#[test]
fn replaced_textures_are_given_back() {
    let (mut renderer, context) = (screen(2, 1), Context::default());
    let (texel, options) = (ColorImage::filled([1, 1], Color32::RED), TextureOptions::LINEAR);
    // Either half of these, leaked, is more than a renderer holds.
    for _ in 0..5 {
        let mut handles: Vec<_> =
            (0..1000).map(|_| context.load_texture("one", texel.clone(), options)).collect();
        run(&mut renderer, &context, |_| {}).unwrap();
        handles.iter_mut().for_each(|handle| handle.set(texel.clone(), options));
        run(&mut renderer, &context, |_| {}).unwrap();
    }
}

#[test]
fn egui_and_direct_drawing_share_a_frame_and_a_texture() {
    let (mut renderer, context) = (screen(5, 1), Context::default());
    let (red, green, blue) = (Color32::RED, Color32::GREEN, Color32::BLUE);
    let texture = renderer.create_texture([1, 1], &[red], TextureOptions::NEAREST).unwrap();
    let interface = renderer.build_egui(&context, RawInput::default(), show(texture.id())).unwrap();
    let drawn = renderer.frame(|canvas| {
        canvas.clear(blue)?;
        canvas.image(texture, rect(4.0, 0.0, 1.0, 1.0), Rect::ZERO, Color32::WHITE)?;
        canvas.egui(&interface)?;
        canvas.fill(rect(1.0, 0.0, 2.0, 1.0), green)
    });
    drawn.unwrap();
    assert_eq!([0, 1, 2, 3, 4].map(|x| renderer.pixel(x, 0)), [red, green, green, blue, red]);
    renderer.free_texture(texture).unwrap();
    let stale = renderer.draw(|canvas| canvas.egui(&interface));
    assert_eq!(stale, Err(Error::UnknownTexture(texture.id())));
}

#[test]
fn a_paint_callback_is_an_error_that_loses_no_texture() {
    let (mut renderer, context) = (screen(64, 32), Context::default());
    let failed = run(&mut renderer, &context, |ui| {
        ui.label("Text");
        ui.painter().add(egui::PaintCallback { rect: ui.max_rect(), callback: Arc::new(()) });
    });
    assert_eq!(failed.err(), Some(Error::PaintCallback));
    assert!(renderer.pixels().iter().all(|&byte| byte == 0));
    let mut fresh = screen(64, 32);
    run(&mut fresh, &Context::default(), |ui| _ = ui.label("Text")).unwrap();
    run(&mut renderer, &context, |ui| _ = ui.label("Text")).unwrap();
    assert!(renderer.pixels() == fresh.pixels());
    assert!(fresh.pixels().chunks(4).any(|pixel| pixel[0] > 100), "the text is there");
}

#[test]
fn a_clear_shape_makes_a_hole() {
    let (mut renderer, hole) = (screen(16, 16), rect(2.0, 3.0, 4.0, 5.0));
    run(&mut renderer, &Context::default(), |ui| _ = ui.painter().add(Shape::Clear(hole))).unwrap();
    assert_eq!(extent_of(&renderer, Color32::TRANSPARENT), hole);
}
