#include "app/model/stored.h"

#include "app/model/translate.h"
#include "app/platform/platform.h"

bool stored_delete(const char *name, struct error *error)
{
    struct text left = {0};
    store_remove(name);
    bool is_gone = store_read(name, &left) == STORED_ABSENT;
    text_free(&left);
    return is_gone ||
           FAIL(error, "%s",
                TR_WITH("The file {1} could not be deleted.", name).text);
}
