#include "app/main/whole.h"

#include "base/json.h"

void probe_app(struct app *app)
{
    const struct ui *ui = &app->ui;

    struct text out = {0};
    json_begin_object(&out, NULL);
    json_integer(&out, "frames", app->ui.frames);
    json_real(&out, "seconds", ui->now - app->started_at);
    json_bool(&out, "settled", ui->wake > 0);
    json_bool(&out, "rough", app->shell.slow);
    json_string(&out, "screen", screen_on_show(&app->shell)->name);
    json_string(&out, "address", address_on_show(&app->shell).text);
    json_integer(&out, "width",
                 lroundf(ui->canvas.width * app->ui.units_per_point));
    json_integer(&out, "height",
                 lroundf(ui->canvas.height * app->ui.units_per_point));
    json_string(&out, "theme", ui->theme->name);
    json_string(&out, "focus", ui->focus);
    json_string(&out, "remark",
                app->remarks.list->words.text); /* faded or not */
    json_string(&out, "objection",
                app->shell.is_opening ? app->shell.objection.text : "");
    json_string(&out, "notice",
                shows_dialog(&app->shell, "notice") ? app->shell.notice[1].text
                                                    : "");
    json_string(&out, "name", app->online.name);
    json_bool(&out, "has_ratings",
              value_items(value_field(app->online.lobby.root, "account"),
                          "ratings") != NULL);
    json_string(&out, "link",
                app->online.summary.root
                    ? online_link(&app->online, app->online.table.text).text
                    : "");
    json_bool(&out, "out_of_touch", online_is_out_of_touch(&app->online));
    json_string(&out, "told", text_string(&app->access.narration.latest));
    json_string(&out, "told_focus", app->access.narration.focus.text);
    json_bool(&out, "speaking", app->access.narration.is_speaking);
    json_bool(&out, "listening", app->access.input.status.mode != LISTEN_NOT);
    json_real(&out, "level", app->access.input.status.level);
    json_begin_object(&out, "controls");
    for (int i = 0; i < ui->control_count; i++) {
        probe_point(&app->ui, ui->controls[i].key,
                    centre_of(ui->controls[i].rect), &out);
    }
    json_end_object(&out);
    EACH_SCREEN_WITH (&app->shell, screen, probe) {
        screen->type->probe(screen->state, &out);
    }
    if (shows_table(&app->shell)) {
        const struct play *play = &app->play;
        json_string(&out, "game", play->shown.state.game->name);
        json_integer(&out, "node", play->table.cursor.node);
        json_bool(&out, "over", play_is_over(play));
        json_string(&out, "reason",
                    play_is_over(play) &&
                            play->shown.state.ending != ACTION_MOVE
                        ? play_reason(play).text
                        : "");
        json_begin_list(&out, "portraits");
        for (int seat = 0; seat < play->shown.state.seats; seat++) {
            json_string(&out, NULL, portrait_names[play_portrait(play, seat)]);
        }
        json_end_list(&out);
        json_integer(&out, "hints", hints_left(&play->table));
        play->scene->table->probe(&app->tabletop, &out);
    }
    json_end_object(&out);
    platform_probe(&out);
    text_free(&out);
}
