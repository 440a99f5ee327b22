#include "app/i18n/translate.h"

#include "base/scanner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Embedded from po/ by CMakeLists.txt. */
extern const char po_fr[], po_de[], po_es[], po_pt[];

const struct language languages[LANGUAGE_COUNT] = {{"en", "English", ""},
                                                   {"de", "Deutsch", po_de},
                                                   {"fr", "Français", po_fr},
                                                   {"es", "Español", po_es},
                                                   {"pt", "Português", po_pt}};

/* The chosen language: one for the whole app, so that tr() needs no argument.
 * `strings` holds each message, and then its translation for one and for many.
 */
static struct {
    const struct language *language;
    struct text strings;
    const char **sorted;
    size_t count;
    bool none_is_singular;
} chosen = {languages};

static const char *after(const char *string)
{
    return string + strlen(string) + 1;
}

static int compare(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Adds the quoted pieces after a keyword, if it is there, to `out`. */
static void read_pieces(struct scanner *scanner, const char *keyword,
                        struct text *out)
{
    struct text piece = {0};
    if (!scanner_take(scanner, keyword)) {
        return;
    }
    for (scanner_skip_space(scanner); scanner_take(scanner, "\"");
         scanner_skip_space(scanner)) {
        scanner_quoted(scanner, '"', INT32_MAX, &piece);
        text_add(out, text_string(&piece));
    }
    text_free(&piece);
}

static void read_catalogue(const char *po)
{
    struct scanner scanner = {po, 1};
    struct text skipped = {0};
    struct text *strings = &chosen.strings;
    while (*scanner.at) {
        if (!string_starts(scanner.at, "msgid ")) {
            scanner_line(&scanner, &skipped);
            continue;
        }
        read_pieces(&scanner, "msgid ", strings);
        text_add_char(strings, '\0');
        read_pieces(&scanner, "msgid_plural ", &skipped);
        read_pieces(&scanner, "msgstr ", strings);
        read_pieces(&scanner, "msgstr[0] ", strings);
        text_add_char(strings, '\0');
        read_pieces(&scanner, "msgstr[1] ", strings);
        text_add_char(strings, '\0');
        chosen.count++;
    }
    text_free(&skipped);
}

void translate_into(const char *name)
{
    const struct language *language = languages;
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (string_starts(name, languages[i].code) &&
            !char_is_letter(name[2])) {
            language = &languages[i];
        }
    }
    if (language == chosen.language) {
        return;
    }
    text_free(&chosen.strings);
    free(chosen.sorted);
    chosen.language = language;
    chosen.count = 0;
    chosen.none_is_singular = strstr(language->po, "plural=(n > 1)");
    read_catalogue(language->po);
    chosen.sorted = chosen.strings.failed
                        ? NULL
                        : calloc(chosen.count + 1, sizeof *chosen.sorted);
    if (!chosen.sorted) {
        chosen.count = 0;
        return;
    }
    for (size_t i = 0; i < chosen.count; i++) {
        chosen.sorted[i] =
            i ? after(after(after(chosen.sorted[i - 1]))) : chosen.strings.data;
    }
    qsort(chosen.sorted, chosen.count, sizeof *chosen.sorted, compare);
}

const char *translate_language(void)
{
    return chosen.language->code;
}

/* NULL if there is no translation. */
static const char *find(const char *english)
{
    const char **found = *english && chosen.count
                             ? bsearch(&english, chosen.sorted, chosen.count,
                                       sizeof *chosen.sorted, compare)
                             : NULL;
    return found && *after(*found) ? after(*found) : NULL;
}

const char *tr(const char *english)
{
    const char *translation = find(english);
    return translation ? translation : english;
}

const char *tr_plural(const char *one, const char *many, int count)
{
    const char *translation = find(one);
    if (!translation || !*after(translation)) {
        return abs(count) == 1 ? one : many;
    }
    return abs(count) == 1 || (count == 0 && chosen.none_is_singular)
               ? translation
               : after(translation);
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

struct phrase phrase_of_real(double number, int decimals, bool is_signed)
{
    struct phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, is_signed ? "%+.*f" : "%.*f",
             decimals, number);
    char *point = strchr(phrase.text, '.');
    if (point && chosen.language != languages) {
        *point = ',';
    }
    return phrase;
}

struct phrase phrase_filled(const char *pattern, const char *const values[3])
{
    struct text text = {0};
    for (const char *at = pattern; *at; at++) {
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

struct phrase translate_count(const char *one, const char *many,
                              struct counted counted)
{
    struct phrase number = phrase_of_number(counted.count);
    return phrase_filled(
        tr_plural(one, many, counted.count),
        (const char *[]){number.text, counted.second, counted.third});
}

struct phrase phrase_of_error(const char *source, const struct error *error)
{
    struct phrase line = phrase_of_number(error->line);
    return error->line > 0 ? TR_WITH("{1}, line {2}: {3}", source, line.text,
                                     error->message)
                           : TR_WITH("{1}: {2}", source, error->message);
}
