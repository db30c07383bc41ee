#!/bin/sh
# Writes a picture of each demo scene, then opens the window if there is a screen.
set -eu
cd "$(dirname "$0")/.."

pictures=build/pictures
mkdir -p "$pictures"
scenes=$(build/weft demo --list)
for scene in $scenes; do
    build/weft demo "$scene" --size 1280x720 --format rgba8888 --png "$pictures/$scene.png"
    build/weft demo "$scene" --png "$pictures/$scene-320x240.png"
    echo "Wrote $pictures/$scene.png and $pictures/$scene-320x240.png"
done

if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    echo "There is no screen here. Where there is one, 'build/weft demo' opens a window."
    exit 0
fi
echo "In the window: Space changes scene, O outlines what is redrawn, + and - zoom, Q quits."
build/weft demo --size 960x540 --format bgra8888
