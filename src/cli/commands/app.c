#include "cli/commands/commands.h"

#include "base/file.h"
#include "cli/console.h"
#include "cli/launch.h"
#include "cli/play/menu.h"
#include "cli/setup.h"

#include <string.h>

enum { APP_HAS_NO_GRAPHICS = 3 };

static bool run_app(const char *operand, enum exit_status *status)
{
    int code = launch_app(operand);
    *status = code == 0 ? EXIT_OK : EXIT_BAD_INPUT;
    return code != APP_HAS_NO_GRAPHICS && code != APP_DID_NOT_START;
}

static enum exit_status run(const struct call *call)
{
    const char *operand = call->operands[0];
    const struct game *game = NULL;
    enum exit_status status = EXIT_OK;
    if (operand && !file_exists(operand) && !strpbrk(operand, "./\\") &&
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
