#include "game/book.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool book_moves_add(struct book_moves *moves, struct book_move move,
                    struct error *error)
{
    if (moves->count == BOOK_MOST_MOVES) {
        return FAIL(error, "a book holds at most %d moves", BOOK_MOST_MOVES);
    }
    if (moves->count == moves->capacity) {
        int capacity = moves->capacity + moves->capacity / 2 + 16;
        struct book_move *at =
            realloc(moves->at, (size_t)capacity * sizeof *at);
        if (!at) {
            return FAIL_NO_MEMORY(error);
        }
        moves->at = at;
        moves->capacity = capacity;
    }
    moves->at[moves->count++] = move;
    return true;
}

void book_free(struct book *book)
{
    free(book->moves);
    book->moves = NULL;
    book->count = 0;
}

int16_t book_score(double points)
{
    return (int16_t)lround(fmax(fmin(points * BOOK_POINT, BOOK_HIGHEST_SCORE),
                                -BOOK_HIGHEST_SCORE));
}

/* A position's text is fixed, as an engine's own hash is not. */
bool book_key(const struct book *book, const struct game_state *state,
              uint64_t *key, struct error *error)
{
    struct game_state standard = *state;
    struct text position = {0};
    struct rng hash = {0};
    if (book->standardise) {
        book->standardise(&standard);
    }
    book->game->write_position(&standard, &position);
    for (const char *at = text_string(&position); *at; at++) {
        hash.state = rng_next(&hash) ^ (uint8_t)*at;
    }
    *key = rng_next(&hash) >> (64 - 8 * BOOK_KEY_BYTES);
    bool ok = !position.failed || FAIL_NO_MEMORY(error);
    text_free(&position);
    return ok;
}

bool book_list_choices(const struct book *book, const struct game_state *state,
                       struct book_choices *choices, struct error *error)
{
    choices->count =
        game_actions(state, game_turn(state), ACTION_MOVE, choices->actions);
    for (int i = 0; i < choices->count; i++) {
        struct game_state after = *state;
        game_apply(&after, &choices->actions[i]);
        if (!book_key(book, &after, &choices->keys[i], error)) {
            return false;
        }
    }
    return true;
}

int book_actions(const struct book *book, const struct game_state *state,
                 uint64_t to, struct action *actions, struct error *error)
{
    struct book_choices choices;
    if (!book_list_choices(book, state, &choices, error)) {
        return -1;
    }
    int found = 0;
    for (int i = 0; i < choices.count; i++) {
        if (choices.keys[i] == to) {
            actions[found++] = choices.actions[i];
        }
    }
    return found;
}

bool book_play(const struct book *book, struct game_state *state, uint64_t to,
               struct error *error)
{
    struct action legal[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, legal);
    for (int i = 0; i < count; i++) {
        struct game_state after = *state;
        uint64_t key = 0;
        game_apply(&after, &legal[i]);
        if (!book_key(book, &after, &key, error)) {
            return false;
        }
        if (key == to) {
            *state = after;
            return true;
        }
    }
    return FAIL(error, "the book has an illegal move");
}

int book_find(const struct book *book, uint64_t key, int *first)
{
    int low = 0;
    for (int high = book->count; low < high;) {
        int middle = low + (high - low) / 2;
        if (book->moves[middle].from < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    int end = low;
    while (end < book->count && book->moves[end].from == key) {
        end++;
    }
    *first = low;
    return end - low;
}

int book_count_positions(const struct book *book)
{
    int positions = 0;
    for (int i = 0; i < book->count; i++) {
        positions += i == 0 || book->moves[i].from != book->moves[i - 1].from;
    }
    return positions;
}

int book_best_score(const struct book_move *moves, int count)
{
    int best = -BOOK_HIGHEST_SCORE;
    for (int i = 0; i < count; i++) {
        best = moves[i].score > best ? moves[i].score : best;
    }
    return best;
}

const struct book_move *book_last_ranked(const struct book_move *moves,
                                         int count)
{
    while (count > 0 && moves[count - 1].flags & BOOK_GIVEN) {
        count--;
    }
    return count > 0 ? &moves[count - 1] : NULL;
}

double book_ply_cost(const struct book *book)
{
    return 0.35 * (book->margin > 0 ? book->margin : BOOK_POINT);
}

/* The depth that a position's lines amount to: the least of its moves', where
 * a move that loses something needs the less, as in a selective search. */
static int depth_of(const struct book *book, const struct book_move *moves,
                    int count)
{
    const struct book_move *last = book_last_ranked(moves, count);
    int best = book_best_score(moves, count);
    double ply = book_ply_cost(book);
    double depth = BOOK_DEEPEST;
    bool is_whole = false;
    for (int i = 0; i < count; i++) {
        is_whole |= moves[i].flags & BOOK_LAST;
        if (!(moves[i].flags & BOOK_SETTLED)) {
            depth = fmin(depth, moves[i].depth + (best - moves[i].score) / ply);
        }
    }
    if (!is_whole && (!last || last->flags & BOOK_FOLLOWED)) {
        int lead = last && best > last->searched ? best - last->searched : 0;
        depth = fmin(depth, book->depth + lead / ply);
    }
    return (int)depth;
}

/* A line that runs in a circle ends on the search's own score. */
static void back_up_position(struct book *book, bool *is_seen, int first,
                             int count, int plies)
{
    enum { MOST_PLIES = 4 * BOOK_LONGEST_LINE };
    struct book_move *moves = &book->moves[first];
    is_seen[first] = true;
    for (int i = 0; i < count; i++) {
        moves[i].score = moves[i].searched;
        moves[i].flags &= ~BOOK_FOLLOWED;
    }
    for (int i = 0; i < count && plies < MOST_PLIES; i++) {
        int next = 0;
        int replies = moves[i].flags & (BOOK_SETTLED | BOOK_FIXED)
                          ? 0
                          : book_find(book, moves[i].to, &next);
        if (replies == 0) {
            continue;
        }
        if (!is_seen[next]) {
            back_up_position(book, is_seen, next, replies, plies + 1);
        }
        int depth = depth_of(book, &book->moves[next], replies);
        moves[i].flags |= BOOK_FOLLOWED;
        moves[i].score = (int16_t)-book_best_score(&book->moves[next], replies);
        moves[i].depth = (uint8_t)(depth + (depth < BOOK_DEEPEST));
    }
}

bool book_back_up(struct book *book, struct error *error)
{
    bool *is_seen = calloc((size_t)book->count + 1, sizeof *is_seen);
    if (!is_seen) {
        return FAIL_NO_MEMORY(error);
    }
    for (int first = 0, end = 0; first < book->count; first = end) {
        while (end < book->count &&
               book->moves[end].from == book->moves[first].from) {
            end++;
        }
        if (!is_seen[first]) {
            back_up_position(book, is_seen, first, end - first, 0);
        }
    }
    free(is_seen);
    return true;
}

/* By `from`, a byte at a time, so that a position's moves keep their order. */
static void sort(struct book_move *moves, struct book_move *spare, int count)
{
    _Static_assert(BOOK_KEY_BYTES % 2 == 0, "it must end where it began");
    for (int shift = 0; shift < 8 * BOOK_KEY_BYTES; shift += 8) {
        int places[256 + 1] = {0};
        for (int i = 0; i < count; i++) {
            places[(moves[i].from >> shift & 255) + 1]++;
        }
        for (int byte = 0; byte < 256; byte++) {
            places[byte + 1] += places[byte];
        }
        for (int i = 0; i < count; i++) {
            spare[places[moves[i].from >> shift & 255]++] = moves[i];
        }
        struct book_move *sorted = spare;
        spare = moves;
        moves = sorted;
    }
}

/* Whether a move can follow the sorted ones. No position has too many. */
static bool is_new(const struct book_move *sorted, int count,
                   const struct book_move *move)
{
    for (int i = count - 1; i >= 0 && sorted[i].from == move->from; i--) {
        if (sorted[i].to == move->to || count - i == GAME_MAX_ACTIONS) {
            return false;
        }
    }
    return true;
}

bool book_add(struct book *book, struct book_move *moves, int count,
              struct error *error)
{
    if (count > BOOK_MOST_MOVES - book->count) {
        return FAIL(error, "a book holds at most %d moves", BOOK_MOST_MOVES);
    }
    struct book_move *all =
        calloc((size_t)book->count + (size_t)count + 1, sizeof *all);
    if (!all) {
        return FAIL_NO_MEMORY(error);
    }
    sort(moves, all, count);
    int total = 0;
    for (int old = 0, added = 0; old < book->count || added < count;) {
        if (added == count ||
            (old < book->count && book->moves[old].from <= moves[added].from)) {
            all[total++] = book->moves[old++];
        } else if (is_new(all, total, &moves[added++])) {
            all[total++] = moves[added - 1];
        }
    }
    free(book->moves);
    book->moves = all;
    book->count = total;
    return book_back_up(book, error);
}
