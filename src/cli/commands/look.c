#include "cli/commands/commands.h"

#include "base/json.h"
#include "camera/board/look.h"
#include "cli/describe.h"
#include "cli/footage.h"
#include "cli/setup.h"

struct looking {
    const struct game *game;
    const struct camera_adapter *adapter;
    enum cell turn;
    bool as_json;
};

static void json_sighting(const struct looking *looking,
                          const struct shot *shot,
                          const struct sighting *sighting, struct text *out)
{
    int size = sighting->reading.size;
    struct text name = {0};
    json_begin_object(out, NULL);
    json_position(out, &sighting->state);
    json_begin_list(out, "unsure");
    for (int i = 0; i < size * size; i++) {
        if (sighting->unsure[i]) {
            looking->adapter->name_cell(looking->game, i, &name);
            json_string(out, NULL, text_string(&name));
            text_clear(&name);
        }
    }
    json_end_list(out);
    json_begin_list(out, "rows");
    for (int i = 0; i < size * size; i++) {
        text_add_char(&name, ".WB"[sighting->reading.cells[i]]);
        if (i % size == size - 1) {
            json_string(out, NULL, text_string(&name));
            text_clear(&name);
        }
    }
    json_end_list(out);
    json_corners(out, shot, &sighting->board);
    json_bool(out, "mirrored", sighting->way >= BOARD_TURNS);
    json_end_object(out);
    text_free(&name);
}

static void describe_sighting(const struct looking *looking,
                              const struct sighting *sighting, struct text *out)
{
    const struct game *game = looking->game;
    const char *before = "\nUnsure of: ";
    game->draw(&sighting->state,
               &(struct game_picture){.colour = console_has_colour(stdout)},
               out);
    game->write_position(&sighting->state, out);
    for (int i = 0; i < sighting->reading.size * sighting->reading.size; i++) {
        if (sighting->unsure[i]) {
            text_add(out, before);
            looking->adapter->name_cell(game, i, out);
            before = " ";
        }
    }
    if (sighting->way >= BOARD_TURNS) {
        text_add(out,
                 "\nThe pieces stand on the other set of squares, so left and "
                 "right are exchanged.");
    }
}

static bool see(void *context, const struct shot *shot, struct error *error)
{
    const struct looking *looking = context;
    struct sighting sighting;
    if (!look_at_board(looking->game, &shot->image, looking->turn, &sighting,
                       error)) {
        return false;
    }
    struct text out = {0};
    if (looking->as_json) {
        json_sighting(looking, shot, &sighting, &out);
    } else {
        describe_sighting(looking, &sighting, &out);
    }
    print_line(&out);
    text_free(&out);
    return true;
}

static enum exit_status run(const struct call *call)
{
    struct looking looking = {.as_json = call->text[OPTION_JSON]};
    const char *turn = call->text[OPTION_TURN];
    struct error error;
    enum exit_status status = setup_game(call->operands[0], &looking.game);
    if (status != EXIT_OK) {
        return status;
    }
    looking.adapter = camera_adapter_of(looking.game, &error);
    if (!looking.adapter) {
        return complain(EXIT_WRONG_CALL, "%s", error.message);
    }
    if (turn && !string_same(turn, "white") && !string_same(turn, "black")) {
        return complain(EXIT_WRONG_CALL,
                        "--turn needs white or black, not '%s'", turn);
    }
    if (turn) {
        looking.turn = string_same(turn, "white") ? CELL_LIGHT : CELL_DARK;
    }
    return footage_show(call->operands[1], see, &looking);
}

const struct command look_command = {
    "look",
    "GAME PHOTO",
    2,
    2,
    WITH(TURN) | WITH(JSON),
    "Read the position from a photo of a real board",
    "PHOTO is a JPEG or a PNG with the whole board in it, from any side. The\n"
    "lighter pieces are White's. Only a piece on the far row is read as a "
    "king.\n\n"
    "Examples:\n"
    "  parlour look othello table.jpg\n"
    "  parlour look international table.jpg --turn black --json\n",
    run};
