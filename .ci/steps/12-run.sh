# shellcheck shell=bash
# The README's first command draws its picture.
rm -f dungeon.png
make run
test -s dungeon.png
