/* What the app builds on the store, which other programs and tabs share. */
#ifndef PARLOUR_APP_STORE_STORED_H
#define PARLOUR_APP_STORE_STORED_H

#include "profile/revision.h"

#define STORED_ANALYSIS "analysis"
#define STORED_FINDINGS "findings"

/* Fails, with a whole sentence, if the text is still there afterwards. */
bool stored_delete(const char *name, struct error *error);

/* Visits each text in a folder, by its name with the folder. `bytes` is NULL
 * if it cannot be read. */
void stored_each(const char *folder,
                 void (*visit)(void *context, const char *name,
                               const struct text *bytes),
                 void *context);

/* Reads a game into a zeroed `stored`, for revision_compare(). */
enum sync_state stored_compare_game(const char *name,
                                    const struct revision *last,
                                    struct record *own,
                                    struct stored_game *stored);

/* Writes it whatever is there, and on success notes the revision. */
bool stored_write_game(const char *name, const struct record *game,
                       struct revision *revision, struct error *error);

/* The last resort, as the app ends: exports a file, or else prints it. */
void stored_rescue(const char *file_name, const struct text *contents);
void stored_rescue_game(const struct record *game);

#endif
