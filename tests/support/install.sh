# shellcheck shell=bash
# Sourced by a test of installing, in place of shell.sh. Provides the programs of
# docs/installing.md, and what they must print.
# shellcheck source=shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

cp "$source_dir/examples/first_dungeon.c" game.c
cp "$source_dir"/tests/install/{game.cpp,tool.c} .
migung generate --set rooms.count=12 --seed 7 --format json |
    jq --raw-output '.floors[0].tiles[]' >wanted.txt
migung generate --preset temple --seed 7 -o wanted.png

# install_and_move FOLDER: sets PREFIX, and puts the installed command first on the path.
install_and_move() {
    export PREFIX=$scratch/$1
    exits 0 cmake --install "$command_dir" --prefix "$scratch/first-prefix"
    mv "$scratch/first-prefix" "$PREFIX"
    PATH=$PREFIX/bin:$PATH
}

# manual_block TEXT: prints the fenced block of docs/installing.md that holds TEXT.
manual_block() {
    awk -v text="$1" '
        /^```$/ && index(block, text) { printf "%s", block; found = 1; exit }
        /^```/ { block = ""; next }
        { block = block $0 "\n" }
        END { exit !found }' "$source_dir/docs/installing.md" || fail "no block holds '$1'"
}

run_manual_block() {
    manual_block "$1" >block.sh
    exits 0 bash -e block.sh
    is_empty err
}

# build_project FOLDER CMAKE_OPTION...: builds ./CMakeLists.txt, without a warning.
build_project() {
    exits 0 cmake -S . -B "$@"
    is_empty err
    exits 0 cmake --build "$1"
    is_empty err
}

game_works() {
    exits 0 "$1"
    same out wanted.txt
}

tool_works() {
    exits 0 "$1" "$source_dir/recipes/temple.yaml" drawn.png
    same drawn.png wanted.png
    rm drawn.png
}

# Prints the libraries of migung that a program loads.
loaded_by() {
    ldd "$1" | awk '/libmigung/ { print $1 }' | sort | xargs
}
