use std::panic::{AssertUnwindSafe, catch_unwind};

use weft_egui::egui::{Color32, Mesh, TextureOptions, pos2, vec2};
use weft_egui::{Blend, Canvas, Error, Format, Region, Renderer, Result, Sprite, Texture};

use crate::{FORMATS, assert_refused, rect, screen};

const RED: Color32 = Color32::RED;
const GREEN: Color32 = Color32::GREEN;
const BLUE: Color32 = Color32::BLUE;
const WHITE: Color32 = Color32::WHITE;
const NONE: Color32 = Color32::TRANSPARENT;

fn row_texture(renderer: &mut Renderer, texels: &[Color32], options: TextureOptions) -> Texture {
    renderer.create_texture([texels.len(), 1], texels, options).unwrap()
}

fn top_row(renderer: &Renderer) -> Vec<Color32> {
    (0..renderer.size()[0]).map(|x| renderer.pixel(x as i32, 0)).collect()
}

fn stamp(texture: Texture) -> impl FnOnce(&mut Canvas<'_>) -> Result {
    move |canvas| canvas.sprite(&Sprite::new(texture, pos2(0.0, 0.0)))
}

#[test]
fn each_format_has_its_bytes() {
    let bytes: [&[u8]; 5] =
        [&[255, 0, 0, 255], &[0, 0, 255, 255], &[255, 0, 0], &[0, 0xF8], &[0xF8, 0]];
    for (format, red) in FORMATS.into_iter().zip(bytes) {
        let mut renderer = Renderer::new([3, 2], format).unwrap();
        renderer.draw(|canvas| canvas.clear(RED)).unwrap();
        assert_eq!(renderer.pixels(), red.repeat(6));
        assert_eq!(renderer.stride(), red.len() * 3);
        assert_eq!([renderer.pixel(2, 1), renderer.pixel(3, 1)], [RED, NONE]);
    }
}

#[test]
fn fills_cover_centres_blend_and_clip() {
    let half_red = Color32::from_rgba_premultiplied(128, 0, 0, 128);
    let mut renderer = screen(6, 1);
    let drawn = renderer.draw(|canvas| {
        canvas.clear(BLUE)?;
        canvas.fill(rect(0.5, 0.0, 2.0, 1.0), half_red)?;
        canvas.blend = Blend::Add;
        canvas.clipped(Region::new(3, 0, 4, 1), |it| it.fill(rect(0.0, 0.0, 6.0, 1.0), GREEN))?;
        canvas.blend = Blend::Copy;
        canvas.fill(rect(5.0, 0.0, 1.0, 1.0), half_red)
    });
    drawn.unwrap();
    let mixed = Color32::from_rgb(128, 0, 127);
    assert_eq!(top_row(&renderer), [BLUE, mixed, mixed, Color32::CYAN, BLUE, half_red]);
}

#[test]
fn images_tint_filter_and_wrap() {
    let draw = |options, uv_width, tint| {
        let mut renderer = screen(4, 1);
        let texture = row_texture(&mut renderer, &[Color32::BLACK, WHITE], options);
        let (to, uv) = (rect(0.0, 0.0, 4.0, 1.0), rect(0.0, 0.0, uv_width, 1.0));
        renderer.draw(|canvas| canvas.image(texture, to, uv, tint))?;
        Ok(top_row(&renderer).iter().map(Color32::r).collect::<Vec<_>>())
    };
    let mirrored = TextureOptions::NEAREST_MIRRORED_REPEAT;
    assert_eq!(draw(TextureOptions::NEAREST, 1.0, Color32::from_gray(9)), Ok(vec![0, 0, 9, 9]));
    assert_eq!(draw(TextureOptions::LINEAR, 1.0, WHITE), Ok(vec![0, 64, 191, 255]));
    assert_eq!(draw(TextureOptions::NEAREST, 2.0, WHITE), Ok(vec![0, 255, 255, 255]));
    assert_eq!(draw(TextureOptions::NEAREST_REPEAT, 2.0, WHITE), Ok(vec![0, 255, 0, 255]));
    assert_eq!(draw(mirrored, 1.0, WHITE), Ok(vec![0, 0, 255, 255]));
    assert_eq!(draw(mirrored, 2.0, WHITE), Err(Error::MirroredRepeat));
}

#[test]
fn sprites_scale_and_rotate_about_their_pivot() {
    let mut renderer = screen(6, 1);
    let texture = row_texture(&mut renderer, &[RED, GREEN, BLUE], TextureOptions::NEAREST);
    let sprite = Sprite {
        source: Region::new(1, 0, 3, 1),
        pivot: vec2(1.0, 0.5),
        scale: vec2(2.0, 1.0),
        angle: std::f32::consts::PI,
        ..Sprite::new(texture, pos2(3.0, 0.5))
    };
    renderer.draw(|canvas| canvas.sprite(&sprite)).unwrap();
    assert_eq!(top_row(&renderer), [NONE, BLUE, BLUE, GREEN, GREEN, NONE]);
}

#[test]
fn a_frame_keeps_a_mesh_that_dies_early() {
    let mut renderer = screen(3, 1);
    let drawn = renderer.frame(|canvas| {
        canvas.clear(BLUE)?;
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect(1.0, 0.0, 1.0, 1.0), RED);
        canvas.mesh(&mesh.vertices, &mesh.indices, None)?;
        mesh.translate(vec2(1.0, 0.0));
        Ok(())
    });
    drawn.unwrap();
    assert_eq!(top_row(&renderer), [BLUE, RED, BLUE]);
}

#[test]
fn bad_draws_are_refused_by_name() {
    let mut renderer = screen(2, 1);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect(0.0, 0.0, 2.0, 1.0), RED);
    assert_refused(renderer.draw(|it| it.mesh(&mesh.vertices, &[0, 1, 4], None)), "INDEX_RANGE");
    assert_refused(renderer.draw(|it| it.mesh(&mesh.vertices, &[0, 1], None)), "INDEX_COUNT");
    let ignored = renderer.frame(|canvas| {
        _ = canvas.fill(rect(f32::NAN, 0.0, 1.0, 1.0), RED);
        Ok(())
    });
    assert!(ignored.clone().unwrap_err().to_string().contains("NaN or infinite"));
    assert_refused(ignored, "NOT_FINITE");
    assert_eq!(top_row(&renderer), [NONE; 2]);
}

#[test]
fn textures_are_updated_and_checked() {
    let mut renderer = screen(2, 1);
    let texture = row_texture(&mut renderer, &[RED, RED], TextureOptions::NEAREST);
    renderer.update_texture(texture, [1, 0], [1, 1], &[GREEN]).unwrap();
    assert_refused(renderer.update_texture(texture, [2, 0], [1, 1], &[GREEN]), "REGION_OUTSIDE");
    assert_refused(
        renderer.update_texture(texture, [usize::MAX, 0], [1, 1], &[GREEN]),
        "REGION_OUTSIDE",
    );
    assert_refused(renderer.update_texture(texture, [0, 0], [2, 1], &[GREEN]), "DATA_LENGTH");
    assert_refused(
        renderer.create_texture([2, 1], &[GREEN], TextureOptions::LINEAR),
        "DATA_LENGTH",
    );
    renderer.draw(stamp(texture)).unwrap();
    assert_eq!(top_row(&renderer), [RED, GREEN]);
}

#[test]
fn freed_and_foreign_handles_are_refused() {
    let (mut renderer, mut other) = (screen(1, 1), screen(1, 1));
    let texture = row_texture(&mut renderer, &[RED], TextureOptions::NEAREST);
    row_texture(&mut other, &[RED], TextureOptions::NEAREST);
    assert_refused(other.draw(stamp(texture)), "UNKNOWN_TEXTURE");
    renderer.free_texture(texture).unwrap();
    row_texture(&mut renderer, &[GREEN], TextureOptions::NEAREST);
    assert_refused(renderer.draw(stamp(texture)), "UNKNOWN_TEXTURE");
    assert_refused(renderer.free_texture(texture), "UNKNOWN_TEXTURE");
}

#[test]
fn a_surface_is_a_texture_whose_changes_are_found() {
    let mut renderer = screen(64, 64);
    let surface = renderer.create_surface([8, 8], TextureOptions::NEAREST).unwrap();
    let show = |renderer: &mut Renderer| {
        renderer.frame(|canvas| canvas.clear(BLUE).and(stamp(surface.texture())(canvas)))
    };
    show(&mut renderer).unwrap();
    assert_eq!(show(&mut renderer), Ok(vec![]));
    renderer.draw_on(surface, |canvas| canvas.clear(RED)).unwrap();
    assert_eq!(show(&mut renderer), Ok(vec![Region::new(0, 0, 8, 8)]));
    assert_eq!([renderer.pixel(7, 7), renderer.pixel(8, 8)], [RED, BLUE]);
    assert_refused(renderer.draw_on(surface, stamp(surface.texture())), "TEXTURE_IS_TARGET");
    renderer.free_surface(surface).unwrap();
    assert_refused(renderer.draw_on(surface, |canvas| canvas.clear(RED)), "UNKNOWN_SURFACE");
}

#[test]
fn frames_and_direct_drawing_share_the_screen() {
    let mut renderer = screen(3, 1);
    renderer.draw(|canvas| canvas.clear(BLUE)).unwrap();
    renderer.frame(|canvas| canvas.fill(rect(0.0, 0.0, 1.0, 1.0), RED)).unwrap();
    assert_eq!(top_row(&renderer), [RED, BLUE, BLUE]);
    renderer.frame(|canvas| canvas.clear(GREEN)).unwrap();
    renderer.draw(|canvas| canvas.fill(rect(2.0, 0.0, 1.0, 1.0), RED)).unwrap();
    assert_eq!(top_row(&renderer), [GREEN, GREEN, RED]);
    assert_eq!(renderer.frame(|canvas| canvas.clear(GREEN)), Ok(vec![Region::new(0, 0, 3, 1)]));
    assert_eq!(top_row(&renderer), [GREEN; 3]);
}

#[test]
fn a_refused_size_changes_nothing() {
    assert_eq!(Renderer::new([0, 1], Format::Rgb565).err(), Some(Error::EmptyScreen));
    let mut renderer = screen(2, 1);
    let texture = row_texture(&mut renderer, &[RED], TextureOptions::NEAREST);
    renderer.draw(|canvas| canvas.clear(BLUE)).unwrap();
    assert_refused(renderer.resize([usize::MAX, 1]), "SIDE_TOO_LONG");
    assert_refused(renderer.resize([60_000, 60_000]), "TOO_MANY_PIXELS");
    renderer.resize([2, 1]).unwrap();
    assert_eq!(top_row(&renderer), [BLUE; 2]);
    renderer.resize([3, 2]).unwrap();
    assert_eq!(renderer.frame(stamp(texture)), Ok(vec![Region::new(0, 0, 3, 2)]));
    assert_eq!(top_row(&renderer), [RED, NONE, NONE]);
}

#[test]
fn after_a_failure_or_a_panic_the_whole_screen_is_reported() {
    let mut renderer = screen(4, 4);
    let whole = Ok(vec![Region::new(0, 0, 4, 4)]);
    let failed = renderer.frame(|canvas| canvas.clear(RED).and(Err(Error::PaintCallback)));
    assert_eq!(failed, Err(Error::PaintCallback));
    assert_eq!(renderer.frame(|canvas| canvas.clear(RED)), whole);
    assert!(catch_unwind(AssertUnwindSafe(|| renderer.frame(|_| panic!()))).is_err());
    assert_eq!(renderer.frame(|canvas| canvas.clear(RED)), whole);
    assert!(catch_unwind(AssertUnwindSafe(|| renderer.draw(|_| panic!()))).is_err());
    assert_eq!(renderer.frame(|canvas| canvas.clear(RED)), whole);
    renderer.mark_all_dirty();
    assert_eq!(renderer.frame(|canvas| canvas.clear(RED)), whole);
}

#[test]
fn a_renderer_moves_between_threads() {
    let mut renderer = screen(1, 1);
    let thread = std::thread::spawn(move || (renderer.frame(|it| it.clear(RED)), renderer));
    let (changed, renderer) = thread.join().unwrap();
    assert_eq!((changed, renderer.pixel(0, 0)), (Ok(vec![Region::new(0, 0, 1, 1)]), RED));
}
