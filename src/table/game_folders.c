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

bool game_path_is_stray(const char *path, const struct error *error)
{
    const struct format *format = format_of_extension(file_extension(path));
    return error->code == ERROR_UNKNOWN_FORMAT && format && !format->write;
}

bool game_path_holds_names(const char *path)
{
    return string_same(file_extension(path), "jou") ||
           string_same(file_extension(path), "trn");
}

struct folder_walk {
    struct game_source *source;
    bool in_folder;
    bool any;
    bool stopped;
};

static bool pass_on(void *context, struct record *record,
                    const struct error *error)
{
    struct folder_walk *walk = context;
    if (!record && walk->in_folder &&
        game_path_is_stray(walk->source->path, error)) {
        return false;
    }
    walk->any = true;
    walk->stopped =
        !walk->source->on_game(walk->source->context, record, error);
    return !walk->stopped;
}

static void read_path(struct folder_walk *walk, const char *whole,
                      bool is_alone)
{
    struct game_source *source = walk->source;
    struct game_source file = *source;
    struct text paths = {0};
    struct error error;
    file.on_game = pass_on;
    file.context = walk;
    source->path = whole;
    walk->in_folder = false;
    if (!game_paths_add(&paths, whole, &error)) {
        pass_on(walk, NULL, &error);
    }
    for (file.path = NULL;
         !walk->stopped && (file.path = game_paths_next(&paths, file.path));) {
        source->path = file.path;
        walk->in_folder = strcmp(file.path, whole) != 0;
        bool passed_over = (game_path_holds_names(file.path) &&
                            (walk->in_folder || !is_alone)) ||
                           (walk->in_folder && source->left_out &&
                            file_same(file.path, source->left_out));
        if (!passed_over && !game_file_read(&file, &error)) {
            pass_on(walk, NULL, &error);
        }
    }
    source->path = whole;
    text_free(&paths);
}

void game_folders_read(struct game_source *source, char *const *paths,
                       int count)
{
    struct folder_walk walk = {source};
    struct error error;
    for (int i = 0; i < count && !walk.stopped; i++) {
        read_path(&walk, paths[i], count == 1);
    }
    if (!walk.any) {
        error_format(&error, "there is no game in it");
        source->on_game(source->context, NULL, &error);
    }
}
