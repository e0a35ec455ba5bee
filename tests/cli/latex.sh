#!/usr/bin/env bash
# Every algorithm's table, figure, worksheet and key compile with pdflatex, as does text that is full of markup.
set -euo pipefail

program=$1
presets=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../presets" && pwd)
if ! command -v pdflatex >/dev/null; then
  echo "Skipped: pdflatex is not installed."
  exit 77
fi
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

fail() {
  echo "$*" >&2
  exit 1
}

compile() {
  pdflatex -interaction=batchmode -halt-on-error "$1" >/dev/null || fail "$1: $(grep -A6 '^!' "$1.log")"
  ! grep -a 'Missing character' "$1.log" || fail "$1: a character is not in its font"
}

# TeX takes seconds to start, so the algorithms share two documents.
printf '%s\n' '\documentclass{article}\usepackage[T1]{fontenc}\usepackage{times,amsmath,array,booktabs,longtable,tikz}\begin{document}' >host.tex
mapfile -t algorithms < <("$program" list --format json | sed -n '/^  "conventions"/q; s/^ \{6\}"name": "\([a-z-]*\)".*/\1/p')
((${#algorithms[@]} >= 23)) || fail "only ${#algorithms[@]} algorithms were listed"
for name in "${algorithms[@]}"; do
  preset=$(grep -rl --include='*.json' "\"algorithm\": \"$name\"" "$presets" | LC_ALL=C sort | sed -n 1p)
  "$program" trace "$preset" --format latex >"$name-table.tex"
  "$program" export "$preset" --step 4 --layout slide -o "$name-figure.tex"
  printf '\\input{%s-figure}\\par\\input{%s-table}\\clearpage\n' "$name" "$name" >>host.tex
  "$program" worksheet "$name" --count 1 -o "$name-sheet.tex" --key "$name-key.tex"
  [[ -f sheets.tex ]] || sed '/^\\begin{document}/q' "$name-sheet.tex" >sheets.tex
  for part in sheet key; do sed '1,/^\\begin{document}/d; s/^\\end{document}/\\clearpage/' "$name-$part.tex" >>sheets.tex; done
done
printf '%s\n' '\end{document}' | tee -a host.tex >>sheets.tex
! grep -l 'U+' ./*.tex || fail "those files hold a character that has no LaTeX"
compile host
compile sheets

# shellcheck disable=SC2016 # the dollars are the title's
title='[50% & <b>_x] \end{document} $^~#{ "Łódź à Ørsted, ğışç «»" 直線 Ωμ ħ 🙂'
escaped=${title//\\/\\\\}
printf '{"title": "%s", "scene": [{"algorithm": "dda", "points": [[0, 0], [90, 7]]}]}' "${escaped//\"/\\\"}" >marked.json
"$program" trace marked.json --format latex >table.tex
"$program" export marked.json -o figure.tex
"$program" worksheet marked.json --count 1 --title "$title" -o sheet.tex
for file in table figure sheet; do compile "$file"; done
grep -aq '(1 page' figure.log || fail "the figure is not one page"
grep -aq '([2-9] pages' table.log || fail "the long table does not break across pages"
