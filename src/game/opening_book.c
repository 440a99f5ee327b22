#include "game/opening_book.h"

#include <math.h>
#include <stdlib.h>

struct book book_of_traits(const struct book_traits *traits)
{
    return (struct book){traits->game, traits->standardise, .seed = 1,
                         .depth = traits->depth, .margin = traits->margin};
}

bool opening_book_open(struct opening_book *book,
                       const struct book_traits *traits, const char *own,
                       struct error *error)
{
    *book = (struct opening_book){.file = {book_of_traits(traits)},
                                  .traits = *traits,
                                  .is_own =
                                      own && !string_same(own, PLAYER_NO_BOOK),
                                  .awaits_shipped = !own && traits->name};
    return !book->is_own || book_file_open(&book->file, own, error);
}

void opening_book_close(struct opening_book *book)
{
    book_file_close(&book->file);
}

static bool open_shipped(struct opening_book *book, struct error *error)
{
    const struct book_traits *traits = &book->traits;
    if (!book->awaits_shipped ||
        (traits->count == 0 && !file_exists(traits->name))) {
        return true;
    }
    book->awaits_shipped = false;
    return traits->count > 0 ? book_file_open_bytes(&book->file, traits->bytes,
                                                    traits->count, error)
                             : book_file_open(&book->file, traits->name, error);
}

/* A position's moves in the book, and if it has any its legal ones. */
struct page {
    int count;
    struct book_move moves[GAME_MAX_ACTIONS];
    struct book_choices legal;
};

static bool look_up(struct opening_book *book, const struct game_state *state,
                    struct page *page, struct error *error)
{
    const struct book_file *file = &book->file;
    uint64_t key = 0;
    page->count = 0;
    page->legal.count = 0;
    if (!open_shipped(book, error)) {
        return false;
    }
    if (file->move_count == 0) {
        return true;
    }
    return book_key(&file->head, state, &key, error) &&
           (page->count = book_file_find(file, key, page->moves, error)) >= 0 &&
           (page->count == 0 ||
            book_list_choices(&file->head, state, &page->legal, error));
}

/* The book's move for one of the legal ones, or NULL. */
static const struct book_move *move_for(const struct page *page, int legal)
{
    for (int i = 0; i < page->count; i++) {
        if (page->moves[i].to == page->legal.keys[legal]) {
            return &page->moves[i];
        }
    }
    return NULL;
}

/* Whether the lines from a position hold so many moves. It visits no more. */
static bool holds_moves(const struct book_file *file, uint64_t key, int wanted,
                        bool *holds, struct error *error)
{
    size_t slot_count = 2 * ((size_t)wanted + GAME_MAX_ACTIONS);
    uint64_t *seen = calloc(2 * slot_count, sizeof *seen);
    if (!seen) {
        return FAIL_NO_MEMORY(error);
    }
    uint64_t *waiting = seen + slot_count;
    int count = 0;
    *waiting = key;
    for (int next = 0, end = 1; next < end && wanted > 0 && count >= 0;) {
        struct book_move moves[GAME_MAX_ACTIONS];
        count = book_file_find(file, waiting[next++], moves, error);
        for (int i = 0; i < count; i++, wanted--) {
            size_t slot = moves[i].to % slot_count;
            while (seen[slot] != 0 && seen[slot] != moves[i].to) {
                slot = (slot + 1) % slot_count;
            }
            if (seen[slot] == 0 && moves[i].flags & BOOK_FOLLOWED) {
                seen[slot] = waiting[end++] = moves[i].to;
            }
        }
    }
    free(seen);
    *holds = wanted <= 0;
    return count >= 0;
}

/* A book's tree has no cut-offs, so it needs more work than a search does. */
static bool is_well_founded(const struct opening_book *book, uint64_t key,
                            double seconds, bool *is_founded,
                            struct error *error)
{
    double wanted =
        book->is_own ? 0 : 2 * seconds * book->traits.moves_a_second;
    *is_founded = wanted <= book->file.move_count;
    return !*is_founded ||
           holds_moves(&book->file, key, (int)wanted, is_founded, error);
}

bool opening_is_free(const struct player_request *request)
{
    return request->purpose == PLAYER_PLAY && request->depth == 0 &&
           request->nodes == 0 && request->excluded_count == 0;
}

struct book_taste book_taste_of(double margin, struct time_budget budget,
                                int threads)
{
    /* The search that is under way when the time is enough takes as long again.
     */
    double seconds = budget.enough > 0 ? fmin(2 * budget.enough, budget.limit)
                                       : budget.limit;
    return (struct book_taste){margin, seconds * threads};
}

bool opening_book_choose(struct opening_book *book,
                         const struct player_request *request,
                         struct book_taste taste, struct rng *rng,
                         struct player_report *report, struct error *error)
{
    struct page page;
    *report = (struct player_report){0};
    if (!opening_is_free(request)) {
        return true;
    }
    if (!look_up(book, &request->view->known, &page, error)) {
        return false;
    }
    /* Without a ranked move, the best may be one that the book lacks. */
    if (page.count == 0 || !book_last_ranked(page.moves, page.count)) {
        return true;
    }
    double least = book_best_score(page.moves, page.count) -
                   taste.margin * book->file.head.margin;
    for (int i = 0, seen = 0; i < page.legal.count; i++) {
        const struct book_move *move = move_for(&page, i);
        /* A line's last move has had one search, which a player can better. */
        if (move && move->score >= least &&
            move->flags & (BOOK_FOLLOWED | BOOK_SETTLED | BOOK_FIXED) &&
            rng_below(rng, ++seen) == 0) {
            *report = (struct player_report){.acts = true,
                                             .action = page.legal.actions[i],
                                             .score = (double)move->score /
                                                      BOOK_POINT,
                                             .depth = move->depth};
        }
    }
    return !report->acts ||
           is_well_founded(book, page.moves->from, taste.seconds, &report->acts,
                           error);
}

bool opening_book_list(struct opening_book *book,
                       const struct game_state *state,
                       struct book_entries *entries, struct error *error)
{
    struct page page;
    entries->count = 0;
    if (!look_up(book, state, &page, error)) {
        return false;
    }
    for (int i = 0; i < page.legal.count; i++) {
        const struct book_move *move = move_for(&page, i);
        if (!move) {
            continue;
        }
        struct book_entry entry = {
            page.legal.actions[i], (double)move->score / BOOK_POINT,
            move->depth,
            move->flags & BOOK_SETTLED || move->depth == BOOK_DEEPEST};
        int place = entries->count++;
        for (; place > 0 && entries->at[place - 1].score < entry.score;
             place--) {
            entries->at[place] = entries->at[place - 1];
        }
        entries->at[place] = entry;
    }
    return true;
}
