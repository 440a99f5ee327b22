/* Writing games to a file in the format that its name asks for. */
#ifndef PARLOUR_CLI_GAME_OUTPUT_H
#define PARLOUR_CLI_GAME_OUTPUT_H

#include "cli/options.h"
#include "game/losses.h"

/* NULL, once it has said why, if no format of that name can be written. */
const struct format *format_for_output(const char *path);

/* Says what the format had no place for, if anything. */
void report_losses(const char *path, const struct format *format,
                   const struct losses *losses);

/* Writes one game, keeps what the file held, and says what goes wrong. */
enum exit_status export_record_to(const char *path,
                                  const struct record *record);

#endif
