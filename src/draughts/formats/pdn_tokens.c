#include "draughts/formats/pdn_tokens.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* Steps over space and '%' lines; returns how many lines that was. */
static int skip_gap(struct scanner *scanner)
{
    int line = scanner->line;
    for (scanner_skip_space(scanner); *scanner->at == '%';
         scanner_skip_space(scanner)) {
        scanner_move_to(scanner, line_end(scanner->at));
    }
    return scanner->line - line;
}

static const char *tag_end(const char *at)
{
    const char *end = line_end(at);
    for (at += strcspn(at, "\"\n") + 1; at < end; at += 1 + (*at == '\\')) {
        if (*at == '"' && at[1 + strspn(at + 1, " \t")] == ']') {
            return strchr(at, ']') + 1;
        }
    }
    return end;
}

/* The standard ends a comment at the first '}', but people nest them. */
static const char *comment_end(const char *at, bool *closed)
{
    const char *first_close = NULL;
    for (int depth = 0; *at && !string_starts(at, "\n[Event "); at++) {
        depth += (*at == '{') - (*at == '}');
        first_close = *at == '}' && !first_close ? at : first_close;
        if (depth == 0) {
            first_close = at;
            break;
        }
    }
    *closed = first_close != NULL;
    return first_close ? first_close + 1 : at;
}

/* Where a result ends, or NULL. No move is written like one of these. */
static const char *result_end(const char *at)
{
    static const char *const results[] = {
        "*",   "1-0", "0-1",     "2-0",           "0-2",
        "1-1", "0-0", "1/2-1/2", "\u00bd-\u00bd", "0.5-0.5"};
    for (int i = 0; i < COUNT_OF(results); i++) {
        if (string_starts(at, results[i]) &&
            (i == 0 || !char_is_digit(at[strlen(results[i])]))) {
            return at + strlen(results[i]);
        }
    }
    return NULL;
}

static bool is_sign(char c)
{
    return c == '-' || c == 'x' || c == ':';
}

/* A move may have spaces round its signs, and a '*' that calls it forced. */
static const char *move_end(const char *at)
{
    for (const char *end = at + 1;; end++) {
        end += strcspn(end, " \t\r\n{}()[!?$,;*.");
        const char *next = string_skip_space(end);
        if (next == end || !*next || !(is_sign(end[-1]) || is_sign(*next))) {
            return end + (*end == '*' && *string_skip_space(end + 1) &&
                          *string_skip_space(end + 1) != '[');
        }
        end = next;
    }
}

static enum pdn_token classify(const char *at, const char **end)
{
    size_t digits = strspn(at, DIGITS);
    size_t marks = strspn(at + 1, "!?");
    bool closed = true;
    if (*at == '{' || *at == ';') {
        *end = *at == ';' ? line_end(at) : comment_end(at, &closed);
        return closed ? PDN_COMMENT : PDN_UNCLOSED_COMMENT;
    }
    if (*at == '(' && marks > 0 && at[1 + marks] == ')') {
        *end = at + marks + 2;
        return PDN_MARK;
    }
    if (strchr("!?$", *at)) {
        *end = at + 1 + (*at == '$' ? strspn(at + 1, DIGITS) : marks);
        return PDN_MARK;
    }
    if (*at == '(' || *at == ')') {
        *end = at + 1;
        return PDN_BRACKET;
    }
    if ((*end = result_end(at))) {
        return PDN_RESULT;
    }
    if (at[digits] == '.' || *at == ',') {
        *end = at + digits + strspn(at + digits, ".,");
        return PDN_NUMBER;
    }
    *end = move_end(at);
    return PDN_MOVE;
}

/* A game may lack its moves or its result. Then only a blank line and a fresh
 * start show where the next begins. */
static bool starts_again(const struct pdn_tokens *tokens, const char *at)
{
    if (*at == '[') {
        return string_starts(at, "[Event ") ||
               strncmp(at, tokens->first, strcspn(at, "\"\n")) == 0;
    }
    return tokens->past_tags && tokens->depth == 0 && string_starts(at, "1.") &&
           at[2] != '.' && !string_starts(tokens->token.at, "1.");
}

enum pdn_token pdn_next(struct pdn_tokens *tokens)
{
    struct scanner *scanner = &tokens->scanner;
    bool after_blank = skip_gap(scanner) > 1 && tokens->first;
    const char *at = scanner->at;
    if (!*at || (*at == '[' && tokens->past_tags) ||
        (after_blank && starts_again(tokens, at)) ||
        (tokens->past_result && *at != '{')) {
        return PDN_END;
    }
    const char *end = *at == '[' ? tag_end(at) : NULL;
    enum pdn_token token = end ? PDN_TAG : classify(at, &end);
    tokens->token = *scanner;
    tokens->past_tags |= token != PDN_TAG && token != PDN_COMMENT;
    tokens->past_result |=
        token == PDN_RESULT && *string_skip_space(end) != ')';
    tokens->first = tokens->first ? tokens->first : at;
    tokens->depth += token != PDN_BRACKET ? 0 : *at == '(' ? 1 : -1;
    scanner_move_to(scanner, end);
    return token;
}
