#!/bin/sh
# Runs tools/windows_tour.py on a Windows Python under Wine, in a copy of this checkout. Arguments go to the tour.
# It needs wine, micromamba and a connection. Set SCRATCH to a folder to keep what it downloads, about 2 GB.
set -eu
cd "$(dirname "$0")/.."
for program in wine micromamba; do
    command -v $program >/dev/null || { echo "Install $program, then try again." >&2; exit 1; }
done
if [ -z "${SCRATCH:-}" ]; then
    SCRATCH=$(mktemp -d)
    trap 'wineserver -k; rm -rf "$SCRATCH"' EXIT
fi
mkdir -p "$SCRATCH"
SCRATCH=$(cd "$SCRATCH" && pwd)
as_windows="Z:$(printf %s "$SCRATCH" | tr / '\\')"
export WINEPREFIX="$SCRATCH/prefix" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=' LANG=C.UTF-8

# Python 3.12 crashes in Wine 8's platform.platform().
[ -d "$SCRATCH/python" ] ||
    CONDA_OVERRIDE_WIN=10 micromamba create -q -y -p "$SCRATCH/python" --platform win-64 -c conda-forge python=3.11
[ -d "$WINEPREFIX" ] || { timeout 300 wineboot -i && timeout 100 wine winecfg -v win10; } </dev/null >/dev/null 2>&1

# pip would judge the markers by this system, so they are taken off, and what only Windows needs is named.
if ! cmp -s pyproject.toml "$SCRATCH/wheels/pyproject.toml"; then
    sh launcher/python.sh -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
needs = project["dependencies"] + project["optional-dependencies"]["dev"] + ["cffi", "colorama", "editables"]
print(*(need.partition(";")[0] for need in needs if "!=" not in need.partition(";")[2]), sep="\n")' >"$SCRATCH/needs.txt"
    python3 -m pip download -q --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        -d "$SCRATCH/wheels" -r "$SCRATCH/needs.txt"
    cp pyproject.toml "$SCRATCH/wheels"
fi

copy="$WINEPREFIX/drive_c/Jeux de société/Mon auberge"
mkdir -p "$copy"
find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$copy"
cd "$copy"
export WINEPATH="$as_windows\\python;$as_windows\\python\\Library\\bin" PIP_NO_INDEX=1 PIP_FIND_LINKS="$as_windows\\wheels"
# Python only starts there on pipes, and Wine's background processes keep them open: a log stands between.
log="$SCRATCH/tour.log"
: >"$log"
rm -f "$log.status"
(true | { timeout 3000 wine python 'tools\windows_tour.py' "$@" 2>&1 && echo 0 >&3 || echo 1 >&3; } 3>"$log.status" | cat >>"$log") \
    >/dev/null 2>&1 &
(until [ -s "$log.status" ]; do sleep 1; done; sleep 1) &
tail -n +1 -f --pid=$! "$log"
exit "$(cat "$log.status")"
