//! Compares with a renderer that shares no code with Weft, and pins down where the two differ.

use dream_soft_render as dream;
use weft_egui::Region;
use weft_egui::egui::{Color32, Rect, TextureOptions, pos2};

use crate::{rect, screen};

struct Random(u64);

impl Random {
    fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as u32 % limit
    }

    /// Halves hit the ties. Odd numbers of parts fall between the points of Weft's grid.
    fn position(&mut self, parts: u32) -> f32 {
        self.below(80 * parts) as f32 / parts as f32 - 8.0
    }

    fn rect(&mut self) -> Rect {
        let parts = [1, 2, 256, 1001][self.below(4) as usize];
        let [x0, y0, x1, y1] = [(); 4].map(|()| self.position(parts));
        Rect::from_two_pos(pos2(x0, y0), pos2(x1, y1))
    }

    /// One in eight has channels above its alpha, which add light.
    fn color(&mut self) -> Color32 {
        let alpha = 1 + self.below(255);
        let limit = if self.below(8) == 0 { 256 } else { alpha + 1 };
        let [r, g, b] = [(); 3].map(|()| self.below(limit) as u8);
        Color32::from_rgba_premultiplied(r, g, b, alpha as u8)
    }
}

fn their_color(color: Color32) -> dream::Color {
    dream::Color::from_packed(u32::from_le_bytes(color.to_array()))
}

fn their_rect(rect: Rect) -> dream::Rect {
    dream::Rect::from_min_max(rect.min.into(), rect.max.into())
}

type Fill = (Rect, Color32, [u32; 4]);

/// Weft's bytes, then the other's.
fn both(size: [usize; 2], under: Color32, fills: &[Fill]) -> [Vec<u8>; 2] {
    let mut ours = screen(size[0], size[1]);
    let drawn = ours.frame(|canvas| {
        canvas.clear(under)?;
        fills.iter().try_for_each(|&(rect, color, clip)| {
            let [x0, y0, x1, y1] = clip.map(|edge| edge as i32);
            canvas.clipped(Region { x0, y0, x1, y1 }, |canvas| canvas.fill(rect, color))
        })
    });
    drawn.unwrap();
    let mut theirs = dream::SoftwareRenderer::default();
    let mut frame = theirs.begin_frame(size[0], size[1]).unwrap();
    frame.clear(their_color(under));
    for &(rect, color, [x0, y0, x1, y1]) in fills {
        let clip = dream::ClipRect::new(x0, y0, x1, y1);
        frame.fill_rect(their_rect(rect), their_color(color), clip).unwrap();
    }
    [ours.pixels().to_vec(), frame.surface().pixels.clone()]
}

fn one_pixel(under: Color32, left: f32, color: Color32) -> [Vec<u8>; 2] {
    both([1, 1], under, &[(rect(left, 0.0, 2.0, 1.0), color, [0, 0, 1, 1])])
}

#[test]
fn rectangles_over_an_opaque_screen_match_byte_for_byte() {
    for seed in 0..500 {
        let mut random = Random(seed);
        let [r, g, b] = [(); 3].map(|()| random.below(256) as u8);
        let fills = [(); 12].map(|()| {
            let clip = [0, 0, 40, 40].map(|least| least + random.below(32));
            (random.rect(), random.color(), clip)
        });
        let [ours, theirs] = both([67, 61], Color32::from_rgb(r, g, b), &fills);
        assert!(ours == theirs, "seed {seed}");
    }
}

#[test]
fn every_alpha_over_every_value_matches() {
    let all = [0, 0, 256, 255];
    let columns = (0..=255).map(|x| (rect(x.into(), 0.0, 1.0, 255.0), Color32::from_gray(x), all));
    let rows = (1..=255).map(|alpha| {
        let color = Color32::from_rgba_premultiplied(0, alpha / 2, alpha, alpha);
        (rect(0.0, f32::from(alpha - 1), 256.0, 1.0), color, all)
    });
    let [ours, theirs] = both([256, 255], Color32::BLACK, &columns.chain(rows).collect::<Vec<_>>());
    assert!(ours == theirs);
}

#[test]
fn only_weft_keeps_the_targets_alpha() {
    let half = Color32::from_rgba_premultiplied(128, 0, 0, 128);
    assert_eq!(one_pixel(Color32::TRANSPARENT, 0.0, half), [[128, 0, 0, 128], [128, 0, 0, 255]]);
}

#[test]
fn only_weft_adds_a_colour_with_no_alpha() {
    let glow = Color32::from_rgb_additive(50, 0, 0);
    assert_eq!(one_pixel(Color32::BLACK, 0.0, glow), [[50, 0, 0, 255], [0, 0, 0, 255]]);
}

#[test]
fn edges_next_to_a_centre_match() {
    let pixels = one_pixel(Color32::BLACK, -1.5 - 0.001, Color32::RED);
    assert_eq!(pixels, [[0, 0, 0, 255]; 2], "just short of the centre");
    for left in [0.5, 0.5 + 0.001, 0.5 - 0.001] {
        let [ours, theirs] = one_pixel(Color32::BLACK, left, Color32::RED);
        assert_eq!(ours, theirs, "{left}");
    }
}

#[test]
fn only_weft_gives_each_texel_an_equal_share() {
    let texels = [0, 1, 2].map(Color32::from_gray);
    let (to, uv) = (rect(0.0, 0.0, 12.0, 1.0), rect(0.0, 0.0, 1.0, 1.0));
    let reds = |pixels: &[u8]| pixels.iter().step_by(4).copied().collect::<Vec<_>>();

    let mut ours = screen(12, 1);
    let texture = ours.create_texture([3, 1], &texels, TextureOptions::NEAREST).unwrap();
    ours.draw(|canvas| canvas.image(texture, to, uv, Color32::WHITE)).unwrap();
    assert_eq!(reds(ours.pixels()), [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2]);

    let mut theirs = dream::SoftwareRenderer::default();
    let bytes: Vec<_> = texels.iter().flat_map(Color32::to_array).collect();
    let texture = theirs.create_texture(3, 1, &bytes).unwrap();
    let mut frame = theirs.begin_frame(12, 1).unwrap();
    let (white, all) = (dream::Color::WHITE, dream::ClipRect::ALL);
    frame.textured_rect(their_rect(to), their_rect(uv), texture, white, all).unwrap();
    assert_eq!(reds(&frame.surface().pixels), [0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2]);
}
