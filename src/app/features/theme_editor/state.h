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
    struct shell *shell;
    struct ui *ui;
    struct app_settings *settings;
    struct themes *themes;
    struct remarks *remarks;
    struct rewards *rewards;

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
void show_gallery(struct theme_editor *editor);
void start_design(struct theme_editor *editor, const struct theme *from,
                  bool is_new);
void ask_for_theme_name(struct theme_editor *editor);
extern const struct dialog_type leave_theme_dialog, delete_theme_dialog;
void use_theme(struct theme_editor *editor, const char *name);
void share_theme(struct shell *shell, const struct theme *theme);

/* drafts.c: the theme in the editor outlasts the app. */
void design_store(void *context);
void design_resume(struct theme_editor *editor);
void design_catch_up(struct theme_editor *editor);

void gallery_page(struct theme_editor *editor);
void editor_page(struct theme_editor *editor);

/* controls.c: cuts them off `area`, and returns whether the draft changed. */
bool design_controls(struct theme_editor *editor, struct rect *area);

/* The family of games that shows a part off. */
const struct scene *design_part_scene(enum design_part part);
struct phrase design_part_name(enum design_part part);
void choose_swatch(struct theme_editor *editor, int swatch);

#endif
