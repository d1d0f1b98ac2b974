#!/usr/bin/env bash
# Compares the window's start, memory and idle CPU with those of an empty eframe window, on a display of its own.
# Usage: dist/measure.sh [ROUNDS]    It needs Linux, Xvfb, xev and xdotool.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/.."
rounds=${1:-11} idle_seconds=10
release=${CARGO_TARGET_DIR:-target}/release
cargo build --locked --release
cargo build --locked --release --package culica-dist --example empty-window

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
mkfifo "$work/display" "$work/events"
Xvfb -displayfd 3 -screen 0 1400x1000x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
read -r -t 20 number <"$work/display"
export DISPLAY=:$number CULICA_HOME=$work/culica
unset WAYLAND_DISPLAY
stdbuf -oL xev -root -event substructure >"$work/events" &
exec 4<"$work/events"
sleep 1

# eframe keeps its window hidden until it has painted, so the first frame is when the window is mapped.
start() {
    local began line command=("$release/culica" "$1")
    case $1 in
    empty) command=("$release/examples/empty-window") ;;
    home) command=("$release/culica") ;;
    esac
    rm -rf "$CULICA_HOME"
    began=${EPOCHREALTIME/./}
    "${command[@]}" &
    pid=$!
    until [[ ${line:-} == MapNotify* ]]; do
        read -r -t 30 -u 4 line || { echo "$1: no window opened" >&2 && exit 1; }
    done
    first_frame=$(((${EPOCHREALTIME/./} - began) / 1000))
    cpu_by_then=$(cpu_milliseconds)
    read -r -u 4 _ _ _ window _
    xdotool windowfocus "${window%,}"
    sleep 1.5
}

stop() {
    kill "$pid"
    wait "$pid" || true
}

cpu_milliseconds() { awk -v tick="$(getconf CLK_TCK)" '{ print ($14 + $15) * 1000 / tick }' "/proc/$pid/stat"; }
megabytes() { awk -v field="$1:" '$1 == field { print $2 * 1024 / 1e6 }' "/proc/$pid/status"; }

# median CASE COLUMN
median() { cut -d' ' -f"$2" "$work/$1" | sort -n | sed -n "$(((rounds + 1) / 2))p"; }

# figure CASE COLUMN
figure() { awk "BEGIN { own = $(median "$1" "$2"); printf \"%.0f (%.2f)\n\", own, own / $(median empty "$2") }"; }

cases=(empty home cuchess cubar)
declare -A idle
# This round also fills the caches of files and shaders.
for case in "${cases[@]}"; do
    start "$case"
    sleep 3
    before=$(cpu_milliseconds)
    sleep $idle_seconds
    idle[$case]=$(awk "BEGIN { printf \"%.1f\", ($(cpu_milliseconds) - $before) / $idle_seconds / 10 }")
    stop
done
for _ in $(seq "$rounds"); do
    for case in "${cases[@]}"; do
        start "$case"
        echo "$first_frame $cpu_by_then $(cpu_milliseconds) $(megabytes VmRSS) $(megabytes RssAnon)" >>"$work/$case"
        stop
    done
done

row() { printf '%-8s %16s %16s %16s %14s %14s %8s\n' "$@"; }
echo "Medians of $rounds starts; in brackets, times the empty window's."
row window "first frame, ms" "CPU by then, ms" "CPU to rest, ms" "resident, MB" "anonymous, MB" "idle, %"
for case in "${cases[@]}"; do
    mapfile -t figures < <(for column in 1 2 3 4 5; do figure "$case" $column; done)
    row "$case" "${figures[@]}" "${idle[$case]}"
done
