#include "net/process.h"

#include "base/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { LONGEST_MESSAGE = 8192 };

/* How often waiting looks at should_stop(), and how long leaving may take. */
static const double GLANCE_SECONDS = 0.01;
static const double FAREWELL_SECONDS = 0.5;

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

bool process_start(struct process *process, const char *command,
                   struct error *error)
{
    /* Unlike a pipe, a socket can be written without risk of SIGPIPE. */
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        return FAIL(error, "cannot start it: %s", strerror(errno));
    }
    int failure = spawn(&process->id, command, ends[1]);
    close(ends[1]);
    if (failure) {
        close(ends[0]);
        process->id = 0;
        return FAIL(error, "cannot start it: %s", strerror(failure));
    }
    process->output = (struct line_reader){.descriptor = ends[0]};
    process->connected = true;
    return true;
}

void process_adopt(struct process *process, int descriptor)
{
    process->output =
        (struct line_reader){.descriptor = descriptor, .nul_ends_lines = true};
    process->connected = true;
}

static bool has_exited(pid_t id)
{
    siginfo_t state = {0};
    return waitid(P_PID, (id_t)id, &state, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           state.si_pid != 0;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static void reap(struct process *process, bool healthy)
{
    double deadline = clock_now() + FAREWELL_SECONDS;
    while ((healthy || process->output.ended) && !has_exited(process->id) &&
           clock_now() < deadline) {
        poll(NULL, 0, 1);
    }
    /* It has not been reaped, so the group's number is still ours. */
    kill(-process->id, SIGKILL);
    struct rusage usage = {0};
    while (wait4(process->id, &process->last_status, 0, &usage) < 0 &&
           errno == EINTR) {
    }
    process->cpu_seconds +=
        seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    process->id = 0;
}

void process_stop(struct process *process, bool healthy)
{
    if (!process->connected) {
        return;
    }
    close(process->output.descriptor);
    if (process->id) {
        reap(process, healthy);
    }
    process->connected = false;
    line_reader_free(&process->output);
}

bool process_was_not_found(const struct process *process)
{
    enum { CANNOT_EXECUTE = 126, NOT_FOUND = 127 };
    int status = process->last_status;
    return !process->id && WIFEXITED(status) &&
           (WEXITSTATUS(status) == CANNOT_EXECUTE ||
            WEXITSTATUS(status) == NOT_FOUND);
}

static bool may_wait(const struct process *process, struct error *error)
{
    if (process->should_stop && process->should_stop(process->context)) {
        return FAIL(error, "it was interrupted");
    }
    return clock_now() < process->deadline ||
           FAIL(error, "the engine did not answer in time");
}

static bool fail_ended(struct process *process, struct error *error)
{
    process->output.ended = true;
    return FAIL(error, "the engine stopped running");
}

bool process_send(struct process *process, struct error *error,
                  const char *format, ...)
{
    char message[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (length < 0 || length >= LONGEST_MESSAGE) {
        return FAIL(error, "the message for the engine is too long");
    }
    message[length++] = process->output.nul_ends_lines ? '\0' : '\n';
    for (ssize_t done = 0; done < length;) {
        struct pollfd room = {.fd = process->output.descriptor,
                              .events = POLLOUT};
        ssize_t sent = send(room.fd, message + done, (size_t)(length - done),
                            MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent >= 0) {
            done += sent;
        } else if (errno != EAGAIN && errno != EINTR) {
            return fail_ended(process, error);
        } else if (!may_wait(process, error)) {
            return false;
        } else {
            poll(&room, 1, (int)(1000 * GLANCE_SECONDS));
        }
    }
    return true;
}

bool process_receive(struct process *process, struct text *line,
                     struct error *error)
{
    while (may_wait(process, error)) {
        enum line_status status =
            line_reader_next(&process->output, GLANCE_SECONDS, line);
        if (status != LINE_NOT_YET) {
            return status == LINE_READ || fail_ended(process, error);
        }
    }
    return false;
}
