/* Text inside HTML and SVG. */
#ifndef PARLOUR_BASE_MARKUP_H
#define PARLOUR_BASE_MARKUP_H

#include "base/text.h"

/* Adds a string so that it stays text, in an element or a quoted attribute. */
void markup_add_text(struct text *out, const char *string);

/* `opening` is a tag's name and any attributes, such as "p class=note". */
void markup_add_element(struct text *out, const char *opening,
                        const char *string);

#endif
