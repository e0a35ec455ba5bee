#!/usr/bin/env bash
# Unpacks the archive somewhere else, and runs it with the checkout and the environment out of reach.
set -euo pipefail
archive=$(realpath "$1")
root=$(cd "$(dirname "$0")/../.." && pwd -P)
deps=$(realpath "${PIXELSTEP_DEPS:-$root/.deps}")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
fail() { echo "package: $*" >&2 && exit 1; }

(($(stat -c %s "$archive") <= 25000000)) || fail "it is larger than 25 MB"
home="$folder/für die Klasse"
mkdir "$home" "$folder/work" "$folder/empty"
tar -xf "$archive" -C "$home" --strip-components=1
cd "$folder/work"

for file in applications/pixelstep.desktop icons/hicolor/64x64/apps/pixelstep.png doc/pixelstep/{LICENSE,CHANGELOG.md} \
  doc/pixelstep/licences/{cairo,imgui,sdl3,libstdcxx,font-ttf-ubuntu} pixelstep/preset.schema.json; do
  [[ -s $home/share/$file ]] || fail "share/$file is missing"
done
[[ -z $(find "$home" -type l) ]] || fail "it holds links"
if readelf -d "$home"/bin/* "$home"/lib/pixelstep/* | grep 'PATH)' | grep -E '(\[|:)/'; then fail "a search path is absolute"; fi

# Every file that the programs touch is noted. Where the system allows, the two folders are also hidden from them.
hide=()
# shellcheck disable=SC2016 # the inner shell expands these
if unshare --map-root-user --mount true 2>/dev/null; then
  hide=(unshare --map-root-user --mount sh -ec 'mount --bind "$1" "$2"; mount --bind "$1" "$3"; shift 3; exec "$@"' sh
    "$folder/empty" "$deps" "$root")
fi
alone() {
  "${hide[@]}" env -i PATH=/usr/bin:/bin "HOME=$folder/work" \
    strace --follow-forks --quiet=all --trace=%file --output-append-mode -o "$folder/touched" "$home/bin/$1" "${@:2}"
}

example=$home/share/pixelstep/presets/01-lines/01-gentle-slope.json
alone pixelstep --version | grep -q '^pixelstep [0-9]'
[[ $(alone pixelstep trace bresenham --points "20,10 30,18") == *"(21, 11)"* ]] || fail "the table is wrong"
alone pixelstep render "$home/share/pixelstep/presets/08-viewing/02-whole-drawing.json" -o drawing.png >/dev/null
alone pixelstep schema | cmp - "$home/share/pixelstep/preset.schema.json"
for format in pdf svg png gif; do alone pixelstep export "$example" -o "figure.$format" >/dev/null; done
if grep -E 'lib(E?GL|OpenGL|X11|xcb|glfw|SDL|vulkan)' "$folder/touched"; then fail "pixelstep looks for GL or a display"; fi
if grep '\.so[.0-9]*"' "$folder/touched" | grep '"/\(usr/\)\?lib' | grep -vE '/lib(c|m|dl|rt|pthread)\.so'; then
  fail "pixelstep needs more of the machine than its C library"
fi

alone pixelstep-gui --version | grep -q '^pixelstep-gui [0-9]'
alone pixelstep-gui --screenshot first.ppm --size 640x400
alone pixelstep-gui "$home/share/pixelstep/presets/10-pipeline/03-colour-cube.json" --pane opengl --screenshot cube.png
[[ $(od -An -tu1 -j $((15 + 639 * 3)) -N 3 first.ppm | xargs) == "255 255 255" ]] || fail "the workbench was not drawn"
grep -q '01-gentle-slope.json' "$folder/touched"
if grep -F -e "\"$root/" -e "\"$deps/" "$folder/touched"; then fail "it reaches for the checkout or the environment"; fi

"$root/tests/ui/real_window.sh" "$home/bin/pixelstep-gui"
echo "package: 1 passed, 0 failed"
