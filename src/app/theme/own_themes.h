/* The player's themes: in the list, and among the stored texts. */
#ifndef PARLOUR_APP_THEME_OWN_THEMES_H
#define PARLOUR_APP_THEME_OWN_THEMES_H

#include "app/i18n/translate.h"
#include "app/theme/theme.h"

enum { THEME_FILE_LIMIT = 64 << 10 };

struct theme_file_name {
    char text[64];
};

/* "my-theme.theme", of plain letters alone. */
struct theme_file_name theme_file_name(const char *name);

/* What a file leaves out is as in the first theme. */
bool theme_read(const struct themes *themes, const struct text *bytes,
                struct theme *theme, struct error *error);

/* As far as their files would tell. */
bool theme_same(const struct theme *a, const struct theme *b);

bool themes_have(const struct themes *themes, const char *name);

/* Numbers a theme's name, if another has it. */
void themes_make_name_free(const struct themes *themes, struct theme *theme);

/* Lists the stored themes afresh. If one is faulty it is left out, and `fault`
 * says so. */
bool own_themes_load(struct themes *themes, struct phrase *fault);

/* Adds a theme's file, unless that theme is there already. None is replaced. */
bool own_theme_receive(struct themes *themes, const struct text *bytes,
                       struct theme *theme, struct error *error);

/* Stores a theme, and lists it. It replaces the one named `old`, unless that is
 * empty. On failure nothing has changed. */
bool own_theme_keep(struct themes *themes, const struct theme *theme,
                    const char *old, struct error *error);
bool own_theme_remove(struct themes *themes, const char *name,
                      struct error *error);

#endif
