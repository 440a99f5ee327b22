#include "base/crew.h"

#include "base/program.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Some C libraries give a thread too little for a deep search. */
enum { STACK_BYTES = 4 << 20 };

struct member {
    struct crew *crew;
    pthread_t thread;
    int number;
};

struct crew {
    pthread_mutex_t lock;
    pthread_cond_t posted;
    pthread_cond_t finished;
    crew_task *task; /* NULL tells the members to leave */
    void *context;
    unsigned tasks_posted;
    int busy;
    int helper_count;
    struct member helpers[];
};

static void *serve(void *argument)
{
    const struct member *member = argument;
    struct crew *crew = member->crew;
    pthread_mutex_lock(&crew->lock);
    for (unsigned done = 0;; done++) {
        while (crew->tasks_posted == done) {
            pthread_cond_wait(&crew->posted, &crew->lock);
        }
        if (!crew->task) {
            break;
        }
        pthread_mutex_unlock(&crew->lock);
        crew->task(crew->context, member->number);
        pthread_mutex_lock(&crew->lock);
        if (--crew->busy == 0) {
            pthread_cond_signal(&crew->finished);
        }
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void post(struct crew *crew, crew_task *task, void *context)
{
    pthread_mutex_lock(&crew->lock);
    crew->task = task;
    crew->context = context;
    crew->busy = crew->helper_count;
    crew->tasks_posted++;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);
}

struct crew *crew_create(int members, struct error *error)
{
    struct crew *crew =
        calloc(1, sizeof *crew + (size_t)members * sizeof crew->helpers[0]);
    if (!crew) {
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->posted, NULL);
    pthread_cond_init(&crew->finished, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = 0;
    while (!failure && crew->helper_count < members - 1) {
        struct member *member = &crew->helpers[crew->helper_count];
        member->crew = crew;
        member->number = crew->helper_count + 1;
        failure = pthread_create(&member->thread, &attributes, serve, member);
        crew->helper_count += !failure;
    }
    pthread_attr_destroy(&attributes);
    if (failure) {
        error_format(error, "cannot start a thread: %s", strerror(failure));
        crew_destroy(crew);
        return NULL;
    }
    return crew;
}

void crew_destroy(struct crew *crew)
{
    if (!crew) {
        return;
    }
    post(crew, NULL, NULL);
    for (int i = 0; i < crew->helper_count; i++) {
        pthread_join(crew->helpers[i].thread, NULL);
    }
    pthread_cond_destroy(&crew->finished);
    pthread_cond_destroy(&crew->posted);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}

void crew_run(struct crew *crew, crew_task *task, void *context)
{
    post(crew, task, context);
    task(context, 0);
    pthread_mutex_lock(&crew->lock);
    while (crew->busy > 0) {
        pthread_cond_wait(&crew->finished, &crew->lock);
    }
    pthread_mutex_unlock(&crew->lock);
}

int crew_processors(void)
{
    int count = program_processors();
    if (count < 1) {
        return 1;
    }
    return count > CREW_MAX ? CREW_MAX : count;
}
