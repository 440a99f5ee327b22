/* What database.c needs of each kind of database. */
#ifndef PARLOUR_SERVER_STORAGE_DRIVER_H
#define PARLOUR_SERVER_STORAGE_DRIVER_H

#include "server/storage/database.h"

struct driver {
    const char *begin[2];  /* by enum transaction */
    const char *lock;      /* may be NULL */
    const char *now;       /* may be NULL */
    const char *send_news; /* may be NULL */

    /* Each that fails calls database_fail(). */
    void (*connect)(struct database *database);
    void (*disconnect)(struct database *database);
    bool (*is_connected)(const struct database *database);
    void (*script)(struct database *database, const char *sql);
    /* Prepares it if that is still to do, and gives its cells to
     * database_add_cell(). */
    void (*run)(struct database *database, struct statement *statement,
                const struct sql_parameter *parameters, struct rows *rows);

    /* May be NULL. */
    void (*tell_patience)(struct database *database);
    int (*news_descriptor)(const struct database *database);
    void (*take_news)(struct database *database, struct text *out);
};

#define TOO_SLOW "it did not answer in time"

extern const struct driver sqlite_driver;
extern const struct driver postgres_driver;

/* `cell` may be NULL. */
void database_add_cell(struct database *database, const char *cell);

#endif
