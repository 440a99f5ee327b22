#include "game/book.h"

#include "base/binary.h"
#include "base/file.h"

#include <stdlib.h>
#include <string.h>

static const char KIND[] = "parlour book";

enum { VERSION = 1, KEY_BYTES = 6, MOVE_BYTES = 2 * KEY_BYTES + 3 };
enum { UNSCORED = INT32_MIN };

void book_free(struct book *book)
{
    free(book->moves);
    book->moves = NULL;
    book->count = 0;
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
    *key = rng_next(&hash) >> (64 - 8 * KEY_BYTES);
    bool ok = !position.failed || FAIL_NO_MEMORY(error);
    text_free(&position);
    return ok;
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

int book_best_score(const struct book *book, int first, int count)
{
    int best = -BOOK_HIGHEST_SCORE;
    for (int i = first; i < first + count; i++) {
        best = book->moves[i].score > best ? book->moves[i].score : best;
    }
    return best;
}

/* A line that runs in a circle ends on the search's own score. */
static void score_move(struct book *book, struct book_move *move, int plies)
{
    if (move->score != UNSCORED) {
        return;
    }
    move->score = move->searched;
    int first = 0;
    int count = book_find(book, move->to, &first);
    if (count == 0 || plies == BOOK_LONGEST_LINE ||
        (move->flags & BOOK_SETTLED)) {
        return;
    }
    for (int i = first; i < first + count; i++) {
        score_move(book, &book->moves[i], plies + 1);
    }
    move->score = -book_best_score(book, first, count);
}

static void back_up(struct book *book)
{
    for (int i = 0; i < book->count; i++) {
        book->moves[i].score = UNSCORED;
    }
    for (int i = 0; i < book->count; i++) {
        score_move(book, &book->moves[i], 0);
    }
}

bool book_add(struct book *book, struct book_move move, struct error *error)
{
    int place = 0;
    int earlier = book_find(book, move.from, &place);
    struct book_move *moves =
        realloc(book->moves, ((size_t)book->count + 1) * sizeof *moves);
    if (!moves) {
        return FAIL_NO_MEMORY(error);
    }
    place += earlier;
    memmove(moves + place + 1, moves + place,
            (size_t)(book->count - place) * sizeof *moves);
    moves[place] = move;
    book->moves = moves;
    book->count++;
    back_up(book);
    return true;
}

int book_actions(const struct book *book, const struct game_state *state,
                 uint64_t to, struct action *actions, struct error *error)
{
    struct action legal[GAME_MAX_ACTIONS];
    int count = game_actions(state, game_turn(state), ACTION_MOVE, legal);
    int found = 0;
    for (int i = 0; i < count; i++) {
        struct game_state after = *state;
        uint64_t key = 0;
        if (!game_play(&after, &legal[i], error) ||
            !book_key(book, &after, &key, error)) {
            return -1;
        }
        if (key == to) {
            actions[found++] = legal[i];
        }
    }
    return found;
}

void book_encode(const struct book *book, struct text *out)
{
    binary_begin(out, KIND, VERSION);
    text_printf(out, "%s\n", book->game->name);
    binary_add(out, book->seed, 8);
    binary_add(out, (uint64_t)book->depth, 2);
    binary_add(out, (uint64_t)book->margin, 2);
    for (int i = 0; i < book->count; i++) {
        const struct book_move *move = &book->moves[i];
        binary_add(out, move->from, KEY_BYTES);
        binary_add(out, move->to, KEY_BYTES);
        binary_add(out, (uint16_t)move->searched, 2);
        binary_add(out, (uint64_t)move->flags, 1);
    }
    binary_seal(out);
}

static bool read_moves(struct book *book, struct binary_reader *reader,
                       struct error *error)
{
    size_t bytes = (size_t)(reader->end - reader->at);
    if (reader->overrun || bytes % MOVE_BYTES != 0) {
        return FAIL(error, "the book is cut short");
    }
    int count = (int)(bytes / MOVE_BYTES);
    book->moves = calloc((size_t)count + 1, sizeof *book->moves);
    if (!book->moves) {
        return FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < count; i++) {
        struct book_move *move = &book->moves[i];
        move->from = binary_read(reader, KEY_BYTES);
        move->to = binary_read(reader, KEY_BYTES);
        move->searched = (int16_t)binary_read(reader, 2);
        move->flags = (int)binary_read(reader, 1);
        if (i > 0 && move->from < move[-1].from) {
            return FAIL(error, "move %d of the book is out of order", i + 1);
        }
    }
    book->count = count;
    back_up(book);
    return true;
}

bool book_decode(struct book *book, const void *bytes, size_t count,
                 struct error *error)
{
    struct binary_reader reader;
    if (!binary_open(&reader, bytes, count, KIND, VERSION, error)) {
        return false;
    }
    char name[32] = "";
    for (size_t i = 0; i + 1 < sizeof name; i++) {
        char letter = (char)binary_read(&reader, 1);
        if (letter == '\n') {
            break;
        }
        name[i] = letter;
    }
    if (!string_same(name, book->game->name)) {
        return FAIL(error, "this book is for %s, not %s", name,
                    book->game->name);
    }
    book->seed = binary_read(&reader, 8);
    book->depth = (int)binary_read(&reader, 2);
    book->margin = (int)binary_read(&reader, 2);
    return read_moves(book, &reader, error);
}

bool book_read(struct book *book, const char *path, struct error *error)
{
    struct text bytes = {0};
    bool ok = (file_read(path, &bytes, error) &&
               book_decode(book, text_string(&bytes), bytes.length, error)) ||
              FAIL(error, "%s: %s", path, error->message);
    text_free(&bytes);
    return ok;
}

bool book_load(struct book *book, const struct player_options *options,
               const void *shipped, size_t count, struct error *error)
{
    if (options->book) {
        return string_same(options->book, PLAYER_NO_BOOK) ||
               book_read(book, options->book, error);
    }
    return count == 0 || book_decode(book, shipped, count, error);
}

/* A line's last move has had one quick search, which a player can better. */
static bool is_tried(const struct book *book, const struct book_move *move)
{
    int first = 0;
    return (move->flags & BOOK_SETTLED) ||
           book_find(book, move->to, &first) > 0;
}

static const struct book_move *pick(const struct book *book, uint64_t key,
                                    struct rng *rng)
{
    int first = 0;
    int count = book_find(book, key, &first);
    int least = book_best_score(book, first, count) - book->margin;
    const struct book_move *picked = NULL;
    for (int i = first, seen = 0; i < first + count; i++) {
        const struct book_move *move = &book->moves[i];
        if (move->score >= least && is_tried(book, move) &&
            rng_below(rng, ++seen) == 0) {
            picked = move;
        }
    }
    return picked;
}

bool book_choose(const struct book *book, const struct player_request *request,
                 struct rng *rng, struct player_report *report,
                 struct error *error)
{
    const struct game_state *state = &request->view->known;
    uint64_t key = 0;
    *report = (struct player_report){0};
    if (book->count == 0 || request->purpose != PLAYER_PLAY ||
        request->depth > 0 || request->nodes > 0 ||
        request->excluded_count > 0) {
        return true;
    }
    if (!book_key(book, state, &key, error)) {
        return false;
    }
    const struct book_move *move = pick(book, key, rng);
    struct action actions[GAME_MAX_ACTIONS];
    int count = move ? book_actions(book, state, move->to, actions, error) : 0;
    if (count > 0) {
        *report =
            (struct player_report){.acts = true,
                                   .action = actions[rng_below(rng, count)],
                                   .score = (double)move->score / BOOK_POINT,
                                   .depth = book->depth};
    }
    return count >= 0;
}
