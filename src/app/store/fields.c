#include "app/store/fields.h"

#include "base/scanner.h"
#include "base/unicode.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static const char *choice_at(const char *choices, int index)
{
    for (; index > 0 && *choices; index--) {
        choices = string_skip_space(choices + strcspn(choices, " "));
    }
    return choices;
}

static bool read_choice(const struct field *field, const char *value,
                        int *choice, struct error *error)
{
    for (int i = 0; *choice_at(field->choices, i); i++) {
        const char *word = choice_at(field->choices, i);
        if (strcspn(word, " ") == strlen(value) && string_starts(word, value)) {
            *choice = i;
            return true;
        }
    }
    return FAIL(error, "%s must be one of: %s", field->name, field->choices);
}

static bool read_colour(const char *value, struct colour *colour)
{
    size_t digits =
        *value == '#' ? strspn(value + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || value[digits + 1]) {
        return false;
    }
    unsigned long bytes = strtoul(value + 1, NULL, 16);
    bytes = digits == 6 ? bytes << 8 | 255 : bytes;
    *colour = (struct colour){
        (float)(bytes >> 24) / 255, (float)(bytes >> 16 & 255) / 255,
        (float)(bytes >> 8 & 255) / 255, (float)(bytes & 255) / 255};
    return true;
}

static bool read_profile(const struct field *field, char *value,
                         struct contour *profile)
{
    for (profile->count = 0; *value; profile->count++) {
        char *pair = string_next_word(&value);
        char *comma = strchr(pair, ',');
        double x = 0;
        double y = 0;
        if (!comma || profile->count == MAX_PROFILE_POINTS) {
            return false;
        }
        *comma = '\0';
        if (!string_to_real(pair, 0, field->most, &x) ||
            !string_to_real(comma + 1, 0, field->most, &y)) {
            return false;
        }
        profile->points[profile->count] = (struct point){(float)x, (float)y};
    }
    return profile->count >= 2;
}

static bool read_value(const struct field *field, char *value, void *place,
                       struct error *error)
{
    double number = 0;
    switch (field->kind) {
    case FIELD_TEXT:
        string_copy(place, (size_t)field->most, value);
        return true;
    case FIELD_CHOICE:
        return read_choice(field, value, place, error);
    case FIELD_COLOUR:
        return read_colour(value, place) ||
               FAIL(error, "%s must be a colour like #e8b04a", field->name);
    case FIELD_PROFILE:
        return read_profile(field, value, place) ||
               FAIL(error,
                    "%s must be 2 to %d points like 0.4,0.05, none above %g",
                    field->name, MAX_PROFILE_POINTS, field->most);
    default:
        /* As floats, or a limit such as 0.2 could lie outside itself. */
        if (!string_to_real(value, -FLT_MAX, FLT_MAX, &number) ||
            (float)number < field->least || (float)number > field->most) {
            return FAIL(error, "%s must be a number from %g to %g", field->name,
                        field->least, field->most);
        }
        if (field->kind == FIELD_REAL) {
            *(float *)place = (float)number;
        } else {
            *(int *)place = (int)number;
        }
        return true;
    }
}

static bool read_line(const struct field_format *format, char *line,
                      void *target, struct error *error)
{
    char *equals = strchr(line, '=');
    if (!equals) {
        return FAIL(error, "'%.20s' is not like name = value", line);
    }
    *equals = '\0';
    const char *name = string_trim(line);
    for (const struct field *field = format->fields;
         field < format->fields + format->count; field++) {
        if (string_same(field->name, name)) {
            return read_value(field, string_trim(equals + 1),
                              (char *)target + field->offset, error);
        }
    }
    return FAIL(error, "there is no setting '%.30s'", name);
}

bool fields_read_header(const struct field_format *format, char *line,
                        struct error *error)
{
    int64_t version = 0;
    if (!string_same(string_next_word(&line), format->name) ||
        !string_to_integer(line, 1, INT32_MAX, &version)) {
        return FAIL(error, "it must start with '%s %d'", format->name,
                    format->version);
    }
    return version <= format->version ||
           FAIL(error, "it is from a newer Parlour");
}

bool fields_read(const struct field_format *format, const struct text *bytes,
                 void *target, struct error *error)
{
    struct text text = {0};
    struct text line = {0};
    bool ok = unicode_decode_stored(bytes->data, bytes->length, &text, error);
    bool headed = false;
    struct scanner scanner = {text_string(&text), 1};
    for (int number = 1; ok && scanner_line(&scanner, &line); number++) {
        char *content = text_editable(&line);
        content = content ? string_trim(content) : NULL;
        if (!content) {
            ok = FAIL_NO_MEMORY(error);
        } else if (*content && *content != '#') {
            ok = headed ? read_line(format, content, target, error)
                        : fields_read_header(format, content, error);
            headed = true;
        }
        error->line = number;
    }
    text_free(&text);
    text_free(&line);
    return ok && (headed || FAIL_AT(error, 1, "it is empty"));
}

bool fields_recognise(const struct field_format *format,
                      const struct text *bytes)
{
    enum { LOOK_AT = 4096 };
    struct text text = {0};
    struct error unused;
    unicode_decode(bytes->data,
                   bytes->length < LOOK_AT ? bytes->length : LOOK_AT, &text,
                   &unused);
    const char *start = string_skip_space(text_string(&text));
    while (*start == '#') {
        start = string_skip_space(start + strcspn(start, "\n"));
    }
    bool found = string_starts(start, format->name);
    text_free(&text);
    return found;
}

void colour_write(struct colour colour, struct text *out)
{
    const float parts[] = {colour.r, colour.g, colour.b, colour.a};
    text_add_char(out, '#');
    for (int i = 0; i < (colour.a < 1 ? 4 : 3); i++) {
        text_printf(out, "%02x",
                    (unsigned)lroundf(255 * clamp(parts[i], 0, 1)));
    }
}

static void write_value(const struct field *field, const void *place,
                        struct text *out)
{
    const struct contour *profile = place;
    const char *word = NULL;
    switch (field->kind) {
    case FIELD_TEXT:
        text_add(out, place);
        break;
    case FIELD_INTEGER:
        text_printf(out, "%d", *(const int *)place);
        break;
    case FIELD_REAL:
        text_printf(out, "%g", *(const float *)place);
        break;
    case FIELD_CHOICE:
        word = choice_at(field->choices, *(const int *)place);
        text_add_bytes(out, word, strcspn(word, " "));
        break;
    case FIELD_COLOUR:
        colour_write(*(const struct colour *)place, out);
        break;
    case FIELD_PROFILE:
        for (int i = 0; i < profile->count; i++) {
            text_printf(out, "%s%g,%g", i ? " " : "", profile->points[i].x,
                        profile->points[i].y);
        }
        break;
    }
}

/* Adds the comments above the line that starts with `name`; with "", those
 * below the last line. */
static void add_comments(const char *old, const char *name, struct text *out)
{
    struct text line = {0};
    struct text comments = {0};
    size_t length = strlen(name);
    for (struct scanner scanner = {old, 1}; scanner_line(&scanner, &line);) {
        const char *start = string_skip_space(text_string(&line));
        if (*start == '#') {
            text_printf(&comments, "%s\n", start);
        } else if (*start) {
            bool fits =
                strcspn(start, " \t=") == length && string_starts(start, name);
            text_add(out, fits ? text_string(&comments) : "");
            text_clear(&comments);
        }
    }
    text_add(out, length == 0 ? text_string(&comments) : "");
    text_free(&line);
    text_free(&comments);
}

void fields_rewrite(const struct field_format *format, const void *source,
                    const struct text *old, struct text *out)
{
    struct text text = {0};
    struct error unused; /* what is no text has no comments */
    if (old->length > 0) {
        unicode_decode_stored(old->data, old->length, &text, &unused);
    }
    const char *lines = strchr(text_string(&text), '#') ? text.data : "";
    add_comments(lines, format->name, out);
    text_printf(out, "%s %d\n", format->name, format->version);
    for (const struct field *field = format->fields;
         field < format->fields + format->count; field++) {
        add_comments(lines, field->name, out);
        text_printf(out, "%s = ", field->name);
        write_value(field, (const char *)source + field->offset, out);
        text_add_char(out, '\n');
    }
    add_comments(lines, "", out);
    text_free(&text);
}

void fields_write(const struct field_format *format, const void *source,
                  struct text *out)
{
    fields_rewrite(format, source, &(struct text){0}, out);
}

void fields_apply_changes(const struct field_format *format, const void *base,
                          const void *changed, void *target)
{
    for (const struct field *field = format->fields;
         field < format->fields + format->count; field++) {
        struct text before = {0};
        struct text after = {0};
        struct error unused; /* what was written can be read */
        write_value(field, (const char *)base + field->offset, &before);
        write_value(field, (const char *)changed + field->offset, &after);
        if (strcmp(text_string(&before), text_string(&after)) != 0 &&
            text_editable(&after)) {
            read_value(field, after.data, (char *)target + field->offset,
                       &unused);
        }
        text_free(&before);
        text_free(&after);
    }
}
