# What the scripts in this folder share. They source it from the top of the checkout.

work=$PWD/target/other-machines
mkdir -p "$work"
scratch=$(mktemp -d)
started=()

clean_up() {
    if [ ${#started[@]} != 0 ]; then kill "${started[@]}" 2>/dev/null || true; fi
    rm -rf "$scratch"
}
trap clean_up EXIT
set -o errtrace
trap '((BASH_SUBSHELL)) || echo "failed: $BASH_COMMAND" >&2' ERR

# in_background COMMAND...: runs it until the script ends.
in_background() {
    "$@" &
    started+=($!)
}

# expect WHAT WANTED FOUND
expect() {
    if [ "$2" != "$3" ]; then
        echo "$1: wanted $2, found $3" >&2
        exit 1
    fi
    echo "$1: $3"
}

# wait_until COMMAND...
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            echo "gave up waiting for: $*" >&2
            "$@" || true
            exit 1
        fi
        sleep 0.1
    done
}

# Other targets' standard libraries come from conda-forge.
toolchain=${CROSS_TOOLCHAIN:-$work/rust}
install_toolchain() {
    [ -x "$toolchain/bin/cargo" ] ||
        micromamba create --yes --quiet --prefix "$toolchain" --channel conda-forge \
            {rust,rust-src,rust-std-{aarch64-unknown-linux-gnu,aarch64-apple-darwin,x86_64-pc-windows-msvc}}=1.94.0
}

# cross COMMAND TARGET ARGUMENTS...: cargo for another machine. All targets share one folder and
# one profile, so that what runs at build time is compiled only once.
cross() {
    PATH=$toolchain/bin:$PATH RUSTC=$toolchain/bin/rustc RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$work/cross \
        cargo "$1" --locked --profile cross --target "${@:2}"
}

# build_with_std TARGET: for a target whose standard library conda-forge lacks.
build_with_std() {
    CARGO_PROFILE_CROSS_PANIC=abort cross build "$1" -Zbuild-std=std,panic_abort
}

# This machine's own build, which the others must agree with.
native=${NATIVE_PROGRAM:-$PWD/target/release/pixtank}
build_native() {
    [ -n "${NATIVE_PROGRAM:-}" ] || cargo build --locked --release
}

# outputs NAME PROGRAM...: runs every case, and keeps its JSON and screenshot under NAME.
outputs() {
    local folder=target/other-machines/$1 number=0
    shift
    rm -rf "$folder" && mkdir "$folder"
    while read -r -a arguments; do
        number=$((number + 1))
        "$@" "${arguments[@]}" --headless --json --shot "$folder/$number.png" >"$folder/$number.json" </dev/null
    done <<CASES
play tests/recordings/life.pixtank
play tests/recordings/lobsters.pixtank
play tests/recordings/clear-cell.pixtank
life --size 500x300 --edges wrap --soup 40 --seed 1 --ticks 200
life assets/patterns/acorn.rle --edges open --seed 1 --ticks 100000
life --size 256 --edges open --soup 40 --seed 2 --ticks 30000
lobsters --tank reef --ticks 500 --window 1920x1080
clear-cell --mode par --seed 1
--seed 1
CASES
}

# same_as_native NAME PROGRAM...
same_as_native() {
    [ -d "$scratch/has-native-outputs" ] || outputs native "$native"
    mkdir -p "$scratch/has-native-outputs"
    outputs "$@"
    diff -r "$work/native" "$work/$1"
    echo "$1: the same JSON and pixels"
}

start_x_server() {
    in_background Xvfb -displayfd 3 -noreset -screen 0 2000x1200x24 3>"$scratch/display" 2>/dev/null
    wait_until test -s "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

start_window_manager() {
    in_background openbox --startup "touch $scratch/openbox" >/dev/null 2>&1
    wait_until test -e "$scratch/openbox"
}

has_no_window() {
    [ -z "$(wmctrl -l)" ]
}

# measure WINDOW FORMAT [OPTION...]: prints what ImageMagick finds in its pixels. If the window has
# just gone, `import` waits for a click on another.
measure() {
    timeout 10 import -silent -window "$1" "${@:3}" -format "$2" info:
}

# Whether there is one window, with a picture in it. Sets `window`.
has_window() {
    window=$(wmctrl -l | cut -d' ' -f1)
    [[ $window =~ ^0x[0-9a-f]+$ ]] && (($(measure "$window" %k) > 20))
}

has_focus() {
    (($(xdotool getwindowfocus) == window))
}

# cell COLUMN ROW: prints the middle of that cell of Life's first board, in the window's pixels.
cell() {
    echo $((board[0] + board[2] * (2 * $1 + 1) / 20)) $((board[1] + board[3] * (2 * $2 + 1) / 20))
}

# find_board FLAGS...
find_board() {
    mapfile -t board < <("$native" life "$@" --headless --json | jq '.board_px[]')
}

# is_lit WINDOW X Y: whether that pixel is as green as a live cell.
is_lit() {
    [ "$(measure "$1" '%[fx:g>0.5]' -crop "1x1+$2+$3")" = 1 ]
}
