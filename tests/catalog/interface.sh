#!/usr/bin/env bash
# Lists, one a line, what a program or a script may rely on.
#
#   tests/catalog/interface.sh COMMAND
set -euo pipefail
export LC_ALL=C
migung=$1
include=$(dirname "$0")/../../include
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The headers with no comment or directive, and a line for each declaration, field and constant.
declarations() {
    sed '/^#include/d' "$include/migung.h" "$include/migung_io.h" | cc -E -P -x c - |
        tr -s ' \n' ' ' | sed -E 's/([;{]) ?/\1\n/g'
}

# Without the names of parameters, which no caller sees.
list_functions() {
    declarations | grep '(' | sed -E 's/([a-zA-Z0-9_] \**(const \*)?)[a-z_0-9]+([,)])/\1\3/g
        s/ ([,)])/\1/g; s/^/function /; s/;$//'
}

# Writes the statements that print each constant's value and each field's offset.
layout_statements() {
    grep -ohE '\bMIGUNG_[A-Z_]+ =|define MIGUNG_[A-Z_]+ [(0-9U]' "$include"/*.h |
        sed -E 's/.*(MIGUNG_[A-Z_]+).*/CONSTANT(\1);/'
    declarations | awk '
        /^typedef struct .*\{/ { name = $3; next }
        /^\}/ { name = "" }
        name && match($0, /\(\*[a-z_]+\)/) {
            print "FIELD(" name ", " substr($0, RSTART + 2, RLENGTH - 3) ", \"function\");"
            next
        }
        name {
            match($0, /[a-z_0-9]+(\[[0-9]+\])?[,;]/)
            type = substr($0, 1, RSTART - 1)
            count = split(substr($0, RSTART), fields, /(\[[0-9]+\])?[,;] ?/)
            sub(/ $/, "", type)
            for (i = 1; i < count; i++) print "FIELD(" name ", " fields[i] ", \"" type "\");"
        }'
}

list_layouts() {
    cc -I"$include" -x c - -o "$scratch/layouts" <<EOF
#include "migung_io.h"
#define CONSTANT(name) printf("constant %s %s%llu\n", #name, name < 0 ? "-" : "", \
                              (unsigned long long)(name < 0 ? -name : name))
#define FIELD(name, field, type) \
    printf("offset %s.%s %zu %s\n", #name, #field, offsetof(name, field), type)
#define SIZE(name) printf("size %s %zu\n", #name, sizeof(name))
int main(void) {
    $(layout_statements)
    /* Callers allocate these, so they cannot grow. */
    SIZE(migung_error); SIZE(migung_allocator); SIZE(migung_cell); SIZE(migung_place);
}
EOF
    "$scratch/layouts"
}

# The record spells an empty default "none".
list_keys() {
    "$migung" options --format markdown |
        awk -F ' *[|] *' '$2 ~ /^`/ { gsub(/`/, ""); print "key", $2, $3 == "(empty)" ? "none" : $3 }'
}

# A few seeds in the catalog would miss a change to a rare prefab.
list_presets() {
    local preset
    for preset in $("$migung" presets | cut -d ' ' -f 1); do
        echo "preset $preset $("$migung" code --preset "$preset" | cksum)"
    done
}

# section TITLE ARGUMENT...: the entries under a heading of a help text, up to their explanations.
section() {
    "$migung" "${@:2}" --help | sed -nE "/^$1:/,/^\$/ s/^ {2,6}([^ ]+( [^ ]+)*).*/\\1/p"
}

list_commands() {
    local command
    for command in $(section Commands | cut -d ' ' -f 1); do
        section Flags "$command" | grep -oE '^(-[a-zA-Z], )?--[a-z-]+' | sed "s/^/flag $command /"
    done
    section Formats generate | cut -d ' ' -f 1 | sed 's/^/format /'
    section Metrics sweep | awk '{ print "metric", NR - 1, $1 }'
}

list_functions
list_layouts
list_keys
list_presets
list_commands
