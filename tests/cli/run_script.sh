#!/usr/bin/env bash
# Checks how ./run fetches micromamba on a machine that has none, against files in a local folder.
set -euo pipefail
run=$(cd "$(dirname "$0")/../.." && pwd)/run
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
[[ $(uname -s)-$(uname -m) == Linux-x86_64 ]] || exit 0

mkdir "$folder/tools" "$folder/site"
for tool in bash cat chmod curl cut dirname grep mkdir mv rm sed sha256sum uname; do
  ln -s "$(command -v "$tool")" "$folder/tools/"
done
# It notes what it was asked for, and then fails, which ends the script.
printf '#!/bin/sh\necho "$@" >"%s/asked"\nexit 1\n' "$folder" >"$folder/site/micromamba-linux-64"

attempt() {
  ! PATH=$folder/tools PIXELSTEP_DEPS=$folder/deps PIXELSTEP_MICROMAMBA_URL=file://$folder/site "$run" build 2>"$folder/said"
}

printf '%064d' 0 >"$folder/site/micromamba-linux-64.sha256"
attempt
grep -q "does not match its checksum" "$folder/said"
[[ ! -e $folder/asked && ! -e $folder/deps/bin/micromamba ]]

sha256sum "$folder/site/micromamba-linux-64" | cut -c1-64 >"$folder/site/micromamba-linux-64.sha256"
attempt
grep -q "downloading micromamba" "$folder/said"
grep -q "^create --prefix $folder/deps/env .*imgui=.* mesa-llvmpipe" "$folder/asked"
if grep -qE "gtest|clang" "$folder/asked"; then exit 1; fi
