/* A line of text to edit. One can be on show at a time. */
#ifndef PARLOUR_APP_UI_TEXT_FIELD_H
#define PARLOUR_APP_UI_TEXT_FIELD_H

#include "app/ui/ui.h"

enum { FIELD_SIZE = 320 };

struct text_field {
    char text[FIELD_SIZE];
    size_t size;    /* at most this many bytes, with the terminator */
    size_t caret;   /* in bytes */
    bool selected;  /* all of it, so that typing replaces it */
    bool is_secret; /* shown as dots */
};

void text_field_set(struct text_field *field, const char *text, size_t size);

/* Returns whether Enter was pressed in it. Its key is "field". */
bool ui_text_field(struct ui *ui, struct rect rect, struct text_field *field,
                   const char *placeholder);

#endif
