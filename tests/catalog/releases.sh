#!/usr/bin/env bash
# Prints the version and the whole hash of each release in releases.txt, oldest first.
set -euo pipefail
cd "$(dirname "$0")"

commit_that_added() {
    git log --reverse --format=%H -G "^${1//./[.]}[[:space:]]*\$" -- releases.txt | sed -n 1p
}

while read -r version commit; do
    commit=${commit:-$(commit_that_added "$version")}
    # A version whose line is not committed yet is still being prepared.
    [[ -n $commit ]] || continue
    if ! hash=$(git rev-parse --quiet --verify "$commit^{commit}"); then
        echo "$0: release $version is commit $commit, which is not here;" \
            "use a git clone with its whole history (git fetch --unshallow)" >&2
        exit 2
    fi
    echo "$version $hash"
done < <(tr -d '\r' <releases.txt | grep -vE '^[[:space:]]*(#|$)')
