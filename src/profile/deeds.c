#include "profile/deeds.h"

#include "base/rng.h"
#include "base/scanner.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void deeds_free(struct deeds *deeds)
{
    for (int i = 0; i < deeds->count; i++) {
        free(deeds->list[i].line);
    }
    free(deeds->list);
    *deeds = (struct deeds){0};
}

/* As in a URL, so that a line is plain ASCII and a value has no spaces. */
static void add_escaped(struct text *line, const char *value)
{
    for (; *value; value++) {
        if (*value > ' ' && *value <= '~' && *value != '%') {
            text_add_char(line, *value);
        } else {
            text_printf(line, "%%%02X", (unsigned char)*value);
        }
    }
}

static void copy_unescaped(char *to, size_t size, const char *from)
{
    size_t length = 0;
    for (; *from && *from != ' ' && length + 1 < size; from++) {
        to[length] = *from;
        if (*from == '%' && from[1] && from[2]) {
            to[length] = (char)strtol((char[]){from[1], from[2], 0}, NULL, 16);
            from += 2;
        }
        length++;
    }
    to[length] = '\0';
}

void deed_begin(struct text *line, const char *kind, const char *id)
{
    text_printf(line, "%s ", kind);
    add_escaped(line, *id ? id : "-");
}

void deed_add_text(struct text *line, const char *name, const char *value)
{
    text_printf(line, " %s=", name);
    add_escaped(line, value);
}

void deed_add_number(struct text *line, const char *name, int64_t value)
{
    text_printf(line, " %s=%" PRId64, name, value);
}

bool deed_is(const struct deed *deed, const char *kind)
{
    size_t length = strlen(kind);
    return strncmp(deed->line, kind, length) == 0 && deed->line[length] == ' ';
}

static size_t key_length(const char *line)
{
    size_t kind = strcspn(line, " ");
    return line[kind] ? kind + 1 + strcspn(line + kind + 1, " \n") : kind;
}

static const char *value_of(const char *line, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = line + key_length(line); at && *at;
         at = strchr(at + 1, ' ')) {
        if (strncmp(at + 1, name, length) == 0 && at[length + 1] == '=') {
            return at + length + 2;
        }
    }
    return "";
}

void deed_id(const struct deed *deed, char *id, size_t size)
{
    copy_unescaped(id, size,
                   string_skip_space(deed->line + strcspn(deed->line, " ")));
}

void deed_text(const struct deed *deed, const char *name, char *value,
               size_t size)
{
    copy_unescaped(value, size, value_of(deed->line, name));
}

static int64_t number_of(const char *line, const char *name, int64_t least,
                         int64_t most)
{
    const char *text = value_of(line, name);
    int64_t value = *text == ' ' ? 0 : strtoll(text, NULL, 10);
    return value < least ? least : value > most ? most : value;
}

int deed_number(const struct deed *deed, const char *name, int least, int most)
{
    return (int)number_of(deed->line, name, least, most);
}

static int compare_keys(const char *a, const char *b)
{
    size_t lengths[2] = {key_length(a), key_length(b)};
    int order = memcmp(a, b, lengths[lengths[1] < lengths[0]]);
    return order ? order
                 : (lengths[0] > lengths[1]) - (lengths[0] < lengths[1]);
}

static int by_time(const void *first, const void *second)
{
    const struct deed *a = first;
    const struct deed *b = second;
    return a->time == b->time  ? strcmp(a->line, b->line)
           : a->time < b->time ? -1
                               : 1;
}

static int by_key(const void *first, const void *second)
{
    int order = compare_keys(((const struct deed *)first)->line,
                             ((const struct deed *)second)->line);
    return order ? order : by_time(first, second);
}

/* Leaves the list out of order. */
static bool append(struct deeds *deeds, const char *line)
{
    if (deeds->count == deeds->capacity) {
        int capacity = 2 * deeds->capacity + 16;
        struct deed *list =
            realloc(deeds->list, (size_t)capacity * sizeof *list);
        if (!list) {
            return false;
        }
        deeds->list = list;
        deeds->capacity = capacity;
    }
    char *copy = strdup(line);
    if (copy) {
        deeds->list[deeds->count++] =
            (struct deed){copy, number_of(line, "at", 0, INT64_MAX / 2)};
    }
    return copy != NULL;
}

static void put_in_order(struct deeds *deeds)
{
    int kept = 0;
    if (deeds->count > 1) {
        qsort(deeds->list, (size_t)deeds->count, sizeof *deeds->list, by_key);
    }
    for (int i = 0; i < deeds->count; i++) {
        if (kept > 0 && compare_keys(deeds->list[kept - 1].line,
                                     deeds->list[i].line) == 0) {
            free(deeds->list[i].line);
        } else {
            deeds->list[kept++] = deeds->list[i];
        }
    }
    deeds->count = kept;
}

bool deeds_add_all(struct deeds *deeds, const char *lines, struct error *error)
{
    struct text line = {0};
    bool ok = true;
    for (struct scanner scanner = {lines, 1};
         ok && scanner_line(&scanner, &line);) {
        ok = line.length > DEED_LENGTH_LIMIT
                 ? FAIL(error, "a deed may have %d letters at most",
                        DEED_LENGTH_LIMIT)
                 : (!line.failed && append(deeds, text_string(&line))) ||
                       FAIL_NO_MEMORY(error);
    }
    put_in_order(deeds);
    text_free(&line);
    return ok;
}

/* The first whose key is not before that of `line`. */
static int place_of(const struct deeds *deeds, const char *line)
{
    int low = 0;
    for (int high = deeds->count; low < high;) {
        int middle = (low + high) / 2;
        if (compare_keys(deeds->list[middle].line, line) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool deeds_have(const struct deeds *deeds, const char *line)
{
    int place = place_of(deeds, line);
    return place < deeds->count &&
           compare_keys(deeds->list[place].line, line) == 0;
}

const struct deed *deeds_find(const struct deeds *deeds, const char *kind,
                              const char *id)
{
    struct text key = {0};
    deed_begin(&key, kind, id);
    const struct deed *deed = !key.failed && deeds_have(deeds, key.data)
                                  ? &deeds->list[place_of(deeds, key.data)]
                                  : NULL;
    text_free(&key);
    return deed;
}

struct deed_range deeds_starting(const struct deeds *deeds, const char *prefix)
{
    int first = place_of(deeds, prefix);
    int end = first;
    while (end < deeds->count &&
           strncmp(deeds->list[end].line, prefix, strlen(prefix)) == 0) {
        end++;
    }
    return (struct deed_range){end > first ? &deeds->list[first] : NULL,
                               end - first};
}

struct deed *deeds_by_time(struct deed_range range)
{
    size_t count = (size_t)range.count;
    struct deed *list = malloc((count + 1) * sizeof *list);
    if (list && count > 0) {
        memcpy(list, range.first, count * sizeof *list);
        qsort(list, count, sizeof *list, by_time);
    }
    return list;
}

/* FNV-1a, with its high bits stirred, as those alone may be used. */
struct digest digest_of_bytes(const char *bytes, size_t count)
{
    struct digest digest;
    struct rng sum = {0xcbf29ce484222325};
    for (size_t i = 0; i < count; i++) {
        sum.state = (sum.state ^ (unsigned char)bytes[i]) * 0x100000001b3;
    }
    snprintf(digest.text, sizeof digest.text, "%016" PRIx64, rng_next(&sum));
    return digest;
}

struct digest digest_of(const char *text)
{
    return digest_of_bytes(text, strlen(text));
}
