#include "cli/reversi/settings.h"

#include "base/text.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

enum { COURSE = 256, ABSENT = -2, BARE = -1 };

/* The report numbers these from 0; the course puts a person first. */
static const struct tactic tactics[] = {
    {"random", "random"}, {"classic", "alpha-beta"}, {"10", "the engine"}};
static const struct tactic person = {NULL, "human"};

static const struct option options[] = {
    {"size", required_argument, NULL, 's'},
    {"black-ai", optional_argument, NULL, 'b'},
    {"white-ai", optional_argument, NULL, 'w'},
    {"all-ai", no_argument, NULL, 'a'},
    {"contest", no_argument, NULL, 'c'},
    {"timeout", required_argument, NULL, 't'},
    {"course", no_argument, NULL, COURSE},
    {"verbose", no_argument, NULL, 'v'},
    {"version", no_argument, NULL, 'V'},
    {"help", no_argument, NULL, 'h'},
    {0}};

void settings_print_help(void)
{
    puts("Usage: reversi [-s SIZE|-b [N]|-w [N]|-c|-v|-V|-h] [FILE]\n"
         "Play a reversi game with human or program players.\n\n"
         "  -s, --size SIZE        half the board's width (1 to 5, default 4)\n"
         "  -b, --black-ai [N]     a program plays Black, with tactic N\n"
         "  -w, --white-ai [N]     a program plays White, with tactic N\n"
         "  -a, --all-ai           programs play both\n"
         "  -c, --contest          print the best move for FILE\n"
         "  -t, --timeout SECONDS  the longest that a program thinks (default "
         "5)\n"
         "      --course           number the tactics as the course does\n"
         "  -v, --verbose          also show the programs' moves\n"
         "  -V, --version          show the version and exit\n"
         "  -h, --help             show this help and exit\n\n"
         "Tactic list: 0 random (default), 1 alpha-beta, 2 the engine\n"
         "With --course: 0 human (default), 1 random, 2 alpha-beta, 3 and 4 "
         "the engine");
}

/* Takes the number from "-b1", or from "-b 1". */
static bool read_tactic(int count, char **arguments, int *number,
                        struct error *error)
{
    const char *text = optarg;
    const char *next = optind < count ? arguments[optind] : "";
    if (!text && *next && !next[strspn(next, "0123456789")]) {
        text = arguments[optind++];
    }
    int64_t value = BARE;
    bool ok = !text || string_to_integer(text, 0, INT32_MAX, &value);
    *number = (int)value;
    return ok || FAIL(error, "'%s' is not a tactic", text);
}

static bool choose_tactic(int number, bool course, struct tactic *tactic,
                          struct error *error)
{
    int highest = course ? 4 : 2;
    if (number > highest) {
        return FAIL(error, "there is no tactic %d; they go from 0 to %d",
                    number, highest);
    }
    int index = (number == BARE ? 0 : number) - course;
    *tactic = index < 0 ? person : tactics[index < 2 ? index : 2];
    return true;
}

static bool read_size(struct settings *settings, struct error *error)
{
    int64_t half = 0;
    bool ok = string_to_integer(optarg, 1, 5, &half);
    settings->size = 2 * (int)half;
    return ok || FAIL(error, "the size must be from 1 to 5, not '%s'", optarg);
}

static bool fail_option(int option, const char *word, struct error *error)
{
    if (option == ':') {
        return FAIL(error, "option '%s' needs a value", word);
    }
    return optopt > 0 && optopt < COURSE && !string_starts(word, "--")
               ? FAIL(error, "invalid option '-%c' (see 'reversi --help')",
                      optopt)
               : FAIL(error,
                      "invalid or ambiguous option '%s' (see 'reversi --help')",
                      word);
}

bool settings_parse(int count, char **arguments, struct settings *settings,
                    struct error *error)
{
    int numbers[2] = {ABSENT, ABSENT};
    bool course = false;
    bool all = false;
    bool ok = true;
    *settings = (struct settings){.size = 8, .seconds = 5};
    for (int option;
         ok && (option = getopt_long(count, arguments, ":s:b::w::act:vVh",
                                     options, NULL)) != -1;) {
        switch (option) {
        case 's':
            ok = read_size(settings, error);
            break;
        case 'b':
        case 'w':
            ok = read_tactic(count, arguments, &numbers[option == 'w'], error);
            break;
        case 't':
            ok = string_to_real(optarg, 0.001, 1e6, &settings->seconds) ||
                 FAIL(error, "'%s' is not a number of seconds", optarg);
            break;
        case 'h':
        case 'V':
            settings->task = option == 'h' ? SHOW_HELP : SHOW_VERSION;
            return true;
        case '?':
        case ':':
            return fail_option(option, arguments[optind - 1], error);
        default:
            all |= option == 'a';
            course |= option == COURSE;
            settings->verbose |= option == 'v';
            settings->task = option == 'c' ? CONTEST : settings->task;
        }
    }
    for (int i = 0; ok && i < 2; i++) {
        int number = all && numbers[i] < 0 ? course : numbers[i];
        ok = choose_tactic(number, course, &settings->tactics[i], error);
    }
    settings->path = optind < count ? arguments[optind] : NULL;
    if (ok && optind + 1 < count) {
        return FAIL(error, "'%s' is one file too many", arguments[optind + 1]);
    }
    return ok && (settings->task != CONTEST || settings->path ||
                  FAIL(error, "contest mode needs a FILE"));
}
