/* `parlour` with no command: a few questions, then a game. */
#ifndef PARLOUR_CLI_PLAY_MENU_H
#define PARLOUR_CLI_PLAY_MENU_H

#include "cli/options.h"

enum exit_status menu_run(void);

#endif
