#!/usr/bin/env bash
# usage: if_present.sh PATH COMMAND...
# Runs the command if PATH is there, and otherwise exits with the status that CTest reports as a skip.
if [[ ! -e $1 ]]; then
    echo "Skipped: $1 is not there."
    exit 77
fi
exec "${@:2}"
