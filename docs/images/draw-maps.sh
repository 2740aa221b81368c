#!/usr/bin/env bash
# Draws the README's two maps. Set HEADWATERS to use a program that is already built.
set -euo pipefail
cd "$(dirname "$0")"
read -ra headwaters <<<"${HEADWATERS:-cargo run --release --quiet --}"

"${headwaters[@]}" generate --seed 9 --size 33x11 --hex-size 36 --bare -o growing.gif
"${headwaters[@]}" generate --seed 9 --scenario continent --hex-size 42 -o continent.png
