#include "cli/options.h"

#include "base/crew.h"
#include "base/folders.h"

#include <stdio.h>
#include <string.h>

enum value_kind { SWITCH, TEXT, INTEGER, REAL, SEED };

static const struct option {
    const char *name;
    const char *value;
    const char *help;
    enum value_kind kind;
    double least;
    double most;
} options[OPTION_COUNT] = {
    [OPTION_SEATS] = {"seats", "A,B", "who plays, in order of play", TEXT},
    [OPTION_CLOCK] = {"clock", "M+S",
                      "minutes each, plus seconds a move; or 30/move", TEXT},
    [OPTION_SAVE] = {"save", "FILE", "where to save", TEXT},
    [OPTION_VOICE] = {"voice", "", "listen for a move after each Enter",
                      SWITCH},
    [OPTION_HANDS_FREE] = {"hands-free", "", "listen all the time", SWITCH},
    [OPTION_MICROPHONE] = {"microphone", "NAME",
                           "its number, or a part of its name", TEXT},
    [OPTION_SPEAK] = {"speak", "", "say all that happens aloud", SWITCH},
    [OPTION_PLAIN] = {"plain", "", "sentences alone, for a screen reader",
                      SWITCH},
    [OPTION_NUMBER] = {"number", "N", "which game of the file", INTEGER, 1,
                       1e9},
    [OPTION_GAME] = {"game", "GAME", "the game, if the file does not say",
                     TEXT},
    [OPTION_PROTOCOL] = {"protocol", "NAME",
                         "nboard or gtp; for draughts, hub or dxp", TEXT},
    [OPTION_PLAYER] = {"player", "P", "the player (default 10)", TEXT},
    [OPTION_GAMES] = {"games", "N", "how many games", INTEGER, 1, 1e7},
    [OPTION_OPENINGS] = {"openings", "FILE",
                         "start from its games, or from 'balanced' ones", TEXT},
    [OPTION_RANDOM_MOVES] = {"random-moves", "N[-M]",
                             "start with so many random moves", TEXT},
    [OPTION_SPRT] = {"sprt", "", "stop once a sequential test decides", SWITCH},
    [OPTION_ELO] = {"elo", "H0,H1", "the test's two guesses at A's lead (0,10)",
                    TEXT},
    [OPTION_ROUNDS] = {"rounds", "N", "how many rounds", INTEGER, 1, 1000},
    [OPTION_FOLDER] = {"folder", "FOLDER", "where to keep each round", TEXT},
    [OPTION_OUTPUT] = {"output", "FILE", "where to write the result", TEXT},
    [OPTION_EXPORT] = {"export", "FILE", "write a copy to this file", TEXT},
    [OPTION_IMPORT] = {"import", "FILE", "add what is in this file", TEXT},
    [OPTION_CHECK] = {"check", "", "only check them", SWITCH},
    [OPTION_PIECES] = {"pieces", "N",
                       "the most pieces on the board (default 5)", INTEGER, 2,
                       6},
    [OPTION_PLIES] = {"plies", "N", "how many moves long (default 4)", INTEGER,
                      1, 8},
    [OPTION_SIZE] = {"size", "N", "how many moves in all (default 1000)",
                     INTEGER, 1, 1e6},
    [OPTION_ALL_ROUTES] = {"all-routes", "",
                           "count each order of a capture's victims", SWITCH},
    [OPTION_PORT] = {"port", "N", "the TCP port (default 4321)", INTEGER, 0,
                     65535},
    [OPTION_BIND] = {"bind", "ADDRESS", "where to listen (default 127.0.0.1)",
                     TEXT},
    [OPTION_CONNECT] = {"connect", "ADDRESS",
                        "connect to it, instead of listening", TEXT},
    [OPTION_LASER] = {"laser", "", "follow a red or green laser", SWITCH},
    [OPTION_COLOUR] = {"colour", "RRGGBB", "follow an object of this colour",
                       TEXT},
    [OPTION_TURN] = {"turn", "SIDE", "who is to move: white or black", TEXT},
    [OPTION_POSITION] = {"position", "TEXT", "start from this position", TEXT},
    [OPTION_AFTER] = {"after", "MOVES", "play these moves first", TEXT},
    [OPTION_PLAYERS] = {"players", "N", "how many seats", INTEGER, 1, 99},
    [OPTION_NO_DOUBLING] = {"no-doubling", "",
                            "play cards without méchoune and choune", SWITCH},
    [OPTION_TIME] = {"time", "SECONDS", "a computer's time for a move", REAL,
                     0.0001, 1e6},
    [OPTION_DEPTH] = {"depth", "N", "how many moves it looks ahead", INTEGER, 1,
                      1000},
    [OPTION_PATIENCE] = {"patience", "SECONDS",
                         "how long an outside engine may overrun", REAL, 0.001,
                         1e6},
    [OPTION_THREADS] = {"threads", "N", "how many threads", INTEGER, 1,
                        CREW_MAX},
    [OPTION_HASH] = {"hash", "MB", "the size of the transposition table",
                     INTEGER, 1, 65536},
    [OPTION_KERNEL] = {"kernel", "NAME",
                       "scalar, avx2, avx512 or neon (default: fastest)", TEXT},
    [OPTION_WEIGHTS] = {"weights", "FILE", "weights from `parlour train`",
                        TEXT},
    [OPTION_ENDGAMES] = {"endgames", "FOLDER", "of the endgame database", TEXT},
    [OPTION_BOOK] = {"book", "FILE", "a book from `parlour book`, or 'off'",
                     TEXT},
    [OPTION_SEED] = {"seed", "N", "make chance repeatable", SEED},
    [OPTION_JSON] = {"json", "", "print one JSON object a line", SWITCH},
    [OPTION_HELP] = {"help", "", "show this help", SWITCH},
};

static bool takes(const struct command *command, int option)
{
    return (command->options | WITH(HELP)) >> option & 1;
}

static bool read_value(struct call *call, int id, const char *text,
                       struct error *error)
{
    const struct option *option = &options[id];
    int64_t integer = 0;
    call->text[id] = text;
    switch (option->kind) {
    case INTEGER:
        if (!string_to_integer(text, (int64_t)option->least,
                               (int64_t)option->most, &integer)) {
            return FAIL(error,
                        "--%s needs a whole number from %.0f to %.0f, not '%s'",
                        option->name, option->least, option->most, text);
        }
        call->number[id] = (double)integer;
        return true;
    case REAL:
        return string_to_real(text, option->least, option->most,
                              &call->number[id]) ||
               FAIL(error, "--%s needs a number from %g to %.0f, not '%s'",
                    option->name, option->least, option->most, text);
    case SEED:
        if (!string_to_integer(text, 0, INT64_MAX, &integer)) {
            return FAIL(error, "--seed needs a whole number from 0, not '%s'",
                        text);
        }
        call->seed = (uint64_t)integer;
        return true;
    default:
        return true;
    }
}

/* Reads the option at arguments[*at], and steps over a separate value. */
static bool read_option(const struct command *command, int count,
                        char **arguments, int *at, struct call *call,
                        struct error *error)
{
    const char *word =
        strcmp(arguments[*at], "-h") == 0 ? "--help" : arguments[*at];
    int length = (int)strcspn(word, "=");
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option *option = &options[id];
        if (!takes(command, id) || word[1] != '-' ||
            (size_t)length != strlen(option->name) + 2 ||
            !string_starts(word + 2, option->name)) {
            continue;
        }
        if (option->kind == SWITCH) {
            call->text[id] = "";
            return !word[length] ||
                   FAIL(error, "--%s takes no value", option->name);
        }
        if (word[length]) {
            return read_value(call, id, word + length + 1, error);
        }
        return ++*at < count ? read_value(call, id, arguments[*at], error)
                             : FAIL(error, "--%s needs a value", option->name);
    }
    return FAIL(error, "%s has no option %.*s", command->name, length, word);
}

bool call_parse(const struct command *command, int count, char **arguments,
                struct call *call, struct error *error)
{
    *call = (struct call){.seed = rng_fresh_seed()};
    int operands = 0;
    bool only_operands = false;
    for (int at = 0; at < count && !call->text[OPTION_HELP]; at++) {
        const char *word = arguments[at];
        if (!only_operands && strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (!only_operands && word[0] == '-' && word[1] &&
                   !char_is_digit(word[1])) {
            if (!read_option(command, count, arguments, &at, call, error)) {
                return false;
            }
        } else if (operands == command->most_operands) {
            return FAIL(error, "'%s' is one argument too many for %s", word,
                        command->name);
        } else {
            if (operands < MAX_OPERANDS) {
                call->operands[operands] = word;
            }
            arguments[operands++] = arguments[at];
        }
    }
    const char *output = call->text[OPTION_OUTPUT];
    if (output && strcmp(output, "-") == 0 && !command->can_print_output) {
        return FAIL(error, "--output needs a file's name here, not '-'");
    }
    call->all_operands = arguments;
    call->operand_count = operands;
    return operands >= command->least_operands || call->text[OPTION_HELP] ||
           FAIL(error, "%s needs %s", command->name, command->operands);
}

int call_integer(const struct call *call, enum option_id option, int usual)
{
    return call->text[option] ? (int)call->number[option] : usual;
}

struct player_options call_player_options(const struct call *call)
{
    return (struct player_options){
        .seed = call->seed,
        .threads = call_integer(call, OPTION_THREADS, 1),
        .table_megabytes = call_integer(call, OPTION_HASH, 0),
        .kernel = call->text[OPTION_KERNEL],
        .weights = call->text[OPTION_WEIGHTS],
        .book = call->text[OPTION_BOOK],
        .endgames = call->text[OPTION_ENDGAMES] ? call->text[OPTION_ENDGAMES]
                                                : user_endgames_folder()};
}

void command_print_help(const struct command *command)
{
    printf("Usage: parlour %s %s%s[OPTION...]\n\n%s.\n\n%s\nOptions:\n",
           command->name, command->operands, *command->operands ? " " : "",
           command->summary, command->details);
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (takes(command, id)) {
            int width =
                printf("  --%s %s", options[id].name, options[id].value);
            const char *own = command->option_help[id];
            printf("%*s%s\n", 25 - width, "", own ? own : options[id].help);
        }
    }
}
