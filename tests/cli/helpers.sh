# shellcheck shell=bash
# Sourced by each test of the programs. ctest puts them on the PATH.
set -euo pipefail

scratch=$(mktemp -d)
clean_up() {
    rm -rf "$scratch"
}
trap clean_up EXIT
cd "$scratch"
export HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
export PATH=$PATH:/usr/games
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
checks=0

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    tail -n 20 out err >&2
    exit 1
}

# exits STATUS COMMAND...: runs it, with its output in the files out and err.
exits() {
    local expected=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [[ $status == "$expected" ]] || fail "'$*' exited with $status, not $expected"
    checks=$((checks + 1))
}

# has FILE TEXT, lacks FILE TEXT
has() {
    grep -qF -- "$2" "$1" || fail "$1 lacks '$2'"
}

lacks() {
    [[ -f $1 ]] || fail "there is no $1"
    ! grep -qF -- "$2" "$1" || fail "$1 has '$2'"
}

# holds FILTER: a jq filter is true of the list of objects in out, which must not be empty.
holds() {
    [[ -s out ]] || fail "there is no output for: $1"
    jq -se "$1" out >/dev/null || fail "not true: $1"
}

# await FILE TEXT: waits for another process to write it.
await() {
    for _ in {1..1200}; do
        grep -qsF -- "$2" "$1" && return
        sleep 0.05
    done
    fail "$1 never had '$2'"
}

# await_work PID TICKS: waits until a process has had so much more of the processor.
await_work() {
    local goal=
    for _ in {1..1200}; do
        local ticks
        ticks=$(awk '{ print $14 + $15 }' "/proc/$1/stat")
        ((ticks >= ${goal:=$((ticks + $2))})) && return
        sleep 0.05
    done
    fail "process $1 stayed idle"
}

# talk_to COMMAND...: starts it as $engine, with its output in the file answers.
talk_to() {
    [[ -p commands ]] || mkfifo commands
    : >answers
    "$@" <commands >>answers &
    engine=$!
    exec 5>commands
}

# say LINE...: forgets its answers so far, and sends it these.
say() {
    : >answers
    printf '%s\n' "$@" >&5
}

hang_up() {
    exec 5>&-
    wait "$engine"
}

finish() {
    echo "$checks commands behaved."
}
