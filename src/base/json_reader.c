#include "base/json_reader.h"

#include "base/unicode.h"

#include <cJSON.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* cJSON would end a string there, and take the rest in silence. */
static bool has_nul(const char *text, size_t length)
{
    static const char escape[] = "\\u0000";
    for (size_t i = 0; i + strlen(escape) <= length;
         i += 1 + (text[i] == '\\')) {
        if (text[i] == '\\' && memcmp(text + i, escape, strlen(escape)) == 0) {
            return true;
        }
    }
    return memchr(text, 0, length);
}

static bool is_utf8(const char *string)
{
    while (string && *string && unicode_length(string) > 0) {
        string += unicode_length(string);
    }
    return !string || !*string;
}

/* Checks what cJSON does not, and counts the values. */
static bool check(const cJSON *item, int depth, size_t *count,
                  struct error *error)
{
    ++*count;
    if (!is_utf8(item->string) || !is_utf8(item->valuestring)) {
        return FAIL(error, "a string is not UTF-8");
    }
    if (!isfinite(item->valuedouble)) {
        return FAIL(error, "a number is too large");
    }
    if (depth == MESSAGE_MAX_NESTING &&
        (cJSON_IsObject(item) || cJSON_IsArray(item))) {
        return FAIL(error, "it is nested more than %d deep",
                    MESSAGE_MAX_NESTING);
    }
    for (const cJSON *child = item->child; child; child = child->next) {
        if (!check(child, depth + 1, count, error)) {
            return false;
        }
    }
    return true;
}

static enum value_kind kind_of(const cJSON *item)
{
    static const int types[] = {
        [VALUE_OBJECT] = cJSON_Object, [VALUE_LIST] = cJSON_Array,
        [VALUE_STRING] = cJSON_String, [VALUE_NUMBER] = cJSON_Number,
        [VALUE_TRUE] = cJSON_True,     [VALUE_FALSE] = cJSON_False};
    enum value_kind kind = VALUE_OBJECT;
    while (kind < VALUE_NULL && item->type != types[kind]) {
        kind++;
    }
    return kind;
}

/* Fills in `value` and those after it; returns the next that is free. */
static struct value *convert(const cJSON *item, struct value *value)
{
    *value = (struct value){kind_of(item), item->string ? item->string : "",
                            item->valuestring ? item->valuestring : ""};
    if (value->kind == VALUE_NUMBER) {
        snprintf(value->digits, sizeof value->digits, "%.16g",
                 item->valuedouble);
        value->text = value->digits;
    }
    const struct value **link = &value->first;
    struct value *next = value + 1;
    for (const cJSON *child = item->child; child; child = child->next) {
        *link = next;
        link = &next->next;
        next = convert(child, next);
    }
    return next;
}

static bool parse(struct message *message, const char *text, size_t length,
                  struct error *error)
{
    const char *end = text;
    if (length > 0 && has_nul(text, length)) {
        return FAIL(error, "a string holds a NUL");
    }
    message->tree = cJSON_ParseWithLengthOpts(text, length, &end, false);
    if (!cJSON_IsObject(message->tree)) {
        return FAIL_AT(error, string_line_at(text, (size_t)(end - text)),
                       "it is not a JSON object");
    }
    while (end < text + length && char_is_space(*end)) {
        end++;
    }
    return end == text + length || FAIL(error, "it is not one JSON object");
}

bool message_read(struct message *message, const char *text, size_t length,
                  struct error *error)
{
    size_t count = 0;
    message_free(message);
    if (parse(message, text, length, error) &&
        check(message->tree, 0, &count, error)) {
        message->root = malloc(count * sizeof *message->root);
        if (message->root) {
            message->source = text;
            convert(message->tree, message->root);
            return true;
        }
        (void)FAIL_NO_MEMORY(error);
    }
    message_free(message);
    return false;
}

void message_free(struct message *message)
{
    free(message->root);
    cJSON_Delete(message->tree);
    *message = (struct message){0};
}

const struct value *value_field(const struct value *object, const char *key)
{
    const struct value *field = object ? object->first : NULL;
    while (field && strcmp(field->key, key) != 0) {
        field = field->next;
    }
    return field && field->kind != VALUE_NULL ? field : NULL;
}

static const struct value *field_of_kind(const struct value *object,
                                         const char *key, enum value_kind kind)
{
    const struct value *field = value_field(object, key);
    return field && field->kind == kind ? field : NULL;
}

const char *value_string(const struct value *object, const char *key)
{
    const struct value *field = field_of_kind(object, key, VALUE_STRING);
    return field ? field->text : "";
}

int64_t value_integer(const struct value *object, const char *key,
                      int64_t usual)
{
    const int64_t most = INT64_C(1) << 53;
    const struct value *field = field_of_kind(object, key, VALUE_NUMBER);
    int64_t number = 0;
    return field && string_to_integer(field->text, -most, most, &number)
               ? number
               : usual;
}

double value_real(const struct value *object, const char *key, double usual)
{
    const struct value *field = field_of_kind(object, key, VALUE_NUMBER);
    double number = 0;
    return field && string_to_real(field->text, -1e9, 1e9, &number) ? number
                                                                    : usual;
}

bool value_truth(const struct value *object, const char *key, bool usual)
{
    return usual ? !field_of_kind(object, key, VALUE_FALSE)
                 : field_of_kind(object, key, VALUE_TRUE) != NULL;
}

const struct value *value_items(const struct value *object, const char *key)
{
    const struct value *field = field_of_kind(object, key, VALUE_LIST);
    return field ? field->first : NULL;
}

bool value_is(const struct value *object, const char *key)
{
    return value_truth(object, key, false);
}

int value_int(const struct value *object, const char *key)
{
    int64_t number = value_integer(object, key, 0);
    number = number < INT_MAX ? number : INT_MAX;
    return (int)(number > -INT_MAX ? number : -INT_MAX);
}
