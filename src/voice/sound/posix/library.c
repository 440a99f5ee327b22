#include "voice/sound/library.h"

#include <dlfcn.h>
#include <string.h>

bool voice_is_possible(struct error *error)
{
    (void)error;
    return true;
}

bool voice_library_load(const char *file, const char *package,
                        const struct library_symbol *symbols,
                        struct error *error)
{
    /* Never closed: these libraries leave threads and exit handlers behind. */
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL);
    if (!library) {
        return FAIL(error, "%s is missing; install the package %s", file,
                    package);
    }
    for (; symbols->name; symbols++) {
        void *address = dlsym(library, symbols->name);
        if (!address) {
            return FAIL(error, "%s lacks %s; install the package %s", file,
                        symbols->name, package);
        }
        memcpy(symbols->pointer, &address, sizeof address);
    }
    return true;
}
