#!/usr/bin/env bash
# CPU seconds to open a file of games, ready to search, and to search it.
# Usage: bench/collection.sh FILE [ROUNDS]
set -euo pipefail
file=$(realpath "${1:?a file of games}")
rounds=${2:-21}
parlour=$(realpath "${PARLOUR:-$(dirname "$0")/../build/bin/parlour}")
# shellcheck source=bench/common.sh
source "$(dirname "$0")/common.sh"

# The start is in every game, so no search finds more. A damaged game makes the status 1.
for ((round = 0; round < rounds; round++)); do
    { "$parlour" games "$file" --after "" --json 2>errors || true; } | tail -1 >>summaries
done
[[ -s summaries ]] || die "$(<errors)"
jq -r '"\(.read) games, and \(.damaged) damaged"' summaries | tail -1
for step in open search; do
    jq ".${step}_seconds" summaries | sort -g >seconds
    echo "  $step: $(median <seconds) CPU seconds ($(head -1 seconds) to $(tail -1 seconds), $rounds rounds)"
done
