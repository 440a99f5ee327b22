/* Between the files of the room where themes are designed. */
#ifndef PARLOUR_APP_DESIGNER_DESIGNER_H
#define PARLOUR_APP_DESIGNER_DESIGNER_H

#include "app/designer/colours.h"
#include "app/designer/own_themes.h"
#include "app/model/draft.h"
#include "app/screens/screens.h"

enum design_part {
    PART_DISCS,
    PART_CLOTH,
    PART_FRAME,
    PART_MEN,
    PART_SQUARES,
    PART_BACKDROP,
    PART_COUNT
};

enum design_question { DESIGN_NAME, DESIGN_LEAVE, DESIGN_DELETE };

struct designer {
    const struct room *opener; /* NULL for the settings */
    bool is_editing;
    struct theme draft;
    struct theme unchanged; /* what the draft began as */
    bool is_new;            /* else it replaces the theme of that name */
    struct draft stored;
    bool is_unstored;
    enum design_part part;
    int swatch;
    struct hsv hsv; /* of that swatch; a grey alone would forget its hue */
    /* Until it is chosen, the colour of a pattern or of ink follows the main
     * one. */
    bool is_chosen[PART_COUNT][4];
    const char *warning;
    enum design_question question;
    const char *objection; /* to the name that was typed */
};

/* room.c */
struct designer *designer_of(const struct app *app);
void show_gallery(struct app *app);
void start_design(struct app *app, const struct theme *from, bool is_new);
void ask_designer(struct app *app, enum design_question question);
void use_theme(struct app *app, const char *name);
void share_theme(struct app *app, const struct theme *theme);

/* drafts.c: the theme in the editor outlasts the app. */
void design_store(struct app *app);
void design_resume(struct app *app);
void design_catch_up(struct app *app);

void gallery_page(struct app *app);
void editor_page(struct app *app);

/* controls.c: cuts them off `area`, and returns whether the draft changed. */
bool design_controls(struct app *app, struct rect *area);
const char *design_part_name(enum design_part part);
void choose_swatch(struct designer *designer, int swatch);

#endif
