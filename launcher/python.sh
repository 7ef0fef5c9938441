# Runs its arguments with a Python that is recent enough. macOS's own python3 is not.
for stamp in "$(dirname "$0")"/../.venv*/run-????????; do
    own="${stamp%/*}/bin/python"
    [ -f "$stamp" ] && [ -x "$own" ] && exec "$own" -S "$@"
done
try() {
    if "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$@"
    fi
}
try python3 "$@"
# A Python may only have its numbered name, such as python3.15.
IFS=:
for folder in $PATH; do
    for python in "$folder"/python3.[1-9][0-9]; do
        try "$python" "$@"
    done
done
try python "$@"
echo "Maurice needs Python 3.11 or later. Install it from python.org, then try again." >&2
exit 1
