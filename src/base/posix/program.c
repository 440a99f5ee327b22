#include "base/program.h"

#include "base/text.h"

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
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool takes_escapes(FILE *stream)
{
    return is_terminal(stream);
}
