#!/usr/bin/env bash
# Draws the pictures of the README and the docs again. Needs ImageMagick, Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")"
target=${CARGO_TARGET_DIR:-../../target}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

CAPTURES=atlas,field cargo test --release --test suite -- --ignored long_captures_at_1280
convert "$target/tmp/captures/1280x720/field.png" -quality 90 game.jpg
convert "$target/tmp/captures/1280x720/atlas-step.png" -quality 90 atlas.jpg

draw() {
    local name=$1
    shift
    "$target/release/headwaters" generate "$@" -o "$scratch/$name.png"
    convert "$scratch/$name.png" -resize '1400x1400>' -quality 85 "$name.jpg"
}
draw continent --seed 9 --scenario continent --hex-size 42
draw polar --mod polar --seed 3 --size 20x14 --hex-size 56
draw hexcrawl --mod hexcrawl --seed 3 --size 20x14 --hex-size 56
"$target/release/headwaters" generate --seed 9 --size 33x11 --hex-size 36 --bare -o growing.gif
