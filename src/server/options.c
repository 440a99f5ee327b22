#include "server/options.h"

#include "base/crew.h"
#include "base/file.h"
#include "base/folders.h"
#include "net/online/vocabulary.h"
#include "net/tcp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum kind { SWITCH, WORDS, ORIGIN, WHOLE, FRACTIONAL };

#define AT(member) offsetof(struct options, member)

static const struct option {
    const char *name;
    const char *value;
    const char *help;
    enum kind kind;
    size_t offset;
    double least;
    double most;
} table[] = {
    {"--port", "N", "default 8080; 0 takes any that is free", WHOLE, AT(port),
     0, 65535},
    {"--bind", "ADDRESS", "where to listen (default 127.0.0.1)", WORDS,
     AT(bind)},
    {"--database", "FILE-or-URL",
     "SQLite, or postgresql://... (or $PARLOUR_DATABASE)", WORDS, AT(database)},
    {"--site", "FOLDER", "the web app (default: the one that was built)", WORDS,
     AT(site)},
    {"--certificate", "FILE", "speak TLS, with this PEM chain", WORDS,
     AT(certificate)},
    {"--key", "FILE", "its private key, if that is another file", WORDS,
     AT(key)},
    {"--behind-proxy", "", "take addresses from X-Forwarded-For", SWITCH,
     AT(behind_proxy)},
    {"--origin", "URL", "let another site's pages connect; may be repeated",
     ORIGIN},
    {"--thinkers", "N",
     "threads for computer players (default: half the cores)", WHOLE,
     AT(thinkers), 1, CREW_MAX},
    {"--grace", "SECONDS",
     "before a computer takes a dropped seat (default 30)", FRACTIONAL,
     AT(grace), 0.01, 86400},
    {"--pace", "FACTOR", "stretches the pauses in a game (default 1)",
     FRACTIONAL, AT(pace), 0, 10},
    {"--max-connections", "N",
     "default 50000, if the limit on open files allows", WHOLE,
     AT(most_connections), 1, 1e6},
    {"--max-per-address", "N", "connections from one address (default 100)",
     WHOLE, AT(most_per_address), 1, 1e6},
    {"--max-tables", "N", "tables on this server (default 50000)", WHOLE,
     AT(most_tables), 1, 1e6},
    {"--rate", "N", "messages a second from a connection (default 20)", WHOLE,
     AT(rate), 1, 1e6},
    {"--log-ins", "N",
     "new guests and passwords a minute an address (default 30)", WHOLE,
     AT(log_ins), 1, 1e7},
    {"--help", "", "show this help", SWITCH, AT(wants_help)},
};

void options_print_help(void)
{
    puts("Usage: parlour serve [TASK SUBJECT] [OPTION...]\n\n"
         "Run a server for online play, with the web app.\n\n"
         "An operator's tasks, which also work while it runs:\n"
         "  reset NAME    give an account a new password, and print it\n"
         "  ban NAME      shut an account out; 'unban' lets it back\n"
         "  backup FILE   copy the database to a new SQLite file\n"
         "  restore FILE  copy a backup into an empty database\n\n"
         "Examples:\n"
         "  parlour serve\n"
         "  parlour serve --bind 0.0.0.0 --port 443 --certificate chain.pem "
         "--key key.pem\n"
         "  parlour serve backup monday.db --database postgresql:///parlour\n\n"
         "Options:");
    for (int i = 0; i < COUNT_OF(table); i++) {
        int width = printf("  %s %s", table[i].name, table[i].value);
        printf("%*s%s\n", 26 - width, "", table[i].help);
    }
}

static bool set(struct options *options, const struct option *option,
                const char *text, struct error *error)
{
    void *member = (char *)options + option->offset;
    int64_t whole = 1;
    if (option->kind == SWITCH ? text != NULL : !text || !*text) {
        return FAIL(error, "%s %s value", option->name,
                    option->kind == SWITCH ? "takes no" : "needs a");
    }
    switch (option->kind) {
    case WORDS:
        *(const char **)member = text;
        return true;
    case ORIGIN:
        for (int i = 0; i < MOST_ORIGINS; i++) {
            if (!options->origins[i]) {
                options->origins[i] = text;
                return true;
            }
        }
        return FAIL(error, "--origin can be given %d times at most",
                    MOST_ORIGINS);
    case FRACTIONAL:
        return string_to_real(text, option->least, option->most, member) ||
               FAIL(error, "%s needs a number from %g to %g, not '%s'",
                    option->name, option->least, option->most, text);
    default:
        if (text && !string_to_integer(text, (int64_t)option->least,
                                       (int64_t)option->most, &whole)) {
            return FAIL(error,
                        "%s needs a whole number from %.0f to %.0f, not '%s'",
                        option->name, option->least, option->most, text);
        }
        *(int *)member = (int)whole;
        return true;
    }
}

/* Reads the option at arguments[*at], and steps over a separate value. */
static bool read_option(struct options *options, char **arguments, int *at,
                        struct error *error)
{
    const char *word =
        strcmp(arguments[*at], "-h") == 0 ? "--help" : arguments[*at];
    size_t length = strcspn(word, "=");
    for (int i = 0; i < COUNT_OF(table); i++) {
        if (length == strlen(table[i].name) &&
            string_starts(word, table[i].name)) {
            return set(options, &table[i],
                       word[length]              ? word + length + 1
                       : table[i].kind == SWITCH ? NULL
                                                 : arguments[++*at],
                       error);
        }
    }
    return FAIL(error, "serve has no option %.*s", (int)length, word);
}

static bool fill_in_places(struct options *options, struct error *error)
{
    const char *from_environment = getenv("PARLOUR_DATABASE");
    file_add_own_folder(&options->usual_site);
    text_add(&options->usual_site, "../web/site");
    options->site =
        options->site ? options->site : text_string(&options->usual_site);
    if (!options->database && from_environment && *from_environment) {
        options->database = from_environment;
    }
    if (options->database || options->wants_help) {
        return true;
    }
    bool ok = add_user_folder(&options->usual_database, USER_DATA, error) &&
              file_make_folder(text_string(&options->usual_database), error);
    text_add(&options->usual_database, "/server.db");
    options->database = text_string(&options->usual_database);
    return ok ||
           FAIL(error, "give a --database, as there is no folder for one: %s",
                error->message);
}

bool options_read(struct options *options, int count, char **arguments,
                  struct error *error)
{
    *options = (struct options){.bind = LOOPBACK,
                                .port = ONLINE_PORT,
                                .thinkers = (crew_processors() + 1) / 2,
                                .most_connections = 50000,
                                .most_per_address = 100,
                                .most_tables = 50000,
                                .rate = 20,
                                .log_ins = 30,
                                .grace = 30,
                                .pace = 1};
    for (int at = 1; at < count && !options->wants_help; at++) {
        if (options->task && !options->subject &&
            !string_starts(arguments[at], "--")) {
            options->subject = arguments[at];
        } else if (arguments[at][0] == '-') {
            if (!read_option(options, arguments, &at, error)) {
                return false;
            }
        } else if (options->task) {
            return FAIL(error, "'%s' is one argument too many for serve",
                        arguments[at]);
        } else {
            options->task = arguments[at];
        }
    }
    return (options->certificate || !options->key ||
            FAIL(error, "--key needs --certificate")) &&
           fill_in_places(options, error);
}

void options_free(struct options *options)
{
    text_free(&options->usual_database);
    text_free(&options->usual_site);
}
