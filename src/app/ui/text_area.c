/* A field of several lines. A browser shows and edits the text itself. */
#include "app/ui/text_field.h"

#include "app/i18n/translate.h"
#include "app/platform/speech.h"
#include "app/ui/labels.h"

#include <stdio.h>
#include <string.h>

enum { LINES_ON_SHOW = 4, LINE_HEIGHT = 22, TEXT_INSET = 13 };

struct wrapped_text {
    const struct ui *ui;
    struct type type;
    struct rect rect;
    struct text_field *field;
};

struct line {
    size_t start;
    size_t length; /* without its line break */
    size_t next;
    bool is_last;
};

static struct line line_from(const struct wrapped_text *lines, size_t start)
{
    const char *text = lines->field->text + start;
    size_t length = ui_line_length(lines->ui, lines->type, text, lines->rect.w);
    bool skips = text[length] == '\n' || text[length] == ' ';
    return (struct line){start, length, start + length + skips, !text[length]};
}

/* The last, if there are fewer. */
static struct line line_at(const struct wrapped_text *lines, int number)
{
    struct line line = line_from(lines, 0);
    for (; number > 0 && !line.is_last; number--) {
        line = line_from(lines, line.next);
    }
    return line;
}

static int number_of_line_with(const struct wrapped_text *lines, size_t byte)
{
    int number = 0;
    for (struct line line = line_from(lines, 0);
         !line.is_last && line.next <= byte; number++) {
        line = line_from(lines, line.next);
    }
    return number;
}

static struct phrase words_of(const struct wrapped_text *lines,
                              struct line line, size_t length)
{
    struct phrase words;
    snprintf(words.text, sizeof words.text, "%.*s", (int)length,
             lines->field->text + line.start);
    return words;
}

static float caret_x(const struct wrapped_text *lines, struct line line)
{
    return ui_width(
        lines->ui, lines->type,
        words_of(lines, line, lines->field->caret - line.start).text);
}

static void put_caret(const struct wrapped_text *lines, int number, float x)
{
    struct line line = line_at(lines, number);
    lines->field->selected = false;
    lines->field->caret =
        line.start + ui_bytes_before(lines->ui, lines->type,
                                     words_of(lines, line, line.length).text,
                                     x);
}

static void move_caret(struct ui *ui, const struct wrapped_text *lines,
                       bool clicked)
{
    struct text_field *field = lines->field;
    int number = number_of_line_with(lines, field->caret);
    int step = 0;
    if (strcmp(ui->focus, "field") == 0) {
        step += number > 0 && ui_take_key(ui, KEY_UP) ? -1 : 0;
        step += !line_at(lines, number).is_last && ui_take_key(ui, KEY_DOWN);
    }
    if (ui->event.kind == EVENT_WHEEL) {
        step = ui->event.amount > 0 ? -1 : 1;
    }
    if (clicked) {
        put_caret(lines,
                  field->top_line +
                      (int)((ui->pointer.y - lines->rect.y) / LINE_HEIGHT),
                  ui->pointer.x - lines->rect.x);
    } else if (step) {
        put_caret(lines, number + step, caret_x(lines, line_at(lines, number)));
    }
    number = number_of_line_with(lines, field->caret);
    field->top_line =
        (int)clamp((float)field->top_line, (float)(number - LINES_ON_SHOW + 1),
                   (float)number);
}

static void draw(struct ui *ui, const struct wrapped_text *lines)
{
    const struct text_field *field = lines->field;
    struct rect rest = lines->rect;
    struct line line = line_at(lines, field->top_line);
    for (int i = 0; i < LINES_ON_SHOW; i++) {
        struct rect row = cut_top(&rest, LINE_HEIGHT, 0);
        struct phrase words = words_of(lines, line, line.length);
        row.w = ui_width(ui, lines->type, words.text);
        if (field->selected) {
            paint_rect(ui->paint, row, 3, faded(ui->theme->accent, 0.3F));
        }
        ui_lettering(ui, row, lines->type, ALIGN_LEFT, words.text);
        if (strcmp(ui->focus, "field") == 0 && field->caret >= line.start &&
            (line.is_last || field->caret < line.next)) {
            paint_rect(
                ui->paint,
                (struct rect){row.x + caret_x(lines, line), row.y, 2, row.h}, 1,
                ui->theme->accent);
        }
        if (line.is_last) {
            break;
        }
        line = line_from(lines, line.next);
    }
}

static void draw_scroll_bar(struct ui *ui, const struct wrapped_text *lines)
{
    const struct text_field *field = lines->field;
    int count = number_of_line_with(lines, strlen(field->text)) + 1;
    int end = field->top_line + LINES_ON_SHOW;
    struct rect rect = lines->rect;
    float step = rect.h / (float)(count > end ? count : end);
    if (count > LINES_ON_SHOW) {
        paint_rect(ui->paint,
                   (struct rect){rect.x + rect.w + 4,
                                 rect.y + step * (float)field->top_line, 3,
                                 fmaxf(step * LINES_ON_SHOW, 4)},
                   1.5F, faded(ui->theme->text, 0.3F));
    }
}

bool ui_text_area(struct ui *ui, struct rect *area, struct text_field *field,
                  const char *placeholder)
{
    struct rect rect =
        cut_top(area, LINES_ON_SHOW * LINE_HEIGHT + 2 * TEXT_INSET, PAD);
    struct wrapped_text lines = {ui, ui_type(ui, STYLE_BODY),
                                 inset(rect, GUTTER, TEXT_INSET), field};
    bool entered = text_field_edit(ui, field);
    bool clicked = ui_control(ui, "field", rect).clicked;
    text_field_frame(ui, rect, field, placeholder);
    if (!platform_has_mirror()) {
        move_caret(ui, &lines, clicked);
    }
    if (!platform_has_mirror() && ui->paint) {
        draw(ui, &lines);
        draw_scroll_bar(ui, &lines);
    }
    if (field->is_full) {
        ui_objection(ui, area,
                     TR("That does not fit: there is room for {1} KB.",
                        DIGITS(TEXT_AREA_SIZE >> 10)));
    }
    return entered;
}
