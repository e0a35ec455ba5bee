#!/usr/bin/env bash
# Builds examples/own-algorithm outside the tree: against an installed Pixelstep, and fetching the source with git.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
env=${PIXELSTEP_DEPS:-$root/.deps}/env
export PATH=$env/bin:$PATH
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp -r "$root/examples/own-algorithm" "$folder/source"

# works NAME OPTIONS...
works() {
  cmake -S "$folder/source" -B "$folder/$1" -G Ninja --log-level=WARNING "-DCMAKE_IGNORE_PREFIX_PATH=/usr;/usr/local;/" \
    "-DCMAKE_CXX_COMPILER=$env/bin/c++" "${@:2}" >/dev/null
  cmake --build "$folder/$1" -- --quiet
  "$folder/$1/own-algorithm" >"$folder/said"
  grep -qF 'Climb to (2, 5).' "$folder/said"
  tail -n 6 "$folder/said" | diff - <(printf '%s\n' ..#..... .##..... '##......' ......## ..####.. '##......')
}

cmake --install "$root/build" --prefix "$folder/first place" >/dev/null
mv "$folder/first place" "$folder/prefix"
"$folder/prefix/bin/pixelstep" --version
works installed "-DCMAKE_PREFIX_PATH=$folder/prefix;$env"

# A repository of the files as they stand, committed or not.
git init --quiet --bare --initial-branch=main "$folder/pixelstep.git"
snapshot=(git -C "$root" "--git-dir=$folder/pixelstep.git" --work-tree=. -c user.name=test -c user.email=test@example.invalid)
"${snapshot[@]}" add --all
"${snapshot[@]}" commit --quiet --message=Snapshot
works fetched "-DCMAKE_PREFIX_PATH=$env" "-DPIXELSTEP_URL=file://$folder/pixelstep.git"
echo "library: 2 passed, 0 failed"
