add_library(parlour_profile STATIC
    rewards/achievements.c
    entries.c
    entries_file.c
    figures.c
    files.c
    games/adapter.c
    games/batarde.c
    games/draughts.c
    games/othello.c
    ledger.c
    mistakes.c
    outcome.c
    profile.c
    repetition.c
    revision.c
    standing.c
    rewards/vault.c
)
target_link_libraries(parlour_profile PUBLIC parlour_table)
