/* What the position editor does; editor.c is how it looks. */
#include "app/study/inside.h"

#include <string.h>

static const struct setting_up *setting_up_of(const struct game *game)
{
    return scene_of(game)->setting_up;
}

static void show_layout(struct app *app)
{
    struct editor *editor = &study_of(app)->editor;
    struct play *play = &app->play;
    struct game_state state =
        setting_up_of(editor->layout.game)->state_of(&editor->layout);
    struct error error;
    editor->objection = setting_up_of(state.game)->object(&editor->layout);
    if (play->shown.state.game != state.game) {
        editor->brush = NEXT_PIECE;
        position_seat(app);
    } else if (record_begin(&play->table.record, &state, &play->table.cursor,
                            &error)) {
        practice_go_to(play, RECORD_ROOT);
    }
}

void position_change(struct app *app, const struct layout *layout)
{
    struct editor *editor = &study_of(app)->editor;
    if (editor->steps == EDITOR_STEPS) {
        memmove(editor->earlier, editor->earlier + 1,
                (size_t)--editor->steps * sizeof *layout);
    }
    editor->earlier[editor->steps++] = editor->layout;
    editor->layout = *layout;
    show_layout(app);
    position_store(app);
}

void position_undo(struct app *app)
{
    struct editor *editor = &study_of(app)->editor;
    if (editor->steps == 0) {
        play_refuse(&app->play, tr("There is no change to take back."));
        return;
    }
    editor->layout = editor->earlier[--editor->steps];
    show_layout(app);
    position_store(app);
}

void position_set_state(struct app *app, const struct game_state *state)
{
    struct layout layout = setting_up_of(state->game)->layout_of(state);
    memset(study_of(app)->editor.doubtful, 0,
           sizeof study_of(app)->editor.doubtful);
    position_change(app, &layout);
}

/* The pieces stay where only the rules change. */
void position_set_game(struct app *app, const struct game *game)
{
    struct layout layout = study_of(app)->editor.layout;
    const struct scene *scene = scene_of(game);
    struct game_state start;
    struct error unused; /* the usual start cannot fail */
    if (scene == scene_of(layout.game) &&
        scene->size(game) == scene->size(layout.game)) {
        layout.turn =
            seat_is_light(layout.game, layout.turn) == seat_is_light(game, 1);
        layout.game = game;
        position_change(app, &layout);
    } else if (game_start(&start, game, 0, NULL, &unused)) {
        position_set_state(app, &start);
    }
}

static bool pressed(void *context, int cell)
{
    struct app *app = context;
    struct editor *editor = &study_of(app)->editor;
    struct layout layout = editor->layout;
    const struct setting_up *setting_up = setting_up_of(layout.game);
    int kinds = setting_up->has_kings ? OCCUPANT_KINDS : DARK_KING;
    int was = layout.cells[cell];
    if (setting_up->why_not_on(layout.game, cell)) {
        play_refuse(&app->play, tr(setting_up->why_not_on(layout.game, cell)));
        return true;
    }
    layout.cells[cell] =
        (uint8_t)(editor->brush == NEXT_PIECE ? (was + 1) % kinds
                  : editor->brush == was      ? NO_PIECE
                                              : editor->brush);
    editor->doubtful[cell] = false;
    position_change(app, &layout);
    sounds_play(&app->sounds, SOUND_PLACE, 0);
    remarks_tell(&app->remarks,
                 describe_cell(app, board_flipped_cell(app, cell)).text);
    return true;
}

static void undo(void *app)
{
    position_undo(app);
}

void position_seat(struct app *app)
{
    struct editor *editor = &study_of(app)->editor;
    const struct setting_up *setting_up = setting_up_of(editor->layout.game);
    struct game_state state = setting_up->state_of(&editor->layout);
    editor->objection = setting_up->object(&editor->layout);
    study_seat(app, &state,
               (struct practice){.pressed = pressed, .undo = undo});
}

void edit_position(struct app *app, const struct game_state *state,
                   const bool doubtful[MAX_CELLS])
{
    struct editor *editor = &study_of(app)->editor;
    *editor = (struct editor){setting_up_of(state->game)->layout_of(state),
                              .brush = NEXT_PIECE, .caller = room_on_show(app)};
    if (doubtful) {
        memcpy(editor->doubtful, doubtful, sizeof editor->doubtful);
    }
    study_show(app, PAGE_EDITOR);
}

void position_leave(struct app *app)
{
    const struct room *caller = study_of(app)->editor.caller;
    draft_remove(&study_of(app)->editor.stored);
    if (caller == &study_room) {
        study_show(app, PAGE_BOARD);
    } else if (caller) {
        enter_room(app, caller);
    } else {
        study_leave(app);
    }
}

void position_finish(struct app *app, bool plays)
{
    struct study *study = study_of(app);
    struct editor *editor = &study->editor;
    struct game_state state =
        setting_up_of(editor->layout.game)->state_of(&editor->layout);
    bool is_boards_own = editor->caller == &study_room;
    if (editor->objection.forbids) {
        play_refuse(&app->play, editor->objection.words.text);
    } else if (plays) {
        study_play_from(app, &state);
    } else if (editor->steps == 0 && is_boards_own) {
        study_show(app, PAGE_BOARD);
    } else {
        /* A bare position is not lost by being edited. */
        study->notebook.edited &=
            !is_boards_own || study->written_count > 0 ||
            study->notebook.record.nodes[RECORD_ROOT].comment;
        study->tab = TAB_SCORES;
        study_open_state(app, &state, true);
    }
}
