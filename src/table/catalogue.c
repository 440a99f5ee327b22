#include "table/catalogue.h"

#include "table/sheet.h"

static int family_count(void)
{
    int count = 0;
    while (game_families[count]) {
        count++;
    }
    return count;
}

const struct game_family *catalogue_family_at(int index)
{
    return index < family_count() ? game_families[index] : NULL;
}

const struct game *catalogue_game_at(int index)
{
    for (int i = 0; game_families[i]; i++) {
        for (const struct game *const *game = game_families[i]->games; *game;
             game++) {
            if (index-- == 0) {
                return *game;
            }
        }
    }
    return NULL;
}

const struct game *catalogue_find_game(const char *name)
{
    const struct game *game = NULL;
    for (int i = 0; (game = catalogue_game_at(i)); i++) {
        if (string_same(game->name, name) ||
            (game->alias && string_same(game->alias, name))) {
            break;
        }
    }
    return game;
}

const struct game_family *catalogue_family_of(const struct game *game)
{
    for (int i = 0; game_families[i]; i++) {
        for (const struct game *const *own = game_families[i]->games; *own;
             own++) {
            if (*own == game) {
                return game_families[i];
            }
        }
    }
    return NULL;
}

const struct format *catalogue_format_at(int index)
{
    if (index-- == 0) {
        return &saved_game_format;
    }
    if (index-- == 0) {
        return &sheet_format;
    }
    /* Othello's transcript takes the most, so the first family comes last. */
    for (int i = family_count() - 1; i >= 0; i--) {
        for (const struct format *const *format = game_families[i]->formats;
             format && *format; format++) {
            if (index-- == 0) {
                return *format;
            }
        }
    }
    return NULL;
}

const struct format *catalogue_format_for(const struct format_input *input)
{
    const struct format *format = NULL;
    for (int i = 0;
         (format = catalogue_format_at(i)) && !format->recognises(input); i++) {
    }
    return format;
}

bool catalogue_has_player(const struct game *game, const char *name)
{
    const struct game_family *family = catalogue_family_of(game);
    for (int i = 0; family && family->player_names[i]; i++) {
        if (string_same(family->player_names[i], name)) {
            return true;
        }
    }
    return string_same(name, "random");
}

struct player *catalogue_create_player(const struct game *game,
                                       const char *name,
                                       const struct player_options *options,
                                       struct error *error)
{
    if (!catalogue_has_player(game, name)) {
        error_format(error, "%s has no player '%s'", game->name, name);
        return NULL;
    }
    return string_same(name, "random")
               ? random_player_create(options->seed, error)
               : catalogue_family_of(game)->create_player(game, name, options,
                                                          error);
}

static bool perft_by_rules(const struct game_state *state,
                           struct perft_request request, uint64_t *count,
                           struct error *error)
{
    struct action moves[GAME_MAX_ACTIONS];
    int choices = request.depth-- > 0 ? game_actions(state, game_turn(state),
                                                     ACTION_MOVE, moves)
                                      : 0;
    *count = choices == 0;
    for (int i = 0; i < choices; i++) {
        struct game_state next = *state;
        uint64_t leaves = 1;
        if (request.depth > 0 &&
            !(game_play(&next, &moves[i], error) &&
              perft_by_rules(&next, request, &leaves, error))) {
            return false;
        }
        *count += leaves;
    }
    return true;
}

bool catalogue_perft(const struct game_state *state,
                     struct perft_request request, uint64_t *count,
                     struct error *error)
{
    const struct game_family *family = catalogue_family_of(state->game);
    return (family->perft ? family->perft : perft_by_rules)(state, request,
                                                            count, error);
}

const char *catalogue_opening_name(const struct record *record, int node)
{
    enum { LONGEST_OPENING = 16 };
    const struct game_family *family = catalogue_family_of(record->start.game);
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    const char *last = NULL;
    for (int ply = 0; family && family->opening_name && ply < LONGEST_OPENING &&
                      cursor.node != node && record_step(record, &cursor);
         ply++) {
        const char *name = family->opening_name(&cursor.state);
        last = name ? name : last;
    }
    return last;
}
