#include "net/process.h"

#include "base/clock.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_MESSAGE = 8192 };

/* How often waiting looks at should_stop(), and how long leaving may take. */
static const double GLANCE_SECONDS = 0.01;
static const double FAREWELL_SECONDS = 0.5;

bool process_start(struct process *process, const char *command,
                   struct error *error)
{
    int output = -1;
    enum child_start start =
        child_start(&process->child, command, &process->input, &output, error);
    process->was_not_found = start == CHILD_NOT_FOUND;
    process->connected = start == CHILD_STARTED;
    process->output = (struct line_reader){.descriptor = output};
    return process->connected;
}

void process_adopt(struct process *process, int descriptor)
{
    process->output =
        (struct line_reader){.descriptor = descriptor, .nul_ends_lines = true};
    process->input = descriptor;
    process->connected = true;
}

static void reap(struct process *process, bool healthy)
{
    double deadline = clock_now() + FAREWELL_SECONDS;
    while ((healthy || process->output.ended) &&
           !child_has_exited(&process->child) && clock_now() < deadline) {
        clock_sleep(0.001);
    }
    struct child_ending ending = child_end(&process->child);
    process->cpu_seconds += ending.cpu_seconds;
    process->was_not_found = ending.was_not_found;
}

void process_stop(struct process *process, bool healthy)
{
    if (!process->connected) {
        return;
    }
    channel_close(process->input);
    if (process->output.descriptor != process->input) {
        channel_close(process->output.descriptor);
    }
    if (process->child.id) {
        reap(process, healthy);
    }
    process->connected = false;
    line_reader_free(&process->output);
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
    for (int done = 0; done < length;) {
        int sent = channel_write(process->input, message + done, length - done,
                                 GLANCE_SECONDS);
        if (sent > 0) {
            done += sent;
        } else if (sent != CHANNEL_NOT_YET) {
            return fail_ended(process, error);
        } else if (!may_wait(process, error)) {
            return false;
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
