#ifndef PARLOUR_CLI_BACKUP_H
#define PARLOUR_CLI_BACKUP_H

#include "base/text.h"

/* If a file holds anything, copies it to "PATH~", or "PATH~2" and so on if that
 * is taken, and says so. */
bool keep_old_contents(const char *path, struct error *error);

/* Fails, before any long work, if a file could not be made there. */
bool check_destination(const char *path, struct error *error);

/* Replaces a file, once its old contents are kept. */
bool replace_with_backup(const char *path, const struct text *contents,
                         struct error *error);

#endif
