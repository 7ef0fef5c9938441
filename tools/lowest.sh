#!/bin/sh
# Runs the tests with the oldest libraries that pyproject.toml allows, in a scratch environment. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sh launcher/python.sh -m venv "$scratch"
sh launcher/python.sh -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
print(*(need.replace(">=", "==") for need in project["dependencies"] + project["optional-dependencies"]["dev"]), sep="\n")' >"$scratch/lowest.txt"
"$scratch/bin/python" -m pip install -q -r "$scratch/lowest.txt" -e .
"$scratch/bin/python" -m pytest -n auto "$@"
