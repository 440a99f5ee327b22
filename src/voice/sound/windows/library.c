#include "voice/sound/library.h"

bool voice_is_possible(struct error *error)
{
    return FAIL(error, "Parlour for Windows has no voice");
}

bool voice_library_load(const char *file, const char *package,
                        const struct library_symbol *symbols,
                        struct error *error)
{
    (void)file;
    (void)package;
    (void)symbols;
    return voice_is_possible(error);
}
