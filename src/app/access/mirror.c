/* The screen as JSON, of which web/public/mirror.js makes real elements. */
#include "app/screens/screens.h"

#include "base/json.h"

static void json_place(const struct app *app, struct rect rect,
                       struct text *out)
{
    const float sides[] = {rect.x, rect.y, rect.w, rect.h};
    json_begin_list(out, "place");
    for (int i = 0; i < COUNT_OF(sides); i++) {
        json_integer(
            out, NULL,
            lroundf(clamp(sides[i] * app->units_per_point, -1e5F, 1e5F)));
    }
    json_end_list(out);
}

static void json_cells(const struct app *app, struct text *out)
{
    const struct lens *lens = &app->viewing.lens;
    int size = board_size(app);
    json_begin_list(out, "cells");
    for (int cell = 0; cell < size * size; cell++) {
        struct point at = cell_centre(size, cell);
        struct point centre = lens_to_screen(lens, (vec3s){{at.x, 0, at.y}});
        struct point edge =
            lens_to_screen(lens, (vec3s){{at.x + 0.5F, 0, at.y}});
        float radius = hypotf(edge.x - centre.x, edge.y - centre.y);
        json_begin_object(out, NULL);
        json_string(out, "name", describe_cell(app, cell).text);
        json_place(app, square_round(centre, radius), out);
        json_end_object(out);
    }
    json_end_list(out);
}

static void json_part(const struct app *app, const struct part *part,
                      struct text *out)
{
    json_begin_object(out, NULL);
    json_integer(out, "role", part->role);
    json_string(out, "key", part->key);
    json_string(out, "name", part->name);
    json_integer(out, "value", part->value);
    json_place(app, part->rect, out);
    if (part->role == ROLE_SLIDER) {
        json_integer(out, "least", part->least);
        json_integer(out, "most", part->most);
        json_integer(out, "step", part->step);
    }
    if (part->role == ROLE_BOARD && shows_table(app)) {
        json_cells(app, out);
    }
    json_end_object(out);
}

void mirror_app(const struct app *app)
{
    const struct readout *readout = &app->ui.readout;
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_string(&out, "language", translate_language());
    json_integer(&out, "screen", app->screen);
    json_integer(&out, "dialog", app->dialog_kind);
    json_string(&out, "focus", app->ui.focus);
    json_integer(&out, "cursor", app->viewing.cursor);
    json_begin_list(&out, "parts");
    for (int i = 0; i < readout->count; i++) {
        json_part(app, &readout->parts[i], &out);
    }
    json_end_list(&out);
    json_end_object(&out);
    platform_mirror(&out);
    text_free(&out);
}
