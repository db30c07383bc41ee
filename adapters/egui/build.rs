//! Compiles the C library into the crate.

use std::path::{Path, PathBuf};
use std::{fs, io};

fn sources_in(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            sources_in(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "c") {
            found.push(path);
        }
    }
    Ok(())
}

fn main() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (src, include) = (root.join("src"), root.join("include"));
    let mut sources = vec![PathBuf::from("src/glue.c")];
    sources_in(&src, &mut sources).expect("this crate is built inside Weft's tree, from its src/");
    sources.sort();

    let mut build = cc::Build::new();
    build.files(sources).includes([&src, &include]).std("c11");
    build.opt_level(2); // unoptimised kernels would make a debug build unusable
    build.flag("-ffp-contract=off");
    build.define("WEFT_BUILT_WITHOUT_CONTRACTION", None);
    build.compile("weft");

    println!("cargo::rerun-if-changed=src/glue.c");
    println!("cargo::rerun-if-changed=src/glue.h");
    println!("cargo::rerun-if-changed={}", src.display());
    println!("cargo::rerun-if-changed={}", include.display());
    // For the test that compiles the bindings against the headers.
    let compiler = build.get_compiler();
    println!("cargo::rustc-env=WEFT_CC={}", compiler.path().display());
}
