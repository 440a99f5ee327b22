#include "app/ui/text_field.h"

#include "app/model/translate.h"
#include "app/platform/platform.h"
#include "app/ui/labels.h"
#include "base/unicode.h"

#include <string.h>

static void erase(struct text_field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->selected = false;
}

/* Line breaks and other control characters become spaces. */
static void insert(struct text_field *field, const char *text)
{
    char piece[FIELD_SIZE];
    if (field->selected) {
        erase(field, 0, strlen(field->text));
    }
    string_copy(piece, field->size - strlen(field->text), text);
    for (char *at = piece; (at = strpbrk(at, "\r\n\t"));) {
        *at = ' ';
    }
    unicode_make_printable(piece);
    char *caret = field->text + field->caret;
    size_t length = strlen(piece);
    memmove(caret + length, caret, strlen(caret) + 1);
    for (size_t i = 0; i < length; i++) {
        caret[i] = piece[i];
    }
    field->caret += length;
}

void text_field_set(struct text_field *field, const char *text, size_t size)
{
    *field = (struct text_field){.size = size < FIELD_SIZE ? size : FIELD_SIZE};
    insert(field, text);
    field->selected = *field->text;
}

static size_t step_back(const struct text_field *field)
{
    size_t at = field->caret - (field->caret > 0);
    while (at > 0 && (field->text[at] & 0xc0) == 0x80) {
        at--;
    }
    return at;
}

static bool edit_by_key(struct text_field *field, int key)
{
    size_t length = strlen(field->text);
    size_t next =
        field->caret + (size_t)(field->caret < length
                                    ? unicode_length(field->text + field->caret)
                                    : 0);
    size_t caret = field->caret;
    switch (key) {
    case KEY_BACKSPACE:
    case KEY_DELETE:
        erase(field,
              field->selected     ? 0
              : key == KEY_DELETE ? caret
                                  : step_back(field),
              field->selected     ? length
              : key == KEY_DELETE ? next
                                  : caret);
        return true;
    case KEY_CONTROL | 'a':
        field->selected = true;
        return true;
    case KEY_CONTROL | 'c':
        if (!field->is_secret) {
            platform_copy(field->text);
        }
        return true;
    case KEY_LEFT:
    case KEY_RIGHT:
        field->caret = key == KEY_LEFT ? step_back(field) : next;
        break;
    case KEY_HOME:
    case KEY_END:
        field->caret = key == KEY_HOME ? 0 : length;
        break;
    default:
        return key < KEY_ENTER; /* it comes again as typed text */
    }
    field->selected = false;
    return true;
}

static bool edit(struct text_field *field, const struct event *event)
{
    switch (event->kind) {
    case EVENT_FIELD:
        field->selected = true;
        insert(field, event->text);
        field->caret = (size_t)event->key < field->caret ? (size_t)event->key
                                                         : field->caret;
        return true;
    case EVENT_TYPED:
    case EVENT_PASTE:
        insert(field, event->text);
        return true;
    case EVENT_KEY:
        return edit_by_key(field, event->key);
    default:
        return false;
    }
}

/* A secret's first `bytes` as a dot for each character. */
static struct phrase shown_text(const struct text_field *field, size_t bytes)
{
    static const char dot[] = "•";
    struct phrase shown = {0};
    string_copy(shown.text, field->is_secret ? 1 : bytes + 1, field->text);
    for (size_t at = 0, length = 0; field->is_secret && at < bytes &&
                                    length + sizeof dot <= sizeof shown.text;
         at++) {
        if ((field->text[at] & 0xc0) != 0x80) {
            memcpy(shown.text + length, dot, sizeof dot);
            length += strlen(dot);
        }
    }
    return shown;
}

static float caret_x(const struct ui *ui, struct type type,
                     const struct text_field *field)
{
    return ui_width(ui, type, shown_text(field, field->caret).text);
}

static void put_caret_at(const struct ui *ui, struct type type,
                         struct text_field *field, float x)
{
    field->caret = 0;
    field->selected = false;
    for (struct pen pen = {.rest = field->text};
         fonts_next(ui->fonts, &type, &pen) && (pen.x + pen.width) / 2 < x;) {
        field->caret = (size_t)(pen.rest - field->text);
    }
}

bool ui_text_field(struct ui *ui, struct rect rect, struct text_field *field,
                   const char *placeholder)
{
    const struct theme *theme = ui->theme;
    if (!ui->inert &&
        (ui->event.kind == EVENT_FIELD || ui->event.kind == EVENT_PASTE)) {
        ui_focus(ui, "field");
    }
    bool focused = !ui->inert && strcmp(ui->focus, "field") == 0;
    bool entered = focused && ui_take_key(ui, KEY_ENTER);
    if (focused && edit(field, &ui->event)) {
        ui->event.kind = EVENT_NONE;
    }
    struct type type = ui_type(ui, STYLE_BODY);
    struct rect inside = inset(rect, 12, 0);
    float start = inside.x - fmaxf(0, caret_x(ui, type, field) + 2 - inside.w);
    if (ui_control(ui, "field", rect).clicked && !field->is_secret) {
        put_caret_at(ui, type, field, ui->pointer.x - start);
    }
    ui_describe(ui, "field", (struct part){ROLE_FIELD, placeholder});
    ui->has_field = true;
    ui->field_is_secret = field->is_secret;
    ui->field = rect;
    ui->field_text = field->text;
    ui->field_caret = field->selected ? -1 : (int)field->caret;

    paint_rect(ui->paint, rect, RADIUS, faded(theme->text, 0.06F));
    paint_outline(ui->paint, rect, RADIUS, focused ? 2 : 1,
                  focused ? theme->accent : faded(theme->text, 0.3F));
    struct rect clip = overlap(ui->clip, inside);
    struct phrase shown = shown_text(field, strlen(field->text));
    struct rect line = {start, rect.y, ui_width(ui, type, shown.text), rect.h};
    paint_clip(ui->paint, &clip);
    if (field->selected) {
        paint_rect(ui->paint, centred(line, line.w, 24), 3,
                   faded(theme->accent, 0.3F));
    }
    ui_label(ui, line, type, ALIGN_LEFT, shown.text);
    if (!*field->text) {
        ui_label(ui, inset(inside, 3, 0), ui_type(ui, STYLE_QUIET), ALIGN_LEFT,
                 placeholder);
    }
    if (focused) {
        paint_rect(ui->paint,
                   (struct rect){start + caret_x(ui, type, field), rect.y + 13,
                                 2, rect.h - 26},
                   1, theme->accent);
    }
    paint_clip(ui->paint, &ui->clip);
    return entered;
}
