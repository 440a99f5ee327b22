#include "net/child.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* In a group of its own, so that all of it can be ended and the terminal's
 * Ctrl-C does not reach it. */
static int spawn(pid_t *id, const char *command, int channel)
{
    char *arguments[] = {"sh", "-c", (char *)command, NULL};
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, channel, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure =
        posix_spawn(id, "/bin/sh", &files, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

enum child_start child_start(struct child *child, const char *command,
                             int *input, int *output, struct error *error)
{
    /* Unlike a pipe, a socket can be written without risk of SIGPIPE. */
    int ends[2];
    pid_t id = 0;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        error_format(error, "cannot start it: %s", strerror(errno));
        return CHILD_FAILED;
    }
    int failure = spawn(&id, command, ends[1]);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        error_format(error, "cannot start it: %s", strerror(failure));
        return CHILD_FAILED;
    }
    child->id = child->group = id;
    *input = *output = ends[0];
    return CHILD_STARTED;
}

bool child_has_exited(const struct child *child)
{
    siginfo_t state = {0};
    return waitid(P_PID, (id_t)child->id, &state,
                  WEXITED | WNOHANG | WNOWAIT) != 0 ||
           state.si_pid != 0;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

struct child_ending child_end(struct child *child)
{
    enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };
    struct rusage usage = {0};
    int status = 0;
    /* It has not been reaped, so the group's number is still ours. */
    kill(-child->group, SIGKILL);
    while (wait4(child->id, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    *child = (struct child){0};
    return (struct child_ending){
        seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
        WIFEXITED(status) && (WEXITSTATUS(status) == CANNOT_EXECUTE ||
                              WEXITSTATUS(status) == NOT_FOUND)};
}
