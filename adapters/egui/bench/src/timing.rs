use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Renderers take turns, so that a slow moment of the machine hits them all.
const TURNS: usize = 8;
const TIMED_A_TURN: usize = 10;
/// The first frames of a turn fill the caches, and the first turn lets egui settle.
const UNTIMED_A_TURN: usize = 2;
const SETTLING_FRAMES: usize = 30;
/// Mean difference of a channel. Sampling rules differ, but a missing window is far above this.
const MOST_DIFFERENCE: f64 = 3.0;

pub struct Options {
    pub filter: String,
    pub pictures: Option<PathBuf>,
}

pub trait Entrant {
    fn name(&self) -> &'static str;
    /// Draws the next frame, and returns the time of the part that counts.
    fn frame(&mut self) -> Duration;
    /// RGBA.
    fn picture(&self) -> &[u8];
}

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median_micros(entrants: &mut [Box<dyn Entrant>]) -> Vec<f64> {
    let mut times = vec![Vec::new(); entrants.len()];
    for turn in 0..TURNS {
        for (entrant, times) in entrants.iter_mut().zip(&mut times) {
            for _ in 0..if turn == 0 { SETTLING_FRAMES } else { UNTIMED_A_TURN } {
                entrant.frame();
            }
            times.extend((0..TIMED_A_TURN).map(|_| entrant.frame()));
        }
    }
    let median = |mut times: Vec<Duration>| *times.select_nth_unstable(TURNS * TIMED_A_TURN / 2).1;
    times.into_iter().map(|times| median(times).as_secs_f64() * 1e6).collect()
}

fn difference(a: &[u8], b: &[u8]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

fn as_ppm(rgba: &[u8], [width, height]: [usize; 2]) -> Vec<u8> {
    let mut file = format!("P6 {width} {height} 255\n").into_bytes();
    file.extend(rgba.chunks(4).flat_map(|pixel| &pixel[..3]));
    file
}

/// Prints one row. Weft is the first entrant.
pub fn race(options: &Options, row: &str, size: [usize; 2], entrants: &mut [Box<dyn Entrant>]) {
    let row = format!("{row}-{}x{}", size[0], size[1]);
    if !row.contains(&options.filter) {
        return;
    }
    let micros = median_micros(entrants);
    println!("{row}");
    for (entrant, own) in entrants.iter().zip(&micros) {
        let (name, ratio) = (entrant.name(), own / micros[0]);
        let difference = difference(entrant.picture(), entrants[0].picture());
        println!("  {name:<34}{own:>9.0} us {ratio:>6.1}x   picture differs by {difference:.2}");
        if let Some(folder) = &options.pictures {
            let path = folder.join(format!("{row} {name}.ppm"));
            std::fs::write(path, as_ppm(entrant.picture(), size)).expect("writing a picture");
        }
        assert!(difference < MOST_DIFFERENCE, "{name} did not draw the same picture");
    }
}
