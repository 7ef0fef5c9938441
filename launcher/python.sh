# Runs its arguments with a Python that is recent enough. macOS's own python3 is not.
for stamp in "$(dirname "$0")"/../.venv*/run-????????; do
    own="${stamp%/*}/bin/python"
    [ -f "$stamp" ] && [ -x "$own" ] && exec "$own" -S "$@"
done
for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$@"
    fi
done
echo "Maurice needs Python 3.11 or later. Install it from python.org, then try again." >&2
exit 1
