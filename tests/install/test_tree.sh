#!/usr/bin/env bash
# The installed command, headers, libraries, man page and schema, after the tree has moved.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"
install_and_move 'moved 미궁'

! grep -rlF -e first-prefix -e "$source_dir/include" -e "$command_dir" "$PREFIX" ||
    fail "the files above name an old path"

exits 0 "$PREFIX/bin/migung" generate "$PREFIX/share/migung/recipes/temple.yaml" --seed 7 -o own.png
same own.png wanted.png

# exports_its_header LIBRARY HEADER
exports_its_header() {
    readelf --dynamic "$PREFIX/lib/$1.so" >dynamic
    holds dynamic "soname: [$1.so.1]"
    nm --dynamic --defined-only --format=just-symbols "$PREFIX/lib/$1.so" | sort >exported
    grep -zoP '\nMIGUNG_API[^(]*\b\Kmigung_\w+(?=\()' "$PREFIX/include/$2" | tr '\0' '\n' |
        sort | diff - exported || fail "$1 does not export exactly what $2 declares"
}
exports_its_header libmigung migung.h
exports_its_header libmigung-io migung_io.h
! readelf --dynamic "$PREFIX/lib/libmigung.so" | grep NEEDED | grep -v '\[libc\.so' ||
    fail "the core needs more than libc"
ldd "$PREFIX/lib/libmigung-io.so" >loaded
holds loaded "$PREFIX/lib/libmigung.so.1"

for header in "$PREFIX"/include/*.h; do
    exits 0 cc -std=c99 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c "$header"
    exits 0 c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -x c++ "$header"
done

# The man page has every command, and under it every flag of that command's help.
exits 0 groff -man -Tutf8 -ww -P-cbou "$PREFIX/share/man/man1/migung.1"
is_empty err
mv out man.txt
migung --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\).*/\1/p' >commands
holds commands generate
while read -r command; do
    sed -n "/^   migung $command\\b/,/Examples:/p" man.txt >section
    for flag in $(migung "$command" --help | grep -oP '^ +(-., )?\K--[a-z-]+'); do
        holds section "$flag"
    done
done <commands

node "$source_dir/tests/install/schema.test.js" "$PREFIX/share/migung"
