#include "table/game_folders.h"

#include "base/file.h"
#include "base/scanner.h"

#include <string.h>

/* A link that leads elsewhere could lead in a circle. */
static bool lies_within(const char *path, const char *folder)
{
    struct text inner = {0};
    struct text outer = {0};
    bool within = file_add_real_path(&inner, path) &&
                  file_add_real_path(&outer, folder) &&
                  inner.length > outer.length &&
                  string_starts(text_string(&inner), text_string(&outer));
    text_free(&inner);
    text_free(&outer);
    return within;
}

static void add_folder(struct text *paths, const char *folder)
{
    struct text names = {0};
    struct text name = {0};
    struct text path = {0};
    bool has_slash = file_is_slash(folder[strlen(folder) - 1]);
    file_list(folder, &names);
    for (struct scanner scanner = {text_string(&names), 1};
         scanner_line(&scanner, &name);) {
        text_clear(&path);
        text_printf(&path, "%s%s%s", folder, has_slash ? "" : "/",
                    text_string(&name));
        const char *entry = text_string(&path);
        struct file_status status = file_status(entry);
        if (status.kind == PATH_FOLDER && lies_within(entry, folder)) {
            add_folder(paths, entry);
        } else if (status.kind == PATH_FILE &&
                   format_of_extension(file_extension(entry))) {
            text_add_bytes(paths, entry, path.length + 1);
        }
    }
    paths->failed |= names.failed || name.failed || path.failed;
    text_free(&names);
    text_free(&name);
    text_free(&path);
}

bool game_paths_add(struct text *paths, const char *path, struct error *error)
{
    size_t before = paths->length;
    if (strcmp(path, "-") != 0 && file_status(path).kind == PATH_FOLDER) {
        add_folder(paths, path);
    } else {
        text_add_bytes(paths, path, strlen(path) + 1);
    }
    return paths->failed
               ? FAIL_NO_MEMORY(error)
               : paths->length > before ||
                     FAIL(error, "no file in this folder is named like a game");
}

const char *game_paths_next(const struct text *paths, const char *path)
{
    size_t at = path ? (size_t)(path - paths->data) + strlen(path) + 1 : 0;
    return at < paths->length ? paths->data + at : NULL;
}

void game_folder_read(struct game_source *source)
{
    const char *whole = source->path;
    struct text paths = {0};
    struct error error;
    if (!game_paths_add(&paths, whole, &error)) {
        source->on_game(source->context, NULL, &error);
    }
    for (source->path = NULL;
         (source->path = game_paths_next(&paths, source->path));) {
        if (!game_file_read(source, &error)) {
            source->on_game(source->context, NULL, &error);
        }
    }
    source->path = whole;
    text_free(&paths);
}
