#include "app/ui/widgets.h"

#include <stdio.h>

static const float ICON_SIZE = 22;

void ui_panel(struct ui *ui, struct rect rect)
{
    paint_rect(ui->paint, rect, PANEL_RADIUS, ui->theme->panel);
    paint_outline(ui->paint, rect, PANEL_RADIUS, 1,
                  faded(ui->theme->text, 0.1F));
}

void ui_focus_ring(struct ui *ui, struct touch touch, struct rect rect,
                   float radius)
{
    if (touch.focused && ui->focus_shown) {
        paint_outline(ui->paint, inset(rect, -4, -4), radius + 4, 2,
                      ui->theme->text);
    }
}

/* A face that lightens under the pointer; it is opaque, so that icons and words
 * keep their contrast on any backdrop. */
static void draw_face(struct ui *ui, struct rect rect, struct touch touch,
                      enum look look)
{
    const struct theme *theme = ui->theme;
    float lit = touch.held ? 0.13F : touch.hovered ? 0.07F : 0;
    if (look == LOOK_TILE) {
        ui_panel(ui, rect);
    }
    if (look == LOOK_ACCENT) {
        paint_rect(ui->paint, rect, RADIUS,
                   colour_blend(theme->accent, theme->text, 2 * lit));
    } else if (look == LOOK_PLAIN || look == LOOK_SPENT) {
        paint_rect(ui->paint, rect, RADIUS,
                   colour_blend(theme->panel, theme->text, 0.08F + lit));
    } else {
        paint_rect(ui->paint, rect, look == LOOK_TILE ? PANEL_RADIUS : RADIUS,
                   faded(theme->text, lit));
    }
    ui_focus_ring(ui, touch, rect, look == LOOK_TILE ? PANEL_RADIUS : RADIUS);
}

static float content_width(const struct ui *ui, struct button button)
{
    float words = button.label
                      ? ui_width(ui, ui_type(ui, STYLE_STRONG), button.label)
                      : 0;
    return words + (button.icon ? ICON_SIZE : 0) +
           (button.icon && button.label ? GAP : 0);
}

float ui_button_width(const struct ui *ui, struct button button)
{
    return button.label ? content_width(ui, button) + 2 * PAD : TOUCH;
}

bool ui_button(struct ui *ui, struct rect rect, struct button button)
{
    struct touch touch = ui_control(ui, button.key, rect);
    struct type type =
        ui_type(ui, button.look == LOOK_ROW ? STYLE_BODY : STYLE_STRONG);
    bool leftward = button.look == LOOK_ROW || button.look == LOOK_TILE;
    type.colour = button.look == LOOK_ACCENT ? ui->theme->on_accent
                  : button.look == LOOK_SPENT
                      ? colour_blend(ui->theme->panel, ui->theme->quiet, 0.6F)
                      : type.colour;
    draw_face(ui, rect, touch, button.look);
    if (button.label && !leftward &&
        content_width(ui, button) > rect.w - 2 * GAP) {
        button.icon = ICON_NONE;
    }
    struct rect inside =
        leftward ? inset(rect, button.look == LOOK_TILE ? PAD : GAP, 0)
                 : centred(inset(rect, GAP / 2, 0), content_width(ui, button),
                           rect.h);
    if (button.icon) {
        struct rect place = cut_left(&inside, ICON_SIZE, leftward ? 12 : GAP);
        icon_draw(ui->paint, button.icon, centre_of(place), ICON_SIZE,
                  leftward ? ui->theme->accent : type.colour);
    }
    if (button.label) {
        ui_label(ui, inside, type, ALIGN_LEFT, button.label);
    }
    return touch.clicked;
}

void ui_caption(struct ui *ui, struct rect *area, const char *text)
{
    cut_top(area, 4, 0);
    ui_label(ui, cut_top(area, 24, GAP / 2), ui_type(ui, STYLE_QUIET),
             ALIGN_LEFT, text);
}

static bool choice(struct ui *ui, struct rect rect, const char *key,
                   const char *label, bool chosen)
{
    const struct theme *theme = ui->theme;
    struct touch touch = ui_control(ui, key, rect);
    draw_face(ui, rect, touch, LOOK_PLAIN);
    if (chosen) {
        paint_rect(ui->paint, rect, RADIUS, faded(theme->accent, 0.14F));
        paint_outline(ui->paint, rect, RADIUS, 2, theme->accent);
    }
    struct type type = ui_type(ui, chosen ? STYLE_STRONG : STYLE_BODY);
    type.size = 15;
    ui_label(ui, inset(rect, 6, 0), type, ALIGN_CENTRE, label);
    return touch.clicked;
}

bool ui_choices(struct ui *ui, struct rect *area, const char *key,
                const char *const *labels, int count, int *chosen)
{
    float widest = TOUCH;
    for (int i = 0; i < count; i++) {
        widest = fmaxf(
            widest,
            0.93F * ui_width(ui, ui_type(ui, STYLE_QUIET), labels[i]) + 12);
    }
    int most = (int)fmaxf(1, (area->w + GAP) / (widest + GAP));
    int rows = (count + most - 1) / most;
    int before = *chosen;
    for (int first = 0; first < count; rows--) {
        struct rect row = cut_top(area, 44, GAP);
        int columns = (count - first + rows - 1) / rows;
        for (int i = 0; i < columns; i++, first++) {
            char own_key[KEY_SIZE];
            snprintf(own_key, sizeof own_key, "%s.%d", key, first);
            if (choice(ui, column_of(row, i, columns, GAP), own_key,
                       labels[first], first == before)) {
                *chosen = first;
            }
        }
    }
    return *chosen != before;
}

bool ui_switch(struct ui *ui, struct rect *area, const char *key,
               const char *label, int *on)
{
    const struct theme *theme = ui->theme;
    struct rect row = cut_top(area, TOUCH, 0);
    struct touch touch = ui_control(ui, key, row);
    *on = touch.clicked ? !*on : *on;
    struct rect track = centred(cut_right(&row, 48, GAP), 48, 28);
    ui_label(ui, row, ui_type(ui, STYLE_BODY), ALIGN_LEFT, label);
    paint_rect(ui->paint, track, 14,
               *on ? theme->accent
                   : faded(theme->text, touch.hovered ? 0.26F : 0.18F));
    paint_circle(ui->paint,
                 (struct point){track.x + (*on ? 34.0F : 14.0F), track.y + 14},
                 *on ? 10.5F : 8.5F, *on ? theme->on_accent : theme->quiet);
    ui_focus_ring(ui, touch, track, 14);
    return touch.clicked;
}

bool ui_slider(struct ui *ui, struct rect *area, struct slider slider,
               int *value)
{
    const struct theme *theme = ui->theme;
    struct rect row = cut_top(area, TOUCH, 0);
    ui_label(ui, cut_left(&row, fminf(190, 0.46F * row.w), GAP),
             ui_type(ui, STYLE_BODY), ALIGN_LEFT, slider.label);
    struct touch touch = ui_control(ui, slider.key, row);
    struct rect track = centred(inset(row, 12, 0), row.w, 6);
    float range = (float)(slider.most - slider.least);
    int before = *value;
    /* A finger that sets off up or down is scrolling. */
    bool sideways = ui->dragging && fabsf(ui->pointer.x - ui->pressed_at.x) >
                                        fabsf(ui->pointer.y - ui->pressed_at.y);
    ui->drag_taken |= touch.held && sideways;
    if ((touch.held && ui->drag_taken) || (touch.clicked && !ui->focus_shown)) {
        float steps = clamp((ui->pointer.x - track.x) / track.w, 0, 1) * range /
                      (float)slider.step;
        *value = slider.least + slider.step * (int)roundf(steps);
    }
    if (touch.focused) {
        *value += slider.step *
                  (ui_take_key(ui, KEY_RIGHT) - ui_take_key(ui, KEY_LEFT));
        *value =
            (int)clamp((float)*value, (float)slider.least, (float)slider.most);
    }
    struct point knob = {
        track.x + track.w * clamp((float)(*value - slider.least) / range, 0, 1),
        track.y + 3};
    paint_rect(ui->paint, track, 3, faded(theme->text, 0.18F));
    paint_rect(ui->paint, (struct rect){track.x, track.y, knob.x - track.x, 6},
               3, theme->accent);
    paint_circle(ui->paint, knob, touch.hovered || touch.held ? 12 : 11,
                 theme->accent);
    ui_focus_ring(ui, touch, square_round(knob, 11), 11);
    return *value != before;
}
