#include "cli/backup.h"

#include "base/file.h"
#include "cli/console.h"

bool keep_old_contents(const char *path, struct error *error)
{
    struct file_status old = file_status(path);
    if (old.kind != PATH_FILE || old.size == 0) {
        return true;
    }
    struct text contents = {0};
    struct text copy = {0};
    text_printf(&copy, "%s~", path);
    for (int number = 2; file_exists(text_string(&copy)); number++) {
        text_clear(&copy);
        text_printf(&copy, "%s~%d", path, number);
    }
    bool ok = file_read(path, &contents, error) &&
              file_replace(text_string(&copy), &contents, error);
    if (ok) {
        complain(EXIT_OK, "what %s held is now in %s", path,
                 text_string(&copy));
    }
    text_free(&contents);
    text_free(&copy);
    return ok;
}

bool check_destination(const char *path, struct error *error)
{
    struct text folder = {0};
    file_add_folder(&folder, path);
    text_add_char(&folder, '.');
    bool has_folder = file_status(text_string(&folder)).kind == PATH_FOLDER;
    text_free(&folder);
    return (has_folder || FAIL(error, "its folder does not exist")) &&
           (file_status(path).kind != PATH_FOLDER ||
            FAIL(error, "it is a folder"));
}

bool replace_with_backup(const char *path, const struct text *contents,
                         struct error *error)
{
    return keep_old_contents(path, error) &&
           file_replace(path, contents, error);
}
