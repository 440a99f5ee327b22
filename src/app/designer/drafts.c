/* A draft is a theme's file, and has the name of the theme that it began as. */
#include "app/designer/designer.h"

static const char *kind_of(bool is_new)
{
    return is_new ? "new-theme" : "theme";
}

void design_store(struct app *app)
{
    struct designer *designer = designer_of(app);
    struct text file = {0};
    if (theme_same(&designer->draft, &designer->unchanged)) {
        draft_remove(&designer->stored);
        return;
    }
    fields_write(&theme_format, &designer->draft, &file);
    draft_save(&designer->stored, kind_of(designer->is_new), &file,
               &app->remarks);
    text_free(&file);
}

static void show_draft(struct designer *designer, const struct theme *theme)
{
    designer->draft = *theme;
    designer->warning = theme_warning(theme);
    choose_swatch(designer, designer->swatch);
}

static bool resume(struct app *app, bool is_new)
{
    struct designer *designer = designer_of(app);
    struct draft stored;
    struct text file = {0};
    struct theme theme;
    struct error error;
    bool found = draft_find(&stored, kind_of(is_new), &file);
    if (found && !theme_read(&app->themes, &file, &theme, &error)) {
        remarks_add(&app->remarks, REMARK_TROUBLE,
                    phrase_of_error(stored.name.text, &error).text);
        draft_set_aside(&stored);
    } else if (found) {
        const struct theme *from = themes_find(&app->themes, theme.name);
        start_design(app, from,
                     is_new || from < app->themes.list + SHIPPED_THEMES);
    }
    if (found && designer->is_editing) {
        designer->stored = stored;
        show_draft(designer, &theme);
        remarks_add(&app->remarks, REMARK_GAME,
                    tr("Here is your draft, as you left it."));
    }
    text_free(&file);
    return designer->is_editing;
}

void design_resume(struct app *app)
{
    if (!resume(app, true)) {
        resume(app, false);
    }
}

void design_catch_up(struct app *app)
{
    struct designer *designer = designer_of(app);
    struct text file = {0};
    struct theme theme;
    struct error unused; /* then ours stays */
    if (designer->is_editing && draft_catch_up(&designer->stored, &file) &&
        theme_read(&app->themes, &file, &theme, &unused)) {
        show_draft(designer, &theme);
    }
    text_free(&file);
}
