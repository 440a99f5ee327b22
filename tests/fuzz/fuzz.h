/* Readers that must survive any bytes. libFuzzer and the seeded test share
 * them. */
#ifndef PARLOUR_TESTS_FUZZ_FUZZ_H
#define PARLOUR_TESTS_FUZZ_FUZZ_H

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

struct fuzz_target {
    const char *name;
    /* Sound inputs: patterns from the project's root, separated by spaces. */
    const char *seeds;
    /* Whether it took the input. */
    bool (*read)(const struct text *bytes);
};

/* Each ends with a target of no name. */
extern const struct fuzz_target game_targets[], stored_targets[],
    sealed_targets[], book_targets[], protocol_targets[], server_targets[];

/* This program's targets, and NULL past the last. */
const struct fuzz_target *fuzz_target_at(int index);

/* It has no spare room, so that ASan sees a read past the end. */
struct text fuzz_copy(const void *bytes, size_t count);

/* Runs it on such a copy. */
bool fuzz_run(const struct fuzz_target *target, const void *bytes,
              size_t count);

/* A file that holds the bytes, open at its start until the next call. */
int fuzz_file(const struct text *bytes);

#define INSIST(condition)                                                      \
    ((condition) ? (void)0                                                     \
                 : (fprintf(stderr, "%s:%d: not true: %s\n", __FILE__,         \
                            __LINE__, #condition),                             \
                    abort()))

#endif
