#!/usr/bin/env bash
# Runs the rules' and engines' tests on an emulated Cortex-A72, and compares
# `parlour bench` with this machine's count. It is too slow for .ci/run.
set -euo pipefail
# shellcheck source=scripts/pi.sh
source "$(dirname "$(readlink -f "$0")")/../../scripts/pi.sh"

units=(base rules engine threads players table formats draughts_rules draughts_engine
    batarde_rules batarde_knowledge batarde_players)

need_program jq jq
configure_for_pi -DPARLOUR_{TESTS,WERROR}:BOOL=ON
build "$root/build/pi" parlour "${units[@]/%/_test}"
ctest --test-dir "$root/build/pi" --output-on-failure --no-tests=error --parallel "$(nproc)" \
    -R "^($(IFS='|' && echo "${units[*]}"))\$"

native=$("$root/run" bench --json | jq -e .nodes)
for kernel in neon scalar; do
    nodes=$(qemu-aarch64 -cpu cortex-a72 -L "$arm64/root" "$root/build/pi/bin/parlour" \
        bench --kernel $kernel --json | jq -e .nodes)
    echo "bench on $kernel: $nodes nodes, and $native on this machine"
    [[ $nodes == "$native" ]]
done
