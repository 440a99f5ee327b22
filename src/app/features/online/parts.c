/* What the pages share. */
#include "app/features/online/lobby.h"

#include "app/ui/portrait.h"

#include <stdio.h>

int button_pair(struct ui *ui, struct rect *area, struct button first,
                struct button second)
{
    bool abreast =
        2 * fmaxf(ui_button_width(ui, first), ui_button_width(ui, second)) +
            GAP <=
        area->w + PAD;
    struct rect row = cut_top(area, TOUCH, GAP);
    bool is_first =
        ui_button(ui, abreast ? column_of(row, 0, 2, GAP) : row, first);
    row = abreast ? column_of(row, 1, 2, GAP) : cut_top(area, TOUCH, GAP);
    return ui_button(ui, row, second) ? 1 : is_first - 1;
}

bool tile_row(struct ui *ui, struct rect *area, struct tile tile)
{
    const float margin = 14;
    const char *detail = tile.detail ? tile.detail : "";
    struct type aside = ui_type(ui, tile.key ? STYLE_STRONG : STYLE_QUIET);
    aside.colour = tile.key ? ui->theme->accent : aside.colour;
    aside.size = 15;
    float side =
        tile.aside ? fminf(ui_width(ui, aside, tile.aside) + 1, 0.36F * area->w)
                   : 0;
    float picture = tile.sitter ? 36 + GAP : 0;
    float words = ui_entry_height(
        ui, area->w - 2 * margin - side - GAP - picture, tile.title, detail);
    struct rect rect = cut_top(area, fmaxf(words + 2 * GUTTER, ROW), SNUG);
    if (!row_is_near(ui, rect)) {
        return false;
    }
    bool pressed = list_row(
        ui, rect,
        tile.key ? FILLED("{1}.{2}", tile.key, DIGITS(tile.index)).text : NULL,
        NULL, tile.stands_out);
    rect = inset(rect, margin, THIN);
    if (tile.sitter) {
        draw_portrait(ui, cut_left(&rect, picture - GAP, GAP),
                      tile.sitter->portrait, tile.sitter->tint);
    }
    struct rect place = cut_right(&rect, side, GAP);
    if (tile.aside) {
        ui_label(ui, place, aside, ALIGN_RIGHT, tile.aside);
    }
    ui_entry(ui, rect, tile.title, detail);
    return pressed;
}

void draw_exchange(struct lobby *lobby, struct rect *area, int last_lines)
{
    const struct text *exchange = &lobby->online->exchange;
    const char *start = text_string(exchange);
    for (const char *end = start + exchange->length;
         end > start && last_lines-- > 0;) {
        const char *line = --end;
        while (line > start && line[-1] != '\n') {
            line--;
        }
        struct phrase words;
        snprintf(words.text, sizeof words.text, "%.*s", (int)(end - line),
                 line);
        words = *line == '>' ? TR_WITH("Sent {1}", words.text + 2) : words;
        words = *line == '<' ? TR_WITH("Received {1}", words.text + 2) : words;
        ui_text(lobby->ui, area, STYLE_SMALL, words.text, HAIR);
        end = line;
    }
}

void quiet_words(struct ui *ui, struct rect *area, const char *words)
{
    ui_text(ui, area, STYLE_QUIET, words, GUTTER);
}

bool list_row(struct ui *ui, struct rect rect, const char *key,
              const char *name, bool stands_out)
{
    bool pressed = key && BUTTON(ui, rect, key, .name = name);
    if (!key) {
        paint_rect(ui->paint, rect, RADIUS, faded(ui->theme->text, 0.05F));
    }
    if (stands_out) {
        paint_outline(ui->paint, rect, RADIUS, 1.5F, ui->theme->accent);
    }
    return pressed;
}

int stepper(struct ui *ui, struct rect *area, const char *key,
            const char *words, bool has_previous, bool has_next)
{
    struct rect row = cut_top(area, ROW, THIN);
    struct rect previous = cut_left(&row, TOUCH, 0);
    struct rect next = cut_right(&row, TOUCH, 0);
    bool goes_back =
        has_previous && BUTTON(ui, previous, numbered_key(key, -1).text, NULL,
                               ICON_PREVIOUS, LOOK_BARE);
    ui_label(ui, row, ui_type(ui, STYLE_STRONG), ALIGN_CENTRE, words);
    return (has_next && BUTTON(ui, next, numbered_key(key, 1).text, NULL,
                               ICON_NEXT, LOOK_BARE)) -
           goes_back;
}

bool choose_or_type(struct ui *ui, struct rect *area, const char *key,
                    const char *const *labels, int count, int *chosen)
{
    /* The last can be pressed again, so it is not chosen while an event is
     * taken. */
    int pressed = !ui->paint && *chosen == count - 1 ? -1 : *chosen;
    if (!ui_choices(ui, area, key, labels, count, &pressed)) {
        return false;
    }
    *chosen = pressed < count - 1 ? pressed : *chosen;
    return pressed == count - 1;
}
