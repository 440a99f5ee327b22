/* Files of games that the app remembers. A desktop finds them again where they
 * are. A browser cannot, and keeps copies: a shelf of them for each database.
 */
#ifndef PARLOUR_APP_PLATFORM_SHELF_H
#define PARLOUR_APP_PLATFORM_SHELF_H

#include "base/text.h"

/* Adds the place of a shelf's nth file, which ends as its path does. Nothing if
 * it could not be found again. */
void shelf_add_place(const char *shelf, int nth, const char *path,
                     struct text *place);
void shelf_keep(const char *place, const struct text *bytes);

/* Whether its files can be read now. If not, a frame comes once they can. */
bool shelf_fetch(const char *shelf);
bool shelf_read(const char *place, struct text *out, struct error *error);

/* Lets go of what was fetched. */
void shelf_release(void);

/* Deletes its copies, and never a user's own files. */
void shelf_clear(const char *shelf);

/* For the files' indexes, by their places. */
const struct index_cache *shelf_indexes(void);

#endif
