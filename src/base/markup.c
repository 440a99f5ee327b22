#include "base/markup.h"

#include <string.h>

void markup_add_text(struct text *out, const char *string)
{
    for (; *string; string++) {
        if (strchr("&<>\"'", *string)) {
            text_printf(out, "&#%d;", *string);
        } else if ((unsigned char)*string < ' ' && *string != '\n') {
            text_add_char(out, ' '); /* XML has no way to write it */
        } else {
            text_add_char(out, *string);
        }
    }
}

void markup_add_element(struct text *out, const char *opening,
                        const char *string)
{
    text_printf(out, "<%s>", opening);
    markup_add_text(out, string);
    text_printf(out, "</%.*s>", (int)strcspn(opening, " "), opening);
}
