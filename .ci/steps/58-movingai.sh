# shellcheck shell=bash
# Every query of the Moving AI benchmarks gives its published length, by both methods.
maps=../shared/movingai
if [[ ! -d $maps ]]; then
    echo "Skipped: there is no $maps."
    exit 0
fi

make soak

# 1414 is under 1000 times the root of 2 by 0.0151%, so a cost may fall short by that share and no
# more. The lengths are rounded too: to two decimals under "version 1.0", or else to six digits.
compare() {
    awk -v name="$1" '
        NR == FNR { cost[++answers] = $1; next }
        FNR == 1 { two_decimals = index($2, ".") > 0; next }
        NF == 0 { next }
        {
            found = cost[++queries] / 1000
            rounding = two_decimals ? 0.00501 : $NF * 0.0000051
            if (found > $NF + rounding || found < ($NF - rounding) * (1 - 0.0001511)) {
                print name ", line " FNR ": the cost is " cost[queries] ", but the length is " $NF
                faults++
            }
        }
        END {
            print name ": " answers " answers to " queries " queries, " faults + 0 " wrong"
            exit faults > 0 || queries == 0 || answers != queries
        }' - "$2"
}

verify() {
    build-soak/migung path "$1" --scen "$1.scen" --costs 1000,1414 --method "$2" |
        compare "$(basename "$1") by $2" "$1.scen"
}

export -f compare verify
for method in astar jps; do
    for map in "$maps"/*.map; do
        printf '%s\0' "$map" "$method"
    done
done | xargs -0 -n 2 -P "$(getconf _NPROCESSORS_ONLN)" bash -o pipefail -c 'verify "$@"' verify
