#include "base/scanner.h"

#include <string.h>

void scanner_move_to(struct scanner *scanner, const char *end)
{
    for (; scanner->at < end; scanner->at++) {
        scanner->line += *scanner->at == '\n';
    }
}

void scanner_skip_space(struct scanner *scanner)
{
    scanner_move_to(scanner, string_skip_space(scanner->at));
}

bool scanner_take(struct scanner *scanner, const char *prefix)
{
    if (!string_starts(scanner->at, prefix)) {
        return false;
    }
    scanner_move_to(scanner, scanner->at + strlen(prefix));
    return true;
}

void scanner_until(struct scanner *scanner, const char *stops, struct text *out)
{
    size_t length = strcspn(scanner->at, stops);
    text_clear(out);
    text_add_bytes(out, scanner->at, length);
    scanner_move_to(scanner, scanner->at + length);
}

bool scanner_line(struct scanner *scanner, struct text *out)
{
    if (!*scanner->at) {
        return false;
    }
    scanner_until(scanner, "\n", out);
    scanner_take(scanner, "\n");
    return true;
}

bool scanner_quoted(struct scanner *scanner, char close, int limit,
                    struct text *out)
{
    const char *at = scanner->at;
    text_clear(out);
    for (; *at && *at != close && at - scanner->at < limit; at++) {
        at += at[0] == '\\' && (at[1] == close || at[1] == '\\');
        text_add_char(out, *at);
    }
    bool closed = *at == close;
    scanner_move_to(scanner, at + closed);
    return closed;
}
