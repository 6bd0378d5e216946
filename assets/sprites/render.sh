#!/usr/bin/env bash
# Renders svg/ to the PNGs beside this script.
# Needs rsvg-convert (2.54 or later), pngquant, optipng, zopflipng and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT

# render SVG PNG [CSS]. The CSS goes last in the document, so it wins over the file's own styles.
render() {
    local svg
    svg=$(<"svg/$1.svg")
    echo "${svg%</svg>}<style>${3:-}</style></svg>" | rsvg-convert -o "$tmp/full.png"
    pngquant --force --nofs --speed 1 --strip --output "$tmp/few.png" "${colours:-56}" "$tmp/full.png"
    # pngquant leaves some solid pixels just short of opaque, which would break the blitter's runs.
    convert "$tmp/few.png" -channel A -fx 'u > 0.96 ? 1 : u' +channel -strip "PNG32:$2.png"
    optipng -quiet -o2 -nb "$2.png" # Back to an 8-bit palette with a tRNS chunk.
    zopflipng -y --lossy_transparent --filters=0 "$2.png" "$2.png" >/dev/null
}

# turn JOINT DEGREES ...
turn() { printf '.%s{transform:rotate(%sdeg)}' "$@"; }

# shell LIGHT MID DARK LINE
shell() { printf '.light{color:%s}.mid{color:%s}.dark{color:%s}.line{color:%s}' "$@"; }

walk=(
    "$(turn legA -9 legB 7 legC 7 legD -9 tail 0 armR -5 armL 5 fingerR 12 fingerL -8 antennaR 3 antennaL -2)"
    "$(turn legA -7 legB -7 legC 7 legD 7 tail 3 armR 0 armL 0 fingerR 4 fingerL 4 antennaR 6 antennaL 0)"
    "$(turn legA 7 legB -9 legC -9 legD 7 tail 0 armR 5 armL -5 fingerR -8 fingerL 12 antennaR -2 antennaL 3)"
    "$(turn legA 7 legB 7 legC -7 legD -7 tail -3 armR 0 armL 0 fingerR 4 fingerL 4 antennaR 0 antennaL 6)"
)

# lobster NAME CSS
lobster() {
    render lobster "$1" "$2"
    for i in 0 1 2 3; do render lobster "$1-walk$i" "$2${walk[i]}"; done
}

orange=$(shell '#ffdc8c' '#ffa024' '#d66a12' '#58280a')
lobster lobsterRegular ''
lobster lobsterHungry "$orange"
lobster lobsterWandering "$(shell '#aedaff' '#4c9cf8' '#2c5ecc' '#101e56')"
eating="$orange.food{display:inline}"
render lobster lobsterHungry-eat0 "$eating$(turn armR -4 armL -4 clawR -18 clawL -18 fingerR -6 fingerL -6 bite 6)"
render lobster lobsterHungry-eat1 "$eating$(turn armR -3 armL -3 clawR -29 clawL -29 fingerR 14 fingerL 14 \
    antennaR 4 antennaL 4 tail 1).bite{transform:rotate(-8deg) scale(.8)}"
render sleeping lobsterSleeping

# The program turns this one's hue, so it holds nothing green, and is pale enough for every hue.
coral=$(shell '#ffd0c0' '#fa7868' '#c84848' '#40141c')
lobster lobsterWild "$coral"
render lobster lobsterWild-eat0 "$coral$(turn armR -4 armL -4 clawR -12 clawL -12 fingerR -14 fingerL -14)"
render lobster lobsterWild-eat1 "$coral$(turn armR -3 armL -3 clawR -29 clawL -29 fingerR 14 fingerL 14 \
    antennaR 4 antennaL 4 tail 1)"
render food food0@2x '#first,#second{display:none}'
render food food1@2x '#first{display:none}'
render food food2@2x

colours=192 render house simpleHouse@2x
for i in 0 1 2 3 4; do render kelp "kelp$i@2x" "#stage$i{display:inline}"; done

for name in Ripples0 Ripples1; do render "bed$name" "bed$name"; done
for name in Pebbles0 Pebbles1 Starfish Shell Coral Grass; do colours=32 render "bed$name" "bed$name@2x"; done

for i in 0 1; do render "lagoonLight$i" "lagoonLight$i"; done
render bedCoral lagoonCoral@2x 'use{stroke:#1c5662}use+use{stroke:#a87c94}use+use+use{stroke:#d0a4ac}'
render bedStarfish lagoonStar@2x 'path{fill:#b8a070;stroke:#1c5662}path+path{stroke:#e0d0a0}'
render bedShell lagoonShell@2x 'g{fill:#94bcb4;stroke:#1c5662}path+path+path{stroke:#649898}'
render bedGrass lagoonGrass@2x 'path{fill:#1c6c64}path+path{fill:#3c9c80}'

# cell NAME EMBLEM TOP BOTTOM RIM
cell() {
    colours=128 render cell "$1" "#$2{display:inline}.top{stop-color:$3}.bottom{stop-color:$4}.rim{fill:$5}"
}
cell cellBlue diamond '#2a50d0' '#1a34a0' '#14257a'
cell cellRed ring '#f65c4c' '#d8382f' '#96201f'
cell cellGreen triangle '#50d694' '#2cb874' '#1a8050'
cell cellYellow star '#fff08a' '#ffd83c' '#cc9c1a'

# The icon links to lobster.svg, which rsvg-convert finds only when given a path.
rsvg-convert svg/icon.svg -o icon.png
optipng -quiet -o2 -nc icon.png
