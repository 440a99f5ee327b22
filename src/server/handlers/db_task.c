#include "server/handlers/db_task.h"

#include "server/audience.h"
#include "server/rooms/room.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(PASSWORD_HASH_SIZE >= crypto_pwhash_argon2id_STRBYTES,
               "a hash must fit");

int64_t db_task_new_id(void)
{
    return (int64_t)(1 + randombytes_uniform((1U << 21) - 1)) << 32 |
           randombytes_random();
}

bool db_task_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_argon2id_str(
               hash, password, strlen(password),
               crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0;
}

bool db_task_has_hashed(struct db_task *task, const char *given,
                        const char *stored, const char *fresh)
{
    struct passwords *passwords = &task->passwords;
    if (passwords->stage == PASSWORDS_DONE) {
        /* It may have been changed meanwhile. */
        passwords->matches &= stored && strcmp(stored, passwords->stored) == 0;
        return true;
    }
    *passwords = (struct passwords){PASSWORDS_WANTED, given, fresh};
    string_copy(passwords->stored, sizeof passwords->stored,
                stored ? stored : "");
    return false;
}

static void do_passwords(struct job *job, void *unused)
{
    struct passwords *passwords = &((struct db_task *)job)->passwords;
    (void)unused;
    passwords->stage = PASSWORDS_DONE;
    passwords->matches =
        passwords->given &&
        crypto_pwhash_argon2id_str_verify(passwords->stored, passwords->given,
                                          strlen(passwords->given)) == 0;
    job->failed = passwords->fresh &&
                  !db_task_hash_password(passwords->fresh, passwords->hash);
}

static void run_task(struct job *job, void *database)
{
    struct db_task *task = (struct db_task *)job;
    task->refusal.code = NULL;
    task->identity = task->asker;
    task->table = 0;
    task->next = NULL;
    text_clear(&task->reply);
    task->run(task, database);
}

static void answer(struct db_task *task)
{
    struct client *client = task->client;
    if (!client) { /* The next heartbeat tries again, if it failed. */
    } else if (task->job.failed) {
        client_refuse_for_storage(client);
    } else if (task->refusal.code) {
        client_refuse(client, &task->refusal);
    } else if (task->table) {
        rooms_show(client, task->table);
    } else {
        if (task->run == handle_hello) {
            client->wants_legal = value_truth(task->request, "legal", false);
            client->server->transport->welcome(client);
        }
        client_become(client, &task->identity);
        if (task->tournament && client->socket) {
            audience_join(client, task->tournament);
        }
        client_accept(client, &task->reply);
    }
    text_free(&task->reply);
    free(task->plan.boards);
    free(task);
}

static void after_database(struct job *job);

static void send_task(struct db_task *task, enum lane lane)
{
    task->job = (struct job){run_task, after_database};
    lanes_add(&task->server->lanes, lane, &task->job);
}

static void after_passwords(struct job *job)
{
    struct db_task *task = (struct db_task *)job;
    struct server *server = task->server;
    server->hashing--;
    if (job->failed) {
        job->failed = false;
        REFUSE(&task->refusal, "busy", "the server is busy: try again");
        answer(task);
        return;
    }
    send_task(task, LANE_WRITES);
}

static void after_database(struct job *job)
{
    struct db_task *task = (struct db_task *)job;
    struct server *server = task->server;
    if (!job->failed && !task->refusal.code && task->next) {
        task->run = task->next;
        send_task(task, task->next_lane);
    } else if (job->failed || task->refusal.code ||
               task->passwords.stage != PASSWORDS_WANTED) {
        answer(task);
    } else if (server->stopping || server->hashing == MOST_HASHING) {
        REFUSE(&task->refusal, "busy", "the server is busy: try again");
        answer(task);
    } else {
        server->hashing++;
        *job = (struct job){do_passwords, after_passwords};
        pool_add(server->hashers, job);
    }
}

void db_task_start(struct client *client)
{
    struct db_task *task = malloc(sizeof *task);
    if (!task) {
        client_refuse(client, &(struct refusal){
                                  "busy", {0, "the server is out of memory"}});
        return;
    }
    *task = (struct db_task){{0},
                             client->server,
                             client,
                             client->kind->task,
                             client->request.root,
                             client->identity};
    send_task(task, client->kind->only_reads ? LANE_READS : LANE_WRITES);
}

void db_task_pair(struct server *server, int64_t tournament)
{
    struct db_task *task = server->stopping ? NULL : malloc(sizeof *task);
    if (task) {
        *task = (struct db_task){
            .server = server, .run = standings_reply, .tournament = tournament};
        send_task(task, LANE_READS);
    }
}
