/* Version 2 is a sealed head, a table of where each bucket ends, and the
 * buckets. A bucket has the positions whose keys start with its number, and a
 * checksum. A position is the rest of its key and its moves. */
#include "game/book_file.h"

#include "base/binary.h"

#include <stdlib.h>
#include <string.h>

static const char KIND[] = "parlour book";

enum { VERSION = 2, KEY_BITS = 8 * BOOK_KEY_BYTES, NAME_BYTES = 32 };
enum { END_BYTES = 4, CHECK_BYTES = 4, MOST_BUCKET_BITS = 24 };
enum { POSITIONS_A_BUCKET = 64 };
/* From the seed to the checksum. */
enum { HEAD_NUMBER_BYTES = 8 + 2 + 2 + 4 + 4 + 4 + 1 + 8 };
/* Beside a move's own flags. */
enum { OWN_FLAGS = 63, IS_BACKED_UP = 64, ENDS_POSITION = 128 };

static int stored_key_bytes(int bucket_bits)
{
    return BOOK_KEY_BYTES - bucket_bits / 8;
}

static void encode_move(const struct book_move *move, bool is_last,
                        struct text *out)
{
    bool is_backed_up = move->score != move->searched;
    binary_add(out,
               move->flags | (is_backed_up ? IS_BACKED_UP : 0U) |
                   (is_last ? ENDS_POSITION : 0U),
               1);
    binary_add(out, move->to, BOOK_KEY_BYTES);
    binary_add(out, move->depth, 1);
    binary_add_small(out, move->searched);
    if (is_backed_up) {
        binary_add_small(out, move->score - move->searched);
    }
}

/* Adds the bucket that starts with move *next, and steps over its moves. */
static void encode_bucket(const struct book *book, int bits, uint64_t bucket,
                          int *next, struct text *out)
{
    size_t start = out->length;
    for (bool starts = true;
         *next < book->count &&
         book->moves[*next].from >> (KEY_BITS - bits) == bucket;) {
        const struct book_move *move = &book->moves[(*next)++];
        if (starts) {
            binary_add(out, move->from, stored_key_bytes(bits));
        }
        starts = *next == book->count || move[1].from != move->from;
        encode_move(move, starts, out);
    }
    if (!out->failed) {
        binary_add(out,
                   binary_hash(out->data + start, out->length - start) + bucket,
                   CHECK_BYTES);
    }
}

void book_encode(const struct book *book, struct text *out)
{
    int positions = book_count_positions(book);
    int bits = 0;
    while (positions >> bits > POSITIONS_A_BUCKET) {
        bits++;
    }
    binary_begin(out, KIND, VERSION);
    text_printf(out, "%s\n", book->game->name);
    binary_add(out, book->seed, 8);
    binary_add(out, (uint64_t)book->depth, 2);
    binary_add(out, (uint64_t)book->margin, 2);
    binary_add(out, (uint64_t)book->tasks_done, 4);
    binary_add(out, (uint64_t)book->count, 4);
    binary_add(out, (uint64_t)positions, 4);
    binary_add(out, (uint64_t)bits, 1);
    binary_seal(out);
    size_t body = out->length;
    for (int bucket = 0; bucket < 1 << bits; bucket++) {
        binary_add(out, 0, END_BYTES);
    }
    for (int bucket = 0, next = 0; bucket < 1 << bits; bucket++) {
        encode_bucket(book, bits, (uint64_t)bucket, &next, out);
        for (int i = 0; i < END_BYTES && !out->failed; i++) {
            out->data[body + (size_t)(bucket * END_BYTES + i)] =
                (char)((out->length - body) >> 8 * i);
        }
    }
}

bool book_write(const struct book *book, const char *path, struct error *error)
{
    struct text bytes = {0};
    book_encode(book, &bytes);
    bool ok = file_replace(path, &bytes, error) ||
              FAIL(error, "%s: %s", path, error->message);
    text_free(&bytes);
    return ok;
}

/* What both versions start with. */
static bool read_head(struct book *head, struct binary_reader *reader,
                      struct error *error)
{
    char name[NAME_BYTES] = "";
    for (size_t i = 0; i + 1 < sizeof name; i++) {
        char letter = (char)binary_read(reader, 1);
        if (letter == '\n') {
            break;
        }
        name[i] = letter;
    }
    head->seed = binary_read(reader, 8);
    head->depth = (int)binary_read(reader, 2);
    head->margin = (int)binary_read(reader, 2);
    return string_same(name, head->game->name) ||
           FAIL(error, "this book is for %s, not %s", name, head->game->name);
}

/* It has no scores but those of the searches, and all its moves in a row. */
static bool read_version_1(struct book *book, const void *bytes, size_t count,
                           struct error *error)
{
    struct binary_reader reader;
    struct book_moves moves = {0};
    bool ok = binary_open(&reader, bytes, count, KIND, 1, error) &&
              read_head(book, &reader, error);
    while (ok && !reader.overrun && reader.at < reader.end) {
        struct book_move move = {.depth = (uint8_t)(book->depth < BOOK_DEEPEST
                                                        ? book->depth
                                                        : BOOK_DEEPEST)};
        move.from = binary_read(&reader, BOOK_KEY_BYTES);
        move.to = binary_read(&reader, BOOK_KEY_BYTES);
        move.searched =
            book_score((double)(int16_t)binary_read(&reader, 2) / BOOK_POINT);
        move.flags = binary_read(&reader, 1) & (BOOK_SETTLED | BOOK_LAST);
        ok = book_moves_add(&moves, move, error);
    }
    ok = ok && (!reader.overrun || FAIL(error, "the book is cut short")) &&
         book_add(book, moves.at, moves.count, error);
    free(moves.at);
    return ok;
}

static size_t bucket_end(const struct book_file *file, uint64_t bucket)
{
    const uint8_t *at = file->body + bucket * END_BYTES;
    return binary_read(&(struct binary_reader){at, at + END_BYTES}, END_BYTES);
}

static size_t head_bytes(const char *bytes, size_t count)
{
    size_t length = 0;
    for (int lines = 0;
         lines < 2 && length < count && length < sizeof KIND + 2UL * NAME_BYTES;
         length++) {
        lines += bytes[length] == '\n';
    }
    length += HEAD_NUMBER_BYTES;
    return length < count ? length : count;
}

static bool open_version_2(struct book_file *file, const void *bytes,
                           size_t count, struct error *error)
{
    struct binary_reader reader;
    size_t head = head_bytes(bytes, count);
    if (!binary_open(&reader, bytes, head, KIND, VERSION, error) ||
        !read_head(&file->head, &reader, error)) {
        return false;
    }
    uint64_t tasks = binary_read(&reader, 4);
    uint64_t moves = binary_read(&reader, 4);
    uint64_t positions = binary_read(&reader, 4);
    file->bucket_bits = (int)binary_read(&reader, 1);
    if (reader.overrun || file->bucket_bits > MOST_BUCKET_BITS ||
        (tasks | moves | positions) > INT32_MAX) {
        return FAIL(error, "the book's head is damaged");
    }
    uint64_t buckets = UINT64_C(1) << file->bucket_bits;
    file->body = (const uint8_t *)bytes + head;
    file->body_bytes = count - head;
    if (file->body_bytes < buckets * END_BYTES ||
        file->body_bytes != bucket_end(file, buckets - 1)) {
        return FAIL(error, "the book is cut short or damaged");
    }
    file->head.tasks_done = (int)tasks;
    file->move_count = (int)moves;
    file->position_count = (int)positions;
    return true;
}

bool book_file_is_for(const struct game *game, const void *bytes, size_t count)
{
    const char *line =
        binary_is_kind(bytes, count, KIND) ? memchr(bytes, '\n', count) : NULL;
    size_t rest = line ? count - (size_t)(line + 1 - (const char *)bytes) : 0;
    size_t length = strlen(game->name);
    return rest > length && memcmp(line + 1, game->name, length) == 0 &&
           line[1 + length] == '\n';
}

bool book_file_open_bytes(struct book_file *file, const void *bytes,
                          size_t count, struct error *error)
{
    if (!binary_is_kind(bytes, count, KIND)) {
        return FAIL(error, "this is not one of Parlour's books; `parlour book "
                           "--import` reads others");
    }
    if (!binary_is_kind(bytes, count, "parlour book 1\n")) {
        return open_version_2(file, bytes, count, error);
    }
    struct book old = file->head;
    bool ok = read_version_1(&old, bytes, count, error);
    if (ok) {
        book_encode(&old, &file->converted);
    }
    book_free(&old);
    return ok && (!file->converted.failed || FAIL_NO_MEMORY(error)) &&
           open_version_2(file, file->converted.data, file->converted.length,
                          error);
}

static bool name_file(const struct book_file *file, struct error *error)
{
    return file->path.length > 0 &&
           FAIL(error, "%s: %s", text_string(&file->path), error->message);
}

bool book_file_open(struct book_file *file, const char *path,
                    struct error *error)
{
    text_add(&file->path, path);
    return (file_map(path, &file->map, error) &&
            book_file_open_bytes(file, file->map.bytes, file->map.count,
                                 error)) ||
           name_file(file, error);
}

void book_file_close(struct book_file *file)
{
    file_unmap(&file->map);
    text_free(&file->path);
    text_free(&file->converted);
    *file = (struct book_file){{file->head.game, file->head.standardise}};
}

static bool fail_damaged(const struct book_file *file, struct error *error)
{
    return FAIL(error, "the book is damaged") || name_file(file, error);
}

static bool open_bucket(const struct book_file *file, uint64_t bucket,
                        struct binary_reader *reader)
{
    size_t start = bucket > 0 ? bucket_end(file, bucket - 1)
                              : (size_t)END_BYTES << file->bucket_bits;
    size_t end = bucket_end(file, bucket);
    if (end > file->body_bytes || start > end || end - start < CHECK_BYTES) {
        return false;
    }
    struct binary_reader check = {file->body + end - CHECK_BYTES,
                                  file->body + end};
    *reader = (struct binary_reader){file->body + start, check.at};
    return binary_read(&check, CHECK_BYTES) ==
           (uint32_t)(binary_hash(reader->at, end - start - CHECK_BYTES) +
                      bucket);
}

/* The count of the next position's moves, or 0 if they make no sense. */
static int read_position(const struct book_file *file, uint64_t bucket,
                         struct binary_reader *reader, struct book_move *moves)
{
    int shift = KEY_BITS - file->bucket_bits;
    uint64_t key = bucket << shift |
                   binary_read(reader, stored_key_bytes(file->bucket_bits));
    for (int count = 0; count < GAME_MAX_ACTIONS && key >> shift == bucket;) {
        uint64_t flags = binary_read(reader, 1);
        uint64_t to = binary_read(reader, BOOK_KEY_BYTES);
        uint64_t depth = binary_read(reader, 1);
        int64_t searched = binary_read_small(reader);
        int64_t score =
            searched + (flags & IS_BACKED_UP ? binary_read_small(reader) : 0);
        if (reader->overrun || llabs(searched) > BOOK_HIGHEST_SCORE ||
            llabs(score) > BOOK_HIGHEST_SCORE) {
            break;
        }
        moves[count++] = (struct book_move){key,
                                            to,
                                            (int16_t)searched,
                                            (int16_t)score,
                                            (uint8_t)depth,
                                            flags & OWN_FLAGS};
        if (flags & ENDS_POSITION) {
            return count;
        }
    }
    return 0;
}

int book_file_find(const struct book_file *file, uint64_t key,
                   struct book_move moves[GAME_MAX_ACTIONS],
                   struct error *error)
{
    if (file->move_count == 0) {
        return 0;
    }
    uint64_t bucket = key >> (KEY_BITS - file->bucket_bits);
    struct binary_reader reader;
    bool ok = open_bucket(file, bucket, &reader);
    while (ok && reader.at < reader.end) {
        int count = read_position(file, bucket, &reader, moves);
        ok = count > 0;
        if (ok && moves->from == key) {
            return count;
        }
    }
    return ok || fail_damaged(file, error) ? 0 : -1;
}

static bool read_bucket(const struct book_file *file, uint64_t bucket,
                        struct book_moves *all, struct error *error)
{
    struct binary_reader reader;
    bool ok = open_bucket(file, bucket, &reader) || fail_damaged(file, error);
    while (ok && reader.at < reader.end) {
        struct book_move moves[GAME_MAX_ACTIONS];
        int count = read_position(file, bucket, &reader, moves);
        ok = (count > 0 && (all->count == 0 ||
                            all->at[all->count - 1].from < moves->from)) ||
             fail_damaged(file, error);
        for (int i = 0; ok && i < count; i++) {
            ok = book_moves_add(all, moves[i], error);
        }
    }
    return ok;
}

static bool read_whole(const struct book_file *file, struct book *book,
                       struct error *error)
{
    struct book_moves all = {0};
    bool ok = true;
    for (uint64_t bucket = 0; ok && bucket >> file->bucket_bits == 0;
         bucket++) {
        ok = read_bucket(file, bucket, &all, error);
    }
    *book = file->head;
    book->moves = all.at;
    book->count = all.count;
    return ok;
}

bool book_decode(struct book *book, const void *bytes, size_t count,
                 struct error *error)
{
    struct book_file file = {*book};
    bool ok = book_file_open_bytes(&file, bytes, count, error) &&
              read_whole(&file, book, error);
    book_file_close(&file);
    return ok;
}

bool book_read(struct book *book, const char *path, struct error *error)
{
    struct book_file file = {*book};
    bool ok =
        book_file_open(&file, path, error) && read_whole(&file, book, error);
    book_file_close(&file);
    return ok;
}
