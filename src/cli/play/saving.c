#include "cli/play/session.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/folders.h"
#include "cli/backup.h"
#include "table/game_files.h"

#include <dirent.h>
#include <string.h>
#include <sys/stat.h>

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
    struct text path = {0};
    struct error unused;
    DIR *folder =
        add_games_folder(&path, &unused) ? opendir(text_string(&path)) : NULL;
    size_t start = out->length;
    double latest = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        struct stat file;
        if (!string_same(file_extension(entry->d_name), "parlour") ||
            fstatat(dirfd(folder), entry->d_name, &file, 0) != 0) {
            continue;
        }
        double changed =
            (double)file.st_mtim.tv_sec + 1e-9 * (double)file.st_mtim.tv_nsec;
        if (changed > latest) {
            latest = changed;
            out->length = start;
            text_printf(out, "%s/%s", text_string(&path), entry->d_name);
        }
    }
    if (folder) {
        closedir(folder);
    }
    text_free(&path);
    return out->length > start;
}
