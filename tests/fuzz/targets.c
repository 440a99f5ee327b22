/* All the targets that need no app. */
#include "fuzz/fuzz.h"

const struct fuzz_target *fuzz_target_at(int index)
{
    const struct fuzz_target *const lists[] = {
        game_targets, stored_targets,   sealed_targets,
        book_targets, protocol_targets, server_targets};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const struct fuzz_target *at = lists[i]; at->name; at++) {
            if (index-- == 0) {
                return at;
            }
        }
    }
    return NULL;
}
