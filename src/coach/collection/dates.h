/* Dates as files of games write them, and years as people type them. */
#ifndef PARLOUR_COACH_COLLECTION_DATES_H
#define PARLOUR_COACH_COLLECTION_DATES_H

#include "base/error.h"

/* A date is YYYYMMDD, with zeros for what is not known. */
enum { DATE_YEAR = 10000, LAST_YEAR = 2999 };

/* From "2024.03.17", "17/3/2024", "Dutch Open 2024" and the like. */
int date_in(const char *text);

/* Both ends count. {0} is any time, known or not. */
struct years {
    int first;
    int last;
};

/* Reads "2019", "2015-2020", "2015-" or "-2020". */
bool years_read(const char *text, struct years *years, struct error *error);

#endif
