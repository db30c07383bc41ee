//! Draws [egui], and your own 2D graphics, into pixels in memory. Only what changed is redrawn.
//!
//! ```
//! use weft_egui::{Format, Renderer, egui};
//!
//! let mut renderer = Renderer::new([320, 240], Format::Rgb565)?;
//! let context = egui::Context::default();
//! let output = renderer.run_egui(&context, egui::RawInput::default(), |ui| {
//!     ui.heading("Hello");
//! })?;
//! for region in &output.changed {
//!     // Copy this part of `renderer.pixels()` to the display.
//!     assert!(region.x1 <= 320 && region.y1 <= 240);
//! }
//! // Wait for input, but no longer than `output.repaint_after`.
//! # Ok::<(), weft_egui::Error>(())
//! ```

#[cfg(all(feature = "egui-0-34", not(feature = "egui-0-38")))]
pub extern crate egui_0_34 as egui;
#[cfg(feature = "egui-0-38")]
pub extern crate egui_0_38 as egui;
#[cfg(not(any(feature = "egui-0-34", feature = "egui-0-38")))]
compile_error!("weft-egui needs the feature for your egui: egui-0-38 or egui-0-34");

mod canvas;
mod error;
mod ffi;
mod interface;
mod renderer;
mod texture;

pub use canvas::{Blend, Canvas, Region, Sprite};
pub use error::{Error, Result, Status};
pub use interface::{Interface, Output};
pub use renderer::{Format, Renderer};
pub use texture::{Surface, Texture};
