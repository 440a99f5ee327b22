#include "table/game_files.h"

#include "base/file.h"
#include "base/typed.h"
#include "base/unicode.h"
#include "table/catalogue.h"
#include "table/foreign_files.h"
#include "table/sheet.h"

#include <string.h>

enum { MOST_DOUBTS = 32 };

struct file_tally {
    const struct game_source *source;
    bool any;
    struct doubt doubts[MOST_DOUBTS];
    int doubt_count;
};

static void note_doubt(struct file_tally *tally, const char *fitting, int line)
{
    struct doubt fresh = {.line = line};
    string_copy(fresh.fitting, sizeof fresh.fitting, fitting);
    int i = 0;
    while (i < tally->doubt_count &&
           strcmp(tally->doubts[i].fitting, fresh.fitting) != 0) {
        i++;
    }
    if (i == tally->doubt_count && i < MOST_DOUBTS) {
        tally->doubts[tally->doubt_count++] = fresh;
    }
    if (i < MOST_DOUBTS) {
        tally->doubts[i].games++;
    }
}

static bool pass_on(void *context, struct record *record,
                    const struct error *error)
{
    struct file_tally *tally = context;
    tally->any = true;
    if (record && tally->source->on_doubt &&
        record_tag(record, TAG_RULES_THAT_FIT)) {
        note_doubt(tally, record_tag(record, TAG_RULES_THAT_FIT), record->line);
    }
    return tally->source->on_game(tally->source->context, record, error);
}

/* As in f5, 32-28 or 28x19; or the start of a tag. */
static bool may_hold_game(const char *line, size_t length)
{
    for (const char *at = line; at < line + length; at = typed_next(at)) {
        char next = typed_char(typed_next(at));
        if (next == '[' ||
            (char_is_digit(next) &&
             strchr("abcdefghijx-", char_lower(typed_char(at))))) {
            return true;
        }
    }
    return false;
}

/* People put a line of words above their games. */
static void blank_out_title(char *text)
{
    char *line = text + (string_skip_space(text) - text);
    size_t length = strcspn(line, "\n");
    size_t word = 0;
    while (char_is_letter(line[word]) || (unsigned char)line[word] > 127) {
        word++;
    }
    bool is_board = string_starts(line + word, " to ") ||
                    typed_skip(line, "XOxo-.") >= line + word;
    if (word > 1 && !is_board && strchr(" \n\t:,;|.", line[word]) &&
        !may_hold_game(line, length) && *string_skip_space(line + length)) {
        memset(line, ' ', length);
    }
}

/* Text copied from a chat or a forum comes between lines of backticks. */
static void blank_out_fences(char *text)
{
    for (char *at = string_starts(text, "```") ? text : NULL; at;
         at = strstr(at + 1, "\n```")) {
        at += *at == '\n';
        memset(at, ' ', strcspn(at, "\n"));
    }
}

static bool decode(const struct game_source *source, const struct text *bytes,
                   struct text *text, struct error *error)
{
    struct text declared = {0};
    bool is_own = saved_game_format.recognises(
        &(struct format_input){.text = bytes->data});
    for (int i = 0; !is_own && catalogue_format_at(i); i++) {
        if (catalogue_format_at(i)->add_encoding) {
            catalogue_format_at(i)->add_encoding(bytes, &declared);
        }
    }
    const char *encoding = declared.length ? declared.data : source->encoding;
    bool says =
        declared.length || unicode_marked_encoding(bytes->data, bytes->length);
    bool ok =
        is_own && !encoding
            ? unicode_decode_stored(bytes->data, bytes->length, text, error)
            : unicode_decode_as(encoding, bytes->data, bytes->length, text,
                                error);
    text_free(&declared);
    if (ok) {
        return true;
    }
    int line = error->line;
    if (!says && !encoding && memchr(text_string(bytes), 0, bytes->length)) {
        return FAIL_WITH(error, ERROR_UNKNOWN_FORMAT, 0,
                         "Parlour does not read this format: it is not text, "
                         "or is UTF-16 and needs --encoding");
    }
    if (error->code == ERROR_ENCODING && says) {
        return FAIL_AT(error, line,
                       "%s, which the file declares; without that, --encoding "
                       "could name another",
                       error->message);
    }
    return error->code == ERROR_ENCODING &&
           FAIL_WITH(error, ERROR_ENCODING, line, "%s; %s", error->message,
                     tr(ENCODING_ADVICE));
}

static bool holds_only_comments(const char *text)
{
    for (text = string_skip_space(text); *text && strchr("#%;", *text);
         text = string_skip_space(text + strcspn(text, "\n"))) {
    }
    return !*text;
}

const struct format *game_file_parse(const struct game_source *source,
                                     const struct text *bytes,
                                     struct error *error)
{
    struct text text = {0};
    struct file_tally tally = {source, false};
    struct format_input input = {.path = source->path,
                                 .bytes = bytes,
                                 .game = source->game,
                                 .find_game = catalogue_find_game,
                                 .on_game = pass_on,
                                 .context = &tally,
                                 .game_if_it_fits = source->game_if_it_fits};
    /* With no text yet, only a binary format can answer. */
    const struct format *format = catalogue_format_for(&input);
    if (!format && check_not_foreign(bytes, error) &&
        file_check_lines(bytes, error) && decode(source, bytes, &text, error)) {
        input.text = text.data;
        blank_out_fences(text.data);
        /* A sheet's headings are no title. */
        if (!sheet_format.recognises(&input)) {
            blank_out_title(text.data);
        }
        format = catalogue_format_for(&input);
    }
    if (format) {
        format->read(&input);
    }
    for (int i = 0; i < tally.doubt_count; i++) {
        source->on_doubt(source, &tally.doubts[i]);
    }
    if (format || (input.text && holds_only_comments(input.text))) {
        (void)(tally.any || FAIL(error, "there is no game in it"));
    } else if (input.text) {
        (void)FAIL_WITH(error, ERROR_UNKNOWN_FORMAT, 0,
                        "Parlour does not read this format: no line near its "
                        "start has a move or a position");
    }
    text_free(&text);
    return tally.any ? format : NULL;
}

const struct format *game_file_read(const struct game_source *source,
                                    struct error *error)
{
    struct text bytes = {0};
    const struct format *format = file_read_lines(source->path, &bytes, error)
                                      ? game_file_parse(source, &bytes, error)
                                      : NULL;
    text_free(&bytes);
    return format;
}

struct first_game {
    struct record *record;
    struct error *error;
    int seen;
};

static bool keep_first(void *context, struct record *record,
                       const struct error *error)
{
    struct first_game *first = context;
    if (first->seen++ > 0) {
        return false;
    }
    if (record) {
        *first->record = *record;
        *record = (struct record){0};
    } else {
        *first->error = *error;
    }
    return true;
}

bool game_from_source(struct game_source source, const struct text *bytes,
                      struct record *record, bool *has_more,
                      struct error *error)
{
    struct first_game first = {record, error, 0};
    source.on_game = keep_first;
    source.context = &first;
    bool ok = game_file_parse(&source, bytes, error) && record->nodes;
    if (has_more) {
        *has_more = first.seen > 1;
    }
    return ok;
}

bool game_from_bytes(const struct text *bytes, const char *path,
                     struct record *record, bool *has_more, struct error *error)
{
    return game_from_source((struct game_source){path}, bytes, record, has_more,
                            error);
}

bool game_from_text(const char *text, struct record *record,
                    struct error *error)
{
    struct text bytes = {.data = (char *)text, .length = strlen(text)};
    return game_from_bytes(&bytes, "-", record, NULL, error);
}

const struct format *format_of_extension(const char *extension)
{
    const struct format *format = NULL;
    for (int i = 0; (format = catalogue_format_at(i)); i++) {
        for (const char *own = format->extensions; *own;) {
            size_t length = strcspn(own, " ");
            if (length == strlen(extension) && string_starts(own, extension)) {
                return format;
            }
            own = string_skip_space(own + length);
        }
    }
    return NULL;
}

const struct format *format_for_saving(const char *path)
{
    const struct format *format = format_of_extension(file_extension(path));
    return format && format->write ? format : &saved_game_format;
}

bool game_file_save(const char *path, const struct record *record,
                    struct error *error)
{
    struct text contents = {0};
    bool ok = format_for_saving(path)->write(record, &contents, error) &&
              file_replace(path, &contents, error);
    text_free(&contents);
    return ok;
}
