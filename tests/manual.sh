#!/usr/bin/env bash
# Runs the code in the manual, by the rules in docs/contributing.md.
#
#   manual.sh MIGUNG COMPILER ARGUMENT...    the arguments follow each C file's name
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"
compiler=$2
compiler_arguments=("${@:3}")
blocks_run=0

run_yaml() {
    local name=recipe.yaml named='^# ([[:alnum:]_/-]+\.ya?ml)'
    [[ $1 =~ $named ]] && name=${BASH_REMATCH[1]}
    mkdir -p "$(dirname "$name")"
    printf '%s' "$1" >"$name"
    migung generate "$name" --seed 7
}

run_c() {
    printf '%s' "$1" >program.c
    "$compiler" -Wall -Wextra -Werror program.c "${compiler_arguments[@]}" -o program && ./program
}

run_sh() {
    bash -euo pipefail -c "$1"
}

# run_block PLACE LANGUAGE TEXT
run_block() {
    case $2:$3 in
    yaml:* | c:*' main('* | sh:migung* | sh:build/migung*) ;;
    *) return 0 ;;
    esac
    "run_$2" "$3" </dev/null >/dev/null || fail "the $2 block that ends at $1 failed"
    blocks_run=$((blocks_run + 1))
}

run_page() {
    local line number=0 language='' text=''
    cd "$(mktemp -d "$scratch/page.XXXXXX")"
    ln -s "$command_dir" build
    while IFS= read -r line; do
        number=$((number + 1))
        if [[ $line == '```'* ]]; then
            run_block "$1:$number" "$language" "$text"
            language=${line#'```'} text=''
        else
            text+=$line$'\n'
        fi
    done <"$1"
}

for page in "$source_dir"/README.md "$source_dir"/docs/*.md; do
    run_page "$page"
done
((blocks_run > 0)) || fail "found no block to run"
echo "$blocks_run blocks ran"
