#include "game/movetext.h"

#include "base/typed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where the parts of a tag lie. */
struct tag_parts {
    const char *name;
    const char *name_end;
    const char *value;
    const char *value_end;
    const char *end;
    bool closed;
};

/* People leave quotes inside a value bare, so the value runs to the quote that
 * a ']' follows. Without an opening quote it runs to the ']'. */
static struct tag_parts cut_tag(const char *start)
{
    struct tag_parts tag = {.name = start + 1 + strspn(start + 1, " \t")};
    const char *at = tag.name;
    while (at - start < FORMAT_MAX_TAG && *at &&
           !strchr(" \t\n\"']", typed_char(at))) {
        at = typed_next(at);
    }
    tag.name_end = at;
    at += strspn(at, " \t");
    char quote = (char)(strchr("\"'", typed_char(at)) ? typed_char(at) : '\0');
    tag.value = quote ? typed_next(at) : at;
    for (at = tag.value; at - start < FORMAT_MAX_TAG && *at && *at != '\n';
         at = typed_next(at)) {
        const char *after = quote ? "" : at;
        if (quote && typed_char(at) == quote) {
            after = typed_skip(typed_next(at), " \t");
        }
        if (*after == ']') {
            tag.value_end = at;
            tag.end = after + 1;
            tag.closed = true;
            return tag;
        }
        at += quote && at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
    }
    tag.end = at + strcspn(at, "\n");
    return tag;
}

const char *movetext_tag_end(const char *at)
{
    return cut_tag(at).end;
}

bool movetext_read_tag(struct scanner *scanner, struct text *name,
                       struct text *value, struct error *error)
{
    struct tag_parts tag = cut_tag(scanner->at);
    text_clear(name);
    text_clear(value);
    text_add_bytes(name, tag.name, (size_t)(tag.name_end - tag.name));
    if (!tag.closed) {
        return tag.end - scanner->at >= FORMAT_MAX_TAG
                   ? FAIL(error, "the tag %.20s is longer than %d KB",
                          text_string(name), FORMAT_MAX_TAG >> 10)
                   : FAIL(error, "the tag %.20s is not like [Name \"value\"]",
                          text_string(name));
    }
    for (const char *at = tag.value; at < tag.value_end; at++) {
        at += at[0] == '\\' && (at[1] == '"' || at[1] == '\\');
        text_add_char(value, *at);
    }
    scanner->at = tag.end;
    return !(name->failed || value->failed) || FAIL_NO_MEMORY(error);
}

bool movetext_is_tag(const char *at, const char *name)
{
    return *at == '[' && string_starts(at + 1, name) &&
           strchr(" \t\"", typed_char(at + 1 + strlen(name)));
}

const char *movetext_tag_value(const char *at)
{
    return string_skip_space(cut_tag(at).value);
}

bool movetext_starts_again(struct movetext_header *header, const char *tag)
{
    bool is_position = movetext_is_tag(tag, "FEN");
    if (header->has_position &&
        (is_position ||
         strncmp(tag, header->first, strcspn(tag, " \t\"\n") + 1) == 0)) {
        return true;
    }
    header->first = header->first ? header->first : tag;
    header->has_position |= is_position;
    return false;
}

bool movetext_set_tag(struct record *record, const struct game *game,
                      const char *name, const char *value, struct error *error)
{
    char by_seat[64];
    if (!*value || strcmp(value, "?") == 0) {
        return true;
    }
    /* PlayStrategy has P1, P2Elo and so on, for the first mover and the second.
     */
    if ((string_starts(name, "P1") || string_starts(name, "P2")) &&
        !char_is_digit(name[2])) {
        snprintf(by_seat, sizeof by_seat, "%s%s",
                 game->seat_names[name[1] - '1'], name + 2);
        name = record_tag(record, by_seat) ? name : by_seat;
    }
    return record_set_tag(record, name, value, error);
}

static bool is_prose_word(const char *word, const char *end)
{
    static const char *const others[] = {"x", "pa", "ps", "pass"};
    bool has_letter = false;
    for (const char *at = word; at < end; at = typed_next(at)) {
        if (char_is_digit(typed_char(at)) || string_starts(at, "½")) {
            return false;
        }
        has_letter |= char_is_letter(typed_char(at)) ||
                      (unsigned char)typed_char(at) > 0x7f;
    }
    for (int i = 0; i < COUNT_OF(others); i++) {
        const char *rest = word;
        has_letter &= !(typed_take(&rest, others[i]) && rest == end);
    }
    return has_letter;
}

/* By what comes before any further bracket: a word, or nothing but a number. */
static bool starts_prose(const char *at)
{
    const char *digits_end = typed_skip(at, TYPED_DIGITS);
    if (digits_end > at && *digits_end == ')') {
        return true;
    }
    while (*(at = typed_skip(at, " \t\n")) && !strchr("()[;", *at)) {
        const char *end = *at == '{'
                              ? at + 1 + strcspn(at + 1, "(}")
                              : typed_until(typed_next(at), " \t\n(){[;");
        if (*at != '{' && is_prose_word(at, end)) {
            return true;
        }
        at = end;
    }
    return false;
}

const char *movetext_prose_end(const char *at)
{
    enum { DEEPEST = 8 };
    if (*at != '(' || !starts_prose(at + 1)) {
        return NULL;
    }
    for (int depth = 0; *at && depth < DEEPEST && !string_starts(at, "\n[");
         at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0) {
            return at + 1;
        }
    }
    return NULL;
}

const char *movetext_number_end(const char *at)
{
    const char *end = typed_skip(at, TYPED_DIGITS);
    return end > at && typed_char(end) == ')' ? typed_next(end) : NULL;
}

/* `rest` is what follows its digits. */
static const char *end_of_number(const char *at, const char *rest)
{
    return typed_char(rest) == '.' ? typed_skip(rest, ". \t\r\n")
                                   : movetext_number_end(at);
}

const char *movetext_next_move(const char *at)
{
    for (;;) {
        at = typed_skip(at, " \t\r\n,;!?");
        const char *rest = typed_skip(at, TYPED_DIGITS);
        const char *end =
            rest == at ? movetext_prose_end(at) : end_of_number(at, rest);
        if (!end) {
            return at;
        }
        at = end;
    }
}

bool movetext_brackets_result(const struct movetext_place *place,
                              const char *end)
{
    end = string_skip_space(end);
    return place->awaits_first_move && *end == ')' &&
           strchr("[", *string_skip_space(end + 1));
}

double movetext_read_seconds(const char **text)
{
    char *end = NULL;
    double seconds = strtod(*text, &end);
    while (*end == ':') {
        seconds = 60 * seconds + strtod(end + 1, &end);
    }
    *text = end;
    return seconds > 0 && seconds <= 1e9 ? seconds : 0;
}

bool movetext_check_length(size_t length, struct error *error)
{
    return length <= FORMAT_MAX_TOKEN ||
           FAIL(error, "a comment, property or move is longer than %d MB",
                FORMAT_MAX_TOKEN >> 20);
}

bool movetext_comment(struct record *record, int node, char *comment,
                      struct error *error)
{
    if (!comment) {
        return FAIL_NO_MEMORY(error);
    }
    if (string_starts(comment, "[%emt ")) {
        const char *rest = comment + strlen("[%emt ");
        record->nodes[node].seconds = movetext_read_seconds(&rest);
        comment += rest - comment + (*rest == ']');
    }
    return record_comment(record, node, string_trim(comment), error);
}

size_t movetext_mark_length(const char *comment, bool is_first)
{
    size_t length = is_first ? strspn(comment, "!?") : 0;
    if (*comment == '$' && char_is_digit(comment[1])) {
        length = 1 + strspn(comment + 1, TYPED_DIGITS);
    }
    return comment[length] && comment[length] != '\n' ? 0 : length;
}

bool movetext_mark(struct record *record, int node, const char *mark,
                   const char *end, struct error *error)
{
    enum { WORTH_REWRITING = 4096 };
    const char *old =
        record->nodes[node].comment ? record->nodes[node].comment : "";
    const char *rest = old;
    struct text text = {0};
    bool goes_first =
        *old && record->nodes[node].comment_length < WORTH_REWRITING;
    for (size_t length;
         goes_first && (length = movetext_mark_length(rest, rest == old));) {
        text_printf(&text, "%.*s\n", (int)length, rest);
        rest = string_skip_space(rest + length);
    }
    for (; mark < end; mark = typed_next(mark)) {
        text_add_char(&text, typed_char(mark));
    }
    if (goes_first && *rest) {
        text_printf(&text, "\n%s", rest);
    }
    bool ok = (!text.failed || FAIL_NO_MEMORY(error)) &&
              (goes_first ? record_set_comment : record_comment)(
                  record, node, text_string(&text), error);
    text_free(&text);
    return ok;
}

bool movetext_take_comment(struct movetext_place *place, struct record *record,
                           int node, char *comment, struct error *error)
{
    if (!comment || !movetext_check_length(strlen(comment), error)) {
        return comment ? false : FAIL_NO_MEMORY(error);
    }
    if (!place->awaits_first_move) {
        return movetext_comment(record, node, comment, error);
    }
    text_printf(&place->preface, "%s%s", place->preface.length ? "\n" : "",
                string_trim(comment));
    return !place->preface.failed || FAIL_NO_MEMORY(error);
}

bool movetext_take_move(struct movetext_place *place, struct record *record,
                        int node, struct error *error)
{
    bool ok = record_add_aside(record, node, ASIDE_PREFACE,
                               text_string(&place->preface), error);
    text_clear(&place->preface);
    place->awaits_first_move = false;
    return ok;
}

bool movetext_take_bracket(struct movetext_place *place, char bracket,
                           struct record *record, struct record_cursor *cursor,
                           struct error *error)
{
    /* A variation with no move leaves its comment to the move before it. */
    bool ok =
        variations_follow(&place->variations, bracket, record, cursor, error) &&
        record_comment(record, cursor->node, text_string(&place->preface),
                       error);
    text_clear(&place->preface);
    place->awaits_first_move = bracket == '(';
    return ok;
}
