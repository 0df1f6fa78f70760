#!/usr/bin/env bash
# CPack's package holds the installed tree, and apt can meet what it depends on.
# shellcheck source=../support/install.sh
source "$(dirname "$0")/../support/install.sh"
install_and_move moved

exits 0 cpack --config "$command_dir/CPackConfig.cmake" -B "$scratch"
package=(./migung_*.deb)
exits 0 apt-get install --simulate "${package[0]}"
dpkg-deb --field "${package[0]}" Depends >depends
holds depends libcairo2
holds depends libgomp1

dpkg-deb --contents "${package[0]}" >contents
! grep -vE '^(drwxr-xr-x|-rwxr-xr-x|-rw-r--r--|lrwxrwxrwx) root/root ' contents ||
    fail "the files above have the wrong owner or mode"

dpkg-deb --extract "${package[0]}" root
mv "$PREFIX"/share/zsh/{site-functions,vendor-completions} # where Debian's zsh looks
mv "$PREFIX"/share/doc/migung/{LICENSE,copyright}
same root/usr/share/doc/migung/copyright "$source_dir/LICENSE"
diff <(cd "$PREFIX" && find . | sort) <(cd root/usr && find . | sort) || fail "the trees differ"

exits 0 root/usr/bin/migung generate --preset temple --seed 7 -o own.png
same own.png wanted.png
PREFIX=$scratch/root/usr
run_manual_block 'pkg-config --cflags'
game_works ./game
game_works ./game-static
tool_works ./tool
