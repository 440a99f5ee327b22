/* link->told holds the board after the engine's last move. Whenever the game
 * does not follow on from that, the engine gets a new one from where it stands.
 */
#include "net/draughts/dxp.h"

#include "games/draughts/rules/game.h"
#include "games/draughts/rules/moves.h"
#include "net/draughts/wire.h"

#include <math.h>
#include <string.h>

/* Returns the next message of one of the kinds, or NULL. */
static const char *await(struct engine_link *link, const char *kinds,
                         struct error *error)
{
    while (process_receive(&link->process, &link->line, error)) {
        const char *message = text_string(&link->line);
        if (*message && strchr(kinds, *message)) {
            return message;
        }
        if (*message == 'B' && !process_send(&link->process, error, "K1")) {
            break;
        }
    }
    return NULL;
}

static bool end_game(struct engine_link *link, struct error *error)
{
    bool playing = link->in_game;
    link->in_game = false;
    return !playing ||
           (process_send(&link->process, error, "E%c0", DXP_UNKNOWN) &&
            await(link, "E", error));
}

static bool begin_game(struct engine_link *link,
                       const struct player_request *request,
                       const struct draughts_board *board, struct error *error)
{
    /* DXP gives whole minutes for so many moves. */
    enum { USUAL_MOVES = 75, MOST = 999 };
    double each =
        request->seconds > 0 ? request->seconds : PLAYER_DEFAULT_SECONDS;
    if (request->clock_seconds > 0) {
        each = request->clock_seconds / USUAL_MOVES + request->clock_increment;
    }
    double minutes = fmin(ceil(each * USUAL_MOVES / 60), MOST);
    if (!end_game(link, error)) {
        return false;
    }
    text_clear(&link->line);
    wire_write_board(board, "zZ", &link->line);
    const char *position = text_string(&link->line);
    const char *answer =
        process_send(&link->process, error, "R01%-32s%c%03d%03dB%s", "Parlour",
                     *position, (int)minutes,
                     (int)fmin(ceil(60 * minutes / each - 1e-6), MOST),
                     position)
            ? await(link, "A", error)
            : NULL;
    link->in_game = answer && dxp_number(answer, 1 + DXP_NAME_WIDTH, 1) == 0;
    return link->in_game ||
           (answer && FAIL(error, "the engine refused the game"));
}

static bool catch_up(struct engine_link *link,
                     const struct player_request *request,
                     const struct draughts_board *board, struct error *error)
{
    struct draughts_board known;
    struct draughts_moves moves = {0};
    if (link->in_game && link->told.length == sizeof known) {
        memcpy(&known, link->told.data, sizeof known);
        draughts_list_moves(&known, &moves);
    }
    for (int i = 0; i < moves.count; i++) {
        struct draughts_board next = draughts_after(&known, moves.at[i]);
        if (draughts_key(&next) == draughts_key(board)) {
            return dxp_send_move(&link->process, &known, moves.at[i], 0, error);
        }
    }
    return begin_game(link, request, board, error);
}

bool dxp_ask(struct engine_link *link, const struct player_request *request,
             struct player_report *report, struct error *error)
{
    struct draughts_board board = draughts_board_of(&request->view->known);
    /* Only our rules end a game, so a claim of a draw or a win earns a new one.
     */
    for (int tries = 0; tries < 2; tries++) {
        const char *message = catch_up(link, request, &board, error)
                                  ? await(link, "ME", error)
                                  : NULL;
        draughts_move move = 0;
        if (!message) {
            return false;
        }
        if (*message == 'M') {
            report->acts = dxp_read_move(&board, message, &move, error);
            report->action = draughts_action(&board, move);
            board = draughts_after(&board, move);
            text_clear(&link->told);
            text_add_bytes(&link->told, &board, sizeof board);
            return report->acts;
        }
        link->in_game = false;
        report->acts = message[1] == DXP_I_LOSE;
        report->action =
            (struct action){(uint8_t)request->view->seat, ACTION_RESIGN, {0}};
        if (!process_send(&link->process, error, "E%c0", DXP_UNKNOWN) ||
            report->acts) {
            return report->acts;
        }
    }
    return FAIL(error, "the engine ended a game that is not over");
}

void dxp_part(struct engine_link *link)
{
    struct error unused;
    if (link->in_game &&
        process_send(&link->process, &unused, "E%c1", DXP_UNKNOWN)) {
        await(link, "E", &unused);
    }
}
