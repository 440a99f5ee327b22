/* A book's file. Opening one reads only its head, and a look-up only the few
 * hundred bytes round one position, so neither depends on the book's size. */
#ifndef PARLOUR_GAME_BOOK_FILE_H
#define PARLOUR_GAME_BOOK_FILE_H

#include "base/file.h"
#include "game/book.h"

/* Starts with only the game and standardiser of `head`; then it is empty. */
struct book_file {
    struct book head; /* without its moves */
    int move_count;
    int position_count;
    int bucket_bits;
    const uint8_t *body; /* where each bucket ends, and then the buckets */
    size_t body_bytes;
    struct text path; /* for errors; empty if it was not opened by name */
    struct mapped_file map;
    struct text converted; /* from version 1 */
};

/* Whether bytes start as one of our books of a game does. */
bool book_file_is_for(const struct game *game, const void *bytes, size_t count);

/* The bytes must outlive the file. Close it even after a failure. */
bool book_file_open_bytes(struct book_file *file, const void *bytes,
                          size_t count, struct error *error);

/* The same, and its errors name the file. */
bool book_file_open(struct book_file *file, const char *path,
                    struct error *error);

/* Leaves it empty. */
void book_file_close(struct book_file *file);

/* Gives a position's moves and their count, or -1 if that part is damaged. */
int book_file_find(const struct book_file *file, uint64_t key,
                   struct book_move moves[GAME_MAX_ACTIONS],
                   struct error *error);

/* These read all of a file into an empty book. Free it even after a failure. */
bool book_decode(struct book *book, const void *bytes, size_t count,
                 struct error *error);
bool book_read(struct book *book, const char *path, struct error *error);

void book_encode(const struct book *book, struct text *out);

/* Through file_replace(). Its errors name the file. */
bool book_write(const struct book *book, const char *path, struct error *error);

#endif
