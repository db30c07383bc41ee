use std::ffi::{CStr, c_char};
use std::fmt;

use crate::egui::TextureId;
use crate::ffi::{WEFT_OK, weft_status_message, weft_status_name};

/// The result of a call that can fail.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The C library refused a call, which then changed nothing.
    Refused(Status),
    /// The screen's width or height is 0.
    EmptyScreen,
    /// The interface has an `egui::PaintCallback`, which needs a GPU.
    PaintCallback,
    /// The interface uses a texture that this renderer does not have.
    UnknownTexture(TextureId),
    /// A texture with `TextureWrapMode::MirroredRepeat` was drawn beyond its edges.
    MirroredRepeat,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(status) => write!(f, "{} ({})", status.message(), status.name()),
            Self::EmptyScreen => f.write_str("the screen's width and height must be at least 1"),
            Self::PaintCallback => f.write_str(
                "an egui paint callback needs a GPU; draw on a Surface and show that as an image",
            ),
            Self::UnknownTexture(id) => write!(
                f,
                "egui's texture {id:?} was freed or was never given to this renderer; \
                 an egui context needs one renderer for all of its frames"
            ),
            Self::MirroredRepeat => f.write_str(
                "a texture cannot repeat mirrored; use Repeat, or keep its coordinates in 0 to 1",
            ),
        }
    }
}

impl std::error::Error for Error {}

/// One of the failures listed in `weft/status.h`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Status(u32);

impl Status {
    /// The C constant, such as `WEFT_ERROR_NOT_FINITE`.
    pub fn name(self) -> &'static str {
        self.text(weft_status_name)
    }

    /// The cause, in words.
    pub fn message(self) -> &'static str {
        self.text(weft_status_message)
    }

    fn text(self, of: unsafe extern "C" fn(u32) -> *const c_char) -> &'static str {
        // SAFETY: both functions take any number, and return a string literal.
        let text = unsafe { CStr::from_ptr(of(self.0)) };
        text.to_str().unwrap_or_default()
    }
}

impl fmt::Debug for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name(), self.message())
    }
}

#[inline]
pub(crate) fn check(status: u32) -> Result {
    match status {
        WEFT_OK => Ok(()),
        _ => Err(Error::Refused(Status(status))),
    }
}
