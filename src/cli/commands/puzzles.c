#include "cli/commands/commands.h"

#include "base/file.h"
#include "base/json.h"
#include "base/program.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/setup.h"
#include "coach/puzzles/mine.h"
#include "coach/puzzles/shipped.h"
#include "coach/review/tally.h"
#include "table/catalogue.h"
#include "table/game_folders.h"

#include <string.h>

enum { USUAL_GAMES = 100000, USUAL_PUZZLES = 100 };

static void add_json(const struct puzzle *puzzle, struct text *out)
{
    struct text word = {0};
    json_begin_object(out, NULL);
    json_string(out, "id", puzzle_id(puzzle).text);
    json_string(out, "game", puzzle->start.game->name);
    json_integer(out, "grade", puzzle_grade(puzzle));
    json_integer(out, "effort", puzzle->effort);
    json_string(out, "goal", puzzle_goal_name(puzzle->goal));
    puzzle->start.game->write_position(&puzzle->start, &word);
    json_string(out, "position", text_string(&word));
    json_begin_list(out, "moves");
    for (int ply = 0; ply < puzzle->plies; ply++) {
        text_clear(&word);
        puzzle_write_move(puzzle, ply, &word);
        json_string(out, NULL, text_string(&word));
    }
    json_end_list(out);
    json_end_object(out);
    text_free(&word);
}

static enum exit_status put_out(const struct call *call,
                                const struct puzzle_set *set)
{
    const char *path = call->text[OPTION_OUTPUT];
    enum exit_status status = EXIT_OK;
    struct text out = {0};
    struct error error;
    if (path && strcmp(path, "-") == 0) {
        path = NULL;
    }
    for (int i = 0; call->text[OPTION_JSON] && i < set->count; i++) {
        add_json(&set->at[i], &out);
        print_line(&out);
    }
    puzzle_set_write(set, &out);
    if (path && !replace_with_backup(path, &out, &error)) {
        status = complain_about(path, &error);
    } else if (!path && !call->text[OPTION_JSON]) {
        fputs(text_string(&out), stdout);
    }
    text_free(&out);
    return status;
}

static bool show_progress(int games, int puzzles)
{
    progress_show("%d puzzles from %d games", puzzles, games);
    return !program_is_interrupted();
}

/* Grades are mined to one size. This drops the last puzzle of the fullest, or
 * of the hardest of those. */
static void drop_one(struct puzzle_set *set)
{
    int counts[PUZZLE_GRADES] = {0};
    int most = 0;
    int last = 0;
    for (int i = 0; i < set->count; i++) {
        int count = ++counts[puzzle_grade(&set->at[i]) - 1];
        if (count >= most) {
            most = count;
            last = i;
        }
    }
    set->count--;
    memmove(&set->at[last], &set->at[last + 1],
            (size_t)(set->count - last) * sizeof *set->at);
}

struct own_games {
    const struct call *call;
    struct puzzle_set *set;
    struct game_source source;
    struct player *judge;
    int count;
    enum exit_status status;
};

static bool wants_more(const struct own_games *own)
{
    return own->count < call_integer(own->call, OPTION_GAMES, INT32_MAX) &&
           own->set->count <
               call_integer(own->call, OPTION_SIZE, PUZZLE_SET_LIMIT) &&
           show_progress(own->count, own->set->count);
}

static bool mine_game(void *context, struct record *record,
                      const struct error *fault)
{
    struct own_games *own = context;
    const char *player = own->call->text[OPTION_PLAYER];
    struct error error;
    if (!wants_more(own)) {
        return false;
    }
    unsigned seats =
        record && player ? seats_of_player(record, player) : REVIEW_EVERY_SEAT;
    if (record && seats && record->start.game == own->set->game) {
        own->count++;
        fault = puzzles_mine_record(own->set, own->judge, record, seats, &error)
                    ? NULL
                    : &error;
    }
    if (fault) {
        progress_clear();
        own->status = complain_about(own->source.path, fault);
    }
    return true;
}

/* A faulty game is reported, and the rest are still mined. */
static enum exit_status mine_files(const struct call *call,
                                   struct puzzle_set *set, int *games)
{
    struct own_games own = {call, set, {.on_game = mine_game, .context = &own}};
    const char *player = call->text[OPTION_PLAYER];
    struct error error;
    if (setup_source(call, &own.source) != EXIT_OK) {
        return EXIT_WRONG_CALL;
    }
    own.source.game = set->game;
    own.source.game_if_it_fits = true;
    own.judge = catalogue_create_player(
        set->game, STRONGEST_PLAYER,
        &(struct player_options){.book = PLAYER_NO_BOOK}, &error);
    if (!own.judge) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    game_folders_read(&own.source, call->all_operands + 2,
                      call->operand_count - 2);
    player_destroy(own.judge);
    puzzles_sort(set);
    *games = own.count;
    if (own.count == 0 && own.status == EXIT_OK && !program_is_interrupted()) {
        progress_clear();
        return complain(EXIT_BAD_INPUT, "there is no game of %s%s%s",
                        set->game->name, player ? " by " : "",
                        player ? player : "");
    }
    return own.status;
}

static enum exit_status mine(const struct call *call, struct puzzle_set *set)
{
    bool has_files = call->operands[2];
    int wanted = call_integer(call, OPTION_SIZE,
                              has_files ? PUZZLE_SET_LIMIT : USUAL_PUZZLES);
    struct mining mining = {
        call->seed, call_integer(call, OPTION_GAMES, USUAL_GAMES),
        (wanted + PUZZLE_GRADES - 1) / PUZZLE_GRADES, show_progress};
    enum exit_status status = EXIT_OK;
    struct error error;
    int games = 0;
    if (wanted > PUZZLE_SET_LIMIT) {
        return complain(EXIT_WRONG_CALL, "mine takes a --size of %d at most",
                        PUZZLE_SET_LIMIT);
    }
    const char *output = call->text[OPTION_OUTPUT];
    if (output && !check_destination(output, &error)) {
        return complain_about(output, &error);
    }
    program_catch_interrupts();
    if (has_files) {
        status = mine_files(call, set, &games);
    } else if (!puzzles_mine(set, &mining, &games, &error)) {
        progress_clear();
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    progress_clear();
    while (set->count > wanted) {
        drop_one(set);
    }
    fprintf(stderr, "%d puzzles from %d games\n", set->count, games);
    if (set->count == 0 && (has_files || program_is_interrupted())) {
        return status;
    }
    return put_out(call, set) == EXIT_OK ? status : EXIT_BAD_INPUT;
}

static enum exit_status load(const struct call *call, bool proves,
                             struct puzzle_set *set)
{
    const char *path = call->operands[2];
    const char *shipped = shipped_puzzles(set->game);
    struct text text = {0};
    struct error error;
    if (!path && !shipped) {
        return complain(EXIT_WRONG_CALL,
                        "no puzzles ship for %s, but some can be mined",
                        set->game->name);
    }
    bool ok = (!path || setup_text(call, path, &text, &error)) &&
              puzzle_set_read(set, path ? text_string(&text) : shipped, proves,
                              &error);
    text_free(&text);
    return ok ? EXIT_OK
              : complain_about(path ? path : "the shipped puzzles", &error);
}

static void report_proof(const struct call *call, const struct puzzle_set *set)
{
    int counts[PUZZLE_GRADES] = {0};
    struct text line = {0};
    for (int i = 0; i < set->count; i++) {
        counts[puzzle_grade(&set->at[i]) - 1]++;
    }
    if (call->text[OPTION_JSON]) {
        json_begin_object(&line, NULL);
        json_integer(&line, "proved", set->count);
        json_begin_list(&line, "grades");
        for (int i = 0; i < PUZZLE_GRADES; i++) {
            json_integer(&line, NULL, counts[i]);
        }
        json_end_list(&line);
        json_end_object(&line);
    } else {
        text_printf(&line, "%d proved; by grade:", set->count);
        for (int i = 0; i < PUZZLE_GRADES; i++) {
            text_printf(&line, " %d", counts[i]);
        }
    }
    print_line(&line);
    text_free(&line);
}

static enum exit_status run(const struct call *call)
{
    const char *task = call->operands[1] ? call->operands[1] : "list";
    bool proves = string_same(task, "check");
    struct puzzle_set set = {0};
    enum exit_status status = setup_game(call->operands[0], &set.game);
    if (status != EXIT_OK) {
        return status;
    }
    if (!puzzles_exist_for(set.game)) {
        status = complain(EXIT_WRONG_CALL, "%s has no puzzles", set.game->name);
    } else if (call->text[OPTION_PLAYER] &&
               !(string_same(task, "mine") && call->operands[2])) {
        status = complain(EXIT_WRONG_CALL,
                          "--player is only for mine, with files of games");
    } else if (string_same(task, "mine")) {
        status = mine(call, &set);
    } else if (!proves && !string_same(task, "list")) {
        status = complain(EXIT_WRONG_CALL,
                          "'%s' is not one of: list, check, mine", task);
    } else if (call->operand_count > MAX_OPERANDS) {
        status = complain(EXIT_WRONG_CALL, "%s takes one FILE", task);
    } else if (call->text[OPTION_SIZE] || call->text[OPTION_GAMES] ||
               call->text[OPTION_SEED]) {
        status = complain(EXIT_WRONG_CALL,
                          "--size, --games and --seed are only for mine");
    } else if (proves && call->text[OPTION_OUTPUT]) {
        status =
            complain(EXIT_WRONG_CALL, "--output is only for list and mine");
    } else {
        status = load(call, proves, &set);
        if (status == EXIT_OK && proves) {
            report_proof(call, &set);
        } else if (status == EXIT_OK) {
            status = put_out(call, &set);
        }
    }
    puzzle_set_free(&set);
    return status;
}

const struct command puzzles_command = {
    "puzzles",
    "GAME [list | check | mine] [FILE...]",
    1,
    INT32_MAX,
    WITH(ENCODING) | WITH(PLAYER) | WITH(GAMES) | WITH(SIZE) | WITH(OUTPUT) |
        WITH(SEED) | WITH(JSON),
    "List, prove or mine puzzles",
    "list prints the puzzles that ship, or those of FILE, and check proves "
    "them "
    "anew.\n"
    "mine plays itself until it has --size puzzles (default 100), a fifth of "
    "them in\n"
    "each grade, or has played --games games (default 100000). Ctrl-C keeps "
    "those\n"
    "that it has found. Given files or folders of games, mine takes every "
    "puzzle that\n"
    "arose in them instead.\n\n"
    "Examples:\n"
    "  parlour puzzles othello --json\n"
    "  parlour puzzles russian mine --size 20 --seed 7 --output my.puzzles\n"
    "  parlour puzzles othello mine club.pgn --player NAME --output "
    "my.puzzles\n"
    "  parlour puzzles russian check my.puzzles\n",
    run,
    .option_help = {[OPTION_PLAYER] =
                        "mine only the turns of a player with these names",
                    [OPTION_GAMES] = "the most games to mine (default 100000)",
                    [OPTION_SIZE] = "how many puzzles to mine (default 100)",
                    [OPTION_OUTPUT] = "where to write the puzzles"},
    .can_print_output = true};
