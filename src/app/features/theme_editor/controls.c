/* What can be changed in each part of a theme. */
#include "app/features/theme_editor/state.h"

#include "app/features/theme_editor/picker.h"

#include <stdio.h>

#define AT(member) offsetof(struct theme, member)

enum { MOST_SWATCHES = 4 };

/* The last two follow the main colour before them. */
enum swatch_kind { SWATCH_MAIN, SWATCH_GRAIN, SWATCH_INK };

struct swatch {
    const char *name;
    size_t offset;
    enum swatch_kind kind;
};

static const struct part_form {
    const char *name;
    struct swatch swatches[MOST_SWATCHES];
    size_t material; /* 0 if it has no pattern or finish to choose */
    int finishes;    /* how many of gloss, metal and fire */
} forms[PART_COUNT] = {
    {TO_TRANSLATE("Pieces"),
     {{TO_TRANSLATE("Black"), AT(dark.colour)},
      {TO_TRANSLATE("Its pattern"), AT(dark.grain), SWATCH_GRAIN},
      {TO_TRANSLATE("White"), AT(light.colour)},
      {TO_TRANSLATE("Its pattern"), AT(light.grain), SWATCH_GRAIN}},
     AT(dark),
     3},
    {TO_TRANSLATE("Board"),
     {{TO_TRANSLATE("Main colour"), AT(field.colour)},
      {TO_TRANSLATE("Its pattern"), AT(field.grain), SWATCH_GRAIN},
      {TO_TRANSLATE("Grid"), AT(lines), SWATCH_INK}},
     AT(field),
     1},
    {TO_TRANSLATE("Frame"),
     {{TO_TRANSLATE("Main colour"), AT(frame.colour)},
      {TO_TRANSLATE("Its pattern"), AT(frame.grain), SWATCH_GRAIN},
      {TO_TRANSLATE("Lettering"), AT(labels), SWATCH_INK}},
     AT(frame),
     2},
    {TO_TRANSLATE("Pieces"),
     {{TO_TRANSLATE("Black"), AT(dark_men.colour)},
      {TO_TRANSLATE("Its pattern"), AT(dark_men.grain), SWATCH_GRAIN},
      {TO_TRANSLATE("White"), AT(light_men.colour)},
      {TO_TRANSLATE("Its pattern"), AT(light_men.grain), SWATCH_GRAIN}}},
    {TO_TRANSLATE("Board"),
     {{TO_TRANSLATE("Light squares"), AT(squares.colour)},
      {TO_TRANSLATE("Its pattern"), AT(squares.grain), SWATCH_GRAIN},
      {TO_TRANSLATE("Dark squares"), AT(dark_squares)}},
     AT(squares),
     1},
    {TO_TRANSLATE("Backdrop"),
     {{TO_TRANSLATE("Outer colour"), AT(ground)},
      {TO_TRANSLATE("Inner colour"), AT(glow)},
      {TO_TRANSLATE("Last move"), AT(mark)}}},
};

static void *member_at(struct theme_editor *editor, size_t offset)
{
    return (char *)&editor->draft + offset;
}

static struct colour *colour_at(struct theme_editor *editor, int swatch)
{
    return member_at(editor, forms[editor->part].swatches[swatch].offset);
}

const struct scene *design_part_scene(enum design_part part)
{
    return scene_with_board(part == PART_MEN || part == PART_SQUARES);
}

struct phrase design_part_name(enum design_part part)
{
    const char *name = tr(forms[part].name);
    return part == PART_FRAME || part == PART_BACKDROP
               ? phrase_of(name)
               : TR_WITH("{1} · {2}", tr(design_part_scene(part)->family),
                         name);
}

void choose_swatch(struct theme_editor *editor, int swatch)
{
    editor->swatch = swatch;
    editor->hsv = hsv_of_colour(*colour_at(editor, swatch));
}

static void swatch_row(struct ui *ui, struct rect row,
                       struct theme_editor *editor)
{
    const struct swatch *swatches = forms[editor->part].swatches;
    int count = swatches[MOST_SWATCHES - 1].name ? MOST_SWATCHES : 3;
    for (int i = 0; i < count; i++) {
        char key[KEY_SIZE];
        snprintf(key, sizeof key, "swatch.%d", i);
        struct rect rect = column_of(row, i, count, THIN);
        struct touch touch = ui_control(ui, key, rect);
        const char *name = tr(swatches[i].name);
        if (touch.clicked) {
            choose_swatch(editor, i);
        }
        bool chosen = i == editor->swatch;
        ui_describe(
            ui, key,
            (struct part){ROLE_CHOICE,
                          swatches[i].kind == SWATCH_GRAIN
                              ? TR("{1}: {2}", tr(swatches[i - 1].name), name)
                              : name,
                          chosen});
        paint_rect(ui->paint, rect, RADIUS,
                   faded(ui->theme->accent, highlight(chosen, touch)));
        if (chosen) {
            paint_outline(ui->paint, rect, RADIUS, 2, ui->theme->accent);
        }
        ui_focus_ring(ui, touch, rect, RADIUS);
        rect = inset(rect, 5, 5);
        draw_swatch(ui, cut_top(&rect, 30, HAIR), *colour_at(editor, i));
        ui_lettering(ui, rect, ui_type(ui, STYLE_SMALL), ALIGN_CENTRE, name);
    }
}

static void recolour(struct theme_editor *editor, int swatch,
                     struct colour colour)
{
    colour.a = colour_at(editor, swatch)->a;
    *colour_at(editor, swatch) = colour;
}

static void apply_colour(struct theme_editor *editor)
{
    const struct part_form *form = &forms[editor->part];
    bool *is_chosen = editor->is_chosen[editor->part];
    struct colour colour = colour_of_hsv(editor->hsv);
    int swatch = editor->swatch;
    enum swatch_kind kind = form->swatches[swatch].kind;
    recolour(editor, swatch, colour);
    is_chosen[swatch] = true;
    for (int i = swatch + 1;
         editor->is_new && kind == SWATCH_MAIN && i < MOST_SWATCHES &&
         form->swatches[i].kind != SWATCH_MAIN;
         i++) {
        if (!is_chosen[i]) {
            recolour(editor, i,
                     (form->swatches[i].kind == SWATCH_GRAIN
                          ? grain_for
                          : ink_for)(colour));
        }
    }
    /* A pattern's colour needs a pattern to show in. */
    struct surface_material *material = member_at(editor, form->material);
    if (kind == SWATCH_GRAIN && form->material &&
        material->pattern == PATTERN_PLAIN) {
        material->pattern = PATTERN_MARBLE;
    }
}

/* And a pattern needs two colours. */
static void bring_out_pattern(struct theme_editor *editor)
{
    for (int i = 1; i < MOST_SWATCHES; i++) {
        if (forms[editor->part].swatches[i].kind != SWATCH_GRAIN) {
            continue;
        }
        struct colour base = *colour_at(editor, i - 1);
        struct colour grain = *colour_at(editor, i);
        if (base.r == grain.r && base.g == grain.g && base.b == grain.b) {
            recolour(editor, i, grain_for(base));
            choose_swatch(editor, editor->swatch);
        }
    }
}

static bool choose_among(struct ui *ui, struct rect *area, const char *key,
                         const char *caption, const char *const *names,
                         int *chosen)
{
    const char *labels[16];
    int count = 0;
    for (; names[count]; count++) {
        labels[count] = tr(names[count]);
    }
    ui_caption(ui, area, caption);
    return ui_choices(ui, area, key, labels, count, chosen);
}

static bool choose_material(struct ui *ui, struct rect *area,
                            struct theme_editor *editor)
{
    struct surface_material *material =
        member_at(editor, forms[editor->part].material);
    /* Those of the free themes, in the order of enum surface_pattern. */
    static const char *const patterns[] = {TO_TRANSLATE("No pattern"),
                                           TO_TRANSLATE("Wood"),
                                           TO_TRANSLATE("Felt"),
                                           TO_TRANSLATE("Stripes"),
                                           TO_TRANSLATE("Sugar"),
                                           TO_TRANSLATE("Swirl"),
                                           TO_TRANSLATE("Marble"),
                                           TO_TRANSLATE("Brushed"),
                                           TO_TRANSLATE("Ripples"),
                                           TO_TRANSLATE("Rings"),
                                           NULL};
    const struct slider sliders[] = {{"gloss", tr("Gloss"), 0, 20, 1},
                                     {"metal", tr("Metal"), 0, 20, 1},
                                     {"fire", tr("Glitter"), 0, 20, 1}};
    float *shares[] = {&material->gloss, &material->metal, &material->fire};
    int pattern = (int)material->pattern;
    bool changed =
        choose_among(ui, area, "pattern", tr("Pattern"), patterns, &pattern);
    material->pattern = (enum surface_pattern)pattern;
    if (changed) {
        bring_out_pattern(editor);
    }
    for (int i = 0; i < forms[editor->part].finishes && i < COUNT_OF(sliders);
         i++) {
        int steps = (int)lroundf(*shares[i] * (float)sliders[i].most);
        if (ui_slider(ui, area, sliders[i], &steps)) {
            *shares[i] = (float)steps / (float)sliders[i].most;
            changed = true;
        }
    }
    return changed;
}

/* The shapes are those of the first themes. */
static bool choose_shape(struct theme_editor *editor, struct rect *area,
                         struct theme *draft)
{
    static const char *const shapes[] = {
        TO_TRANSLATE("Rimmed"), TO_TRANSLATE("Pebble"), TO_TRANSLATE("Gem"),
        TO_TRANSLATE("Shell"), NULL};
    const struct theme *models = editor->themes->list;
    int shape = -1;
    for (int i = 0; shapes[i]; i++) {
        bool same = models[i].facets == draft->facets &&
                    models[i].ribs == draft->ribs &&
                    models[i].profile.count == draft->profile.count;
        shape = same ? i : shape;
    }
    if (!choose_among(editor->ui, area, "shape", tr("Shape"), shapes, &shape)) {
        return false;
    }
    draft->profile = models[shape].profile;
    draft->facets = models[shape].facets;
    draft->ribs = models[shape].ribs;
    draft->rib_depth = models[shape].rib_depth;
    return true;
}

static bool choose_scenery(struct ui *ui, struct rect *area,
                           struct theme *draft)
{
    static const char *const sceneries[] = {
        TO_TRANSLATE("No scenery"), TO_TRANSLATE("Sprinkles"),
        TO_TRANSLATE("Sparkles"), TO_TRANSLATE("Sea life"), NULL};
    int scenery = (int)draft->scenery;
    bool changed =
        choose_among(ui, area, "scenery", tr("Scenery"), sceneries, &scenery);
    draft->scenery = (enum scenery)scenery;
    return changed;
}

bool design_controls(struct theme_editor *editor, struct rect *area)
{
    struct ui *ui = editor->ui;
    struct theme *draft = &editor->draft;
    enum design_part part = editor->part;
    bool changed =
        part == PART_MEN &&
        ui_switch(ui, area, "like-discs",
                  TR("As in {1}", tr(design_part_scene(PART_DISCS)->family)),
                  &draft->men_are_pieces);
    if (part == PART_MEN && draft->men_are_pieces) {
        return changed;
    }
    swatch_row(ui, cut_top(area, 70, GAP), editor);
    if (colour_picker(ui, area, &editor->hsv)) {
        apply_colour(editor);
        changed = true;
    }
    if (forms[part].material) {
        changed |= choose_material(ui, area, editor);
    }
    changed |= part == PART_DISCS && choose_shape(editor, area, draft);
    changed |= part == PART_BACKDROP && choose_scenery(ui, area, draft);
    if (changed && part == PART_BACKDROP) {
        /* Words on it must stay as easy to read, however deep the sea. */
        draft->deep_ground = colour_blend(draft->ground, draft->panel, 0.7F);
        draft->deep_glow = colour_blend(draft->glow, draft->panel, 0.7F);
    }
    return changed;
}
