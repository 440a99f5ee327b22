#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/program.h"

#include "base/text.h"

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* A signal handler can reach nothing but a global. */
static atomic_bool interrupted;

void program_begin(void)
{
    /* A file-size limit should fail the write, not kill us. */
    signal(SIGXFSZ, SIG_IGN);
}

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

void program_catch_interrupts(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    struct sigaction action = {.sa_handler = note_interrupt};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, NULL);
    }
}

bool program_is_interrupted(void)
{
    return interrupted;
}

int program_processors(void)
{
#ifdef __EMSCRIPTEN__
    return 1; /* a page has no threads without special headers */
#elif defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

uint64_t program_memory(void)
{
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool takes_escapes(FILE *stream)
{
    return is_terminal(stream);
}
