/* The notebook's comings and goings. It is stored at each change, and one with
 * the player's own work in it is not replaced without a question. */
#include "app/study/inside.h"

#include "app/model/stored.h"
#include "app/platform/platform.h"
#include "table/game_files.h"

#include <stdlib.h>
#include <string.h>

/* The last tag of a stored notebook that is only a copy of some game. */
#define COPY_TAG "AnalysisIsCopy"

static bool open_at_start(struct notebook *notebook,
                          const struct game_state *state, struct error *error)
{
    struct record record = {0};
    struct record_cursor cursor;
    bool ok = record_begin(&record, state, &cursor, error) &&
              notebook_open(notebook, &record, RECORD_ROOT, error);
    record_free(&record);
    return ok;
}

/* Fills a zeroed record. */
static bool copy_to_store(const struct notebook *notebook, struct record *copy,
                          struct error *error)
{
    return record_copy(copy, &notebook->record, error) &&
           (notebook->edited || record_set_tag(copy, COPY_TAG, "yes", error));
}

static bool cut_off_copy_tag(struct record *record)
{
    bool is_copy =
        record->tag_count > 0 &&
        strcmp(record->tags[record->tag_count - 1].name, COPY_TAG) == 0;
    if (is_copy) {
        record->tag_count--;
        free(record->tags[record->tag_count].name);
        free(record->tags[record->tag_count].value);
    }
    return is_copy;
}

/* The notebook is now what `file` holds; NULL if there is none. */
static void note_revision(struct study *study, const struct text *file)
{
    struct record copy = {0};
    struct error unused; /* then it seems changed, and is stored again */
    if (copy_to_store(&study->notebook, &copy, &unused)) {
        study->revision = revision_of(&copy, file);
    }
    record_free(&copy);
}

static bool take_up(struct study *study, struct stored_game *stored,
                    struct error *error)
{
    bool is_copy = cut_off_copy_tag(&stored->game);
    if (!(scene_of(stored->game.start.game)->setting_up ||
          FAIL(error, "it is not a board game")) ||
        !notebook_open(&study->notebook, &stored->game, stored->game.end,
                       error)) {
        return false;
    }
    study->notebook.edited = !is_copy;
    note_revision(study, &stored->file);
    return true;
}

static void set_aside(struct app *app, const struct error *error)
{
    store_set_aside(STORED_ANALYSIS);
    remarks_add(
        &app->remarks, REMARK_TROUBLE,
        TR_WITH("The last analysis was set aside as analysis.damaged. {1}",
                phrase_of_error(STORED_ANALYSIS, error).text)
            .text);
}

static void load_stored(struct app *app)
{
    struct stored_game stored = {0};
    struct error error;
    enum stored state = store_read(STORED_ANALYSIS, &stored.file);
    if (state != STORED_ABSENT &&
        !((state == STORED_READ || FAIL(&error, "it cannot be read")) &&
          game_from_bytes(&stored.file, "-", &stored.game, NULL, &error) &&
          take_up(study_of(app), &stored, &error))) {
        set_aside(app, &error);
    }
    stored_game_free(&stored);
}

bool study_restore(struct app *app)
{
    struct study *study = study_of(app);
    const struct game *game = game_named(app->settings.setup.game);
    struct game_state start;
    struct error error;
    if (study->notebook.record.nodes) {
        return true;
    }
    load_stored(app);
    game =
        scene_of(game)->setting_up ? game : game_named(scene_at(0)->usual_game);
    if (!study->notebook.record.nodes) {
        if (!game_start(&start, game, 0, NULL, &error) ||
            !open_at_start(&study->notebook, &start, &error)) {
            study_complain(app, &error);
            return false;
        }
        note_revision(study, NULL);
    }
    lines_rewrite(study);
    return true;
}

/* Another window's work is in the way of ours. */
static bool make_way(struct app *app, struct stored_game *stored,
                     struct error *error)
{
    if (!stored->game.nodes) {
        (void)FAIL(error, "it cannot be read");
        set_aside(app, error);
    } else if (!cut_off_copy_tag(&stored->game)) {
        if (!shelf_add(&stored->game, error)) {
            return false;
        }
        remarks_add(&app->remarks, REMARK_TROUBLE,
                    tr("Another window has changed the analysis too. Its "
                       "version is now among your saved games."));
    }
    return true;
}

static bool store_notebook(struct app *app, struct error *error)
{
    struct study *study = study_of(app);
    struct stored_game stored = {0};
    struct record copy = {0};
    bool ok = copy_to_store(&study->notebook, &copy, error);
    int lock = store_lock();
    enum drift drift =
        ok ? stored_compare_game(STORED_ANALYSIS, &study->revision, &copy,
                                 &stored)
           : DRIFT_NONE;
    if (drift == DRIFT_APART) {
        store_unlock(lock); /* the shelf takes it too */
        ok = make_way(app, &stored, error);
        lock = store_lock();
    }
    if (ok && drift != DRIFT_NONE && drift != DRIFT_BEHIND) {
        ok = stored_write_game(STORED_ANALYSIS, &copy, &study->revision, error);
    }
    store_unlock(lock);
    stored_game_free(&stored);
    record_free(&copy);
    return ok;
}

void study_keep(struct app *app)
{
    struct study *study = study_of(app);
    struct error error;
    lines_rewrite(study);
    bool ok = store_notebook(app, &error);
    if (!ok && !study->save_failed) {
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            TR_WITH("The analysis could not be saved: {1}", error.message)
                .text);
    }
    study->save_failed = !ok;
}

static void take_up_newer(struct app *app)
{
    struct study *study = study_of(app);
    struct stored_game stored = {0};
    struct record copy = {0};
    struct error unused; /* then ours stays, and nothing is written over */
    if (study->notebook.record.nodes &&
        copy_to_store(&study->notebook, &copy, &unused) &&
        stored_compare_game(STORED_ANALYSIS, &study->revision, &copy,
                            &stored) == DRIFT_BEHIND &&
        take_up(study, &stored, &unused)) {
        lines_rewrite(study);
        if (room_on_show(app) == &study_room && study->page != PAGE_EDITOR) {
            study_show(app, study->page);
            remarks_add(&app->remarks, REMARK_GAME,
                        tr("The analysis has changed in another window."));
        }
    }
    stored_game_free(&stored);
    record_free(&copy);
}

void study_catch_up(struct app *app, const char *overtaken)
{
    struct study *study = study_of(app);
    bool on_show = room_on_show(app) == &study_room;
    if (string_same(overtaken, STORED_ANALYSIS) &&
        study->notebook.record.nodes) {
        study->revision = (struct revision){0};
        study_keep(app);
    }
    games_in_play_free(&study->games_in_play);
    /* A dialog is about the move on show, and may hold a half-written note. */
    if (!on_show || app->dialog_kind == DIALOG_NONE) {
        take_up_newer(app);
    }
    if (on_show && study->page == PAGE_EDITOR) {
        position_catch_up(app);
    }
}

void study_accept_incoming(struct app *app)
{
    struct study *study = study_of(app);
    notebook_close(&study->notebook);
    study->notebook = study->incoming;
    study->incoming = (struct notebook){0};
    study_keep(app);
    draft_remove(&study->editor.stored);
    study_show(app, PAGE_BOARD);
}

static void offer_incoming(struct app *app, bool is_own_work)
{
    struct study *study = study_of(app);
    study->incoming.edited = is_own_work;
    take_up_newer(app);
    if (study_restore(app) && study->notebook.edited &&
        !notebook_is_within(&study->notebook, &study->incoming.record)) {
        if (room_on_show(app) != &study_room) {
            study_show(app, PAGE_BOARD);
        }
        study_ask(app, STUDY_REPLACE);
    } else {
        study_accept_incoming(app);
    }
}

void study_open(struct app *app, const struct record *record, int node,
                bool is_own_work)
{
    struct error error;
    if (notebook_open(&study_of(app)->incoming, record, node, &error)) {
        offer_incoming(app, is_own_work);
    } else {
        study_complain(app, &error);
    }
}

void study_open_state(struct app *app, const struct game_state *state,
                      bool is_own_work)
{
    struct error error;
    if (open_at_start(&study_of(app)->incoming, state, &error)) {
        offer_incoming(app, is_own_work);
    } else {
        study_complain(app, &error);
    }
}

bool study_shelve(struct app *app)
{
    struct notebook *notebook = &study_of(app)->notebook;
    struct error error;
    if (!shelf_add(&notebook->record, &error)) {
        show_notice(app, tr("The analysis was not saved"), error.message);
        return false;
    }
    notebook->edited = false;
    study_keep(app);
    return true;
}

void study_play_from(struct app *app, const struct game_state *state)
{
    const struct setting_up *setting_up = scene_of(state->game)->setting_up;
    struct layout layout = setting_up->layout_of(state);
    struct game_state start =
        setting_up->state_of(&layout); /* without its past */
    struct setup setup = app->settings.setup;
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    bool person_is_second = setup.seats[0].kind != SEAT_PERSON &&
                            setup.seats[1].kind == SEAT_PERSON;
    string_copy(setup.game, sizeof setup.game, state->game->name);
    setup.balanced = false;
    /* The person takes the side that is to move. */
    setup.starter =
        (layout.turn == 1) == person_is_second ? FIRST_STARTS : SECOND_STARTS;
    if (record_of_setup(&setup, &record, &error) &&
        record_begin(&record, &start, &cursor, &error)) {
        draft_remove(&study_of(app)->editor.stored);
        start_game_from(app, &record);
    } else {
        record_free(&record);
        study_complain(app, &error);
    }
}
