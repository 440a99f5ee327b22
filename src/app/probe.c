#include "app/probe.h"

#include "app/platform/platform.h"
#include "app/screens/screens.h"
#include "base/json.h"

#include <stdio.h>

static void json_point(const struct app *app, const char *key, struct point at,
                       struct text *out)
{
    json_begin_list(out, key);
    json_integer(out, NULL, lroundf(at.x * app->units_per_point));
    json_integer(out, NULL, lroundf(at.y * app->units_per_point));
    json_end_list(out);
}

static void json_cell(const struct app *app, const char *key, int cell,
                      struct text *out)
{
    struct point at =
        cell_centre(board_size(app), board_flipped_cell(app, cell));
    json_point(app, key,
               lens_to_screen(&app->viewing.lens, (vec3s){{at.x, 0, at.y}}),
               out);
}

/* Every square, for a game whose moves take more than one press. */
static void json_cells(const struct app *app, struct text *out)
{
    const struct game_state *state = &app->play.table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    json_begin_list(out, "route"); /* of one legal move */
    if (play_awaits_person(&app->play) &&
        game_actions(state, game_turn(state), ACTION_MOVE, moves) > 0) {
        struct path path = app->play.scene->path_of(state, &moves[0]);
        for (int i = 0; i < path.count; i++) {
            json_cell(app, NULL, path.cells[i], out);
        }
    }
    json_end_list(out);
    json_integer(out, "carried", app->play.carried.count);
    json_string(out, "countdown", play_countdown(&app->play).text);
    json_begin_object(out, "cells");
    for (int cell = 0, size = board_size(app); cell < size * size; cell++) {
        char name[16];
        snprintf(name, sizeof name, "%c%d", 'a' + cell % size,
                 size - cell / size);
        json_cell(app, name, cell, out);
    }
    json_end_object(out);
}

static void json_game(const struct app *app, struct text *out)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    int count = play_awaits_person(play)
                    ? game_actions(state, game_turn(state), ACTION_MOVE, moves)
                    : 0;

    json_string(out, "game", state->game->name);
    json_integer(out, "node", play->table.cursor.node);
    json_integer(out, "left", play->scene->pieces_left(state));
    json_integer(out, "shown_left",
                 play->scene->pieces_left(&play->shown.state));
    json_bool(out, "over", play_is_over(play));
    json_string(out, "verdict",
                play_is_over(play)
                    ? verdict_of(&play->table.cursor.state, play->seats,
                                 play->remote.places)
                          .text
                    : "");
    json_bool(out, "still", app->ui.now >= play->still_at);
    json_integer(out, "hints", play_hints_left(play));
    json_real(out, "clock", table_time_left(&play->table, 0));
    json_begin_object(out, "moves");
    for (int i = 0; i < count; i++) {
        json_cell(app, play_move_name(state, &moves[i]).text,
                  play->scene->path_of(state, &moves[i]).cells[0], out);
    }
    json_end_object(out);
    if (play->scene->carrying) {
        json_cells(app, out);
    }
}

static void json_cards(const struct app *app, struct text *out)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    struct text name = {0};
    int count = play_awaits_person(play)
                    ? game_actions(state, game_turn(state), ACTION_MOVE, moves)
                    : 0;
    json_string(out, "game", state->game->name);
    json_integer(out, "node", play->table.cursor.node);
    json_bool(out, "over", play_is_over(play));
    json_integer(out, "hints", play_hints_left(play));
    json_begin_list(out, "choices");
    for (int i = 0; i < count; i++) {
        text_clear(&name);
        game_write_action(state, &moves[i], &name);
        json_string(out, NULL, text_string(&name));
    }
    json_end_list(out);
    text_free(&name);
}

void probe_app(const struct app *app)
{
    static const char *const screens[] = {"home",     "setup", "game",  "saved",
                                          "settings", "about", "online"};
    const struct ui *ui = &app->ui;

    struct text out = {0};
    json_begin_object(&out, NULL);
    json_integer(&out, "frames", app->frames);
    json_real(&out, "seconds", ui->now - app->started_at);
    json_bool(&out, "settled", ui->wake > 0);
    json_string(&out, "screen",
                room_on_show(app) ? app->room->name : screens[app->screen]);
    json_integer(&out, "width",
                 lroundf(ui->canvas.width * app->units_per_point));
    json_integer(&out, "height",
                 lroundf(ui->canvas.height * app->units_per_point));
    json_string(&out, "theme", ui->theme->name);
    json_string(&out, "focus", ui->focus);
    json_string(&out, "remark",
                app->remarks.list->words.text); /* faded or not */
    json_string(&out, "objection", app->is_opening ? app->objection.text : "");
    json_string(&out, "notice",
                app->dialog_kind == DIALOG_NOTICE ? app->notice[1].text : "");
    json_string(&out, "name", app->online.name);
    json_bool(&out, "has_ratings",
              value_items(value_field(app->online.lobby.root, "account"),
                          "ratings") != NULL);
    json_string(&out, "link",
                app->online.summary.root ? online_table_link(&app->online).text
                                         : "");
    json_bool(&out, "out_of_touch", online_is_out_of_touch(&app->online));
    json_string(&out, "told", text_string(&app->access.telling.latest));
    json_string(&out, "told_focus", app->access.telling.focus.text);
    json_bool(&out, "speaking", app->access.telling.is_speaking);
    json_bool(&out, "listening",
              app->access.attention.status.mode != LISTEN_NOT);
    json_real(&out, "level", app->access.attention.status.level);
    json_begin_object(&out, "controls");
    for (int i = 0; i < ui->control_count; i++) {
        json_point(app, ui->controls[i].key, centre_of(ui->controls[i].rect),
                   &out);
    }
    json_end_object(&out);
    rooms_probe(app, &out);
    if (shows_table(app)) {
        (app->play.scene->has_cards ? json_cards : json_game)(app, &out);
    }
    json_end_object(&out);
    platform_probe(&out);
    text_free(&out);
}
