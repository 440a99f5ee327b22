#include "profile/games/adapter.h"

static const struct profile_adapter *const adapters[] = {
    &othello_profile, &draughts_profile, &batarde_profile, NULL};

int profile_family_of(const struct game *game)
{
    int family = 0;
    while (adapters[family] && !adapters[family]->plays(game)) {
        family++;
    }
    return family;
}

const struct profile_adapter *profile_adapter_of(const struct game *game)
{
    return adapters[profile_family_of(game)];
}

int profile_level_of(const struct game *game, const char *player)
{
    int64_t level = 0;
    const struct profile_adapter *adapter = profile_adapter_of(game);
    for (const struct named_level *named = adapter ? adapter->named : NULL;
         named && named->player; named++) {
        if (string_same(named->player, player)) {
            return named->level;
        }
    }
    return string_to_integer(player, 1, TOP_LEVEL, &level) ? (int)level : 0;
}
