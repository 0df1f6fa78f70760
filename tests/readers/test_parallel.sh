#!/usr/bin/env bash
# The manual's line for GNU parallel gives the rows of a single run. Its hosts become ":", which is
# this machine without ssh, and its ranges a thousandth as long.
# shellcheck source=../support/shell.sh
source "$(dirname "$0")/../support/shell.sh"

export PARALLEL_HOME=$PWD
printf 'preset: temple\nlocks: {count: 2}\n' >my.yaml
sed -n '/^parallel /,/all\.csv/{s/-S [^ ]*/-S :/;s/{}00000\.\.{}99999/{}00..{}99/;p}' \
    "$source_dir/docs/sweep.md" >line.sh
holds line.sh '-S : '
holds line.sh '{}00..{}99 '

exits 0 bash -o pipefail line.sh
exits 0 migung sweep my.yaml --seeds 0..999
holds out 999,
same out all.csv
