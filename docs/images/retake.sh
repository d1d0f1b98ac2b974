#!/usr/bin/env bash
# Takes the manual's screenshots again, from the real window.
# It needs Xvfb, xdotool and ImageMagick. Usage: docs/images/retake.sh [PROGRAM]
set -euo pipefail

images=$(cd "$(dirname "$0")" && pwd)
program=${1:-$images/../../target/release/culica}
work=$(mktemp -d)
app=

Xvfb -displayfd 3 -screen 0 1280x800x24 -fbdir "$work" -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
# The program saves before it closes, and needs the server until then.
stop() { if [ -n "$app" ]; then kill "$app"; wait "$app" || true; fi; }
trap 'stop; kill $server; rm -rf "$work"' EXIT
until [ -s "$work/display" ]; do sleep 0.2; done
DISPLAY=:$(cat "$work/display")
export DISPLAY
export CULICA_LOOPBACK_ONLY=1
unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS

start() {
    stop
    CULICA_HOME=$(mktemp -d -p "$work") "$program" "$@" &
    app=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Culica$')
    # The window first fits itself to the screen, leaving a margin.
    sleep 2
    xdotool windowsize "$window" 1280 800 windowmove "$window" 0 0 windowfocus --sync "$window"
    sleep 2
}
point() { xdotool mousemove "$1" "$2"; sleep 0.5; }
click() { point "$1" "$2"; xdotool click 1; sleep 0.7; }
press() { xdotool key "$@"; sleep 0.7; }
# A frame shows the pointer, and a shot does not.
grab() { cp "$work/Xvfb_screen0" "$work/$1.xwd"; }
shot() { sleep 1; import -window root -strip "$images/$1.png"; }

# The queen on e2 goes down its column, over edge 6 and across White's base.
start cuchess --after "b3 b4 e3 e5 Qb2 h4 Qe2 k5 Bz2-y3 Nb5"
point 441 497 && sleep 1 && grab 1
click 441 497 && sleep 1 && grab 2
point 441 658 && shot cuchess && grab 3
xdotool click 1
for frame in $(seq 10 25); do grab "slide$frame"; sleep 0.04; done
sleep 1 && grab 4
convert -loop 0 -delay 110 "$work"/[123].xwd -delay 7 "$work"/slide*.xwd -delay 180 "$work/4.xwd" \
    -resize 960x600 +dither -layers Optimize "$images/edge.gif"

# Yellow goes from k1 over edge 5 to x2 and y2.
start "3/3/3/4b7/rrr1b2ggg2/4b7/3/3/3 rryyygb,rgb,yygb 1"
press Return 2
click 138 428
click 268 566
click 325 566
point 900 20
shot cubar

# The click is on Review, under the finished game.
start cuchess --after "j1-j2 l6-l4 a1-a3 Nu3-b5 k1-k3 k6-k5 g1-g2 l4xk3 a3-a4 k3xj2 a4xb5 Qt3-u3 Ky1-g1 j2-j1 Bx2xj1
    h6-h4 Rx3-a2 e6-e5 Qy3-x2 f6-f4 Qx2-k4 Rs3-l4 Qk4-k2 Rl4-b4 Qk2-k1 Rb4xb1 b5xa6 Bu2xa6 Ra2xa6
    Bs2-t3 Qk1xh4+ Ns1-h5 Nz3-x2 g6-g5 Qh4-k4 Rb1xl1 Qk4xi6+ Kt1-t2 Ra6-k6+ Bt3-s2 Qi6xs2#"
click 1060 762
point 900 20
sleep "${REVIEW_SECONDS:-20}"
press End Left Left Left Left Left
sleep 3
shot analysis
