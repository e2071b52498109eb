# What the scripts in this folder share.
source "$(dirname "${BASH_SOURCE[0]}")/../run"

export HASHWOOD_STRICT=ON
# Public data sets may lie beside the checkout.
if [ -z "${HASHWOOD_DATA:-}" ] && [ -d "$root/../shared/data" ]; then
    HASHWOOD_DATA=$(cd "$root/../shared/data" && pwd)
    export HASHWOOD_DATA
fi

step() {
    echo "== $1 (at $((SECONDS / 60)) min)"
}

# expect TEXT COMMAND...
expect() {
    local output
    output=$("${@:2}")
    if [[ $output != *"$1"* ]]; then
        printf '%s\nprinted no "%s":\n%s\n' "${*:2}" "$1" "$output" >&2
        exit 1
    fi
}

# try_programs WINDOW CLI UCI, each a command. It leaves lesson.png in the current folder.
try_programs() {
    expect '"nodes":549946' "$2" search --game tictactoe --algorithm minimax --table none --json
    expect 'bestmove d8h4' "$3" < <(
        printf 'position startpos moves f2f3 e7e5 g2g4\r\ngo depth 3\r\n'
        sleep 3
    )
    "$1" --lesson 3 --step 3 --at hit --screenshot lesson.png
    expect 'PNG image data, 1440 x 900' file lesson.png
}
