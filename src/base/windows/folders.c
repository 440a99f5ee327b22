#include "base/folders.h"

#include "base/windows/win32.h"

#include <stdlib.h>

bool add_user_folder(struct text *out, enum user_folder kind,
                     struct error *error)
{
    const char *variable =
        kind == USER_DATA || kind == USER_CONFIG ? "APPDATA" : "LOCALAPPDATA";
    const char *folder = getenv(variable);
    if (!folder || !*folder) {
        return FAIL(error, "%s is not set", variable);
    }
    win32_add_path(out, folder);
    text_add(out, "/Parlour");
    return !out->failed || FAIL_NO_MEMORY(error);
}

const char *user_home(void)
{
    return getenv("USERPROFILE");
}
