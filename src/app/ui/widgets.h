/* Panels, buttons, choices, switches and sliders. Those that take an area cut
 * their own height, and a gap, off its top. */
#ifndef PARLOUR_APP_UI_WIDGETS_H
#define PARLOUR_APP_UI_WIDGETS_H

#include "app/ui/icons.h"
#include "app/ui/labels.h"

enum look {
    LOOK_PLAIN,
    LOOK_ACCENT, /* one to a screen */
    LOOK_BARE,
    LOOK_ROW,   /* bare, with its words on the left */
    LOOK_TILE,  /* the same on a panel */
    LOOK_SPENT, /* dimmed, but it can still say why */
};

struct button {
    const char *key;
    const char *label; /* translated; may be NULL */
    enum icon icon;
    enum look look;
    const char *name; /* to be read out, if the label or the icon won't do */
};

void ui_panel(struct ui *ui, struct rect rect);

/* The ring round a control that has the focus, while the keys are in use. */
void ui_focus_ring(struct ui *ui, struct touch touch, struct rect rect,
                   float radius);

/* How strongly a row is tinted: when it is chosen, or under the pointer. */
float highlight(bool chosen, struct touch touch);

/* True in the one pass in which it is pressed. Nothing of `button` is kept. */
bool ui_button(struct ui *ui, struct rect rect, struct button button);
/* The same, with the members of a struct button. */
#define BUTTON(ui, rect, ...) ui_button(ui, rect, (struct button){__VA_ARGS__})
/* The same, across the top of an area. */
#define WIDE_BUTTON(ui, area, ...)                                             \
    BUTTON(ui, cut_top(area, TOUCH, GAP), __VA_ARGS__)

float ui_button_width(const struct ui *ui, struct button button);

/* A bar that is filled for `share` of its length. */
void ui_meter(struct ui *ui, struct rect rect, float share);

/* A button with no words of its own, which is one of several choices. */
bool ui_choice_tile(struct ui *ui, struct rect rect, const char *key,
                    const char *name, bool chosen);

/* Cuts words on a plate of their own off the foot of an area. */
void ui_plate(struct ui *ui, struct rect *area, float text_size,
              const char *words, struct colour edge);

/* A small heading over a group of controls. */
void ui_caption(struct ui *ui, struct rect *area, const char *text);

/* Each returns whether it changed its value. */

/* One of several, in as many rows as their words need. */
bool ui_choices(struct ui *ui, struct rect *area, const char *key,
                const char *const *labels, int count, int *chosen);
bool ui_switch(struct ui *ui, struct rect *area, const char *key,
               const char *label, int *on);

struct slider {
    const char *key;
    const char *label; /* with the value in it */
    int least;
    int most;
    int step;
    const struct colour *colours; /* along its track; may be NULL */
    int colour_count;
};

/* `most` must be above `least`. */
bool ui_slider(struct ui *ui, struct rect *area, struct slider slider,
               int *value);

#endif
