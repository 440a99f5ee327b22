#include "cli/commands/commands.h"

#include "base/json.h"
#include "camera/games/look.h"
#include "cli/describe.h"
#include "cli/footage.h"
#include "cli/setup.h"

struct look_job {
    const struct game *game;
    const struct camera_adapter *adapter;
    enum cell turn;
    bool as_json;
};

static void json_detected_board(const struct look_job *job,
                                const struct shot *shot,
                                const struct detected_board *detected,
                                struct text *out)
{
    int size = detected->reading.size;
    struct text name = {0};
    json_begin_object(out, NULL);
    json_position(out, &detected->state);
    json_begin_list(out, "unsure");
    for (int i = 0; i < size * size; i++) {
        if (detected->unsure[i]) {
            job->adapter->name_cell(job->game, i, &name);
            json_string(out, NULL, text_string(&name));
            text_clear(&name);
        }
    }
    json_end_list(out);
    json_begin_list(out, "rows");
    for (int i = 0; i < size * size; i++) {
        text_add_char(&name, ".WB"[detected->reading.cells[i]]);
        if (i % size == size - 1) {
            json_string(out, NULL, text_string(&name));
            text_clear(&name);
        }
    }
    json_end_list(out);
    json_begin_list(out, "stacked");
    for (int i = 0; i < size * size; i++) {
        if (detected->reading.stacked[i]) {
            json_integer(out, NULL, i);
        }
    }
    json_end_list(out);
    json_corners(out, shot, &detected->board);
    json_bool(out, "mirrored", detected->way >= BOARD_TURNS);
    json_end_object(out);
    text_free(&name);
}

static void describe_detected_board(const struct look_job *job,
                                    const struct detected_board *detected,
                                    struct text *out)
{
    const struct game *game = job->game;
    const char *before = "\nUnsure of: ";
    game->draw(&detected->state,
               &(struct game_picture){.colour = console_has_colour(stdout)},
               out);
    game->write_position(&detected->state, out);
    for (int i = 0; i < detected->reading.size * detected->reading.size; i++) {
        if (detected->unsure[i]) {
            text_add(out, before);
            job->adapter->name_cell(game, i, out);
            before = " ";
        }
    }
    if (detected->way >= BOARD_TURNS) {
        text_add(out,
                 "\nThe pieces stand on the other set of squares, so left and "
                 "right are exchanged.");
    }
}

static bool see(void *context, const struct shot *shot, struct error *error)
{
    const struct look_job *job = context;
    struct detected_board detected;
    if (!look_at_board(job->game, &shot->image, job->turn, &detected, error)) {
        return false;
    }
    struct text out = {0};
    if (job->as_json) {
        json_detected_board(job, shot, &detected, &out);
    } else {
        describe_detected_board(job, &detected, &out);
    }
    print_line(&out);
    text_free(&out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct look_job job = {.as_json = call->text[OPTION_JSON]};
    const char *turn = call->text[OPTION_TURN];
    struct error error;
    enum exit_status status = setup_game(call->operands[0], &job.game);
    if (status != EXIT_OK) {
        return status;
    }
    job.adapter = camera_adapter_of(job.game, &error);
    if (!job.adapter) {
        return complain(EXIT_WRONG_CALL, "%s", error.message);
    }
    if (turn && !string_same(turn, "white") && !string_same(turn, "black")) {
        return complain(EXIT_WRONG_CALL,
                        "--turn needs white or black, not '%s'", turn);
    }
    if (turn) {
        job.turn = string_same(turn, "white") ? CELL_LIGHT : CELL_DARK;
    }
    return footage_show(call->operands[1], see, &job);
}

const struct command look_command = {
    "look",
    "GAME PHOTO",
    2,
    2,
    WITH(TURN) | WITH(JSON),
    "Read the position from a photo of a real board",
    "PHOTO is a JPEG or a PNG with the whole board in it, from any side. The\n"
    "lighter pieces are White's. A king is two pieces high, so photograph\n"
    "draughts from a slant.\n\n"
    "Examples:\n"
    "  parlour look othello table.jpg\n"
    "  parlour look international table.jpg --turn black --json\n",
    run};
