#include "app/engine/worker.h"

#include "app/engine/books.h"
#include "app/engine/tasks.h"
#include "base/file.h"
#include "base/folders.h"
#include "base/thread_pool.h"
#include "coach/endings/forecast.h"
#include "play/manners.h"
#include "table/books.h"
#include "table/catalogue.h"
#include "table/game_files.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* With a clock to share out, a program would keep a person waiting. */
static const double LONGEST_THOUGHT = 3;

enum { TASK_PLACE = WORKER_PLAYERS - 1, HINT_MEGABYTES = 4 };

struct engine_job {
    char player[16];
    int64_t seed;
    bool hint;
    bool has_manners;
    bool call;
    int caller;
    double seconds_left;
    struct record record;
    const struct game *game;
    bool (*task)(const struct engine_task *task, struct text *answer,
                 struct error *error);
    const char *text; /* the task's */
    int64_t threads;  /* 0: all */
    int64_t megabytes;
};

void worker_write_job(const struct table *table, const char *player, int task,
                      struct text *job)
{
    struct error unused; /* the text keeps its failure */
    double left = table_time_left(table, game_turn(&table->cursor.state));
    text_printf(job, "%s %" PRIu64 " ", player, rng_fresh_seed());
    if (task >= JOB_CALL) {
        text_printf(job, "call%d", task - JOB_CALL);
    } else {
        text_add(job, (const char *[]){"play", "person", "hint"}[task]);
    }
    text_printf(job, " %.3f\n", isfinite(left) ? left : 0);
    saved_game_format.write(&table->record, job, &unused);
}

void worker_write_task(const char *name, const struct game *game,
                       const char *text, struct text *job)
{
    text_printf(job, "@%s %s\n", name, game->name);
    text_add(job, text);
}

void worker_write_analysis(const struct game *game, int threads, int megabytes,
                           struct text *job)
{
    text_printf(job, "@analysis %s %d %d\n", game->name, threads, megabytes);
}

static bool read_task(char *line, const char *text, struct engine_job *job,
                      struct error *error)
{
    const char *name = string_next_word(&line);
    job->task = string_same(name, "@review") ? review_task : NULL;
    job->task = string_same(name, "@analysis") ? analysis_task : job->task;
    job->task = string_same(name, "@valuation") ? valuation_task : job->task;
    job->task = string_same(name, "@puzzle") ? puzzle_task : job->task;
    job->game = catalogue_find_game(string_next_word(&line));
    string_to_integer(string_next_word(&line), 1, MAX_THREADS, &job->threads);
    string_to_integer(string_next_word(&line), 1, INT32_MAX, &job->megabytes);
    job->text = text + (*text == '\n');
    string_copy(job->player, sizeof job->player, STRONGEST_PLAYER);
    return (job->task && job->game) || FAIL(error, "the task is garbled");
}

static bool read_job(const char *text, struct engine_job *job,
                     struct error *error)
{
    char line[96];
    char *rest = line;
    string_copy(line, sizeof line, text);
    line[strcspn(line, "\n")] = '\0';
    text += strlen(line);
    *job = (struct engine_job){0};
    if (*line == '@') {
        return read_task(line, text, job, error);
    }
    string_copy(job->player, sizeof job->player, string_next_word(&rest));
    bool ok =
        string_to_integer(string_next_word(&rest), 0, INT64_MAX, &job->seed);
    const char *task = string_next_word(&rest);
    job->hint = string_same(task, "hint");
    job->call = string_starts(task, "call") && char_is_digit(task[4]);
    job->has_manners = job->call || string_same(task, "person");
    job->caller = job->call ? task[4] - '0' : SEAT_NONE;
    ok = ok && string_to_real(rest, 0, 1e9, &job->seconds_left)
             ? game_from_text(text, &job->record, error)
             : FAIL(error, "the job is garbled");
    job->game = job->record.start.game;
    return ok;
}

static const char *data_file(const struct engine_job *job, int index)
{
    const struct game_family *family = catalogue_family_of(job->game);
    return family->data_file ? family->data_file(job->game, job->player, index)
                             : NULL;
}

static const char *missing_file(const struct engine_job *job)
{
    const char *name = NULL;
    for (int i = 0; (name = data_file(job, i)) && file_exists(name); i++) {
    }
    return name;
}

const char *worker_missing_file(const char *text)
{
    struct engine_job job;
    struct error unused;
    const char *name =
        read_job(text, &job, &unused) ? missing_file(&job) : NULL;
    record_free(&job.record);
    return name;
}

/* So early, the chance in a low level's choice far outweighs its judgement. */
static bool is_easy_opening(const struct engine_job *job)
{
    enum { LAST_EASY_LEVEL = 3, MOVES_A_SEAT = 3 };
    int64_t level = 0;
    if (job->task || job->hint || !game_is_at_start(&job->record.start) ||
        !string_to_integer(job->player, 1, LAST_EASY_LEVEL, &level)) {
        return false;
    }
    /* Nodes are numbered as they are added, so no line has more than its last.
     */
    return job->record.end < MOVES_A_SEAT * job->record.start.seats;
}

bool worker_can_do_without(const char *text)
{
    struct engine_job job;
    struct error unused;
    bool can = read_job(text, &job, &unused) && is_easy_opening(&job);
    record_free(&job.record);
    return can;
}

static bool plays_from_book(const struct engine_job *job)
{
    return !job->task && !job->hint && engine_player_has_book(job->player);
}

void worker_add_books(const char *text, struct text *names)
{
    struct engine_job job;
    struct book_traits traits;
    struct error unused;
    if (read_job(text, &job, &unused) && plays_from_book(&job) &&
        books_describe(job.game, &traits, &unused)) {
        engine_find_own_book(job.game, true, names);
        text_printf(names, " %s", traits.name ? traits.name : "");
    }
    record_free(&job.record);
}

/* A card player remembers nothing, so one can serve every seat. */
static int place_of(const struct engine_job *job)
{
    if (job->task) {
        return TASK_PLACE;
    }
    struct record_cursor end = record_cursor_at(&job->record, job->record.end);
    int seat = job->call ? job->caller : game_turn(&end.state);
    return job->hint ? 2 : end.state.seats == 2 && seat == 1;
}

static struct player *player_for(struct engine_worker *worker,
                                 const struct engine_job *job,
                                 struct error *error)
{
    const struct game *game = job->game;
    struct kept_player *kept = &worker->players[place_of(job)];
    bool untrained =
        worker->reads_files && is_easy_opening(job) && missing_file(job);
    int threads = job->threads > 0 && !worker->reads_files ? (int)job->threads
                                                           : processor_count();
    int megabytes = job->hint ? HINT_MEGABYTES : (int)job->megabytes;
    if (worker->reads_files && job->threads > 0) {
        megabytes = (megabytes - 1) / (int)job->threads + 1;
    }
    /* The analysis may have much memory, which a game should not go on holding.
     */
    struct kept_player *for_tasks = &worker->players[TASK_PLACE];
    if (!job->task && for_tasks->megabytes > 0) {
        player_destroy(for_tasks->player);
        *for_tasks = (struct kept_player){0};
    }
    struct text path = {0};
    struct file_status book = {PATH_ABSENT};
    if (plays_from_book(job)) {
        book = engine_find_own_book(game, worker->reads_files, &path);
    }
    if (!kept->player || kept->own_book.changed != book.changed ||
        kept->own_book.size != book.size || kept->game != game ||
        kept->threads != threads || kept->megabytes != megabytes ||
        kept->untrained != untrained || strcmp(kept->name, job->player) != 0) {
        struct player_options options = {
            .seed = (uint64_t)job->seed,
            .threads = threads,
            .table_megabytes = megabytes,
            .untrained = untrained,
            .book = book.kind == PATH_FILE ? path.data : NULL,
            .weights = worker->reads_files ? data_file(job, 0) : NULL,
            .endgames = worker->reads_files ? NULL : user_endgames_folder()};
        player_destroy(kept->player);
        kept->game = game;
        kept->own_book = book;
        kept->untrained = untrained;
        kept->threads = threads;
        kept->megabytes = megabytes;
        string_copy(kept->name, sizeof kept->name, job->player);
        kept->player =
            catalogue_create_player(game, job->player, &options, error);
    }
    text_free(&path);
    return kept->player;
}

static struct player_request request_for(const struct engine_job *job)
{
    const char *text = record_tag(&job->record, "Clock");
    struct time_control clocks[GAME_MAX_SEATS];
    struct record_cursor end = record_cursor_at(&job->record, job->record.end);
    int seat = game_turn(&end.state);
    struct player_request request = {.purpose = job->hint ? PLAYER_ANALYSE
                                                          : PLAYER_PLAY};
    if (text && seat >= 0 && seat < GAME_MAX_SEATS &&
        clocks_read(text, end.state.seats, clocks)) {
        /* Some time goes in getting the job here and the answer back. */
        double usable = fmax(0.7 * job->seconds_left - 0.2, 0.01);
        request.seconds = fmin(LONGEST_THOUGHT, usable);
        request.clock_seconds = clocks[seat].each_move ? 0 : usable;
        request.clock_increment = clocks[seat].increment;
    }
    if (job->hint) {
        request.seconds =
            request.seconds > 0 ? fmin(request.seconds / 2, 0.5) : 0.5;
    }
    return request;
}

void worker_answer(struct engine_worker *worker, const char *text,
                   struct text *answer)
{
    struct engine_job job;
    struct error error;
    struct table table = {0};
    struct player_report report;
    struct player *player =
        read_job(text, &job, &error) ? player_for(worker, &job, &error) : NULL;
    if (player && job.task) {
        struct engine_task task = {
            job.game,        player,        job.text,      worker->should_stop,
            worker->context, worker->share, worker->shares};
        if (!job.task(&task, answer, &error)) {
            text_clear(answer);
            text_printf(answer, "!%s", error.message);
        }
        return;
    }
    struct player_request request = {0};
    struct mannered_player mannered;
    if (player) {
        request = request_for(&job);
        table_resume(&table, &job.record);
        table.should_stop = worker->should_stop;
        table.context = worker->context;
        player = job.has_manners ? with_manners(&mannered, player, job.player,
                                                &table.record)
                                 : player;
    }
    if (player &&
        (job.call ? table_ask_call(&table, player, job.caller, &report, &error)
                  : table_ask(&table, player, request, &report, &error)) &&
        (report.acts || job.call || FAIL(&error, "there is no move"))) {
        if (report.acts) {
            game_write_action(&table.cursor.state, &report.action, answer);
        } else {
            text_add_char(answer, JOB_NO_CALL);
        }
        text_printf(answer, " %" PRIu64 " %.4f", report.nodes, report.seconds);
        if (job.hint) {
            forecast_write(forecast_of_report(&table.cursor.state, &report),
                           answer);
        }
    } else {
        text_printf(answer, "!%s", error.message);
    }
    table_close(&table);
    record_free(&job.record);
}

void worker_free(struct engine_worker *worker)
{
    for (int i = 0; i < WORKER_PLAYERS; i++) {
        player_destroy(worker->players[i].player);
        worker->players[i].player = NULL;
    }
}
