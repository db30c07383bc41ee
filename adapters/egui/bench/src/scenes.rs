//! The interfaces. Each covers the screen, and has one slider that the benchmark can move.

use egui::{CentralPanel, Grid, ScrollArea, Slider, Ui};

pub type Scene = Box<dyn FnMut(&mut Ui, u8)>;
pub type MakeScene = fn() -> Scene;

pub const SCENES: [(&str, MakeScene); 3] =
    [("demo", demo), ("settings", || Box::new(settings)), ("text", || Box::new(text))];

fn slider(ui: &mut Ui, mut level: u8) {
    ui.add(Slider::new(&mut level, 0..=100));
}

fn demo() -> Scene {
    let mut windows = egui_demo_lib::DemoWindows::default();
    Box::new(move |ui, level| {
        egui::Panel::bottom("level").show_inside(ui, |ui| slider(ui, level));
        windows.ui(ui);
        CentralPanel::default().show_inside(ui, |_| {});
    })
}

fn settings_row(ui: &mut Ui, row: usize, level: u8) {
    let names = ["Brightness", "Wireless", "Device name", "Power", "Language", "Storage"];
    ui.label(names[row % 6]);
    match row % 6 {
        0 => slider(ui, level),
        1 => _ = ui.checkbox(&mut true, "Connect at start-up"),
        2 => _ = ui.text_edit_singleline(&mut "Handheld in the hall".to_owned()),
        3 => _ = ui.horizontal(|ui| ["Quiet", "Fast"].map(|it| ui.radio(it == "Fast", it))),
        4 => _ = egui::ComboBox::from_id_salt(row).selected_text("English").show_ui(ui, |_| {}),
        _ => _ = ui.add(egui::ProgressBar::new(0.4).desired_width(200.0).show_percentage()),
    }
    _ = ui.button("Reset");
    ui.end_row();
}

fn settings(ui: &mut Ui, level: u8) {
    CentralPanel::default().show_inside(ui, |ui| {
        ui.heading("Settings");
        ui.separator();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Grid::new("form").striped(true).show(ui, |ui| {
                (0..36).for_each(|row| settings_row(ui, row, if row == 0 { level } else { 35 }));
            });
        });
    });
}

fn text(ui: &mut Ui, level: u8) {
    let sentences = "A loom holds the warp under tension while the shuttle carries the weft across \
        it, over one thread and under the next. Row by row the cloth grows, and 1,200 picks later \
        nobody can tell where the weaver stopped for lunch. ";
    CentralPanel::default().show_inside(ui, |ui| {
        slider(ui, level);
        ScrollArea::vertical()
            .show(ui, |ui| (0..16).for_each(|_| _ = ui.label(sentences.repeat(4))));
    });
}
