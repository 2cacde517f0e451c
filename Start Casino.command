#!/bin/sh
# Double-click this on a Mac. On Linux, run it in a terminal.
cd "$(dirname "$0")" || exit

install() {
    .venv/bin/python scripts/install.py --is-done 2>/dev/null && return
    # A Mac's own python3 is too old, and asks to install Apple's tools, so it comes last.
    for python in python3.13 python3.12 python3.11 python3.14 python3.15 python3; do
        if "$python" scripts/install.py --suits 2>/dev/null; then
            "$python" scripts/install.py
            return
        fi
    done
    echo "Casino needs Python 3.11 or newer, which is free."
    echo "Get it from https://www.python.org/downloads/ and then start Casino again."
    return 1
}

if [ ! -t 0 ]; then # There is no window to keep open.
    install && exec .venv/bin/python app.py "$@"
    exit
fi
trap : INT # Ctrl-C is for Casino, which stops by itself.
install && .venv/bin/python app.py "$@" && exit
printf '\nPress Enter to close this window. '
read -r _
exit 1
