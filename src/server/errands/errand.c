#include "server/errands/errand.h"

#include "server/web/gateway.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(PASSWORD_HASH_SIZE >= crypto_pwhash_argon2id_STRBYTES,
               "a hash must fit");

int64_t errand_new_id(void)
{
    return (int64_t)(1 + randombytes_uniform((1U << 21) - 1)) << 32 |
           randombytes_random();
}

bool errand_hash_password(const char *password, char hash[PASSWORD_HASH_SIZE])
{
    return crypto_pwhash_argon2id_str(
               hash, password, strlen(password),
               crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0;
}

bool errand_has_hashed(struct errand *errand, const char *given,
                       const char *stored, const char *fresh)
{
    struct passwords *passwords = &errand->passwords;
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
    struct passwords *passwords = &((struct errand *)job)->passwords;
    (void)unused;
    passwords->stage = PASSWORDS_DONE;
    passwords->matches =
        passwords->given &&
        crypto_pwhash_argon2id_str_verify(passwords->stored, passwords->given,
                                          strlen(passwords->given)) == 0;
    job->failed = passwords->fresh &&
                  !errand_hash_password(passwords->fresh, passwords->hash);
}

static void run_errand(struct job *job, void *database)
{
    struct errand *errand = (struct errand *)job;
    errand->refusal.code = NULL;
    errand->identity = errand->asker;
    errand->table = 0;
    text_clear(&errand->reply);
    errand->run(errand, database);
}

static void answer(struct errand *errand)
{
    struct client *client = errand->client;
    if (errand->job.failed) {
        client_refuse_for_storage(client);
    } else if (errand->refusal.code) {
        client_refuse(client, &errand->refusal);
    } else if (errand->table) {
        client_go_to_table(client, errand->table);
    } else {
        if (errand->run == errand_hello) {
            client->wants_legal = value_truth(errand->request, "legal", false);
            gateway_welcome(client);
        }
        client_become(client, &errand->identity);
        client_accept(client, &errand->reply);
    }
    text_free(&errand->reply);
    free(errand);
}

static void after_database(struct job *job);

static void after_passwords(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    struct server *server = errand->client->server;
    server->hashing--;
    if (job->failed) {
        job->failed = false;
        REFUSE(&errand->refusal, "busy", "the server is busy: try again");
        answer(errand);
        return;
    }
    *job = (struct job){run_errand, after_database};
    clerk_add(&server->clerk, job);
}

static void after_database(struct job *job)
{
    struct errand *errand = (struct errand *)job;
    struct server *server = errand->client->server;
    if (job->failed || errand->refusal.code ||
        errand->passwords.stage != PASSWORDS_WANTED) {
        answer(errand);
    } else if (server->stopping || server->hashing == MOST_HASHING) {
        REFUSE(&errand->refusal, "busy", "the server is busy: try again");
        answer(errand);
    } else {
        server->hashing++;
        *job = (struct job){do_passwords, after_passwords};
        pool_add(server->hashers, job);
    }
}

void errand_send(struct client *client)
{
    struct errand *errand = malloc(sizeof *errand);
    if (!errand) {
        client_refuse(client, &(struct refusal){
                                  "busy", {0, "the server is out of memory"}});
        return;
    }
    *errand = (struct errand){{run_errand, after_database},
                              client,
                              client->kind->errand,
                              client->request.root,
                              client->identity};
    clerk_add(&client->server->clerk, &errand->job);
}
