#include "cli/play/menu.h"

#include "cli/play/session.h"
#include "table/catalogue.h"

#include <math.h>
#include <stdio.h>

enum { LEFT = -1, USUAL_LEVEL = 2 };

/* A number within limits, `usual` for an empty line, or LEFT. */
static int ask_number(struct line_reader *input, const char *question,
                      int least, int most, int usual)
{
    struct text line = {0};
    int64_t answer = LEFT;
    for (bool answered = false; !answered;) {
        printf("%s [%d] ", question, usual);
        fflush(stdout);
        char *text = line_reader_next(input, INFINITY, &line) == LINE_READ
                         ? text_editable(&line)
                         : NULL;
        text = text ? string_trim(text) : NULL;
        if (!text || string_same(text, "q") || string_same(text, "quit")) {
            putchar('\n');
            break;
        }
        answer = *text ? answer : usual;
        answered = !*text || string_to_integer(text, least, most, &answer);
        if (!answered) {
            printf("Type a number from %d to %d, or quit.\n", least, most);
        }
    }
    text_free(&line);
    return (int)answer;
}

static enum exit_status start_game(struct line_reader *input, struct call *call)
{
    int level = ask_number(
        input, "\nYour opponent: level 1 (easy) to 10, or 0 for a friend?", 0,
        10, USUAL_LEVEL);
    int seat =
        level > 0 && !catalogue_find_game(call->operands[0])->deal
            ? ask_number(input, "Do you go first (1) or second (2)?", 1, 2, 1)
            : 1;
    char seats[32] = "human,human";
    if (level == LEFT || seat == LEFT) {
        return EXIT_OK;
    }
    if (level > 0) {
        snprintf(seats, sizeof seats, seat == 1 ? "human,%d" : "%d,human",
                 level);
    }
    call->text[OPTION_SEATS] = seats;
    putchar('\n');
    enum exit_status status = session_run(call, input);
    call->text[OPTION_SEATS] = NULL;
    return status;
}

/* It keeps its number as games are added, for those who type ahead. */
enum { RESUME_ENTRY = 6 };

static const struct game *game_of_entry(int entry)
{
    return catalogue_game_at(entry - 1 - (entry > RESUME_ENTRY));
}

enum exit_status menu_run(void)
{
    struct line_reader input = {.descriptor = STANDARD_INPUT};
    struct call call = {.seed = rng_fresh_seed()};
    struct text latest = {0};
    bool resumes = add_latest_save(&latest);
    int entries = 0;
    puts("Welcome to Parlour. ('parlour --help' lists its commands.)\n");
    for (; entries + 1 == RESUME_ENTRY || game_of_entry(entries + 1);
         entries++) {
        if (entries + 1 != RESUME_ENTRY) {
            printf("%3d  %s\n", entries + 1, game_of_entry(entries + 1)->title);
        }
    }
    if (resumes) {
        printf("\n%3d  Go on with your last game\n", RESUME_ENTRY);
    }
    int choice = RESUME_ENTRY;
    while ((choice = ask_number(&input, "\nWhat will you play?", 1, entries,
                                1)) == RESUME_ENTRY &&
           !resumes) {
        puts("There is no game to go on with.");
    }
    enum exit_status status = EXIT_OK;
    if (choice == RESUME_ENTRY) {
        call.operands[0] = text_string(&latest);
        status = session_run(&call, &input);
    } else if (choice != LEFT) {
        call.operands[0] = game_of_entry(choice)->name;
        status = start_game(&input, &call);
    }
    text_free(&latest);
    line_reader_free(&input);
    return status;
}
