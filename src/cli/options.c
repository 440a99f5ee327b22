#include "cli/options.h"

#include "base/folders.h"
#include "base/option.h"
#include "base/thread_pool.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

static const struct option options[OPTION_COUNT] = {
    [OPTION_SEATS] = {"seats", "A,B", "who plays, in order of play",
                      TAKES_TEXT},
    [OPTION_CLOCK] = {"clock", "M+S",
                      "minutes + seconds a move, or 30/move; A,B by side",
                      TAKES_TEXT},
    [OPTION_RESIGN] = {"resign", "",
                       "let levels 5 and up resign a hopeless game",
                       TAKES_NOTHING},
    [OPTION_SAVE] = {"save", "FILE", "where to save", TAKES_TEXT},
    [OPTION_VOICE] = {"voice", "", "listen for a move after each Enter",
                      TAKES_NOTHING},
    [OPTION_HANDS_FREE] = {"hands-free", "", "listen all the time",
                           TAKES_NOTHING},
    [OPTION_MICROPHONE] = {"microphone", "NAME",
                           "its number, or a part of its name", TAKES_TEXT},
    [OPTION_SPEAK] = {"speak", "", "say all that happens aloud", TAKES_NOTHING},
    [OPTION_PLAIN] = {"plain", "", "sentences alone, for a screen reader",
                      TAKES_NOTHING},
    [OPTION_NUMBER] = {"number", "N", "which game of the file", TAKES_INTEGER,
                       1, 1e9},
    [OPTION_MOVE] = {"move", "N", "after so many moves of either side",
                     TAKES_INTEGER, 0, 1e9},
    [OPTION_GRID] = {"grid", "", "Othello's numbered grid, not the position",
                     TAKES_NOTHING},
    [OPTION_SUMMARY] = {"summary", "", "print only the sums by player",
                        TAKES_NOTHING},
    [OPTION_GAME] = {"game", "GAME", "the game, if the file does not say",
                     TAKES_TEXT},
    [OPTION_ENCODING] = {"encoding", "NAME",
                         "of a file that does not say, as windows-1251",
                         TAKES_TEXT},
    [OPTION_PROTOCOL] = {"protocol", "NAME",
                         "nboard or gtp; for draughts, hub or dxp", TAKES_TEXT},
    [OPTION_PONDER] = {"ponder", "", "think on the other side's time",
                       TAKES_NOTHING},
    [OPTION_PLAYER] = {"player", "P", "the player (default 10)", TAKES_TEXT},
    [OPTION_GAMES] = {"games", "N", "how many games", TAKES_INTEGER, 1, 1e7},
    [OPTION_OPENINGS] = {"openings", "FILE",
                         "start from its games, or from 'balanced' ones",
                         TAKES_TEXT},
    [OPTION_RANDOM_MOVES] = {"random-moves", "N[-M]",
                             "start with so many random moves", TAKES_TEXT},
    [OPTION_JOBS] = {"jobs", "N", "how many games at once, or 'all'",
                     TAKES_INTEGER, 1, MAX_THREADS},
    [OPTION_SPRT] = {"sprt", "", "stop once a sequential test decides",
                     TAKES_NOTHING},
    [OPTION_ELO] = {"elo", "H0,H1", "the test's two guesses at A's lead (0,10)",
                    TAKES_TEXT},
    [OPTION_ROUNDS] = {"rounds", "N", "how many rounds", TAKES_INTEGER, 1,
                       1000},
    [OPTION_SHARES] = {"shares", "N", "cut each round into so many files",
                       TAKES_INTEGER, 1, 1e5},
    [OPTION_SHARE] = {"share", "N", "only play this share of the last round",
                      TAKES_INTEGER, 1, 1e5},
    [OPTION_FOLDER] = {"folder", "FOLDER", "where to keep each round",
                       TAKES_TEXT},
    [OPTION_OUTPUT] = {"output", "FILE", "where to write the result",
                       TAKES_TEXT},
    [OPTION_EXPORT] = {"export", "FILE", "write a copy to this file",
                       TAKES_TEXT},
    [OPTION_IMPORT] = {"import", "FILE", "add what is in this file",
                       TAKES_TEXT},
    [OPTION_CHECK] = {"check", "", "only check them", TAKES_NOTHING},
    [OPTION_PIECES] = {"pieces", "N",
                       "the most pieces on the board (default 5)",
                       TAKES_INTEGER, 2, 7},
    [OPTION_PLIES] = {"plies", "N", "how many moves long (default 4)",
                      TAKES_INTEGER, 1, 60},
    [OPTION_SIZE] = {"size", "N", "how many moves in all (default 1000)",
                     TAKES_INTEGER, 1, 1e8},
    [OPTION_ALL_ROUTES] = {"all-routes", "",
                           "count each order of a capture's victims",
                           TAKES_NOTHING},
    [OPTION_PORT] = {"port", "N", "the TCP port (default 4321)", TAKES_INTEGER,
                     0, 65535},
    [OPTION_BIND] = {"bind", "ADDRESS", "where to listen (default 127.0.0.1)",
                     TAKES_TEXT},
    [OPTION_CONNECT] = {"connect", "ADDRESS",
                        "connect to it, instead of listening", TAKES_TEXT},
    [OPTION_LASER] = {"laser", "", "follow a red or green laser",
                      TAKES_NOTHING},
    [OPTION_COLOUR] = {"colour", "RRGGBB", "follow an object of this colour",
                       TAKES_TEXT},
    [OPTION_SIDE] = {"colour", "SIDE", "the player's colour: black or white",
                     TAKES_TEXT},
    [OPTION_YEARS] = {"years", "FROM-TO", "as 2019, 2015-2020 or 2015-",
                      TAKES_TEXT},
    [OPTION_EVENT] = {"event", "NAME", "a tournament's name, or a part of it",
                      TAKES_TEXT},
    [OPTION_OUTCOME] = {"result", "RESULT",
                        "the player's win, draw or loss; or black or white",
                        TAKES_TEXT},
    [OPTION_TREE] = {"tree", "", "give the opening tree, in place of the list",
                     TAKES_NOTHING},
    [OPTION_REPORT] = {"report", "",
                       "the player's openings and errors, and what to play",
                       TAKES_NOTHING},
    [OPTION_LONGEST] = {"plies", "N", "the longest line of a tree (default 24)",
                        TAKES_INTEGER, 1, 200},
    [OPTION_EVERYTHING] = {"all", "", "drill every position, due or not",
                           TAKES_NOTHING},
    [OPTION_TURN] = {"turn", "SIDE", "who is to move: white or black",
                     TAKES_TEXT},
    [OPTION_POSITION] = {"position", "TEXT", "start from this position",
                         TAKES_TEXT},
    [OPTION_AFTER] = {"after", "MOVES", "play these moves first", TAKES_TEXT},
    [OPTION_PLAYERS] = {"players", "N", "how many seats", TAKES_INTEGER, 1, 99},
    [OPTION_NO_DOUBLING] = {"no-doubling", "",
                            "play cards without méchoune and choune",
                            TAKES_NOTHING},
    [OPTION_TIME] = {"time", "SECONDS", "a computer's time for a move",
                     TAKES_REAL, 0.0001, 1e6},
    [OPTION_DEPTH] = {"depth", "N", "how many moves it looks ahead",
                      TAKES_INTEGER, 1, 1000},
    [OPTION_NODES] = {"nodes", "N",
                      "how many positions level 10 searches a move",
                      TAKES_INTEGER, 1, 1e15},
    [OPTION_LINES] = {"lines", "N", "how many moves, or 'all' (default 3)",
                      TAKES_INTEGER, 1, GAME_MAX_ACTIONS},
    [OPTION_RESULT_ONLY] = {"result", "",
                            "only a win, a draw or a loss, which is faster",
                            TAKES_NOTHING},
    [OPTION_PATIENCE] = {"patience", "SECONDS",
                         "how long an outside engine may overrun", TAKES_REAL,
                         0.001, 1e6},
    [OPTION_THREADS] = {"threads", "N", "how many threads, or 'all'",
                        TAKES_INTEGER, 1, MAX_THREADS},
    [OPTION_HASH] = {"hash", "MB", "the size of the transposition table",
                     TAKES_INTEGER, 1, 65536},
    [OPTION_KERNEL] = {"kernel", "NAME",
                       "scalar, avx2, avx512 or neon (default: fastest)",
                       TAKES_TEXT},
    [OPTION_WEIGHTS] = {"weights", "FILE", "weights from `parlour train`",
                        TAKES_TEXT},
    [OPTION_ENDGAMES] = {"endgames", "FOLDER", "of the endgame database",
                         TAKES_TEXT},
    [OPTION_BOOK] = {"book", "FILE", "a book from `parlour book`, or 'off'",
                     TAKES_TEXT},
    [OPTION_SEED] = {"seed", "N", "make chance repeatable", TAKES_TEXT},
    [OPTION_JSON] = {"json", "", "print one JSON object a line", TAKES_NOTHING},
    [OPTION_HELP] = {"help", "", "show this help", TAKES_NOTHING},
};

static bool takes(const struct command *command, int option)
{
    return (command->options | WITH(HELP)) >> option & 1;
}

/* A double would lose its last digits. */
static bool read_seed(const char *text, uint64_t *seed, struct error *error)
{
    int64_t integer = 0;
    bool ok = string_to_integer(text, 0, INT64_MAX, &integer);
    *seed = (uint64_t)integer;
    return ok ||
           FAIL(error, "--seed needs a whole number from 0, not '%s'", text);
}

static bool read_option(const struct command *command, int count,
                        char **arguments, int *at, struct call *call,
                        struct error *error)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (takes(command, id) && option_is(&options[id], arguments[*at])) {
            struct option_value value;
            bool ok =
                option_read(&options[id], count, arguments, at, &value, error);
            if ((id == OPTION_THREADS || id == OPTION_JOBS) &&
                string_same(value.text, "all")) {
                value.number = processor_count();
                ok = true;
            }
            if (id == OPTION_LINES && string_same(value.text, "all")) {
                value.number = GAME_MAX_ACTIONS;
                ok = true;
            }
            call->text[id] = value.text;
            call->number[id] = value.number;
            return ok && (id != OPTION_SEED ||
                          read_seed(value.text, &call->seed, error));
        }
    }
    return option_refuse(command->name, arguments[*at], error);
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
    const char *encoding = call->text[OPTION_ENCODING];
    if (encoding && !unicode_knows_encoding(encoding)) {
        return FAIL(error,
                    "there is no encoding '%.40s'; some are windows-1250, "
                    "windows-1251, windows-1252, koi8-r, shift_jis and gb18030",
                    encoding);
    }
    call->all_operands = arguments;
    call->operand_count = operands;
    return operands >= command->least_operands || call->text[OPTION_HELP] ||
           FAIL(error, "%s needs %s", command->name, command->operands);
}

const char *option_name(enum option_id option)
{
    return options[option].name;
}

int call_integer(const struct call *call, enum option_id option, int usual)
{
    return call->text[option] ? (int)call->number[option] : usual;
}

void call_use_every_core(struct call *call)
{
    if (!call->text[OPTION_THREADS]) {
        call->text[OPTION_THREADS] = "all";
        call->number[OPTION_THREADS] = processor_count();
    }
}

struct player_options call_player_options(const struct call *call)
{
    return (struct player_options){
        .seed = call->seed,
        .threads = call_integer(call, OPTION_THREADS, 1),
        .table_megabytes = call_integer(call, OPTION_HASH, 0),
        .solves = call->solves,
        .nodes = (uint64_t)call->number[OPTION_NODES],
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
