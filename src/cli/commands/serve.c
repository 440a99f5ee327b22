#include "cli/commands/commands.h"

#include "base/file.h"
#include "cli/console.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* It is a program of its own, so that the other commands load none of its
 * libraries. */
enum exit_status serve_hand_over(int count, char **arguments)
{
    enum { MOST_ARGUMENTS = 100 };
    char *all[MOST_ARGUMENTS + 2] = {"parlour-server"};
    struct text path = {0};
    if (count > MOST_ARGUMENTS) {
        return complain(EXIT_WRONG_CALL,
                        "that is too many arguments for serve");
    }
    memcpy(all + 1, arguments, (size_t)count * sizeof *all);
    file_add_own_folder(&path);
    text_add(&path, *all);
    execvp(text_string(&path), all);
    complain(EXIT_BAD_INPUT,
             "cannot start parlour-server: %s; './run serve' builds it",
             strerror(errno));
    text_free(&path);
    return EXIT_BAD_INPUT;
}

const struct command serve_command = {
    "serve", .summary = "Run a server for online play, with the web app"};
