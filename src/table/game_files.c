#include "table/game_files.h"

#include "base/file.h"
#include "base/unicode.h"
#include "table/catalogue.h"

#include <string.h>

struct tally {
    const struct game_source *source;
    bool any;
};

static bool pass_on(void *context, struct record *record,
                    const struct error *error)
{
    struct tally *tally = context;
    tally->any = true;
    return tally->source->on_game(tally->source->context, record, error);
}

/* As in f5, 32-28 or 28x19; or the start of a tag. */
static bool may_hold_game(const char *line, size_t length)
{
    for (size_t i = 1; i < length; i++) {
        char before = char_lower(line[i - 1]);
        if (line[i] == '[' || line[i] == ';' ||
            (char_is_digit(line[i]) && strchr("abcdefghijx-", before))) {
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
    bool is_board = strspn(line, "XOxo") == word;
    if (word > 2 && !is_board && strchr(" \n:,", line[word]) &&
        !may_hold_game(line, length) && *string_skip_space(line + length)) {
        memset(line, ' ', length);
    }
}

const struct format *game_file_parse(const struct game_source *source,
                                     const struct text *bytes,
                                     struct error *error)
{
    struct text text = {0};
    struct tally tally = {source, false};
    bool is_text = unicode_decode(bytes->data, bytes->length, &text, error);
    if (is_text && text.data) {
        blank_out_title(text.data);
    }
    struct format_input input = {.path = source->path,
                                 .bytes = bytes,
                                 .text = is_text ? text_string(&text) : NULL,
                                 .game = source->game,
                                 .find_game = catalogue_find_game,
                                 .on_game = pass_on,
                                 .context = &tally};
    const struct format *format = NULL;
    for (int i = 0; (format = catalogue_format_at(i)); i++) {
        if (format->recognises(&input)) {
            format->read(&input);
            break;
        }
    }
    text_free(&text);
    if (!tally.any && (format || is_text)) {
        error_format(error, "there is no game in it");
    }
    return tally.any ? format : NULL;
}

const struct format *game_file_read(const struct game_source *source,
                                    struct error *error)
{
    struct text bytes = {0};
    const struct format *format = file_read(source->path, &bytes, error)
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

bool game_from_bytes(const struct text *bytes, const char *path,
                     struct record *record, bool *has_more, struct error *error)
{
    struct first_game first = {record, error, 0};
    struct game_source source = {path, NULL, keep_first, &first};
    bool ok = game_file_parse(&source, bytes, error) && record->nodes;
    if (has_more) {
        *has_more = first.seen > 1;
    }
    return ok;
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
