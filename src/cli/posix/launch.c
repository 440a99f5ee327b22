#include "cli/launch.h"

#include "base/file.h"
#include "cli/console.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* A signal handler can reach nothing but a global. */
static volatile sig_atomic_t app_process;

static void pass_on_signal(int signal_number)
{
    if (app_process > 0) {
        kill(app_process, signal_number);
    }
}

bool has_display(void)
{
    static const char *const variables[] = {"DISPLAY", "WAYLAND_DISPLAY",
                                            "SDL_VIDEODRIVER"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return true;
        }
    }
    return false;
}

int launch_app(const char *operand)
{
    struct text path = {0};
    file_add_own_folder(&path);
    text_add(&path, "parlour-app");
    char *arguments[] = {"parlour-app", (char *)operand, NULL};
    pid_t id = 0;
    int failure =
        posix_spawnp(&id, text_string(&path), NULL, NULL, arguments, environ);
    text_free(&path);
    if (failure) {
        complain(EXIT_OK, "cannot start parlour-app: %s", strerror(failure));
        return APP_DID_NOT_START;
    }
    int ending = 0;
    app_process = id;
    signal(SIGINT, pass_on_signal);
    signal(SIGTERM, pass_on_signal);
    waitpid(id, &ending, 0);
    app_process = 0;
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : EXIT_BAD_INPUT;
}

enum exit_status launch_server(int count, char **arguments)
{
    enum { MOST_ARGUMENTS = 100 };
    char *all[MOST_ARGUMENTS + 2] = {"parlour-server"};
    struct text path = {0};
    if (count > MOST_ARGUMENTS) {
        return complain(EXIT_WRONG_CALL,
                        "that is too many arguments for serve");
    }
    memcpy(all + 1, arguments, (size_t)count * sizeof *all);
    file_add_own_folder(&path);
    text_add(&path, *all);
    execvp(text_string(&path), all);
    complain(EXIT_BAD_INPUT,
             "cannot start parlour-server: %s; './run serve' builds it",
             strerror(errno));
    text_free(&path);
    return EXIT_BAD_INPUT;
}
