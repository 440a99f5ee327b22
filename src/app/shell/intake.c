#include "app/shell/state.h"

#include "app/store/backup_file.h"
#include "base/file.h"
#include "base/unicode.h"
#include "profile/entries.h"
#include "table/books.h"
#include "table/game_folders.h"

#include <stdlib.h>
#include <string.h>

void intake_free(struct intake *intake)
{
    for (int i = 0; i < intake->count; i++) {
        text_free(&intake->files[i].path);
        text_free(&intake->files[i].bytes);
    }
    free(intake->files);
    intake->files = NULL;
    intake->count = 0;
    intake->is_gathering = false;
}

struct phrase incoming_name(const struct incoming *file)
{
    struct phrase name = phrase_of(
        file->path.length ? file_name(file->path.data) : tr("The pasted text"));
    unicode_make_printable(name.text);
    return name;
}

struct game_source intake_source(const struct shell *shell, const char *path)
{
    return (struct game_source){path && *path ? path : "-", shell->intake.rules,
                                .game_if_it_fits = true};
}

const char *intake_encoding(const struct shell *shell)
{
    return shell->intake.encoding;
}

struct incoming incoming_of_event(const struct event *event)
{
    return (struct incoming){
        {(char *)event->path, event->path ? strlen(event->path) : 0},
        event_bytes(event)};
}

static void refuse(struct shell *shell, const char *name,
                   const struct error *error)
{
    show_notice(shell, tr("Cannot open the game"),
                phrase_of_error(name, error).text);
}

void intake_add(struct shell *shell, const struct text *bytes, const char *path)
{
    struct intake *intake = &shell->intake;
    struct incoming file = {0};
    struct error error;
    if (!intake->is_gathering) {
        intake_free(intake);
        *intake = (struct intake){.is_gathering = true};
    }
    text_add(&file.path, path ? path : "");
    text_add_bytes(&file.bytes, bytes->data, bytes->length);
    struct incoming *files =
        file.path.failed || !text_editable(&file.bytes)
            ? NULL
            : realloc(intake->files,
                      (size_t)(intake->count + 1) * sizeof *files);
    if (files) {
        intake->files = files;
        files[intake->count++] = file;
        return;
    }
    (void)FAIL_NO_MEMORY(&error);
    refuse(shell, incoming_name(&file).text, &error);
    text_free(&file.path);
    text_free(&file.bytes);
}

void intake_add_path(struct shell *shell, const char *path)
{
    struct text paths = {0};
    struct error error;
    if (!game_paths_add(&paths, path, &error)) {
        refuse(shell, path, &error);
    }
    for (const char *file = NULL; (file = game_paths_next(&paths, file));) {
        struct text bytes = {0};
        if (file_read_lines(file, &bytes, &error)) {
            intake_add(shell, &bytes, file);
        } else {
            refuse(shell, file, &error);
        }
        text_free(&bytes);
    }
    text_free(&paths);
}

struct probe {
    struct doubt *doubt;
    int games;
};

/* A doubt that comes later than this stays with its game, as a tag. */
static bool look_for_doubt(void *context, struct record *record,
                           const struct error *unused)
{
    enum { ENOUGH_GAMES = 200 };
    struct probe *probe = context;
    const char *fitting =
        record ? record_tag(record, TAG_RULES_THAT_FIT) : NULL;
    (void)unused;
    if (fitting) {
        string_copy(probe->doubt->fitting, sizeof probe->doubt->fitting,
                    fitting);
        probe->doubt->games = 1;
    }
    return !fitting && ++probe->games < ENOUGH_GAMES;
}

/* Makes a file declare the encoding that was chosen, if that fits it. */
static bool recode(const struct intake *intake, struct text *bytes)
{
    struct text text = {0};
    text_add(&text, "\ufeff");
    bool ok = intake->encoding &&
              unicode_decode_as(intake->encoding, bytes->data, bytes->length,
                                &text, &(struct error){0});
    text_free(ok ? bytes : &text);
    *bytes = ok ? text : *bytes;
    return ok;
}

/* Moves or a position without tags, given to a board that they fit, are meant
 * for it. */
static bool follows_board(struct shell *shell, const struct incoming *file)
{
    const struct game *board =
        screen_on_show(shell)->take_files && shell->play->open
            ? shell->play->shown.state.game
            : NULL;
    bool follows = board && file->path.length == 0 &&
                   !strchr(file->bytes.data, '[') &&
                   strstr(shell->intake.doubt.fitting, board->name);
    shell->intake.rules = follows ? board : NULL;
    return follows;
}

/* False if it has asked something. */
static bool settle(struct shell *shell)
{
    struct intake *intake = &shell->intake;
    for (intake->subject = 0; intake->subject < intake->count;
         intake->subject++) {
        struct incoming *file = &intake->files[intake->subject];
        struct game_source source = {file->path.length ? file->path.data : "-",
                                     NULL, look_for_doubt,
                                     &(struct probe){&intake->doubt}};
        struct error error;
        intake->doubt.games = 0;
        if (is_backup_file(&file->bytes) ||
            books_game_of(&(struct book_import){text_string(&file->path),
                                                file->bytes.data,
                                                file->bytes.length})) {
            continue;
        }
        /* A damaged profile is read line by line. */
        if (!game_file_parse(&source, &file->bytes, &error) &&
            error.code == ERROR_ENCODING && !is_profile_file(&file->bytes)) {
            if (!recode(intake, &file->bytes)) {
                ask_for_encoding(shell);
                return false;
            }
            game_file_parse(&source, &file->bytes, &error);
        }
        if (intake->doubt.games > 0 && !intake->rules &&
            !follows_board(shell, file)) {
            ask_for_rules(shell);
            return false;
        }
    }
    return true;
}

static bool offer_to_screens(struct shell *shell, const struct event *event)
{
    const struct screen_slot *top = top_screen(shell);
    bool taken = false;
    EACH_SCREEN_WITH (shell, screen, takes_first) {
        taken = taken || screen->type->take(screen->state, event);
    }
    taken = taken || (top->type->take && top->type->take(top->state, event));
    EACH_SCREEN_WITH (shell, screen, take) {
        taken = taken ||
                (screen != top && screen->type->take(screen->state, event));
    }
    return taken;
}

static void open_alone(struct shell *shell, const struct incoming *file)
{
    const char *path = file->path.length ? file->path.data : NULL;
    if (!offer_to_screens(shell,
                          &(struct event){path ? EVENT_FILE : EVENT_PASTE,
                                          .text = file->bytes.data,
                                          .length = file->bytes.length,
                                          .path = path})) {
        open_game_from(shell, &file->bytes, path);
    }
}

void intake_open(struct shell *shell)
{
    struct intake *intake = &shell->intake;
    intake->is_gathering = false;
    if (intake->count > 0 && must_stay_at_table(shell)) {
        close_dialog(shell);
    } else if (settle(shell)) {
        if (shows_dialog(shell, "encoding") ||
            shows_dialog(shell, "which rules")) {
            close_dialog(shell);
        }
        bool listed = false;
        EACH_SCREEN_WITH (shell, screen, take_files) {
            listed = listed ||
                     (intake->count > 1 &&
                      screen->type->take_files(screen->state, intake->files,
                                               intake->count));
        }
        for (int i = 0; i < intake->count; i++) {
            if (!listed || !format_of_extension(file_extension(
                               text_string(&intake->files[i].path)))) {
                open_alone(shell, &intake->files[i]);
            }
        }
    } else {
        return;
    }
    intake_free(intake);
}

bool intake_holds_back(struct shell *shell, const char *text)
{
    intake_add(shell, &(struct text){(char *)text, strlen(text)}, NULL);
    shell->intake.is_gathering = false;
    return !settle(shell);
}
