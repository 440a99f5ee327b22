#include "game/level_openings.h"

bool level_openings_open(struct level_openings *openings, int level,
                         const struct book_traits *traits,
                         const struct habit *habits, const char *own,
                         struct error *error)
{
    static const int plies[] = {0, 2, 2, 3, 4, 5, 6, 8, 10, 10, 0};
    bool has_book = level >= FIRST_LEVEL_WITH_BOOK;
    bool is_replaced = own && (has_book || string_same(own, PLAYER_NO_BOOK));
    openings->habits = habits;
    openings->plies = habits && !is_replaced ? plies[level] : 0;
    return opening_book_open(&openings->book, traits,
                             has_book ? own : PLAYER_NO_BOOK, error);
}

void level_openings_close(struct level_openings *openings)
{
    opening_book_close(&openings->book);
}

/* Whether a line passes a position, and if so the key that it goes on to, or 0.
 */
static bool follow(const struct level_openings *openings, const char *moves,
                   uint64_t here, bool *passes, uint64_t *next,
                   struct error *error)
{
    const struct book *keys = &openings->book.file.head;
    struct game_state state;
    bool ok = game_start(&state, keys->game, 0, NULL, error);
    *passes = false;
    for (int ply = 0; ok && ply < openings->plies && !*passes; ply++) {
        struct action move;
        uint64_t key = 0;
        ok = book_key(keys, &state, &key, error);
        *passes = key == here;
        moves = string_skip_space(moves);
        if (!*moves) {
            *next = 0;
            return ok;
        }
        ok = ok && game_read_action(&state, &moves, &move, error) &&
             game_play(&state, &move, error);
    }
    return ok && book_key(keys, &state, next, error);
}

/* Follows one of the habits that pass the position, by their weights. */
static bool choose_habit(const struct level_openings *openings,
                         const struct player_request *request, struct rng *rng,
                         struct player_report *report, struct error *error)
{
    const struct book *keys = &openings->book.file.head;
    const struct game_state *state = &request->view->known;
    uint64_t here = 0;
    uint64_t chosen = 0;
    *report = (struct player_report){0};
    if (request->history_count >= openings->plies ||
        !opening_is_free(request)) {
        return true;
    }
    bool ok = book_key(keys, state, &here, error);
    int total = 0;
    for (const struct habit *line = openings->habits; ok && line->moves;
         line++) {
        bool passes = false;
        uint64_t next = 0;
        ok = follow(openings, line->moves, here, &passes, &next, error);
        total += passes ? line->weight : 0;
        chosen = passes && rng_below(rng, total) < line->weight ? next : chosen;
    }
    if (!ok || chosen == 0) {
        return ok;
    }
    struct action ways[GAME_MAX_ACTIONS];
    int count = book_actions(keys, state, chosen, ways, error);
    if (count > 0) {
        *report = (struct player_report){true, ways[rng_below(rng, count)]};
    }
    return count >= 0;
}

bool level_openings_choose(struct level_openings *openings,
                           const struct player_request *request,
                           struct book_taste taste, struct rng *rng,
                           struct player_report *report, struct error *error)
{
    return choose_habit(openings, request, rng, report, error) &&
           (report->acts || opening_book_choose(&openings->book, request, taste,
                                                rng, report, error));
}
