/* A tournament as a file or a page. */
#ifndef PARLOUR_SERVER_TOURNAMENTS_REPORTS_H
#define PARLOUR_SERVER_TOURNAMENTS_REPORTS_H

#include "base/markup.h"
#include "base/phrase.h"
#include "languages/languages.h"
#include "server/tournaments/tournament.h"

struct tournament_report {
    int64_t code;
    /* "crosstable.csv", "crosstable.html", "games" with or without its
     * extension, or "" for the projector. */
    const char *file;
    int64_t
        page; /* of the games or the projector, from 1; 0 for all the games */
    const struct language *language; /* of a page of HTML */

    struct text text; /* free it */
    const char *type; /* for HTTP */
    char saved_as[48];
    bool has_more;
};

/* False if there is no such tournament or file. */
bool report_write(struct database *database, struct tournament_report *report);

/* For the writers below. The standings have been worked out. */

/* Starts a page, up to its heading and the line under it. */
void report_begin_html(const struct tournament *tournament, const char *style,
                       struct text *out);
void report_add_title(const struct tournament *tournament, struct text *out);
const char *report_name(const struct tournament *tournament, int player);

/* With the language's decimal sign. */
struct phrase report_number(double number);

void crosstable_write_csv(const struct tournament *tournament,
                          struct text *out);
void crosstable_write_html(const struct tournament *tournament,
                           struct text *out);
void projector_write(const struct tournament *tournament, int64_t page,
                     struct text *out);
void games_write(struct database *database, const struct tournament *tournament,
                 struct tournament_report *report);

/* The projector's, which it loads from this name beside it. */
#define PROJECTOR_SCRIPT "projector.js"
extern const char projector_script[];

#endif
