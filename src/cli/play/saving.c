#include "cli/play/session.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/folders.h"
#include "base/scanner.h"
#include "cli/backup.h"
#include "table/game_files.h"

#include <string.h>

static bool add_games_folder(struct text *out, struct error *error)
{
    bool ok = add_user_folder(out, USER_DATA, error);
    text_add(out, "/games");
    return ok;
}

static bool choose_path(struct session *session, struct error *error)
{
    struct text folder = {0};
    struct stamp stamp = clock_stamp(STAMP_FOR_NAME, 0);
    bool ok = add_games_folder(&folder, error) &&
              file_make_folder(text_string(&folder), error);
    struct text *path = &session->save_path;
    for (int copy = 1; ok && (copy == 1 || file_exists(text_string(path)));
         copy++) {
        text_clear(path);
        text_printf(path, "%s/%s-%s", text_string(&folder),
                    session->table.record.start.game->name, stamp.text);
        if (copy > 1) {
            text_printf(path, "-%d", copy);
        }
        text_add(path, ".parlour");
    }
    text_free(&folder);
    return ok;
}

bool session_save(struct session *session, struct error *error)
{
    bool ok = (session->save_path.length > 0 || choose_path(session, error)) &&
              game_file_save(text_string(&session->save_path),
                             &session->table.record, error);
    session->unsaved = !ok;
    return ok;
}

bool session_save_as(struct session *session, const char *path,
                     struct error *error)
{
    if (strcmp(path, "-") == 0) {
        return FAIL(error, "a game is saved in a file");
    }
    if ((!file_same(path, text_string(&session->save_path)) &&
         !keep_old_contents(path, error)) ||
        !game_file_save(path, &session->table.record, error)) {
        return false;
    }
    text_clear(&session->save_path);
    text_add(&session->save_path, path);
    session->unsaved = false;
    return true;
}

bool add_latest_save(struct text *out)
{
    struct text folder = {0};
    struct text names = {0};
    struct text name = {0};
    struct text path = {0};
    struct error unused;
    size_t start = out->length;
    double latest = 0;
    if (add_games_folder(&folder, &unused)) {
        file_list(text_string(&folder), &names);
    }
    for (struct scanner scanner = {text_string(&names)};
         scanner_line(&scanner, &name);) {
        text_clear(&path);
        text_printf(&path, "%s/%s", text_string(&folder), text_string(&name));
        double changed = file_status(text_string(&path)).changed;
        if (string_same(file_extension(text_string(&name)), "parlour") &&
            changed > latest) {
            latest = changed;
            out->length = start;
            text_add(out, text_string(&path));
        }
    }
    text_free(&folder);
    text_free(&names);
    text_free(&name);
    text_free(&path);
    return out->length > start;
}
