#include "server/audience.h"

#include "base/json.h"

#include <search.h>
#include <stdlib.h>

enum { REST_MS = 100, REST_MS_EACH = 20 };

struct audience {
    int64_t tournament;
    int count;
    bool has_news;
    uv_timer_t rest;
    LIST_HEAD(, client) clients;
};

static struct audience *find(struct server *server, int64_t tournament)
{
    struct audience **found =
        tfind(&tournament, &server->audiences_by_code, compare_keys);
    return found ? *found : NULL;
}

static void free_audience(uv_handle_t *rest)
{
    free(rest->data);
}

static void leave(struct client *client)
{
    struct audience *audience = client->audience;
    LIST_REMOVE(client, of_audience);
    client->audience = NULL;
    if (--audience->count == 0) {
        tdelete(audience, &client->server->audiences_by_code, compare_keys);
        uv_close((uv_handle_t *)&audience->rest, free_audience);
    }
}

/* NULL if memory runs out. */
static struct audience *find_or_add(struct server *server, int64_t tournament)
{
    struct audience *audience = find(server, tournament);
    if (audience || !(audience = calloc(1, sizeof *audience))) {
        return audience;
    }
    audience->tournament = tournament;
    if (!tsearch(audience, &server->audiences_by_code, compare_keys)) {
        free(audience);
        return NULL;
    }
    uv_timer_init(&server->loop, &audience->rest);
    audience->rest.data = audience;
    return audience;
}

void audience_join(struct client *client, int64_t tournament)
{
    if (client->audience && client->audience->tournament != tournament) {
        leave(client);
    }
    if (tournament && !client->audience && !client->server->stopping &&
        (client->audience = find_or_add(client->server, tournament))) {
        LIST_INSERT_HEAD(&client->audience->clients, client, of_audience);
        client->audience->count++;
    }
}

static void pass_on_news(uv_timer_t *rest)
{
    struct audience *audience = rest->data;
    struct text news = {0};
    if (!audience->has_news) {
        return;
    }
    audience->has_news = false;
    json_begin_object(&news, NULL);
    json_string(&news, "type", "news");
    json_string(&news, "tournament", code_write(audience->tournament).text);
    json_end_object(&news);
    for (struct client *client = LIST_FIRST(&audience->clients); client;
         client = LIST_NEXT(client, of_audience)) {
        client_send(client, &news);
    }
    text_free(&news);
    uv_timer_start(rest, pass_on_news,
                   REST_MS + REST_MS_EACH * (uint64_t)audience->count, 0);
}

void audience_tell(struct server *server, int64_t tournament)
{
    struct audience *audience = find(server, tournament);
    if (audience) {
        audience->has_news = true;
        if (!uv_is_active((uv_handle_t *)&audience->rest)) {
            pass_on_news(&audience->rest);
        }
    }
}
