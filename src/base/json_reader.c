#include "base/json_reader.h"

#include "base/unicode.h"

#include <stdlib.h>
#include <string.h>

#define JSMN_STATIC
#define JSMN_STRICT
#define JSMN_PARENT_LINKS /* without them, a long list takes quadratic time */
#include <jsmn.h>

struct json_parser {
    const char *source;
    const jsmntok_t *token;
    const jsmntok_t *end;
    struct value *value;
    char *string;
    struct error *error;
};

static uint32_t read_hex(const char *digits)
{
    char copy[5] = {digits[0], digits[1], digits[2], digits[3], 0};
    return (uint32_t)strtoul(copy, NULL, 16);
}

static char *put_character(char *out, uint32_t code)
{
    static const unsigned leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    *out++ = (char)(leads[more] | code >> 6 * more);
    while (more-- > 0) {
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    return out;
}

/* Steps over an escape, whose form jsmn has checked. */
static uint32_t read_escape(const char **at, const char *end)
{
    static const char letters[] = "b\bf\fn\nr\rt\t\"\"\\\\//";
    char letter = (*at)[1];
    *at += 2;
    if (letter != 'u') {
        return (uint32_t)strchr(letters, letter)[1];
    }
    uint32_t code = read_hex(*at);
    *at += 4;
    if (code >> 10 == 0x36 && end - *at >= 6 && (*at)[0] == '\\' &&
        (*at)[1] == 'u' && read_hex(*at + 2) >> 10 == 0x37) {
        code = 0x10000 + ((code & 0x3ff) << 10) + (read_hex(*at + 2) & 0x3ff);
        *at += 6;
    }
    return code;
}

static bool read_text(struct json_parser *reader, const char **text)
{
    const char *at = reader->source + reader->token->start;
    const char *end = reader->source + reader->token->end;
    bool quoted = reader->token++->type == JSMN_STRING;
    *text = reader->string;
    while (at < end) {
        if (*at == '\\' && quoted) {
            uint32_t code = read_escape(&at, end);
            if (code == 0) {
                return FAIL(reader->error, "a string holds a NUL");
            }
            reader->string = put_character(reader->string, code);
        } else {
            *reader->string++ = *at++;
        }
    }
    *reader->string++ = '\0';
    for (at = *text; *at; at += unicode_length(at)) {
        if (unicode_length(at) == 0) {
            return FAIL(reader->error, "a string is not UTF-8");
        }
    }
    return true;
}

static bool read_plain(struct json_parser *reader, struct value *value)
{
    static const char *const words[] = {"true", "false", "null"};
    double unused = 0;
    value->kind =
        reader->token->type == JSMN_STRING ? VALUE_STRING : VALUE_NUMBER;
    if (!read_text(reader, &value->text)) {
        return false;
    }
    for (int i = 0; value->kind == VALUE_NUMBER && i < COUNT_OF(words); i++) {
        if (strcmp(value->text, words[i]) == 0) {
            value->kind = VALUE_TRUE + i;
            value->text = "";
        }
    }
    return value->kind != VALUE_NUMBER ||
           string_to_real(value->text, -1e300, 1e300, &unused) ||
           FAIL(reader->error, "'%.20s' is not a JSON value", value->text);
}

static bool read_value(struct json_parser *reader, const char *key, int depth)
{
    if (reader->token == reader->end) {
        return FAIL(reader->error, "a value is missing");
    }
    struct value *value = reader->value++;
    jsmntok_t token = *reader->token;
    *value = (struct value){
        token.type == JSMN_OBJECT ? VALUE_OBJECT : VALUE_LIST, key, ""};
    if (token.type != JSMN_OBJECT && token.type != JSMN_ARRAY) {
        return read_plain(reader, value);
    }
    if (depth == MESSAGE_MAX_NESTING) {
        return FAIL(reader->error, "it is nested more than %d deep",
                    MESSAGE_MAX_NESTING);
    }
    reader->token++;
    const struct value **link = &value->first;
    for (int i = 0; i < token.size; i++) {
        const char *name = "";
        if (token.type == JSMN_OBJECT) {
            if (reader->token == reader->end ||
                reader->token->type != JSMN_STRING ||
                reader->token->size != 1) {
                return FAIL(reader->error,
                            "a field needs a name and one value");
            }
            if (!read_text(reader, &name)) {
                return false;
            }
        }
        struct value *item = reader->value;
        if (!read_value(reader, name, depth + 1)) {
            return false;
        }
        *link = item;
        link = &item->next;
    }
    return true;
}

bool message_read(struct message *message, const char *text, size_t length,
                  struct error *error)
{
    jsmn_parser parser;
    message_free(message);
    jsmn_init(&parser);
    int count = memchr(text, 0, length)
                    ? 0
                    : jsmn_parse(&parser, text, length, NULL, 0);
    if (count <= 0) {
        return FAIL(error, "it is not a JSON object");
    }
    jsmntok_t *tokens = malloc((size_t)count * sizeof *tokens);
    message->root = malloc((size_t)count * sizeof *message->root);
    message->strings = malloc(length + 1);
    message->source = text;
    struct json_parser reader = {text,          tokens,           tokens,
                                 message->root, message->strings, error};
    bool ok =
        (tokens && message->root && message->strings) || FAIL_NO_MEMORY(error);
    jsmn_init(&parser);
    count = ok ? jsmn_parse(&parser, text, length, tokens, (unsigned)count) : 0;
    ok = ok && ((count > 0 && tokens->type == JSMN_OBJECT) ||
                FAIL(error, "it is not a JSON object"));
    if (ok) {
        reader.end = tokens + count;
        ok = read_value(&reader, "", 0) &&
             (reader.token == reader.end ||
              FAIL(error, "it is not one JSON object"));
    }
    free(tokens);
    if (!ok) {
        message_free(message);
    }
    return ok;
}

void message_free(struct message *message)
{
    free(message->root);
    free(message->strings);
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
