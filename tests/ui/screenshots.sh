#!/usr/bin/env bash
# Draws the workbench with real GL and no display: with the machine's driver, and with none to be found.
set -euo pipefail
program=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
unset DISPLAY WAYLAND_DISPLAY

# expect FILE RED GREEN BLUE: the image is 640 × 400, and its top right pixel has this colour.
expect() {
  [[ $(head -n 2 "$1" | tail -n 1) == "640 400" ]]
  [[ $(od -An -tu1 -j $((15 + 639 * 3)) -N 3 "$1" | xargs) == "$2 $3 $4" ]]
}

"$program" --screenshot "$folder/light.ppm" --size 640x400 --step 6
expect "$folder/light.ppm" 255 255 255

__EGL_VENDOR_LIBRARY_DIRS=$folder "$program" --screenshot "$folder/dark.ppm" --size 640x400 --theme dark 2>"$folder/said"
grep -q "draws in software" "$folder/said"
expect "$folder/dark.ppm" 17 21 31
