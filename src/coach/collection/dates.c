#include "coach/collection/dates.h"

#include "base/typed.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_YEAR = 1000 };

static const char digits[] = "0123456789";

static bool is_year(long number)
{
    return number >= FIRST_YEAR && number <= LAST_YEAR;
}

static int date_of(long year, long month, long day)
{
    month = month <= 12 ? month : 0;
    day = month > 0 && day <= 31 ? day : 0;
    return (int)(year * DATE_YEAR + month * 100 + day);
}

/* The number after one mark such as a dot, or 0. */
static long next_part(const char **text)
{
    char *end = NULL;
    if (!**text || !strchr("./-", **text) || !char_is_digit((*text)[1])) {
        return 0;
    }
    long part = strtol(*text + 1, &end, 10);
    *text = end;
    return part;
}

int date_in(const char *text)
{
    while (*(text += strcspn(text, digits))) {
        char *end = NULL;
        long first = strtol(text, &end, 10);
        const char *rest = end;
        long second = next_part(&rest);
        long third = next_part(&rest);
        if (is_year(first)) {
            return date_of(first, second, third);
        }
        if (end - text == 8 && is_year(first / DATE_YEAR)) {
            return date_of(first / DATE_YEAR, first / 100 % 100, first % 100);
        }
        if (is_year(third)) {
            return second > 12 ? date_of(third, first, second)
                               : date_of(third, second, first);
        }
        text = end;
    }
    return 0;
}

/* Steps over a year, and gives `usual` if there is none. */
static int take_year(const char **text, int usual)
{
    *text = string_skip_space(*text);
    if (strspn(*text, digits) != 4) {
        return usual;
    }
    int year = (int)strtol(*text, NULL, 10);
    *text = string_skip_space(*text + 4);
    return year;
}

bool years_read(const char *text, struct years *years, struct error *error)
{
    const char *at = text;
    years->first = years->last = take_year(&at, 0);
    if (typed_char(at) == '-' || string_starts(at, "..")) {
        at = *at == '.' ? at + 2 : typed_next(at);
        years->last = take_year(&at, years->first ? LAST_YEAR : 0);
        years->first = years->first ? years->first : FIRST_YEAR;
    }
    return (!*at && is_year(years->first) && years->first <= years->last &&
            is_year(years->last)) ||
           FAIL(error,
                "'%.40s' is no span of years, such as 2019, 2015-2020 "
                "or 2015-",
                text);
}
