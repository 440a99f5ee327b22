#include "base/folders.h"

#include <stdlib.h>

bool add_user_folder(struct text *out, enum user_folder kind,
                     struct error *error)
{
    static const char *const variables[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                            "XDG_STATE_HOME", "XDG_CACHE_HOME"};
    static const char *const in_home[] = {".local/share", ".config",
                                          ".local/state", ".cache"};
    const char *folder = getenv(variables[kind]);
    const char *home = user_home();
    if (folder && *folder == '/') {
        text_printf(out, "%s/parlour", folder);
    } else if (home && *home) {
        text_printf(out, "%s/%s/parlour", home, in_home[kind]);
    } else {
        return FAIL(error, "neither %s nor HOME is set", variables[kind]);
    }
    return !out->failed || FAIL_NO_MEMORY(error);
}

const char *user_home(void)
{
    return getenv("HOME");
}
