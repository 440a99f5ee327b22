# shellcheck shell=bash
# Bash's completion for parlour. It reads the program's help, so it is never out of date.

_parlour() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
    if ((COMP_CWORD == 1)) || [[ $before == help ]]; then
        choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    else
        local usage
        usage=$("$1" help "${COMP_WORDS[1]}" 2>/dev/null)
        if [[ $word == -* ]]; then
            choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$usage")
        elif [[ $before == --game || ($COMP_CWORD == 2 && ${usage%%$'\n'*} == *GAME*) ]]; then
            choices=$("$1" --help | sed -n 's/^Games://p' | tr -d ,)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

# With nothing to offer, the shell offers files.
complete -o default -F _parlour parlour
