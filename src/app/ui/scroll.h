/* Areas that scroll, and dialogs, which scroll when they must. */
#ifndef PARLOUR_APP_UI_SCROLL_H
#define PARLOUR_APP_UI_SCROLL_H

#include "app/ui/ui.h"

/* Starts as {0}. */
struct scroll {
    float offset;
    float content; /* its height in the last pass */
    float speed;   /* points a second, after a fling */
    double moved_at;
    struct rect area;
    struct rect outer_clip;
    int first_control;
};

/* Gives the rectangle to cut the contents off. Hand what is left to the end. */
struct rect scroll_begin(struct ui *ui, struct scroll *scroll,
                         struct rect area);
void scroll_end(struct ui *ui, struct scroll *scroll, struct rect rest);

/* Rows just out of sight are laid out too, for the focus to move to. */
bool row_is_near(const struct ui *ui, struct rect row);

/* Scrolls just enough to show a part of the contents. */
void scroll_reveal(struct scroll *scroll, struct rect part);

struct dialog {
    struct scroll scroll;
    double opened_at;
    bool dismissed; /* by its cross, Escape or a press outside */
};

/* As its contents were in the last pass. */
float dialog_height(const struct dialog *dialog, float width);

/* A panel with a title and a cross, as high as its contents, in the middle of
 * `room`.  */
struct rect dialog_begin(struct ui *ui, struct dialog *dialog,
                         const char *title, struct rect room, bool dims);
void dialog_end(struct ui *ui, struct dialog *dialog, struct rect rest);

#endif
