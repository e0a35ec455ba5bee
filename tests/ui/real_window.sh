#!/usr/bin/env bash
# Drives the real window under Xvfb: steps, drags a vertex, saves, idles, is asked before work is lost,
# follows a change on disk, and recovers from a kill.
set -euo pipefail
program=$1
folder=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$folder"' EXIT

# within SECONDS COMMAND...: waits until the command succeeds.
within() {
  local deadline=$((SECONDS + $1))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { echo "timed out: ${*:2}" >&2 && cat "$folder/lab.json" >&2 && exit 1; }
    sleep 0.1
  done
}

cat >"$folder/lab.json" <<'JSON'
{"canvas": {"origin": [-2, -2], "size": [5, 5]}, "scene": [{"algorithm": "bresenham", "points": [[-2, -2], [0, 0]]}]}
JSON
# Without -noreset, the server refuses connections for a moment each time that its last client goes.
Xvfb -noreset -displayfd 3 -screen 0 1280x720x24 -nolisten tcp 3>"$folder/display" 2>/dev/null &
within 20 test -s "$folder/display"
DISPLAY=:$(cat "$folder/display")
export DISPLAY XDG_CONFIG_HOME=$folder
unset WAYLAND_DISPLAY
titled() { xdotool search --name "^$1 - Pixelstep\$"; }
start() {
  "$program" "$folder/lab.json" --size 1280x720 &
  window=$!
  within 30 titled "$1"
  xdotool windowmove "$(titled "$1")" 0 0 windowfocus "$(titled "$1")"
}
start lab

# The end (0, 0) is in the middle of the grid. It goes one cell to the right.
xdotool mousemove 571 292 sleep 0.5 key --delay 100 Right Right Right Right sleep 0.3
xdotool mousedown 1 sleep 0.2 mousemove 600 292 sleep 0.2 mousemove 655 292 sleep 0.2 mouseup 1
within 10 titled '\*lab'
xdotool sleep 0.3 key ctrl+s
within 10 grep -qF '"points": [[-2, -2], [1, 0]]' "$folder/lab.json"
grep -qF '"view": {"item": 0, "row": 1}' "$folder/lab.json"

ticks() { awk '{print $14 + $15}' "/proc/$window/stat"; }
goes_idle() {
  local before
  before=$(ticks)
  sleep 1
  [[ $(ticks) == "$before" ]]
}
within 15 goes_idle

xdotool key ctrl+z
within 10 titled '\*lab'
xdotool key ctrl+q sleep 1
kill -0 "$window"
xdotool key Escape sleep 0.5 key ctrl+y
within 10 titled lab

# The idle window wakes for a change on disk.
sed -i 's/"scene"/"title": "changed", "scene"/' "$folder/lab.json"
within 10 titled changed

xdotool key ctrl+d
within 10 sh -c "[ \$(cat '$folder'/pixelstep/recovery/*.json | grep -c bresenham) = 2 ]"
kill -KILL "$window"
wait "$window" 2>/dev/null || true
start changed
recovers() { xdotool mousemove 850 406 sleep 0.2 click 1 sleep 0.3 && titled '\*changed'; }
within 15 recovers
xdotool key ctrl+s
within 10 titled changed
[[ $(grep -c bresenham "$folder/lab.json") == 2 ]]
xdotool key ctrl+q
wait "$window"
grep -qF lab.json "$folder/pixelstep/settings.json"
[[ -z $(ls "$folder/pixelstep/recovery") ]]
echo "real window: 1 passed, 0 failed"
