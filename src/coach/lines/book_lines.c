#include "coach/lines/book_lines.h"

#include <stdlib.h>

static bool follow(struct opening_book *book, struct game_state state,
                   struct book_entry first, struct player_line *line,
                   struct error *error)
{
    struct book_entries next = {1, {first}};
    while (next.count > 0 && line->count < BOOK_LONGEST_LINE) {
        line->at[line->count++] = next.at->move;
        game_apply(&state, &next.at->move);
        if (!opening_book_list(book, &state, &next, error)) {
            return false;
        }
    }
    return true;
}

bool lines_of_book(struct opening_book *book, const struct game_state *state,
                   struct lines *lines, struct error *error)
{
    struct book_entries entries;
    lines_free(lines);
    *lines = (struct lines){0};
    if (!opening_book_list(book, state, &entries, error)) {
        return false;
    }
    lines->at = calloc((size_t)entries.count + 1, sizeof *lines->at);
    bool ok = lines->at || FAIL_NO_MEMORY(error);
    for (; ok && lines->count < entries.count; lines->count++) {
        struct book_entry entry = entries.at[lines->count];
        struct scored_line *line = &lines->at[lines->count];
        line->report = (struct player_report){
            true, entry.move, entry.score, entry.depth, entry.exact, .step = 1};
        ok = follow(book, *state, entry, &line->pv, error);
    }
    return ok;
}
