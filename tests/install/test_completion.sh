#!/usr/bin/env bash
# Each shell finds its completion in a moved tree, and completes with it.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"
install_and_move 'moved 미궁'
export HOME=$scratch ZDOTDIR=$scratch XDG_DATA_DIRS=$PREFIX/share:/usr/share TERM=dumb
touch 'my level.json'

# Each | is a press of Tab.
cat >typed <<'END'
migung gen|--pre|tem|--form|gl|
migung generate --preset=cr|--set corridors.lo|0.5
migung export my|-o wanted.p|
migung sweep --sheet-c|4 --sheet wanted.p|
migung init --f|
END
cat >completed <<'END'
[generate][--preset][temple][--format][glb]
[generate][--preset][crypt][--set][corridors.loops=0.5]
[export][my level.json][-o][wanted.png]
[sweep][--sheet-count][4][--sheet][wanted.png]
[init][--force]
END

# In the command's place stands one that records its arguments, with --flag=value as two.
cat >"$PREFIX/bin/migung" <<'END'
#!/bin/sh
printf '[%s]' "$@" | sed 's/\(--[a-z-]*\)=/\1][/g' >>received
echo >>received
END

# completes SHELL_COMMAND: types at the shell in a terminal.
completes() {
    : >received
    { tr '|' '\t' <typed && echo exit; } | timeout 60 script --quiet --command "$1" /dev/null >screen
    diff completed received || fail "$1 completes wrongly: $(cat screen)"
}

echo 'source /usr/share/bash-completion/bash_completion' >.bashrc
completes bash

cat >.zshrc <<'END'
fpath=("$PREFIX/share/zsh/site-functions" $fpath)
autoload -U compinit && compinit -u -D
END
completes zsh

# With this folder there, fish starts no job to read the system's man pages.
mkdir -p .local/share/fish/generated_completions
completes fish
