/* A file chooser, for systems that lend us none. */
#include "app/shell/state.h"

#include "base/file.h"
#include "base/folders.h"
#include "base/scanner.h"
#include "table/game_files.h"

#include <string.h>

static bool is_folder(const char *path)
{
    return file_status(path).kind == PATH_FOLDER;
}

static bool opens(const char *name)
{
    static const char *const others[] = {"theme",  "profile", "backup",
                                         "lesson", "book",    "dat",
                                         "egbk",   "egbk2",   "egbk3"};
    bool is_known = format_of_extension(file_extension(name));
    for (int i = 0; i < COUNT_OF(others); i++) {
        is_known |= string_same(file_extension(name), others[i]);
    }
    return is_known;
}

static const struct dialog_type browse_dialog;

/* The listing has a name a line; a folder's ends with a slash. */
static void enter_folder(struct shell *shell, const char *path)
{
    struct text names = {0};
    struct text line = {0};
    struct text full = {0};
    text_clear(&shell->chooser.folder);
    text_clear(&shell->chooser.listing);
    if (!file_add_real_path(&shell->chooser.folder, path)) {
        text_add(&shell->chooser.folder, "/");
    }
    text_add(&shell->chooser.listing,
             shell->chooser.folder.length > 1 ? "../\n" : "");
    file_list(text_string(&shell->chooser.folder), &names);
    for (struct scanner scanner = {text_string(&names)};
         scanner_line(&scanner, &line);) {
        const char *name = text_string(&line);
        text_clear(&full);
        text_printf(&full, "%s/%s", text_string(&shell->chooser.folder), name);
        bool folder = is_folder(text_string(&full));
        bool (*wants)(const char *) = screen_on_show(shell)->wants_file;
        if (folder || (wants ? wants(name) : opens(name))) {
            text_printf(&shell->chooser.listing, "%s%s\n", name,
                        folder ? "/" : "");
        }
    }
    text_free(&names);
    text_free(&line);
    text_free(&full);
    open_dialog(shell, &browse_dialog, "entry.0", shell);
}

void browse_files(struct shell *shell)
{
    const char *home = user_home() ? user_home() : ".";
    struct text start = {0};
    if (!platform_pick_file()) {
        text_add(&start, shell->chooser.folder.length
                             ? text_string(&shell->chooser.folder)
                             : home);
        enter_folder(shell, text_string(&start));
    }
    text_free(&start);
}

static int count_game_files(const struct shell *shell)
{
    struct text name = {0};
    int count = 0;
    for (struct scanner scanner = {text_string(&shell->chooser.listing)};
         count < 2 && scanner_line(&scanner, &name);) {
        count +=
            format_of_extension(file_extension(text_string(&name))) != NULL;
    }
    text_free(&name);
    return count;
}

static void contents(void *context, struct rect *area)
{
    struct shell *shell = context;
    struct ui *ui = shell->ui;
    struct text name = {0};
    struct text chosen = {0};
    ui_text(ui, area, STYLE_SMALL, text_string(&shell->chooser.folder), GAP);
    if (count_game_files(shell) > 1 &&
        menu_row(ui, area, "all", tr("Open all the games in this folder"),
                 ICON_LIST)) {
        open_game_file(shell, text_string(&shell->chooser.folder));
        return;
    }
    for (struct scanner scanner = {text_string(&shell->chooser.listing), 0};
         scanner_line(&scanner, &name);) {
        struct rect row = cut_top(area, ROW, 0);
        const char *text = text_string(&name);
        bool up = strcmp(text, "../") == 0;
        enum icon icon = strchr(text, '/') ? ICON_FOLDER : ICON_FILE;
        struct button button = {numbered_key("entry.", scanner.line - 1).text,
                                up ? tr("Up a folder") : text,
                                up ? ICON_BACK : icon, LOOK_ROW};
        if (row_is_near(ui, row) && ui_button(ui, row, button)) {
            text_printf(&chosen, "%s/%s", text_string(&shell->chooser.folder),
                        text);
        }
    }
    if (chosen.length > 0) {
        (is_folder(chosen.data) ? enter_folder : open_game_file)(shell,
                                                                 chosen.data);
    }
    text_free(&name);
    text_free(&chosen);
}

static const struct dialog_type browse_dialog = {
    "file chooser", TO_TRANSLATE("Choose a file"), contents};
