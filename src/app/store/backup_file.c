#include "app/store/backup_file.h"

#include "app/store/settings.h"
#include "base/scanner.h"
#include "base/unicode.h"

#include <string.h>

#define HEADER "parlour-backup"
enum { VERSION = 1 };

static bool is_plain_name(const char *name)
{
    enum { ROOM_TO_NUMBER = 8 };
    char printable[STORED_NAME_SIZE - ROOM_TO_NUMBER];
    const char *slash = strchr(name, '/');
    const char *file = slash ? slash + 1 : name;
    string_copy(printable, sizeof printable, name);
    unicode_make_printable(printable);
    return strcmp(printable, name) == 0 && char_is_letter(*name) && *file &&
           *file != '.' && !strchr(file, '/') && !strpbrk(name, "\\:") &&
           !memchr(name, '.', (size_t)(file - name));
}

void backup_begin(struct text *out)
{
    text_printf(out, HEADER " %d\n", VERSION);
}

bool backup_add(struct text *out, const char *name, const struct text *bytes)
{
    struct text text = {0};
    struct text line = {0};
    struct error unused;
    bool ok = is_plain_name(name) &&
              unicode_decode_stored(text_string(bytes), bytes->length, &text,
                                    &unused);
    if (ok) {
        text_printf(out, "file %s\n", name);
    }
    for (struct scanner scanner = {text_string(&text), 1};
         ok && scanner_line(&scanner, &line);) {
        text_printf(out, "|%s%s\n", line.length ? " " : "", text_string(&line));
    }
    out->failed |= text.failed || line.failed;
    text_free(&text);
    text_free(&line);
    return ok;
}

void backup_end(struct text *out)
{
    text_add(out, "end\n");
}

bool is_backup_file(const struct text *bytes)
{
    return fields_recognise(&(struct field_format){HEADER}, bytes);
}

struct backup_reader {
    void (*take)(void *context, const char *name, const struct text *text);
    void *context;
    struct text name; /* empty unless a sound text is being read */
    struct text text;
    bool has_ended;
    struct error fault; /* the first */
};

static void note_fault(struct backup_reader *reading, int line,
                       const char *cause)
{
    text_clear(&reading->name);
    if (!reading->fault.line) {
        (void)FAIL_AT(&reading->fault, line, "%s", cause);
    }
}

static void hand_over(struct backup_reader *reading, int line)
{
    if (reading->name.failed || reading->text.failed) {
        note_fault(reading, line, tr(NO_MEMORY_WORDS));
    } else if (reading->name.length > 0) {
        reading->take(reading->context, reading->name.data, &reading->text);
    }
    text_clear(&reading->name);
    text_clear(&reading->text);
}

static void read_line(struct backup_reader *reading, char *line, int number)
{
    if (*line == '|') {
        if (reading->name.length == 0) {
            note_fault(reading, number, tr("the line belongs to no file"));
        }
        text_printf(&reading->text, "%s\n", line + 1 + (line[1] == ' '));
        return;
    }
    line = string_trim(line);
    const char *word = string_next_word(&line);
    if (string_same(word, "file") || string_same(word, "end")) {
        hand_over(reading, number);
        reading->has_ended = string_same(word, "end");
        if (!reading->has_ended && !is_plain_name(line)) {
            note_fault(reading, number, tr("no file can have that name"));
        } else if (!reading->has_ended) {
            text_add(&reading->name, line);
        }
    } else if (*word) {
        note_fault(reading, number,
                   tr("a line must start with '|', 'file' or 'end'"));
    }
}

bool backup_read(const struct text *bytes,
                 void (*take)(void *context, const char *name,
                              const struct text *text),
                 void *context, struct error *error)
{
    struct backup_reader reading = {take, context};
    struct text text = {0};
    struct text line = {0};
    bool ok = unicode_decode(text_string(bytes), bytes->length, &text, error);
    struct scanner scanner = {text_string(&text), 1};
    scanner_skip_space(&scanner);
    int number = scanner.line;
    scanner_line(&scanner, &line);
    ok = ok && (text_editable(&line) || FAIL_NO_MEMORY(error));
    if (ok && !fields_read_header(&(struct field_format){HEADER, VERSION},
                                  string_trim(line.data), error)) {
        error->line = number;
        ok = false;
    }
    while (ok && scanner_line(&scanner, &line) && text_editable(&line)) {
        read_line(&reading, line.data, ++number);
    }
    if (ok && !reading.has_ended) {
        note_fault(&reading, number, tr("the file has been cut short"));
    }
    if (ok && reading.fault.line) {
        *error = reading.fault;
        ok = false;
    }
    text_free(&reading.name);
    text_free(&reading.text);
    text_free(&text);
    text_free(&line);
    return ok;
}
