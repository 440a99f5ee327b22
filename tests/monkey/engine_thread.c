/* The real engine, on the caller's thread, and with little patience. */
#include "monkey/world.h"

#include "app/engine/worker.h"
#include "app/platform/engine_room.h"
#include "app/platform/platform.h"

#include <string.h>

enum { MOST_POLLS = 3 };

static struct text pending;
static int polls;

/* Searches that go by the clock end of themselves. */
static bool should_stop(void *unused)
{
    (void)unused;
    world.now += 0.3;
    return ++polls > MOST_POLLS;
}

/* Strong players take long to wake, and their moves are no harder to show. */
void engine_thread_start(const char *job)
{
    text_clear(&pending);
    text_printf(&pending, "%s%s", *job == '@' ? "" : "1",
                *job == '@' ? job : strchr(job, ' '));
}

struct engine_room engine_room(void)
{
    return (struct engine_room){2, 64};
}

void engine_thread_stop(void)
{
    text_clear(&pending);
}

void engine_thread_deliver(struct app *app)
{
    static struct engine_worker worker = {.should_stop = should_stop};
    struct text answer = {0};
    if (pending.length == 0 ||
        (world.is_unkind && one_in(*pending.data == '@' ? 2 : 4))) {
        return;
    }
    if (world.is_unkind && one_in(30)) {
        app_event(app, &(struct event){EVENT_LOADING, .amount = 0.5F});
        return;
    }
    polls = 0;
    if (world.is_unkind && one_in(50)) {
        text_add(&answer, "!the engine has stopped");
    } else {
        worker_answer(&worker, pending.data, &answer);
    }
    text_clear(&pending);
    send_text(app, EVENT_ANSWER, text_string(&answer));
    text_free(&answer);
}
