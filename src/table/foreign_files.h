/* Files that people may try to open, but that hold no game of ours. */
#ifndef PARLOUR_TABLE_FOREIGN_FILES_H
#define PARLOUR_TABLE_FOREIGN_FILES_H

#include "base/text.h"

/* Fails with ERROR_UNKNOWN_FORMAT if the bytes are of such a kind. */
bool check_not_foreign(const struct text *bytes, struct error *error);

#endif
