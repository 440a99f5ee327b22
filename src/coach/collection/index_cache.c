#include "coach/collection/index_cache.h"

#include "base/binary.h"
#include "base/folders.h"
#include "base/scanner.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool add_folder(struct text *out)
{
    struct error unused;
    bool ok = add_user_folder(out, USER_CACHE, &unused);
    text_add(out, "/indexes");
    return ok && !out->failed;
}

/* False for standard input, a pipe and the like. */
static bool add_index_path(struct text *out, const char *source)
{
    struct text real = {0};
    bool ok = file_status(source).kind == PATH_FILE &&
              file_add_real_path(&real, source) && add_folder(out);
    text_printf(out, "/%016" PRIx64, binary_hash(real.data, real.length));
    ok = ok && !real.failed && !out->failed;
    text_free(&real);
    return ok;
}

static bool read_index(const char *source, struct index_bytes *out)
{
    struct text path = {0};
    struct error unused;
    bool ok = add_index_path(&path, source) &&
              file_status(path.data).kind == PATH_FILE &&
              file_map(path.data, &out->map, &unused);
    text_free(&path);
    return ok;
}

static void write_index(const char *source, const struct text *index)
{
    struct text folder = {0};
    struct text path = {0};
    struct error unused; /* the games are open all the same */
    if (add_index_path(&path, source) && add_folder(&folder) &&
        file_make_folder(folder.data, &unused) &&
        file_make_private(folder.data)) {
        file_replace(path.data, index, &unused);
    }
    text_free(&folder);
    text_free(&path);
}

struct cached_file {
    struct file_status status;
    char name[64];
};

static int newest_first(const void *a, const void *b)
{
    double one = ((const struct cached_file *)a)->status.changed;
    double other = ((const struct cached_file *)b)->status.changed;
    return (one < other) - (one > other);
}

static const char *path_in(const struct text *folder, const char *name,
                           struct text *path)
{
    text_clear(path);
    text_printf(path, "%s/%s", text_string(folder), name);
    return path->failed ? "" : path->data;
}

static void trim(void)
{
    struct text folder = {0};
    struct text names = {0};
    struct text name = {0};
    struct text path = {0};
    if (add_folder(&folder)) {
        file_list(folder.data, &names);
    }
    struct cached_file *files =
        calloc((size_t)string_line_at(text_string(&names), names.length),
               sizeof *files);
    size_t count = 0;
    for (struct scanner scanner = {text_string(&names), 1};
         files && scanner_line(&scanner, &name); count++) {
        string_copy(files[count].name, sizeof files->name, text_string(&name));
        files[count].status =
            file_status(path_in(&folder, files[count].name, &path));
    }
    if (files) {
        qsort(files, count, sizeof *files, newest_first);
    }
    int64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += files[i].status.size;
        if (total > INDEX_FILES_LIMIT) {
            remove(path_in(&folder, files[i].name, &path));
        }
    }
    free(files);
    text_free(&folder);
    text_free(&names);
    text_free(&name);
    text_free(&path);
}

const struct index_cache index_files = {read_index, write_index, trim};
