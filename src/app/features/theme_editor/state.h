/* Between the files of the screen where themes are designed. */
#ifndef PARLOUR_APP_FEATURES_THEME_EDITOR_STATE_H
#define PARLOUR_APP_FEATURES_THEME_EDITOR_STATE_H

#include "app/features/theme_editor/colours.h"
#include "app/shell/shell.h"
#include "app/store/draft.h"
#include "app/theme/own_themes.h"

enum design_part {
    PART_DISCS,
    PART_CLOTH,
    PART_FRAME,
    PART_MEN,
    PART_SQUARES,
    PART_BACKDROP,
    PART_COUNT
};

struct theme_editor {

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
    const char *objection; /* to the name that was typed */
};

extern const struct screen theme_editor_screen;

/* feature.c */
struct theme_editor *theme_editor_of(const struct app *app);
void show_gallery(struct app *app);
void start_design(struct app *app, const struct theme *from, bool is_new);
void ask_for_theme_name(struct app *app);
extern const struct dialog_type leave_theme_dialog, delete_theme_dialog;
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
void choose_swatch(struct theme_editor *editor, int swatch);

#endif
