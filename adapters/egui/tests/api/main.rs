//! The crate as its users see it. One program, because linking each of several takes seconds.

mod drawing;
mod interface;
mod outside_check;

use weft_egui::egui::{Rect, pos2, vec2};
use weft_egui::{Error, Format, Renderer, Result};

const FORMATS: [Format; 5] =
    [Format::Rgba8888, Format::Bgra8888, Format::Rgb888, Format::Rgb565, Format::Rgb565Be];

fn screen(width: usize, height: usize) -> Renderer {
    Renderer::new([width, height], Format::Rgba8888).unwrap()
}

fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_min_size(pos2(x, y), vec2(width, height))
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, name: &str) {
    match result.err() {
        Some(Error::Refused(status)) => assert_eq!(status.name(), format!("WEFT_ERROR_{name}")),
        other => panic!("expected {name}, got {other:?}"),
    }
}
