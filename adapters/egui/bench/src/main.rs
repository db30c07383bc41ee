//! Times Weft against two other software renderers. docs/egui.md has the method.
//!
//! Usage: `weft-egui-bench [TEXT] [FOLDER]` runs the rows whose name holds TEXT, and writes each
//! renderer's last picture into FOLDER.

mod direct;
mod frames;
mod scenes;
mod timing;

fn main() {
    let mut arguments = std::env::args().skip(1);
    let options = timing::Options {
        filter: arguments.next().unwrap_or_default(),
        pictures: arguments.next().map(Into::into),
    };
    frames::run(&options);
    direct::run(&options);
}
