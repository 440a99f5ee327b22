#include "cli/commands/commands.h"

#include "base/folders.h"
#include "base/json.h"
#include "cli/backup.h"
#include "cli/console.h"
#include "cli/game_output.h"
#include "cli/play/rewards.h"
#include "cli/setup.h"
#include "cli/study/repertoire.h"
#include "cli/study/values.h"
#include "coach/preparation/wording.h"
#include "coach/repertoire/drilling.h"
#include "coach/repertoire/merging.h"
#include "coach/repertoire/shelf.h"
#include "table/game_folders.h"

#include <string.h>

static void add_data_path(struct text *out, const char *name)
{
    struct error unused; /* then nothing is found there */
    add_user_folder(out, USER_DATA, &unused);
    text_printf(out, "/%s", name);
}

static void list_folder(struct text *listing)
{
    struct text folder = {0};
    add_data_path(&folder, REPERTOIRE_FOLDER);
    file_list(text_string(&folder), listing);
    text_free(&folder);
}

static struct phrase stored_name(const char *typed, bool *exists)
{
    struct text listing = {0};
    list_folder(&listing);
    struct phrase name =
        repertoire_name_in(text_string(&listing), typed, exists);
    text_free(&listing);
    return name;
}

static enum exit_status load_stored(const char *name, struct record *record)
{
    struct text path = {0};
    struct error error;
    add_data_path(&path, repertoire_path(name).text);
    enum exit_status status =
        repertoire_load(&profile_files, name, record, &error)
            ? EXIT_OK
            : complain_about(text_string(&path), &error);
    text_free(&path);
    return status;
}

/* Merges the games of a file or a folder. `game` may be NULL. */
static enum exit_status merge_path(const struct call *call, const char *whole,
                                   const struct game *game, struct record *tree)
{
    struct game_source source = {whole};
    struct text paths = {0};
    struct error error;
    enum exit_status status = setup_source(call, &source);
    source.game_if_it_fits = !source.game;
    source.game = source.game ? source.game : game;
    if (status == EXIT_OK && !game_paths_add(&paths, whole, &error)) {
        status = complain_about(whole, &error);
    }
    for (source.path = NULL;
         status == EXIT_OK &&
         (source.path = game_paths_next(&paths, source.path));) {
        struct text bytes = {0};
        if (!file_read_lines(source.path, &bytes, &error) ||
            !lines_merge_file(tree, &bytes, source, &error)) {
            status = complain_about(source.path, &error);
        }
        text_free(&bytes);
    }
    text_free(&paths);
    return status;
}

static void print_entry(const struct call *call, const char *name,
                        const struct repertoire *repertoire,
                        const struct ledger *ledger)
{
    const struct game *game = repertoire->record.start.game;
    int seat = repertoire_usual_seat(repertoire);
    struct drill_standing standing =
        repertoire_standing(repertoire, seat, ledger);
    struct text out = {0};
    if (call->text[OPTION_JSON]) {
        json_begin_object(&out, NULL);
        json_string(&out, "name", name);
        json_string(&out, "game", game->name);
        json_string(&out, "colour", colour_name(game, seat));
        json_integer(&out, "lines", repertoire_count_lines(repertoire));
        json_integer(&out, "moves", repertoire->record.node_count - 1);
        json_integer(&out, "positions", standing.positions);
        json_integer(&out, "due", standing.due);
        json_end_object(&out);
    } else {
        add_printable(&out, name);
        pad_to(&out, 20);
        text_printf(&out, " %-13s as %s  %s", game->name,
                    game->seat_names[seat],
                    drill_standing_summary(standing).text);
    }
    print_line(&out);
    text_free(&out);
}

static enum exit_status list(const struct call *call)
{
    struct ledger ledger = {&profile_files, moment_now};
    struct text listing = {0};
    struct error error;
    enum exit_status status = EXIT_OK;
    bool any = false;
    list_folder(&listing);
    ledger_refresh(&ledger);
    report_profile_fault(&ledger);
    const char *rest = text_string(&listing);
    for (struct phrase name; repertoire_next_name(&rest, &name); any = true) {
        struct record record = {0};
        struct repertoire repertoire = {0};
        if (load_stored(name.text, &record) != EXIT_OK) {
            status = EXIT_BAD_INPUT;
        } else if (repertoire_open(&repertoire, &record, &error)) {
            print_entry(call, name.text, &repertoire, &ledger);
        } else {
            status = complain_about(name.text, &error);
        }
        repertoire_close(&repertoire);
        record_free(&record);
    }
    if (!any && !call->text[OPTION_JSON]) {
        puts("You have no repertoire yet: see 'parlour repertoire --help'.");
    }
    ledger_free(&ledger);
    text_free(&listing);
    return status;
}

/* Puts the moves of --after on a table, from the repertoire's start. */
static enum exit_status typed_line(const struct call *call,
                                   const struct record *tree,
                                   struct table *table)
{
    struct call copy = *call;
    struct error error;
    if (tree->nodes) {
        return table_open(table, &tree->start, &error)
                   ? setup_moves(call, table)
                   : complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    copy.operands[0] = call->text[OPTION_GAME];
    return copy.operands[0]
               ? setup_undealt_table(&copy, table)
               : complain(EXIT_WRONG_CALL,
                          "a new repertoire's first line needs --game");
}

static enum exit_status store(const struct call *call, const char *name,
                              struct repertoire_change change)
{
    struct text out = {0};
    struct error error;
    if (!repertoire_store(&profile_files, name, &change, &error)) {
        return complain_about(name, &error);
    }
    if (call->text[OPTION_JSON]) {
        json_begin_object(&out, NULL);
        json_string(&out, "name", name);
        json_integer(&out, "moves", change.moves_after);
        json_integer(&out, "change", change.moves_after - change.moves_before);
        json_end_object(&out);
    } else {
        add_printable(&out, name);
        text_printf(&out, " has %d move%s (%+d).", change.moves_after,
                    change.moves_after == 1 ? "" : "s",
                    change.moves_after - change.moves_before);
    }
    print_line(&out);
    text_free(&out);
    return EXIT_OK;
}

/* Nothing is stored unless all of it can be. */
static enum exit_status add(const struct call *call, const char *name,
                            bool exists)
{
    struct record tree = {0};
    struct table table = {0};
    struct error error;
    if (call->operand_count == 2 && !call->text[OPTION_AFTER]) {
        return complain(EXIT_WRONG_CALL, "add needs a FILE, or --after MOVES");
    }
    enum exit_status status = exists ? load_stored(name, &tree) : EXIT_OK;
    for (int i = 2; status == EXIT_OK && i < call->operand_count; i++) {
        status =
            merge_path(call, call->all_operands[i], tree.start.game, &tree);
    }
    if (status == EXIT_OK && call->text[OPTION_AFTER] &&
        (status = typed_line(call, &tree, &table)) == EXIT_OK &&
        !lines_merge(&tree, &table.record, &error)) {
        status = complain_about("--after", &error);
    }
    if (status == EXIT_OK) {
        status = store(call, name, (struct repertoire_change){&tree});
    }
    table_close(&table);
    record_free(&tree);
    return status;
}

static enum exit_status remove_whole(const char *name)
{
    struct text path = {0};
    struct error error;
    add_data_path(&path, repertoire_path(name).text);
    bool ok = keep_old_contents(text_string(&path), &error) &&
              (remove(text_string(&path)) == 0 ||
               FAIL(&error, "it cannot be deleted"));
    enum exit_status status =
        ok ? EXIT_OK : complain_about(text_string(&path), &error);
    text_free(&path);
    return status;
}

static enum exit_status remove_move(const struct call *call, const char *name)
{
    struct record tree = {0};
    struct table table = {0};
    enum exit_status status = load_stored(name, &tree);
    status = status == EXIT_OK ? typed_line(call, &tree, &table) : status;
    if (status == EXIT_OK) {
        status = store(call, name,
                       (struct repertoire_change){.remove = &table.record});
    }
    table_close(&table);
    record_free(&tree);
    return status;
}

static enum exit_status show(struct repertoire_call *work)
{
    const struct record *record = &work->repertoire.record;
    struct text out = {0};
    if (work->call->text[OPTION_OUTPUT]) {
        return export_record_to(work->call->text[OPTION_OUTPUT], record);
    }
    for (struct record_cursor at = {RECORD_ROOT, record->start};
         lines_step(record, &at);) {
        int same =
            repertoire_find(&work->repertoire, work->repertoire.keys[at.node]);
        if (record->nodes[at.node].first_child != RECORD_NONE) {
            continue;
        }
        if (work->call->text[OPTION_JSON]) {
            json_begin_object(&out, NULL);
            json_line_to(&out, record, at.node);
            if (same != at.node) {
                json_begin_object(&out, "transposes_to");
                json_line_to(&out, record, same);
                json_end_object(&out);
            }
            json_end_object(&out);
        } else {
            write_moves_to(record, at.node, &out);
            if (same != at.node) {
                text_add(&out, "  transposes to ");
                write_moves_to(record, same, &out);
            }
        }
        print_line(&out);
    }
    text_free(&out);
    return EXIT_OK;
}

/* A stored repertoire, or else any file with variations. */
static enum exit_status
work_on(struct repertoire_call *work, bool exists,
        enum exit_status (*task)(struct repertoire_call *))
{
    const char *typed = work->call->operands[1];
    const char *output = work->call->text[OPTION_OUTPUT];
    struct record record = {0};
    struct error error;
    if (read_filters(work->call, &work->query) != EXIT_OK ||
        (output && !format_for_output(output))) {
        return EXIT_WRONG_CALL;
    }
    /* A file's name is never taken for a repertoire's that is only like it. */
    exists &= strcmp(work->name.text, typed) == 0 ||
              file_status(typed).kind != PATH_FILE;
    work->name = exists ? work->name : phrase_of(typed);
    enum exit_status status =
        exists ? load_stored(work->name.text, &record)
               : merge_path(work->call, typed, NULL, &record);
    if (status == EXIT_OK &&
        !repertoire_open(&work->repertoire, &record, &error)) {
        status = complain_about(typed, &error);
    }
    if (status == EXIT_OK) {
        work->seat =
            work->query.colour == EITHER_COLOUR
                ? repertoire_usual_seat(&work->repertoire)
                : seat_of_colour(record.start.game, work->query.colour);
        status = task(work);
    }
    repertoire_close(&work->repertoire);
    record_free(&record);
    return status;
}

static const struct repertoire_task {
    const char *name;
    bool takes_files;
    option_set options;
    enum exit_status (*run)(struct repertoire_call *work);
} tasks[] = {
    {"list", false, WITH(JSON)},
    {"add", true, WITH_SOURCE | WITH(AFTER) | WITH(POSITION) | WITH(JSON)},
    {"remove", false, WITH(AFTER) | WITH(JSON)},
    {"show", false, WITH_SOURCE | WITH(OUTPUT) | WITH(JSON), show},
    {"drill", false, WITH_SOURCE | WITH(SIDE) | WITH(EVERYTHING),
     drill_repertoire},
    {"check", true,
     WITH_SOURCE | WITH_FILTERS | WITH_LIMITS | WITH(THREADS) | WITH(SIZE) |
         WITH(OUTPUT) | WITH(JSON),
     check_repertoire},
    {"games", true, WITH_SOURCE | WITH_FILTERS | WITH(JSON),
     compare_with_games}};

/* NULL once it has said what is wrong with the call. */
static const struct repertoire_task *task_of(const struct call *call)
{
    const struct repertoire_task *task = tasks;
    const char *name = call->operands[0] ? call->operands[0] : tasks->name;
    while (task < tasks + COUNT_OF(tasks) && !string_same(task->name, name)) {
        task++;
    }
    if (task == tasks + COUNT_OF(tasks)) {
        complain(EXIT_WRONG_CALL,
                 "the action is list, add, remove, show, drill, check or "
                 "games, not '%s'",
                 name);
        return NULL;
    }
    int named = task == tasks ? 1 : 2;
    if (call->operand_count > named && !task->takes_files) {
        complain(EXIT_WRONG_CALL, "'%s' is one argument too many for %s",
                 call->all_operands[named], name);
        return NULL;
    }
    if (task != tasks && call->operand_count < named) {
        complain(EXIT_WRONG_CALL, "%s needs a repertoire's NAME", name);
        return NULL;
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (call->text[id] && !(task->options >> id & 1)) {
            complain(EXIT_WRONG_CALL, "--%s is not for %s", option_name(id),
                     name);
            return NULL;
        }
    }
    return task;
}

static enum exit_status run(const struct call *call)
{
    const struct repertoire_task *task = task_of(call);
    if (!task || task == tasks) {
        return task ? list(call) : EXIT_WRONG_CALL;
    }
    const char *typed = call->operands[1];
    bool exists = false;
    struct repertoire_call work = {call, stored_name(typed, &exists),
                                   .paths = call->all_operands + 2,
                                   .path_count = call->operand_count - 2};
    if (string_same(task->name, "add")) {
        return add(call, work.name.text, exists);
    }
    if (!exists && !(task->run && file_exists(typed))) {
        return complain(EXIT_BAD_INPUT,
                        "there is no repertoire%s '%s' ('parlour repertoire' "
                        "lists yours)",
                        task->run ? " or file" : "", typed);
    }
    if (task->run) {
        return work_on(&work, exists, task->run);
    }
    return call->text[OPTION_AFTER] ? remove_move(call, work.name.text)
                                    : remove_whole(work.name.text);
}

const struct command repertoire_command = {
    "repertoire",
    "[ACTION NAME [FILE...]]",
    0,
    INT32_MAX,
    WITH_SOURCE | WITH_FILTERS | WITH_LIMITS | WITH(THREADS) | WITH(AFTER) |
        WITH(POSITION) | WITH(EVERYTHING) | WITH(SIZE) | WITH(OUTPUT) |
        WITH(JSON),
    "Keep your openings, drill them and check them",
    "With no ACTION it lists your repertoires. The actions are:\n"
    "  add     the games and variations of files, or the line of --after\n"
    "  remove  the last move of --after with all that follows, or else all of "
    "it\n"
    "  show    its lines, or write them to --output\n"
    "  drill   the positions that are due\n"
    "  check   for weak moves, and for gaps against files of games\n"
    "  games   where each of your games left it: saved ones, or those in "
    "files\n"
    "For the last four, NAME may be any file with variations.\n\n"
    "Examples:\n"
    "  parlour repertoire add tiger --game othello --after \"f5 d6 c3 d3 c4\"\n"
    "  parlour repertoire add keller keller.pdn\n"
    "  parlour repertoire drill tiger --colour black\n"
    "  parlour repertoire check tiger wthor/ --years 2015-\n"
    "  parlour repertoire games tiger wthor/ --player \"marc tastet\"\n",
    run,
    .option_help = {
        [OPTION_PLAYER] = "for games, yourself; for check, one opponent",
        [OPTION_SIDE] = "yours (default: the one with fewer alternatives)",
        [OPTION_AFTER] = "a line to add or remove",
        [OPTION_POSITION] = "where a new repertoire starts",
        [OPTION_OUTPUT] = "write its lines; check adds its findings as notes",
        [OPTION_SIZE] = "how many gaps to list (default 20, at most 100)",
        [OPTION_TIME] = "the engine's time for each move",
        [OPTION_NODES] = "how many positions it searches for each"}};
