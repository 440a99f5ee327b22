#include "app/model/translate.h"

#include "base/scanner.h"

#include <stdio.h>
#include <string.h>

/* Embedded from po/ by CMakeLists.txt. */
extern const char po_de[];

enum { MAX_MESSAGES = 1024 };

/* The chosen language: one for the whole app, so that tr() needs no argument.
 * `strings` holds each message and then its translation. */
static struct {
    const char *po;
    struct text strings;
    size_t starts[MAX_MESSAGES];
    int count;
} language;

/* Adds the quoted pieces that follow a keyword, as one terminated string. */
static void read_string(struct scanner *scanner, struct text *piece)
{
    for (scanner_skip_space(scanner); scanner_take(scanner, "\"");
         scanner_skip_space(scanner)) {
        scanner_quoted(scanner, '"', piece);
        text_add(&language.strings, text_string(piece));
    }
    text_add_char(&language.strings, '\0');
}

void translate_into(const char *name)
{
    const char *po = string_starts(name, "de") ? po_de : "";
    if (po == language.po) {
        return;
    }
    struct scanner scanner = {po, 1};
    struct text piece = {0};
    language.po = po;
    language.count = 0;
    text_free(&language.strings);
    while (*scanner.at && language.count < MAX_MESSAGES) {
        if (!scanner_take(&scanner, "msgid ")) {
            scanner_line(&scanner, &piece);
            continue;
        }
        language.starts[language.count++] = language.strings.length;
        read_string(&scanner, &piece);
        scanner_take(&scanner, "msgstr ");
        read_string(&scanner, &piece);
    }
    language.count = language.strings.failed ? 0 : language.count;
    text_free(&piece);
}

const char *tr(const char *english)
{
    for (int i = 0; *english && i < language.count; i++) {
        const char *message = language.strings.data + language.starts[i];
        if (strcmp(message, english) == 0) {
            const char *translation = message + strlen(message) + 1;
            return *translation ? translation : english;
        }
    }
    return english;
}

struct phrase phrase_of(const char *text)
{
    struct phrase phrase;
    string_copy(phrase.text, sizeof phrase.text, text);
    return phrase;
}

struct phrase phrase_of_number(int number)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%d", number);
    return phrase;
}

struct phrase translate_with(const char *english, const char *const values[3])
{
    struct text text = {0};
    for (const char *at = tr(english); *at; at++) {
        if (at[0] == '{' && at[1] >= '1' && at[1] <= '3' && at[2] == '}' &&
            values[at[1] - '1']) {
            text_add(&text, values[at[1] - '1']);
            at += 2;
        } else {
            text_add_char(&text, *at);
        }
    }
    struct phrase phrase = phrase_of(text_string(&text));
    text_free(&text);
    return phrase;
}

struct phrase phrase_of_error(const char *source, const struct error *error)
{
    struct phrase line = phrase_of_number(error->line);
    return error->line > 0 ? TR_WITH("{1}, line {2}: {3}", source, line.text,
                                     error->message)
                           : TR_WITH("{1}: {2}", source, error->message);
}

const char *translate_language(void)
{
    return tr("en"); /* which each translation turns into its own code */
}
