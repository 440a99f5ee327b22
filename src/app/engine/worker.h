/* The engine's side of the thinker. Jobs and answers are plain text, so that
 * the same code serves a thread and a Web Worker.
 *
 * A job is the line "PLAYER SEED play|person|hint|callSEAT SECONDS_LEFT" and a
 * saved game. The answer is "MOVE NODES SECONDS", JOB_NO_CALL, or '!' and what
 * went wrong. A task (engine/tasks.h) is the line "@NAME GAME", maybe with
 * "THREADS MEGABYTES", and its own text. */
#ifndef PARLOUR_APP_ENGINE_WORKER_H
#define PARLOUR_APP_ENGINE_WORKER_H

#include "base/file.h"
#include "table/table.h"

enum { WORKER_PLAYERS = 4 }; /* two seats, the adviser, and one for tasks */

/* Starts as {0}, but for those before `players`. */
struct engine_worker {
    bool reads_files; /* in the working folder, as nothing is built in */
    bool (*should_stop)(void *context);
    void *context;
    /* Web Workers share no memory, so each does its own share of an analysis.
     */
    int share;
    int shares;

    struct kept_player {
        const struct game *game;
        char name[16];
        bool untrained;
        struct file_status own_book;
        int threads;
        int megabytes; /* 0: its own choice */
        struct player *player;
    } players[WORKER_PLAYERS];
};

/* Against a person the player has manners (play/manners.h). JOB_CALL plus a
 * seat asks for that seat's call. */
enum job_kind { JOB_PLAY, JOB_PLAY_PERSON, JOB_HINT, JOB_CALL };

enum { JOB_NO_CALL = '-' };

void worker_write_job(const struct table *table, const char *player, int task,
                      struct text *job);

void worker_write_task(const char *name, const struct game *game,
                       const char *text, struct text *job);

/* The first line of the analysis, which says what it may use. */
void worker_write_analysis(const struct game *game, int threads, int megabytes,
                           struct text *job);

/* `text` is a job. The file is one that it needs and is not there, or NULL. */
const char *worker_missing_file(const char *text);
/* Whether the job is an opening move of a low level, which need not wait for
 * that file. */
bool worker_can_do_without(const char *text);
/* For a job that would play from a book, adds the names of the user's own and
 * of the one that ships, if any, with a space between. */
void worker_add_books(const char *text, struct text *names);
void worker_answer(struct engine_worker *worker, const char *text,
                   struct text *answer);
void worker_free(struct engine_worker *worker);

#endif
