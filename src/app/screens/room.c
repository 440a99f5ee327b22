#include "app/screens/screens.h"

#include "app/backup.h"

#include <stdlib.h>

/* The designer's draft goes over what the player wears, so it comes later. */
static const struct room *const rooms[] = {
    &progress_room, &lessons_room, &rules_room,    &puzzles_room,
    &review_room,   &study_room,   &designer_room, &sight_room};

_Static_assert(COUNT_OF(rooms) == ROOM_COUNT, "a state for each room");

const struct room *room_on_show(const struct app *app)
{
    return app->screen == SCREEN_ROOM ? app->room : NULL;
}

void *room_state(const struct app *app, const struct room *room)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (rooms[i] == room) {
            return app->room_states[i];
        }
    }
    return NULL;
}

void go_to_room(struct app *app, const struct room *room)
{
    if (room_on_show(app) != room) {
        leave_screen(app);
    }
    app->room = room;
    app->table_shown = false;
    app->screen = SCREEN_ROOM;
    app->scroll = (struct scroll){0};
    app->pages_turned++;
    close_dialog(app);
}

void enter_room(struct app *app, const struct room *room)
{
    go_to_room(app, room);
    if (room->enter) {
        room->enter(app);
    }
}

bool rooms_open(struct app *app)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        app->room_states[i] = calloc(1, rooms[i]->state_size + 1);
        if (!app->room_states[i]) {
            return false;
        }
        if (rooms[i]->open) {
            rooms[i]->open(app);
        }
    }
    return true;
}

void rooms_close(struct app *app)
{
    for (int i = ROOM_COUNT - 1; i >= 0; i--) {
        if (app->room_states[i] && rooms[i]->close) {
            rooms[i]->close(app);
        }
        free(app->room_states[i]);
        app->room_states[i] = NULL;
    }
}

double rooms_update(struct app *app)
{
    double wait = INFINITY;
    for (int i = 0; i < ROOM_COUNT; i++) {
        wait = rooms[i]->update ? fmin(wait, rooms[i]->update(app)) : wait;
    }
    return wait;
}

bool rooms_take(struct app *app, const struct event *event)
{
    const struct room *shown = room_on_show(app);
    bool taken = backup_take(app, event) ||
                 (shown && shown->take && shown->take(app, event));
    for (int i = 0; i < ROOM_COUNT && !taken; i++) {
        taken =
            rooms[i] != shown && rooms[i]->take && rooms[i]->take(app, event);
    }
    return taken;
}

void rooms_dress(struct app *app)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (app->room_states[i] && rooms[i]->dress) {
            rooms[i]->dress(app);
        }
    }
}

void rooms_overlay(struct app *app)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (rooms[i]->overlay) {
            rooms[i]->overlay(app);
        }
    }
}

static bool has_unsaved(const struct app *app, int room)
{
    return app->room_states[room] && rooms[room]->has_unsaved &&
           rooms[room]->has_unsaved(app);
}

bool rooms_have_unsaved(const struct app *app)
{
    bool any = false;
    for (int i = 0; i < ROOM_COUNT; i++) {
        any |= has_unsaved(app, i);
    }
    return any;
}

void rooms_save_again(struct app *app)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (has_unsaved(app, i)) {
            rooms[i]->save_again(app);
        }
    }
}

void rooms_catch_up(struct app *app, const char *name)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (rooms[i]->catch_up) {
            rooms[i]->catch_up(app, name);
        }
    }
}

void rooms_probe(const struct app *app, struct text *json)
{
    for (int i = 0; i < ROOM_COUNT; i++) {
        if (rooms[i]->probe) {
            rooms[i]->probe(app, json);
        }
    }
}
