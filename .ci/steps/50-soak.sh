# shellcheck shell=bash
# The checker finds no fault in 140,000 varied dungeons, ordinary recipes, flows of branches and
# loops and presets are never refused, and the defaults nearly always have all their loops.
make soak

# A fixed number of streams, so that every machine checks the same dungeons.
xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" build-soak/tests/soak <<END
varied 50000 1
varied 50000 2
ordinary 50000 3
default 20000 4
directed 25000 5
staged 20000 6
flows 10000 7
cactus 5000 8
places 15000 9
$(build-soak/migung presets | awk '{print $1, 10000}')
$(printf '%s&edition=2 10000\n' classic crypt halls mines tabletop temple tower warren)
END
