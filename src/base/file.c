#include "base/file.h"

#include "base/rng.h"
#include "base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool fail_system(struct error *error, const char *doing)
{
    return FAIL(error, "cannot %s: %s", doing, strerror(errno));
}

static bool read_all(int file, struct text *out, struct error *error)
{
    struct stat status;
    bool too_large =
        fstat(file, &status) == 0 && status.st_size > FILE_SIZE_LIMIT;
    while (!too_large) {
        char block[1 << 14];
        ssize_t count = read(file, block, sizeof block);
        if (count == 0) {
            return !out->failed || FAIL_NO_MEMORY(error);
        }
        if (count < 0) {
            return fail_system(error, "read");
        }
        text_add_bytes(out, block, (size_t)count);
        if (out->failed) {
            return FAIL_NO_MEMORY(error);
        }
        too_large = out->length > FILE_SIZE_LIMIT;
    }
    return FAIL(error, "the file is larger than %d MB", FILE_SIZE_LIMIT >> 20);
}

bool file_read(const char *path, struct text *out, struct error *error)
{
    if (strcmp(path, "-") == 0) {
        return read_all(STDIN_FILENO, out, error);
    }
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return fail_system(error, "open");
    }
    bool ok = read_all(file, out, error);
    close(file);
    return ok;
}

bool file_read_text(const char *path, struct text *out, struct error *error)
{
    struct text bytes = {0};
    bool ok = file_read(path, &bytes, error) &&
              unicode_decode(bytes.data, bytes.length, out, error);
    text_free(&bytes);
    return ok;
}

/* Writes everything, forces it to the disk if asked, and closes the file. */
static bool write_and_close(int file, const struct text *contents, bool sync,
                            struct error *error)
{
    bool ok = true;
    for (size_t done = 0; ok && done < contents->length;) {
        ssize_t count =
            write(file, contents->data + done, contents->length - done);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno != EINTR) {
            ok = fail_system(error, "write");
        }
    }
    if (ok && sync && fsync(file) != 0) {
        ok = fail_system(error, "write");
    }
    if (close(file) != 0 && ok) {
        ok = fail_system(error, "write");
    }
    return ok;
}

/* Makes a rename last through a power cut. Some file systems cannot, and the
 * file is whole either way, so failure is no error. */
static void sync_folder_of(const char *path)
{
    struct text name = {0};
    file_add_folder(&name, path);
    int folder = open(text_string(&name), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    text_free(&name);
}

static bool write_then_rename(const char *draft, const char *path,
                              const struct text *contents, struct error *error)
{
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) {
        return fail_system(error, "write");
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(file, old.st_mode & 0777);
    }
    if (!write_and_close(file, contents, true, error) ||
        (rename(draft, path) != 0 && !fail_system(error, "write"))) {
        unlink(draft);
        return false;
    }
    sync_folder_of(path);
    return true;
}

bool file_replace(const char *path, const struct text *contents,
                  struct error *error)
{
    if (contents->failed) {
        return FAIL_NO_MEMORY(error);
    }
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        /* A rename would destroy a device or a pipe. */
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file < 0 ? fail_system(error, "write")
                        : write_and_close(file, contents, false, error);
    }
    if (exists && access(path, W_OK) != 0) {
        return fail_system(error, "write");
    }
    char *resolved = realpath(path, NULL);
    const char *target = resolved ? resolved : path;
    struct text draft = {0};
    file_add_folder(&draft, target);
    text_printf(&draft, ".parlour-%" PRIx64 ".tmp", rng_fresh_seed());
    bool ok = draft.failed ? FAIL_NO_MEMORY(error)
                           : write_then_rename(text_string(&draft), target,
                                               contents, error);
    text_free(&draft);
    free(resolved);
    return ok;
}

bool file_make_folder(const char *path, struct error *error)
{
    struct text partial = {0};
    bool ok = true;
    for (const char *at = path; ok && *at; at++) {
        text_add_char(&partial, *at);
        if (partial.failed) {
            ok = FAIL_NO_MEMORY(error);
        } else if ((at[1] == '/' || at[1] == '\0') &&
                   mkdir(text_string(&partial), 0777) != 0 && errno != EEXIST) {
            ok = FAIL(error, "cannot make the folder %s: %s",
                      text_string(&partial), strerror(errno));
        }
    }
    text_free(&partial);
    return ok;
}

int file_lock(const char *path)
{
    enum { TRIES = 2500, NANOSECONDS_BETWEEN = 2000000 };
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    /* A holder that has been suspended must not stop us for ever. */
    for (int tries = 1; lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0;
         tries++) {
        if (errno != EWOULDBLOCK || tries == TRIES) {
            close(lock);
            return NO_LOCK;
        }
        nanosleep(&(struct timespec){0, NANOSECONDS_BETWEEN}, NULL);
    }
    return lock;
}

void file_unlock(int lock)
{
    if (lock != NO_LOCK) {
        close(lock);
    }
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

const char *file_extension(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

void file_add_folder(struct text *out, const char *path)
{
    const char *slash = strrchr(path, '/');
    if (slash) {
        text_add_bytes(out, path, (size_t)(slash - path) + 1);
    } else {
        text_add(out, "./");
    }
}

void file_add_own_folder(struct text *out)
{
    char path[PATH_MAX] = "";
    if (readlink("/proc/self/exe", path, sizeof path - 1) > 0) {
        file_add_folder(out, path);
    }
}
