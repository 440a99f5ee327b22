/* What the position editor does; editor.c is how it looks. */
#include "app/features/analysis/inside.h"

#include "app/access/access.h"

#include <string.h>

static const struct setting_up *setting_up_of(const struct game *game)
{
    return scene_of(game)->setting_up;
}

static void show_layout(struct app *app)
{
    struct editor *editor = &analysis_of(app)->editor;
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

void position_change(struct app *app, const struct piece_layout *layout)
{
    struct editor *editor = &analysis_of(app)->editor;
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
    struct editor *editor = &analysis_of(app)->editor;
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
    struct piece_layout layout = setting_up_of(state->game)->layout_of(state);
    memset(analysis_of(app)->editor.doubtful, 0,
           sizeof analysis_of(app)->editor.doubtful);
    position_change(app, &layout);
}

/* The pieces stay where only the rules change. */
void position_set_game(struct app *app, const struct game *game)
{
    struct piece_layout layout = analysis_of(app)->editor.layout;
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
    struct editor *editor = &analysis_of(app)->editor;
    struct piece_layout layout = editor->layout;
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
    struct editor *editor = &analysis_of(app)->editor;
    const struct setting_up *setting_up = setting_up_of(editor->layout.game);
    struct game_state state = setting_up->state_of(&editor->layout);
    editor->objection = setting_up->object(&editor->layout);
    analysis_seat(app, &state,
                  (struct practice){.pressed = pressed, .undo = undo});
}

void edit_position(struct app *app, const struct game_state *state,
                   const bool doubtful[MAX_CELLS])
{
    struct editor *editor = &analysis_of(app)->editor;
    *editor = (struct editor){setting_up_of(state->game)->layout_of(state),
                              .brush = NEXT_PIECE,
                              .is_boards_own = is_showing(app, "analysis")};
    if (doubtful) {
        memcpy(editor->doubtful, doubtful, sizeof editor->doubtful);
    }
    analysis_show(app, PAGE_EDITOR);
}

void position_leave(struct app *app)
{

    draft_remove(&analysis_of(app)->editor.stored);
    if (analysis_of(app)->editor.is_boards_own) {
        analysis_show(app, PAGE_BOARD);

    } else {
        go_back(app);
    }
}

void position_finish(struct app *app, bool plays)
{
    struct analysis_board *board = analysis_of(app);
    struct editor *editor = &board->editor;
    struct game_state state =
        setting_up_of(editor->layout.game)->state_of(&editor->layout);
    bool is_boards_own = editor->is_boards_own;
    if (editor->objection.forbids) {
        play_refuse(&app->play, editor->objection.words.text);
    } else if (plays) {
        analysis_play_from(app, &state);
    } else if (editor->steps == 0 && is_boards_own) {
        analysis_show(app, PAGE_BOARD);
    } else {
        /* A bare position is not lost by being edited. */
        board->notebook.edited &=
            !is_boards_own || board->written_count > 0 ||
            board->notebook.record.nodes[RECORD_ROOT].comment;
        board->tab = TAB_SCORES;
        analysis_open_state(app, &state, true);
    }
}
