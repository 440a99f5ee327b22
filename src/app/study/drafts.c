/* The position in the editor outlasts the app. */
#include "app/study/inside.h"

#define KIND "position"

void position_store(struct app *app)
{
    struct editor *editor = &study_of(app)->editor;
    struct text file = {0};
    if (editor->steps == 0) {
        draft_remove(&editor->stored);
        return;
    }
    layout_write(&editor->layout, &file);
    draft_save(&editor->stored, KIND, &file, &app->remarks);
    text_free(&file);
}

void position_resume(struct app *app)
{
    struct editor *editor = &study_of(app)->editor;
    struct draft stored;
    struct text file = {0};
    struct layout layout;
    struct error error;
    bool found = draft_find(&stored, KIND, &file);
    if (found && !layout_read(&file, &layout, &error)) {
        remarks_add(&app->remarks, REMARK_TROUBLE,
                    phrase_of_error(stored.name.text, &error).text);
        draft_set_aside(&stored);
        found = false;
    }
    if (found) {
        edit_position(app, &study_of(app)->notebook.cursor.state, NULL);
        editor->stored = stored;
        position_change(app, &layout);
        remarks_add(&app->remarks, REMARK_GAME,
                    tr("Here is your draft, as you left it."));
    }
    text_free(&file);
}

void position_catch_up(struct app *app)
{
    struct text file = {0};
    struct layout layout;
    struct error unused; /* then ours stays */
    if (draft_catch_up(&study_of(app)->editor.stored, &file) &&
        layout_read(&file, &layout, &unused)) {
        position_change(app, &layout);
    }
    text_free(&file);
}
