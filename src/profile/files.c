#include "profile/ledger.h"

#include "base/file.h"
#include "base/folders.h"

static bool add_path(struct text *path, const char *name, bool to_write,
                     struct error *error)
{
    struct text folder = {0};
    bool ok = add_user_folder(path, USER_DATA, error);
    text_printf(path, "/%s", name);
    file_add_folder(&folder, text_string(path));
    ok = ok && (!(path->failed || folder.failed) || FAIL_NO_MEMORY(error)) &&
         (!to_write || file_make_folder(folder.data, error));
    text_free(&folder);
    return ok;
}

static bool read_file(const char *name, struct text *out, bool *exists,
                      struct error *error)
{
    struct text path = {0};
    bool ok = add_path(&path, name, false, error);
    *exists = ok && file_exists(path.data);
    ok = ok && (!*exists || file_read(path.data, out, error));
    text_free(&path);
    return ok;
}

static bool write_file(const char *name, const struct text *contents,
                       struct error *error)
{
    struct text path = {0};
    bool ok = add_path(&path, name, true, error) &&
              file_replace(path.data, contents, error);
    text_free(&path);
    return ok;
}

static int lock_file(const char *name)
{
    struct text path = {0};
    struct error unused; /* the write will say why */
    int lock =
        add_path(&path, name, true, &unused) ? file_lock(path.data) : NO_LOCK;
    text_free(&path);
    return lock;
}

const struct profile_store profile_files = {read_file, write_file, lock_file,
                                            file_unlock};
