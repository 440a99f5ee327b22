#include "cli/commands/commands.h"

#include "base/file.h"
#include "cli/console.h"
#include "cli/play/menu.h"
#include "cli/setup.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { APP_HAS_NO_GRAPHICS = 3, APP_LACKS_A_LIBRARY = 127 };

/* A signal handler can reach nothing but a global. */
static volatile sig_atomic_t app_process;

static void pass_on_signal(int signal_number)
{
    if (app_process > 0) {
        kill(app_process, signal_number);
    }
}

static bool has_display(void)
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

/* It is a program of its own, so that the other commands load no graphics. */
static bool run_app(const char *operand, enum exit_status *status)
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
        return false;
    }
    int ending = 0;
    app_process = id;
    signal(SIGINT, pass_on_signal);
    signal(SIGTERM, pass_on_signal);
    waitpid(id, &ending, 0);
    app_process = 0;
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    int code = WIFEXITED(ending) ? WEXITSTATUS(ending) : EXIT_BAD_INPUT;
    *status = code == 0 ? EXIT_OK : EXIT_BAD_INPUT;
    return code != APP_HAS_NO_GRAPHICS && code != APP_LACKS_A_LIBRARY;
}

static enum exit_status run(const struct call *call)
{
    const char *operand = call->operands[0];
    const struct game *game = NULL;
    enum exit_status status = EXIT_OK;
    if (operand && !file_exists(operand) && !strpbrk(operand, "./") &&
        setup_game(operand, &game) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    if (has_display() && run_app(operand, &status)) {
        return status;
    }
    complain(EXIT_OK, "%s; going on in the terminal",
             has_display() ? "the app cannot run here" : "there is no display");
    return operand ? play_command.run(call) : menu_run();
}

const struct command app_command = {
    "app",
    "[GAME | FILE]",
    0,
    1,
    0,
    "Open the app, straight into a game if one is given",
    "Without a display or OpenGL ES 3, the game goes on in the terminal.\n\n"
    "Examples:\n"
    "  parlour app othello6\n"
    "  parlour app final.pgn\n"
    "  parlour app https://games.example/#K7QD2M\n",
    run};
