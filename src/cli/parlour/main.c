#include "cli/commands/commands.h"
#include "cli/console.h"
#include "cli/setup.h"

#include "base/program.h"
#include "cli/launch.h"

#include <string.h>

static const struct command *const commands[] = {
    &app_command,        &play_command,     &moves_command,
    &best_command,       &solve_command,    &analyse_command,
    &perft_command,      &replay_command,   &convert_command,
    &review_command,     &diagram_command,  &games_command,
    &repertoire_command, &lesson_command,   &puzzles_command,
    &practice_command,   &profile_command,  &match_command,
    &engine_command,     &host_command,     &join_command,
    &serve_command,      &listen_command,   &track_command,
    &look_command,       &follow_command,   &calibrate_command,
    &train_command,      &endgames_command, &openings_command,
    &book_command,       &bench_command};

static void print_overview(void)
{
    struct text games = {0};
    add_game_names(&games);
    puts("Usage: parlour [COMMAND [ARGUMENT...]]\n\n"
         "A games parlour. With no command it opens the app, or with no "
         "display a menu.\n\nCommands:");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        printf("  %-12s%s\n", commands[i]->name, commands[i]->summary);
    }
    printf("\nGames: %s\n\n"
           "Examples:\n"
           "  parlour play othello --seats human,3\n"
           "  parlour play draughts --seats human,3\n"
           "  parlour best othello --after \"f5 d6 c3\"\n"
           "  parlour match --help\n",
           text_string(&games));
    text_free(&games);
}

static enum exit_status run_command(const char *name, int count,
                                    char **arguments)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        struct call call;
        struct error error;
        if (strcmp(name, commands[i]->name) != 0) {
            continue;
        }
        if (commands[i] == &serve_command) {
            return launch_server(count, arguments);
        }
        if (!call_parse(commands[i], count, arguments, &call, &error)) {
            return complain(EXIT_WRONG_CALL, "%s (see 'parlour %s --help')",
                            error.message, name);
        }
        if (call.text[OPTION_HELP]) {
            command_print_help(commands[i]);
            return EXIT_OK;
        }
        return commands[i]->run(&call);
    }
    return complain(EXIT_WRONG_CALL,
                    "there is no command '%s' (see 'parlour --help')", name);
}

static enum exit_status run(int count, char **arguments)
{
    if (count < 2) {
        return app_command.run(&(struct call){0});
    }
    const char *first = arguments[1];
    bool help = !strcmp(first, "help") || !strcmp(first, "--help") ||
                !strcmp(first, "-h");
    if (help && count > 2) {
        return run_command(arguments[2], 1, (char *[]){"--help"});
    }
    if (help) {
        print_overview();
        return EXIT_OK;
    }
    if (!strcmp(first, "--version")) {
        puts("parlour " PARLOUR_VERSION);
        return EXIT_OK;
    }
    return run_command(first, count - 2, arguments + 2);
}

int main(int count, char **arguments)
{
    program_begin();
    enum exit_status status = run(count, arguments);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !console_interrupted(NULL)) {
        return complain(EXIT_BAD_INPUT, "cannot write to standard output");
    }
    return status;
}
