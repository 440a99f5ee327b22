/* A remembered file stays where it is, and its place is its whole path. */
#include "app/platform/shelf.h"

#include "coach/collection/index_cache.h"

void shelf_add_place(const char *shelf, int nth, const char *path,
                     struct text *place)
{
    struct text folder = {0};
    (void)shelf;
    (void)nth;
    /* A link keeps its own name and neighbours. */
    file_add_folder(&folder, path);
    if (file_status(path).kind == PATH_FILE &&
        file_add_real_path(place, text_string(&folder))) {
        text_printf(place, "/%s", file_name(path));
    }
    text_free(&folder);
}

void shelf_keep(const char *place, const struct text *bytes)
{
    (void)place;
    (void)bytes;
}

bool shelf_fetch(const char *shelf)
{
    (void)shelf;
    return true;
}

bool shelf_read(const char *place, struct text *out, struct error *error)
{
    return file_read_lines(place, out, error);
}

void shelf_release(void)
{
}

void shelf_clear(const char *shelf)
{
    (void)shelf;
}

const struct index_cache *shelf_indexes(void)
{
    return &index_files;
}
