/* Copies of files of games, and their indexes, in web/public/shelf.js. */
#include "app/platform/shelf.h"

#include "base/phrase.h"
#include "coach/collection/index_cache.h"

#include <emscripten.h>
#include <stdlib.h>

/* clang-format off */
EM_JS(void, host_keep, (const char *place, const char *bytes, size_t count), {
    Module.host.shelf.keep(UTF8ToString(place), HEAPU8.slice(bytes, bytes + count).buffer);
})
EM_JS(bool, host_shelf, (const char *method, const char *shelf), {
    return Module.host.shelf[UTF8ToString(method)](UTF8ToString(shelf));
})
EM_JS(int, host_size, (const char *place), {
    return Module.host.shelf.sizeOf(UTF8ToString(place));
})
EM_JS(void, host_take, (const char *place, char *to), {
    HEAPU8.set(Module.host.shelf.take(UTF8ToString(place)), to);
})
/* clang-format on */

void shelf_add_place(const char *shelf, int nth, const char *path,
                     struct text *place)
{
    text_printf(place, "%s/%d/%s", shelf, nth, file_name(path));
}

void shelf_keep(const char *place, const struct text *bytes)
{
    host_keep(place, text_string(bytes), bytes->length);
}

bool shelf_fetch(const char *shelf)
{
    return host_shelf("fetch", shelf);
}

bool shelf_read(const char *place, struct text *out, struct error *error)
{
    int size = host_size(place);
    if (size < 0) {
        return FAIL(error, "the browser has not kept it");
    }
    char *bytes = malloc((size_t)size + 1);
    if (!bytes) {
        return FAIL_NO_MEMORY(error);
    }
    host_take(place, bytes);
    bytes[size] = '\0';
    text_free(out);
    *out = (struct text){bytes, (size_t)size, (size_t)size + 1};
    return true;
}

void shelf_release(void)
{
    host_shelf("release", "");
}

void shelf_clear(const char *shelf)
{
    host_shelf("clear", shelf);
}

static struct phrase index_place(const char *place)
{
    return phrase_filled("{1}/index", (const char *[3]){place});
}

static bool read_index(const char *place, struct index_bytes *out)
{
    struct error unused; /* then it is made again */
    return shelf_read(index_place(place).text, &out->text, &unused);
}

static void write_index(const char *place, const struct text *index)
{
    shelf_keep(index_place(place).text, index);
}

const struct index_cache *shelf_indexes(void)
{
    static const struct index_cache cache = {read_index, write_index};
    return &cache;
}
