#include "app/study/inside.h"

#include "app/model/stored.h"
#include "base/json.h"

#include <stdlib.h>

struct study *study_of(const struct app *app)
{
    return room_state(app, &study_room);
}

void study_complain(struct app *app, const struct error *error)
{
    remarks_add(&app->remarks, REMARK_TROUBLE,
                TR_WITH("That could not be done: {1}", error->message).text);
}

void study_seat(struct app *app, const struct game_state *state,
                struct practice practice)
{
    struct record record = {0};
    struct record_cursor cursor;
    struct error error;
    if (!record_begin(&record, state, &cursor, &error)) {
        study_complain(app, &error);
        return;
    }
    /* The board stays as the player has turned it, while it is the same one. */
    struct viewing viewing = app->viewing;
    bool same_board = app->play.open &&
                      app->play.serial == study_of(app)->table_serial &&
                      app->play.shown.state.game == state->game;
    practice.context = app;
    start_practice(app, &record, practice);
    app->viewing = same_board ? viewing : app->viewing;
    study_of(app)->table_serial = app->play.serial;
}

/* Notes the way back before the table is taken. */
static void arrive(struct app *app)
{
    if (room_on_show(app) != &study_room) {
        bool from_game = app->screen == SCREEN_GAME;
        play_save(&app->play);
        string_copy(study_of(app)->came_from, STORED_NAME_SIZE,
                    from_game ? app->play.name : "");
    }
    go_to_room(app, &study_room);
}

void study_show(struct app *app, enum study_page page)
{
    struct study *study = study_of(app);
    arrive(app);
    study->page = page;
    if (!study_restore(app)) {
        go_to(app, SCREEN_HOME);
        return;
    }
    (page == PAGE_EDITOR ? position_seat : study_seat_notebook)(app);
    if (page == PAGE_GAMES) {
        game_list_refresh(app);
    }
    if (app->dialog_kind == DIALOG_NONE) {
        ui_focus(&app->ui, page == PAGE_GAMES ? "field" : "board");
    }
}

void study_leave(struct app *app)
{
    return_from_room(app, study_of(app)->came_from);
}

void analyse_game(struct app *app, const struct record *record, int node)
{
    study_open(app, record, node, false);
}

static void enter(struct app *app)
{
    study_of(app)->came_from[0] = '\0';
    study_catch_up(app, "");
    study_show(app, PAGE_BOARD);
    if (room_on_show(app) == &study_room) {
        position_resume(app);
    }
}

static void screen(struct app *app)
{
    static void (*const pages[])(struct app *) = {analysis_page, position_page,
                                                  game_list_page};
    struct study *study = study_of(app);
    if (!app->play.open || app->play.serial != study->table_serial) {
        study_show(app, study->page); /* another room has had the table */
    }
    if (app->play.open && app->play.serial == study->table_serial) {
        pages[study->page](app);
    }
}

static void leave(struct app *app)
{
    study_of(app)->asked_slice = 0;
    study_of(app)->passes_soon = false;
    study_of(app)->editor.stored = (struct draft){0}; /* for the next visit */
    games_in_play_free(&study_of(app)->games_in_play);
}

static void close_study(struct app *app)
{
    struct study *study = study_of(app);
    if (study->save_failed) {
        stored_rescue_game(&study->notebook.record);
    }
    games_in_play_free(&study->games_in_play);
    notebook_close(&study->notebook);
    notebook_close(&study->incoming);
    free(study->written);
    collection_close(&study->archive.collection);
    findings_free(&study->archive.listed);
    findings_free(&study->archive.here);
    for (int i = 0; i < COLLECTION_NAME_LISTS; i++) {
        text_free(&study->archive.name_lists[i]);
    }
}

static bool has_unsaved(const struct app *app)
{
    const struct study *study = study_of(app);
    return study->save_failed || study->editor.stored.save_failed;
}

static void save_again(struct app *app)
{
    if (study_of(app)->editor.stored.save_failed) {
        position_store(app);
    }
    if (study_of(app)->save_failed) {
        study_keep(app);
    }
}

static void probe_scores(const struct analysis *analysis, struct text *json)
{
    json_begin_list(json, "scores");
    for (int i = 0; i < analysis->count; i++) {
        const struct appraisal *appraisal = &analysis->moves[i].appraisal;
        json_begin_list(json, NULL);
        json_string(json, NULL,
                    play_move_name(&analysis->state, appraisal->line).text);
        json_string(json, NULL,
                    scores_words(analysis->state.game, appraisal).text);
        json_end_list(json);
    }
    json_end_list(json);
}

static void probe(const struct app *app, struct text *json)
{
    static const char *const pages[] = {"board", "editor", "games"};
    const struct study *study = study_of(app);
    const struct game_state *state = &app->play.shown.state;
    struct text position = {0};
    if (room_on_show(app) != &study_room || !app->play.open) {
        return;
    }
    state->game->write_position(state, &position);
    json_begin_object(json, "study");
    json_string(json, "page", pages[study->page]);
    json_string(json, "position", text_string(&position));
    json_integer(json, "moves", study->written_count);
    json_bool(json, "main_line", notebook_is_on_main_line(&study->notebook));
    json_bool(json, "thinking", study->asked_slice > 0);
    json_bool(json, "exact", analysis_is_exact(&study->analysis));
    json_integer(json, "depth", analysis_depth(&study->analysis));
    probe_scores(&study->analysis, json);
    json_string(json, "objection", study->editor.objection.words.text);
    json_integer(json, "listed", study->archive.listed.all.games);
    json_integer(json, "here", study->archive.here.all.games);
    json_begin_list(json, "squares");
    for (int cell = 0; cell < board_size(app) * board_size(app); cell++) {
        struct point at =
            study_cell_on_screen(app, study_cell_centre(app, cell), NULL);
        json_pair(json, NULL, roundf(at.x * app->units_per_point),
                  roundf(at.y * app->units_per_point));
    }
    json_end_list(json);
    json_end_object(json);
    text_free(&position);
}

const struct room study_room = {"study",
                                sizeof(struct study),
                                screen,
                                .close = close_study,
                                .enter = enter,
                                .leave = leave,
                                .dialog = study_dialog,
                                .answer = study_take_answer,
                                .update = study_update,
                                .take = study_take,
                                .has_unsaved = has_unsaved,
                                .save_again = save_again,
                                .catch_up = study_catch_up,
                                .probe = probe};
