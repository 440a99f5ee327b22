/* The tables, their versions, and copying them whole. */
#ifndef PARLOUR_SERVER_SCHEMA_SCHEMA_H
#define PARLOUR_SERVER_SCHEMA_SCHEMA_H

#include "server/storage/database.h"

enum { SCHEMA_VERSION = 5 };

/* Keys for database_lock(). A positive one is a code or an account. */
enum { LOCK_SCHEMA = -1, LOCK_QUICK_MATCH = -2, LOCK_NAMES = -3 };

/* Brings a database up to `version` in one transaction. Refuses a newer one. */
bool schema_migrate(struct database *database, int version,
                    struct error *error);

/* Copies one moment of a database, which may be in use, into an empty one.
 * Both are up to date. */
bool schema_copy(struct database *from, struct database *to,
                 struct error *error);

#endif
