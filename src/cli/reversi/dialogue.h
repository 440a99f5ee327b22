/* A game at the table, in the words of the course's program. */
#ifndef PARLOUR_CLI_REVERSI_DIALOGUE_H
#define PARLOUR_CLI_REVERSI_DIALOGUE_H

#include "cli/reversi/settings.h"
#include "table/table.h"

bool dialogue_run(const struct settings *settings, struct table *table,
                  struct error *error);

#endif
