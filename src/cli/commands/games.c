#include "cli/commands/commands.h"

#include "cli/console.h"

static enum exit_status run(const struct call *call)
{
    (void)call;
    return complain(EXIT_WRONG_CALL, "this command is not written yet");
}

const struct command games_command = {"games", "", 0, 0, 0, "", "", run};
