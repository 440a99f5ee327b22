#include "cli/commands/commands.h"

const struct command serve_command = {
    "serve", .summary = "Run a server for online play, with the web app"};
