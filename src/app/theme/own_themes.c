#include "app/theme/own_themes.h"

#include "app/platform/platform.h"
#include "app/store/stored.h"
#include "base/file.h"
#include "base/scanner.h"
#include "base/unicode.h"

#include <stdio.h>
#include <string.h>

static struct theme_file_name numbered_file_name(const char *name, int number)
{
    struct theme_file_name file;
    char stem[sizeof((struct theme *)0)->name] = "";
    size_t length = 0;
    for (; *name && length + 1 < sizeof stem; name++) {
        if (char_is_letter(*name) || char_is_digit(*name)) {
            stem[length++] = char_lower(*name);
        } else if (*name == ' ' && length > 0) {
            stem[length++] = '-';
        }
    }
    snprintf(file.text, sizeof file.text,
             number > 1 ? "%s-%d.theme" : "%s.theme", length ? stem : "my",
             number);
    return file;
}

struct theme_file_name theme_file_name(const char *name)
{
    return numbered_file_name(name, 1);
}

bool theme_read(const struct themes *themes, const struct text *bytes,
                struct theme *theme, struct error *error)
{
    *theme = themes->list[0];
    theme->name[0] = '\0';
    if (bytes->length > THEME_FILE_LIMIT) {
        return FAIL(error, "a theme has %d KB at most", THEME_FILE_LIMIT >> 10);
    }
    if (!fields_read(&theme_format, bytes, theme, error)) {
        return false;
    }
    unicode_make_printable(theme->name);
    return *theme->name || FAIL(error, "a theme needs a name of its own");
}

bool theme_same(const struct theme *a, const struct theme *b)
{
    struct text files[2] = {{0}};
    fields_write(&theme_format, a, &files[0]);
    fields_write(&theme_format, b, &files[1]);
    bool same = strcmp(text_string(&files[0]), text_string(&files[1])) == 0;
    text_free(&files[0]);
    text_free(&files[1]);
    return same;
}

bool themes_have(const struct themes *themes, const char *name)
{
    return string_same(themes_find(themes, name)->name, name);
}

void themes_make_name_free(const struct themes *themes, struct theme *theme)
{
    char stem[sizeof theme->name - sizeof " 255" + 1];
    string_copy(stem, sizeof stem, theme->name);
    for (uint8_t number = 2;
         number < UINT8_MAX && themes_have(themes, theme->name); number++) {
        snprintf(theme->name, sizeof theme->name, "%s %d", stem, number);
    }
}

/* People name their own files as they like, so each is looked into. */
static bool find_stored(const struct themes *themes, const char *name,
                        struct text *path)
{
    struct text files = {0};
    struct text file = {0};
    struct text bytes = {0};
    bool found = false;
    store_list("themes", &files);
    for (struct scanner scanner = {text_string(&files), 1};
         !found && scanner_line(&scanner, &file);) {
        struct theme theme;
        struct error unused;
        text_clear(path);
        text_clear(&bytes);
        text_printf(path, "themes/%s", text_string(&file));
        found = string_same(file_extension(text_string(&file)), "theme") &&
                store_read(text_string(path), &bytes) == STORED_READ &&
                theme_read(themes, &bytes, &theme, &unused) &&
                string_same(theme.name, name);
    }
    text_free(&files);
    text_free(&file);
    text_free(&bytes);
    return found;
}

static void find_free_path(const char *name, struct text *path)
{
    enum { MOST_TRIES = 1000 };
    struct text bytes = {0};
    int number = 1;
    do {
        text_clear(path);
        text_printf(path, "themes/%s", numbered_file_name(name, number).text);
    } while (store_read(text_string(path), &bytes) != STORED_ABSENT &&
             ++number < MOST_TRIES);
    text_free(&bytes);
}

/* The comments of `source` stay, or else those of the file that is replaced. */
static bool keep(struct themes *themes, const struct theme *theme,
                 const char *old, const struct text *source,
                 struct error *error)
{
    struct text before = {0};
    struct text path = {0};
    struct text file = {0};
    bool replaces = themes_have(themes, old);
    if (!replaces && themes->count == MAX_THEMES) {
        return FAIL(
            error, "%s",
            tr("There is no room for another theme. Delete one first."));
    }
    if (!replaces || !find_stored(themes, old, &path)) {
        find_free_path(theme->name, &path);
    }
    store_read(text_string(&path), &before);
    fields_rewrite(&theme_format, theme, source ? source : &before, &file);
    text_free(&before);
    bool ok = (!path.failed || FAIL_NO_MEMORY(error)) &&
              store_write(text_string(&path), &file, error);
    if (ok) {
        themes->list[replaces ? themes_find(themes, old) - themes->list
                              : themes->count++] = *theme;
    }
    text_free(&path);
    text_free(&file);
    return ok;
}

bool own_theme_keep(struct themes *themes, const struct theme *theme,
                    const char *old, struct error *error)
{
    return keep(themes, theme, old, NULL, error);
}

bool own_theme_remove(struct themes *themes, const char *name,
                      struct error *error)
{
    struct text path = {0};
    ptrdiff_t place = themes_find(themes, name) - themes->list;
    if (place < SHIPPED_THEMES) {
        return true;
    }
    bool ok = !find_stored(themes, name, &path) ||
              stored_delete(text_string(&path), error);
    text_free(&path);
    if (ok) {
        themes->count--;
        memmove(&themes->list[place], &themes->list[place + 1],
                (size_t)(themes->count - place) * sizeof *themes->list);
    }
    return ok;
}

bool own_theme_receive(struct themes *themes, const struct text *bytes,
                       struct theme *theme, struct error *error)
{
    if (!theme_read(themes, bytes, theme, error)) {
        return false;
    }
    for (int i = 0; i < themes->count; i++) {
        struct theme renamed = *theme;
        memcpy(renamed.name, themes->list[i].name, sizeof renamed.name);
        if (string_starts(renamed.name, theme->name) &&
            theme_same(&renamed, &themes->list[i])) {
            *theme = renamed;
            return true;
        }
    }
    themes_make_name_free(themes, theme);
    return keep(themes, theme, "", bytes, error);
}

struct theme_loading {
    struct themes *themes;
    struct phrase *fault;
};

static void load(void *context, const char *name, const struct text *bytes)
{
    const struct theme_loading *loading = context;
    struct error error;
    if (bytes && string_same(file_extension(name), "theme") &&
        !themes_add(loading->themes, bytes, &error)) {
        *loading->fault = phrase_of_error(file_name(name), &error);
    }
}

bool own_themes_load(struct themes *themes, struct phrase *fault)
{
    *fault = phrase_of("");
    themes->count = SHIPPED_THEMES;
    stored_each("themes", load, &(struct theme_loading){themes, fault});
    return !*fault->text;
}
