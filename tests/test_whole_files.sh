#!/usr/bin/env bash
# Files are written whole or not at all, and every failed write is exit code 2.
# shellcheck source=support/shell.sh
source "$(dirname "$0")/support/shell.sh"

generate=(generate --seed 7)
migung "${generate[@]}" >wanted
echo earlier >earlier

has_mode() {
    [[ -n $(find "$1" -perm "$2") ]] || fail "$1 does not have mode $2"
}

# A new file follows the umask, and an earlier one keeps its mode.
(umask 027 && migung "${generate[@]}" -o level.txt)
has_mode level.txt 640
chmod 604 level.txt
migung "${generate[@]}" -o level.txt
has_mode level.txt 604
same level.txt wanted

# Links are followed, even to a file that is not there yet.
mkdir links levels
ln -s ../levels/real.txt links/link.txt
for _ in new existing; do
    migung "${generate[@]}" -o links/link.txt
    [[ -L links/link.txt ]] || fail "the link was replaced"
    same levels/real.txt wanted
done
ln -s loop.txt loop.txt
refuses 'loop.txt: cannot write' "${generate[@]}" -o loop.txt

# A named pipe, and a stream that the shell is appending to, are written directly.
mkfifo pipe.txt
cat pipe.txt >received &
migung "${generate[@]}" -o pipe.txt
wait $!
same received wanted
cp earlier log
migung "${generate[@]}" --format text -o /dev/stdout >>log
same log <(cat earlier wanted)

refuses 'folder does not exist' "${generate[@]}" -o nowhere/level.txt
refuses 'levels: cannot write' "${generate[@]}" --format text -o levels

with_size_limit() (
    ulimit -f 1
    "$@"
)

to_full_disk() {
    "$@" >/dev/full
}

to_closed_pipe() {
    "$@" | true
}

for format in text json svg png; do
    cp earlier kept
    exits 2 with_size_limit migung "${generate[@]}" --format "$format" -o kept
    holds err 'kept: cannot write the output: File too large'
    same kept earlier
    exits 2 with_size_limit migung "${generate[@]}" --format "$format" -o never
    [[ ! -e never ]] || fail "a partial file was left"
    if [[ -c /dev/full ]]; then
        exits 2 to_full_disk migung "${generate[@]}" --format "$format"
        refuses '/dev/full' "${generate[@]}" --format "$format" -o /dev/full
    fi
done
[[ ! -c /dev/full ]] || exits 2 to_full_disk migung --help

# The map is larger than a pipe's buffer, so the write cannot finish before the reader has gone.
exits 2 to_closed_pipe migung "${generate[@]}" --set map.width=1200 --set map.height=1200

exits 1 migung "${generate[@]}" --set rooms.count=5000 --format text -o kept
same kept earlier

# Its tileset is a pipe that nobody reads, so this export waits with its temporary file open.
mkfifo held.tiles.png
start_held_export() {
    cp earlier held.tmx
    set -m # or else the job would ignore SIGINT
    "$@" migung "${generate[@]}" -o held.tmx >out 2>err &
    set +m
    until [[ -n $(find . -name '*.tmp') ]]; do
        kill -0 $! || fail "the export ended early: $(cat err)"
        sleep 0.02
    done
}

for signal in INT TERM HUP; do
    start_held_export
    kill -s "$signal" $!
    code=0
    wait $! 2>/dev/null || code=$?
    [[ $(kill -l "$code") == "$signal" ]] || fail "after SIG$signal, the code was $code"
    same held.tmx earlier
    [[ -z $(find . -name '*.tmp') ]] || fail "SIG$signal left a temporary file"
done

start_held_export nohup
kill -s HUP $!
cat held.tiles.png >/dev/null
wait $! || fail "SIGHUP ended an export under nohup"

[[ -z $(find . -name '*.tmp') ]] || fail "a temporary file was left"
