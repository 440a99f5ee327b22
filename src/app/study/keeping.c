/* The notebook's comings and goings. One with the player's own work in it is
 * stored at each change, and is not replaced without a question. */
#include "app/study/inside.h"

#include "app/model/stored.h"
#include "app/platform/platform.h"
#include "table/game_files.h"

#define STORED_NAME "analysis"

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

static void load_stored(struct app *app)
{
    struct notebook *notebook = &study_of(app)->notebook;
    struct text text = {0};
    struct record record = {0};
    struct error error;
    enum stored stored = store_read(STORED_NAME, &text);
    notebook->edited =
        (stored == STORED_READ || FAIL(&error, "it cannot be read")) &&
        game_from_bytes(&text, "-", &record, NULL, &error) &&
        (scene_of(record.start.game)->setting_up ||
         FAIL(&error, "it is not a board game")) &&
        notebook_open(notebook, &record, record.end, &error);
    if (!notebook->edited && stored != STORED_ABSENT) {
        store_set_aside(STORED_NAME);
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            TR_WITH("The last analysis was set aside as analysis.damaged. {1}",
                    phrase_of_error(STORED_NAME, &error).text)
                .text);
    }
    record_free(&record);
    text_free(&text);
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
    if (!study->notebook.record.nodes &&
        !(game_start(&start, game, 0, NULL, &error) &&
          open_at_start(&study->notebook, &start, &error))) {
        study_complain(app, &error);
        return false;
    }
    lines_rewrite(study);
    return true;
}

void study_keep(struct app *app)
{
    struct study *study = study_of(app);
    struct text text = {0};
    struct error error;
    lines_rewrite(study);
    bool ok =
        study->notebook.edited
            ? saved_game_format.write(&study->notebook.record, &text, &error) &&
                  store_write(STORED_NAME, &text, &error)
            : stored_delete(STORED_NAME, &error);
    if (!ok && !study->save_failed) {
        remarks_add(
            &app->remarks, REMARK_TROUBLE,
            TR_WITH("The analysis could not be saved: {1}", error.message)
                .text);
    }
    study->save_failed = !ok;
    text_free(&text);
}

void study_accept_incoming(struct app *app)
{
    struct study *study = study_of(app);
    notebook_close(&study->notebook);
    study->notebook = study->incoming;
    study->incoming = (struct notebook){0};
    study_keep(app);
    study_show(app, PAGE_BOARD);
}

static void offer_incoming(struct app *app, bool is_own_work)
{
    struct study *study = study_of(app);
    study->incoming.edited = is_own_work;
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
    char name[STORED_NAME_SIZE];
    struct error error;
    shelf_new_name(notebook->record.start.game, name);
    if (!shelf_save(name, &notebook->record, &error)) {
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
        start_game_from(app, &record);
    } else {
        record_free(&record);
        study_complain(app, &error);
    }
}
