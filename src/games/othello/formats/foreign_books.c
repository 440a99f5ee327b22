/* Both programs keep a position as the mover's and the other's discs, in any of
 * its mirror images, with a value for the mover. A move is in the book if the
 * position after it is, or if it is the "leaf": the best of the others. Squares
 * run the other way in Egaroucid, which is only one more mirror image. */
#include "games/othello/formats/foreign_books.h"

#include "base/binary.h"
#include "games/othello/rules/game.h"
#include "games/othello/rules/openings.h"

#include <stdlib.h>
#include <string.h>

enum layout { EDAX, EGAROUCID_1, EGAROUCID_2, EGAROUCID_3 };

static const char EDAX_MARK[] = "XADEKOOB";
static const char EGAROUCID_MARK[] = "DICUORAGE";

/* The least that a position takes in each. */
static const int position_bytes[] = {42, 17, 19, 25};

enum { SQUARES = 64, BETWEEN_POLLS = 1 << 14 };

struct known {
    uint64_t mover;
    uint64_t other;
    int8_t value;
    uint8_t level; /* about the depth of its search */
    int8_t leaf_value;
    uint8_t leaf;    /* a square, or more for none */
    bool is_swapped; /* White is to move where Black usually is, or the reverse
                      */
    bool is_met;
};

struct importer {
    const struct book_import *file;
    const struct book *book;
    struct known *known;
    int count;
    int *slots; /* a hash table of 1 + places in `known` */
    size_t slot_count;
    int *waiting; /* the places that have been met, in that order */
    int met;
    struct book_moves moves;
    struct error *error;
};

static bool is_first_egaroucid(const struct book_import *file)
{
    const uint8_t *bytes = file->bytes;
    struct binary_reader reader = {bytes, bytes + file->count};
    uint64_t count = binary_read(&reader, 4);
    /* It has no mark. */
    return string_same(file_extension(file->path), "egbk") ||
           (count > 0 &&
            file->count == 4 + count * position_bytes[EGAROUCID_1]);
}

bool foreign_book_recognises(const struct book_import *file)
{
    return binary_is_kind(file->bytes, file->count, EDAX_MARK) ||
           binary_is_kind(file->bytes, file->count, EGAROUCID_MARK) ||
           is_first_egaroucid(file);
}

static void skip(struct binary_reader *reader, size_t bytes)
{
    reader->overrun |= (size_t)(reader->end - reader->at) < bytes;
    reader->at = reader->overrun ? reader->end : reader->at + bytes;
}

/* Reads up to the count of positions. */
static bool read_head(const struct book_import *file,
                      struct binary_reader *reader, enum layout *layout,
                      struct error *error)
{
    enum { EDAX_VERSION = 4, EDAX_RELEASE_DATE_AND_OPTIONS = 1 + 8 + 20 };
    *layout = EGAROUCID_1;
    if (binary_is_kind(file->bytes, file->count, EDAX_MARK)) {
        *layout = EDAX;
        skip(reader, strlen(EDAX_MARK));
        int version = (int)binary_read(reader, 1);
        skip(reader, EDAX_RELEASE_DATE_AND_OPTIONS);
        return version == EDAX_VERSION || reader->overrun ||
               FAIL(error,
                    "this is a book of Edax %d; those of Edax 4 are read",
                    version);
    }
    if (binary_is_kind(file->bytes, file->count, EGAROUCID_MARK)) {
        skip(reader, strlen(EGAROUCID_MARK));
        int version = (int)binary_read(reader, 1);
        *layout = version == 2 ? EGAROUCID_2 : EGAROUCID_3;
        return version == 2 || version == 3 || reader->overrun ||
               FAIL(error,
                    "this is version %d of Egaroucid's format; up to 3 is read",
                    version);
    }
    return is_first_egaroucid(file) ||
           FAIL(error, "this is not a book of Parlour, Edax or Egaroucid");
}

/* Returns the value, which is out of range for a position that has none. */
static int read_position(struct binary_reader *reader, enum layout layout,
                         struct known *known)
{
    *known = (struct known){.level = 1, .leaf = SQUARES};
    known->mover = binary_read(reader, 8);
    known->other = binary_read(reader, 8);
    if (layout == EGAROUCID_1) {
        return SQUARES - (int)binary_read(reader, 1);
    }
    int value = 0;
    if (layout == EDAX) {
        skip(reader, 16); /* counts of wins, draws, losses and lines */
        value = (int16_t)binary_read(reader, 2);
        skip(reader, 4); /* its bounds */
        size_t links = binary_read(reader, 1);
        known->level = (uint8_t)binary_read(reader, 1);
        skip(reader, 2 * links);
    } else {
        value = (int)(binary_read(reader, 1) ^ 128) - 128;
        known->level = (uint8_t)binary_read(reader, 1);
        /* Links, or a count of lines. */
        skip(reader, layout == EGAROUCID_2 ? 2 * binary_read(reader, 1) : 4);
    }
    if (layout != EGAROUCID_2) {
        known->leaf_value = (int8_t)binary_read(reader, 1);
        known->leaf = (uint8_t)binary_read(reader, 1);
        skip(reader, layout == EGAROUCID_3); /* the leaf's level */
    }
    known->level = known->level <= BOOK_LONGEST_LINE ? known->level : 1;
    known->leaf = abs(known->leaf_value) <= SQUARES ? known->leaf : SQUARES;
    return value;
}

/* The files do not say who is to move. */
static struct othello_board board_of(const struct known *known)
{
    int discs = __builtin_popcountll(known->mover | known->other);
    return (struct othello_board){
        known->mover, known->other,
        (discs + known->is_swapped) % 2 ? OTHELLO_WHITE : OTHELLO_BLACK, 8};
}

/* The slot of a position or any mirror image of it; empty if it has none. */
static int *slot_of(const struct importer *importer,
                    const struct othello_board *board)
{
    struct othello_board standard = othello_standard(board);
    struct rng hash = {(uint64_t)standard.mover};
    hash.state = rng_next(&hash) ^ (uint64_t)standard.other;
    size_t slot = rng_next(&hash) % importer->slot_count;
    for (; importer->slots[slot] > 0;
         slot = (slot + 1) % importer->slot_count) {
        const struct known *known = &importer->known[importer->slots[slot] - 1];
        if (known->mover == standard.mover && known->other == standard.other) {
            break;
        }
    }
    return &importer->slots[slot];
}

/* Keeps the first of a position's mirror images, turned to the standard one. */
static void keep(struct importer *importer, struct known known)
{
    struct othello_board board = board_of(&known);
    struct othello_board standard = othello_standard(&board);
    int *slot = slot_of(importer, &board);
    if (*slot > 0) {
        return;
    }
    if (known.leaf < SQUARES) {
        known.leaf = (uint8_t)othello_standard_square(&board, known.leaf);
    }
    known.mover = (uint64_t)standard.mover;
    known.other = (uint64_t)standard.other;
    importer->known[importer->count++] = known;
    *slot = importer->count;
}

static bool poll(const struct importer *importer, int step, double share)
{
    const struct book_import *file = importer->file;
    if (step % BETWEEN_POLLS != 0) {
        return true;
    }
    if (file->on_progress) {
        file->on_progress(file->context, share);
    }
    return !file->should_stop || !file->should_stop(file->context) ||
           FAIL(importer->error, "the import was stopped");
}

static bool read_positions(struct importer *importer)
{
    const uint8_t *bytes = importer->file->bytes;
    struct binary_reader reader = {bytes, bytes + importer->file->count};
    struct error *error = importer->error;
    enum layout layout = EDAX;
    if (!read_head(importer->file, &reader, &layout, error)) {
        return false;
    }
    size_t count = binary_read(&reader, 4);
    if (reader.overrun ||
        count > (size_t)(reader.end - reader.at) / position_bytes[layout]) {
        return FAIL(error, "the book is cut short");
    }
    if (count > FOREIGN_BOOK_MOST_POSITIONS) {
        return FAIL(error, "the book has %zu positions; the most is %d", count,
                    FOREIGN_BOOK_MOST_POSITIONS);
    }
    importer->slot_count = 2 * count + 1;
    importer->known = calloc(count + 1, sizeof *importer->known);
    importer->slots = calloc(importer->slot_count, sizeof *importer->slots);
    importer->waiting = calloc(count + 1, sizeof *importer->waiting);
    bool ok = (importer->known && importer->slots && importer->waiting) ||
              FAIL_NO_MEMORY(error);
    for (int i = 0; ok && i < (int)count; i++) {
        struct known known;
        int value = read_position(&reader, layout, &known);
        known.value = (int8_t)value;
        ok = (!reader.overrun ||
              FAIL(error, "the book is cut short in position %d", i + 1)) &&
             (!(known.mover & known.other) ||
              FAIL(error, "position %d has two discs on one square", i + 1)) &&
             poll(importer, i, 0.1 * i / (double)count);
        if (ok && abs(value) <= SQUARES) {
            keep(importer, known);
        }
    }
    return ok &&
           (reader.at == reader.end ||
            FAIL(error, "the book goes on after its %zu positions", count));
}

/* The first way to a position says who is to move there. */
static const struct known *meet(struct importer *importer,
                                const struct othello_board *board)
{
    int place = *slot_of(importer, board) - 1;
    struct known *known = place >= 0 ? &importer->known[place] : NULL;
    if (known && !known->is_met) {
        known->is_met = true;
        known->is_swapped = board_of(known).turn != board->turn;
        importer->waiting[importer->met++] = place;
    }
    return known;
}

static bool add_move(struct importer *importer, uint64_t from,
                     const struct othello_board *after, int value, int depth,
                     int flags)
{
    struct game_state state = othello_state_of(after);
    struct book_move move = {.from = from,
                             .searched = book_score(value),
                             .depth = (uint8_t)depth,
                             .flags = (uint8_t)flags};
    return book_key(importer->book, &state, &move.to, importer->error) &&
           book_moves_add(&importer->moves, move, importer->error);
}

static bool key_of(struct importer *importer, const struct othello_board *board,
                   uint64_t *key)
{
    struct game_state state = othello_state_of(board);
    return book_key(importer->book, &state, key, importer->error);
}

/* Adds the pass that Egaroucid leaves out, if the book goes on after it. */
static bool add_pass(struct importer *importer,
                     const struct othello_board *board,
                     const struct known **found)
{
    struct othello_board after = othello_after(board, OTHELLO_PASS);
    uint64_t key = 0;
    *found = meet(importer, &after);
    return !*found || (key_of(importer, board, &key) &&
                       add_move(importer, key, &after, -(*found)->value,
                                (*found)->level + 1, BOOK_FIXED | BOOK_LAST));
}

/* A value stands as the other program has it, since a position's best move may
 * be missing. Then the others are no advice. */
static bool add_moves_of(struct importer *importer, const struct known *known)
{
    struct othello_board board = board_of(known);
    struct book_moves *moves = &importer->moves;
    int first = moves->count;
    uint64_t key = 0;
    if (othello_must_pass(&board)) {
        return add_pass(importer, &board, &(const struct known *){NULL});
    }
    bool ok = key_of(importer, &board, &key);
    for (othello_bits rest = othello_moves(&board); ok && rest;
         rest &= rest - 1) {
        struct othello_board after = othello_after(&board, othello_first(rest));
        const struct known *next = meet(importer, &after);
        int sign = -1;
        if (!next && othello_must_pass(&after)) {
            ok = add_pass(importer, &after, &next);
            sign = 1;
        }
        if (ok && next) {
            ok = add_move(importer, key, &after, sign * next->value,
                          next->level + 1, BOOK_FIXED);
        }
    }
    if (ok && known->leaf < SQUARES && othello_is_legal(&board, known->leaf)) {
        struct othello_board after = othello_after(&board, known->leaf);
        ok =
            add_move(importer, key, &after, known->leaf_value, known->level, 0);
    }
    bool has_best = false;
    for (int i = first; i < moves->count; i++) {
        has_best |= moves->at[i].searched >= book_score(known->value);
    }
    for (int i = first; !has_best && i < moves->count; i++) {
        moves->at[i].flags |= BOOK_GIVEN;
    }
    return ok;
}

/* From the start outwards, and then from whatever that did not reach. */
static bool add_all_moves(struct importer *importer)
{
    struct othello_board start = othello_start(8, false);
    bool ok = true;
    meet(importer, &start);
    for (int done = 0, stray = 0; ok && done < importer->count; done++) {
        while (done == importer->met) {
            struct othello_board board = board_of(&importer->known[stray++]);
            meet(importer, &board);
        }
        ok = poll(importer, done, 0.1 + 0.8 * done / importer->count) &&
             add_moves_of(importer, &importer->known[importer->waiting[done]]);
    }
    return ok;
}

bool foreign_book_import(const struct book_import *file, struct book *book,
                         struct error *error)
{
    struct importer importer = {file, book, .error = error};
    bool ok =
        read_positions(&importer) && add_all_moves(&importer) &&
        (importer.moves.count > 0 || FAIL(error, "the book has no moves"));
    free(importer.known);
    free(importer.slots);
    free(importer.waiting);
    ok = ok && book_add(book, importer.moves.at, importer.moves.count, error);
    free(importer.moves.at);
    return ok;
}
