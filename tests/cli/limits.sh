#!/usr/bin/env bash
# Input past each limit is refused, by name, within 1 GB of address space.
set -eu
program=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# refused MESSAGE WORDS...
refused() {
  local status=0
  (ulimit -v 1000000 && exec "$program" "${@:2}") >/dev/null 2>said || status=$?
  if [[ $status != 2 ]] || ! grep -qF -- "$1" said; then
    echo "${*:2}: status $status, and no \"$1\" in: $(head -c 300 said)" >&2
    exit 1
  fi
}
tooMany() { yes "$1" | head -n 5000001; }
line='{"scene": [{"algorithm": "dda", "points":'

refused 8192 render dda --points "0,0 1,1" --canvas 8193x8193
refused 8192 render dda --points "0,0 1,1" --canvas 4097x4097 --supersample 2
refused 8192 render dda --points "0,0 900000,900000"
refused 1,000,000,000 trace dda --points "0,0 1000000001,1"
refused 100,000 trace midpoint-circle --radius 100001
refused 100,000 trace midpoint-ellipse --radii 5,100001
refused 5,000,000 trace viewport --points "0,0 1,1 2,0 3,1 4,0 5,1" --window "0,0 9,9" --viewport "0,0 9,9" --tiles 1000,1000

dd if=/dev/null of=large.json bs=1 seek=$((256 * 1024 * 1024 + 1)) 2>/dev/null
refused "256 MiB" trace large.json
tooMany '[' >deep.json
refused "64 levels" trace deep.json

{ echo "$line [" && tooMany '[0,0],' && echo '[0,0]]}]}'; } >many.json
refused 5,000,000 trace many.json
{ printf '%s "' "$line" && tooMany '0,0' | tr '\n' ' ' && echo '"}]}'; } >many.json
refused 5,000,000 trace many.json
{ tooMany '0 0' && echo '-1 -1'; } >many.dat
refused 5,000,000 trace many.dat
{ echo l && tooMany 'v 0 0'; } >many.scene
refused 5,000,000 trace many.scene
tooMany 'v 0 0 0' >many.obj
refused 5,000,000 trace many.obj

square='{"algorithm": "scanline-fill", "points": "0,0 8192,0 8192,8192 0,8192"}'
{ echo '{"canvas": {"size": [8192, 8192]}, "scene": [' && yes "$square," | head -n 30 && echo "$square]}"; } >long.json
refused 2,000,000,000 render long.json

# A disk that fills up leaves the old file whole.
echo old >kept.ppm
(ulimit -f 1 && refused "cannot be written" render midpoint-circle --radius 50 -o kept.ppm)
[[ $(cat kept.ppm) == old ]]
