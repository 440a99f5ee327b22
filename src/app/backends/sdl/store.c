/* Stored texts are files in the user's folders. */
#include "app/platform/platform.h"

#include "base/file.h"
#include "base/folders.h"
#include "profile/ledger.h"
#include "profile/revision.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool path_of(const char *name, struct text *path, struct error *error)
{
    bool is_spare = string_same(name, "log") || string_same(name, "findings");
    enum user_folder kind = is_spare ? USER_STATE : USER_DATA;
    kind = string_same(name, "settings") ? USER_CONFIG : kind;
    bool ok = add_user_folder(path, kind, error);
    text_printf(path, "/%s", name);
    return ok && (!path->failed || FAIL_NO_MEMORY(error));
}

enum stored store_read(const char *name, struct text *out)
{
    struct text path = {0};
    struct error unused;
    enum stored stored = STORED_ABSENT;
    if (path_of(name, &path, &unused) && file_exists(path.data)) {
        stored = file_read(path.data, out, &unused) ? STORED_READ
                                                    : STORED_UNREADABLE;
    }
    text_free(&path);
    return stored;
}

bool store_write(const char *name, const struct text *contents,
                 struct error *error)
{
    struct text path = {0};
    struct text folder = {0};
    bool ok = path_of(name, &path, error);
    file_add_folder(&folder, text_string(&path));
    ok = ok && file_make_folder(text_string(&folder), error) &&
         (!string_starts(name, "sessions/") ||
          file_make_private(text_string(&folder)) ||
          FAIL(error, "its folder cannot be made private")) &&
         file_replace(path.data, contents, error);
    text_free(&path);
    text_free(&folder);
    return ok;
}

void store_remove(const char *name)
{
    struct text path = {0};
    struct error unused;
    if (path_of(name, &path, &unused)) {
        remove(path.data);
    }
    text_free(&path);
}

int store_lock(void)
{
    return profile_files.lock(SAVES_LOCK);
}

void store_unlock(int lock)
{
    file_unlock(lock);
}

void store_set_aside(const char *name)
{
    struct text path = {0};
    struct text aside = {0};
    struct error unused;
    if (path_of(name, &path, &unused)) {
        text_printf(&aside, "%s.damaged", path.data);
        file_move(path.data, text_string(&aside));
    }
    text_free(&path);
    text_free(&aside);
}

void store_list(const char *folder, struct text *out)
{
    struct text path = {0};
    struct error unused;
    if (path_of(folder, &path, &unused)) {
        file_list(path.data, out);
    }
    text_free(&path);
}

/* Into Downloads, as a browser would, and never over another file. */
bool platform_export(const char *name, const struct text *contents,
                     struct text *place, struct error *error)
{
    const char *home = user_home() ? user_home() : ".";
    struct text folder = {0};
    text_printf(&folder, "%s/Downloads", home);
    const char *where =
        file_exists(text_string(&folder)) ? text_string(&folder) : home;
    int stem = (int)strcspn(name, ".");
    text_printf(place, "%s/%s", where, name);
    for (int copy = 2; file_exists(text_string(place)); copy++) {
        text_clear(place);
        text_printf(place, "%s/%.*s-%d%s", where, stem, name, copy,
                    name + stem);
    }
    text_free(&folder);
    return file_replace(text_string(place), contents, error) ||
           FAIL(error, "%s: %s", text_string(place), error->message);
}

bool platform_is_probed(void)
{
    return getenv("PARLOUR_PROBE") != NULL;
}

/* Frames are added to the file, a line each. */
void platform_probe(const struct text *json)
{
    const char *path = getenv("PARLOUR_PROBE");
    FILE *file = path ? fopen(path, "ab") : NULL;
    if (file) {
        fprintf(file, "%s\n", text_string(json));
        fclose(file);
    }
}
