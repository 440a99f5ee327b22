#include "base/folders.h"

const char *user_endgames_folder(void)
{
    static _Thread_local char kept[4096];
    struct text path = {0};
    struct error unused;
    bool ok = add_user_folder(&path, USER_DATA, &unused);
    text_add(&path, "/endgames");
    string_copy(kept, sizeof kept, text_string(&path));
    text_free(&path);
    return ok ? kept : NULL;
}
