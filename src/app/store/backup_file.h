/* A backup's file: several stored texts in one.
 *
 *     parlour-backup 1
 *     file NAME
 *     | each of its lines
 *     end
 */
#ifndef PARLOUR_APP_STORE_BACKUP_FILE_H
#define PARLOUR_APP_STORE_BACKUP_FILE_H

#include "base/text.h"

#define BACKUP_EXTENSION "backup"

void backup_begin(struct text *out);

/* False, and nothing is added, if it is no text or its name is no plain one. */
bool backup_add(struct text *out, const char *name, const struct text *bytes);
void backup_end(struct text *out);

bool is_backup_file(const struct text *bytes);

/* Hands over each text that is whole and whose name stays inside the store,
 * with at most one folder. `error` has the first fault. */
bool backup_read(const struct text *bytes,
                 void (*take)(void *context, const char *name,
                              const struct text *text),
                 void *context, struct error *error);

#endif
