/* The home folder, and the faults of its disk. */
#include "monkey/world.h"

#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static char home[PATH_MAX];

static struct plan {
    enum disk_fault fault;
    int nth; /* 0 for never */
    int calls;
    int met;
} plan;

static int remove_entry(const char *path, const struct stat *state, int kind,
                        struct FTW *walk)
{
    (void)state;
    (void)kind;
    (void)walk;
    return remove(path);
}

void home_remove(void)
{
    MUST(!*home ||
         nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT) == 0);
    *home = '\0';
}

void home_make(void)
{
    static const char *const variables[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                            "XDG_STATE_HOME", "XDG_CACHE_HOME",
                                            "PARLOUR_PROBE"};
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    home_remove();
    snprintf(path, sizeof path, "%s/parlour-XXXXXX", folder ? folder : "/tmp");
    MUST(mkdtemp(path) && chdir(path) == 0 && getcwd(home, sizeof home));
    setenv("HOME", home, 1);
    for (int i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
}

const char *home_path(void)
{
    return home;
}

void disk_plan(enum disk_fault fault, int nth)
{
    plan = (struct plan){fault, nth};
}

void disk_mend(void)
{
    plan.nth = 0;
}

int disk_faults_met(void)
{
    return plan.met;
}

static bool call_fails(void)
{
    plan.calls++;
    if (plan.nth == 0 || plan.calls < plan.nth ||
        (plan.calls > plan.nth && plan.fault != DISK_STAYS_FULL)) {
        return false;
    }
    if (plan.fault == DISK_KILLS) {
        raise(SIGKILL);
    }
    plan.met++;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(bugprone-*): the linker chooses these names */
ssize_t __real_write(int file, const void *bytes, size_t count);
ssize_t __wrap_write(int file, const void *bytes, size_t count);
int __wrap_fsync(int file);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);
char *__real_realpath(const char *path, char *resolved);
char *__wrap_realpath(const char *path, char *resolved);

/* A fault comes halfway through. */
ssize_t __wrap_write(int file, const void *bytes, size_t count)
{
    ssize_t half = __real_write(file, bytes, count / 2);
    if (half < 0 || call_fails()) {
        return -1;
    }
    ssize_t rest =
        __real_write(file, (const char *)bytes + half, count - (size_t)half);
    return rest < 0 ? rest : half + rest;
}

/* No power is cut here, so there is no need to wait for the disk. */
int __wrap_fsync(int file)
{
    (void)file;
    return call_fails() ? -1 : 0;
}

int __wrap_rename(const char *from, const char *to)
{
    return call_fails() ? -1 : __real_rename(from, to);
}

/* So the file chooser cannot climb out of the home. */
char *__wrap_realpath(const char *path, char *resolved)
{
    char *real = __real_realpath(path, resolved);
    size_t length = strlen(home);
    if (real && (strncmp(real, home, length) != 0 || real[length] != '/')) {
        free(resolved ? NULL : real);
        return __real_realpath(home, resolved);
    }
    return real;
}
/* NOLINTEND(bugprone-*) */
