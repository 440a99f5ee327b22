#ifndef PARLOUR_CLI_COMMANDS_COMMANDS_H
#define PARLOUR_CLI_COMMANDS_COMMANDS_H

#include "cli/match/command.h"
#include "cli/options.h"
#include "cli/play/command.h"

extern const struct command app_command;
extern const struct command moves_command;
extern const struct command best_command;
extern const struct command solve_command;
extern const struct command analyse_command;
extern const struct command perft_command;
extern const struct command replay_command;
extern const struct command convert_command;
extern const struct command review_command, diagram_command;
extern const struct command games_command;
extern const struct command repertoire_command;
extern const struct command lesson_command;
extern const struct command practice_command;
extern const struct command puzzles_command;
extern const struct command profile_command;
extern const struct command engine_command;
extern const struct command listen_command;
extern const struct command track_command;
extern const struct command look_command;
extern const struct command follow_command;
extern const struct command calibrate_command;
extern const struct command train_command;
extern const struct command endgames_command;
extern const struct command openings_command;
extern const struct command book_command;
extern const struct command bench_command;
extern const struct command host_command;
extern const struct command join_command;
/* `parlour-server` reads its own arguments: see launch_server(). */
extern const struct command serve_command;
#endif
