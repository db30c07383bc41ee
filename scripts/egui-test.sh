#!/bin/sh
# Formats, lints and tests the egui crate. With --all, also lints its benchmark and with that its
# support for the older egui, whose dependencies take as long again to build.
set -eu
cd "$(dirname "$0")/../adapters/egui"

../../scripts/setup.sh build
command -v cargo >/dev/null || ../../scripts/setup.sh rust

cargo fmt --check
cargo fmt --check --manifest-path bench/Cargo.toml
cargo clippy --locked --all-targets -- --deny warnings
cargo test --locked
if [ "${1:-}" = --all ]; then
    cd bench
    cargo clippy --locked --package weft-egui-bench --package weft-egui -- --deny warnings
fi
