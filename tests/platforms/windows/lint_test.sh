#!/usr/bin/env bash
# clang-tidy on the files that only Windows compiles, which scripts/lint cannot reach.
set -euo pipefail
cd "$(dirname "$0")/../../.."

# Clang knows neither this flag for the assembler nor where Debian's compiler has its headers.
commands=$(mktemp -d)
trap 'rm -r "$commands"' EXIT
sed 's/ -Wa,-muse-unaligned-vector-move//' build/windows/compile_commands.json \
    >"$commands/compile_commands.json"
find src -path '*/windows/*.c' -exec clang-tidy -p "$commands" --quiet \
    --extra-arg=--target=x86_64-w64-mingw32 --extra-arg=-isystem/usr/x86_64-w64-mingw32/include {} + 2>&1 |
    sed '/warnings\? generated/d'
echo "clang-tidy found nothing."
