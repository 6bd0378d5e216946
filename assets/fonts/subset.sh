#!/usr/bin/env bash
# Cuts the built-in fonts out of DejaVu Sans 2.37. Their licence is ../FONT-LICENSE.
# Needs pyftsubset from fonttools, and the folder with DejaVuSans.ttf and DejaVuSans-Bold.ttf.
#
#     assets/fonts/subset.sh /usr/share/fonts/truetype/dejavu
#
# fontdue prepares every glyph of a file when it opens it. So each weight is two files: a small one
# with what the interface itself shows, and one that is opened only when a text needs more.
set -euo pipefail
dejavu=$(realpath "$1")
cd "$(dirname "$0")"

# ASCII, ° ± · × – — • … ← ↑ → ↓ ↶ ↷ − ▶ ◀ ☰ ✓ ✕ ❚, and the mark for a missing character.
basic=20-7E,B0,B1,B7,D7,2013,2014,2022,2026,2190-2193,21B6,21B7,2212,25B6,25C0,2630,2713,2715,275A,FFFD

latin=A0-17F,18F,192,1A0,1A1,1AF,1B0,1B7,1CD-1DC,1E4-1E9,1EE,1EF,218-21B,21E,21F,259,292,1E00-1EFF
accents=2B9,2BB,2BC,2C6,2C7,2D8-2DD,300-30C,323,326-328
greek=374,375,37E,384-3CE
cyrillic=400-45F,490-4F9
punctuation=2002-200D,2010-2027,202F,2030,2032,2033,2039,203A,20AC,20B4,20BA,20BD,2116,2122
symbols=2194-2199,21B5,21E7,221A,221E,2248,2260,2264,2265,25A0,25A1,25B2,25BC,25C6,25CB,25CF,2605,2606,2660-2667,2691,2717
extended=$latin,$accents,$greek,$cyrillic,$punctuation,$symbols

# subset FONT CHARACTERS OUTPUT
subset() {
    pyftsubset "$dejavu/$1.ttf" --unicodes="$2" --output-file="$3.ttf" --no-hinting --name-IDs=0,4 \
        --layout-features= --drop-tables+=kern,GPOS,GSUB,GDEF,MATH,FFTM,gasp
}

subset DejaVuSans "$basic" sans
subset DejaVuSans "$extended" sans-extended
subset DejaVuSans-Bold "$basic" bold
subset DejaVuSans-Bold "$extended" bold-extended
