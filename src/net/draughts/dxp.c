#include "net/draughts/dxp.h"

#include "net/draughts/wire.h"

#include <math.h>
#include <string.h>

/* A move is M, seconds (4), start (2), end (2), a count (2) and the victims. */
enum { START_AT = 5, END_AT = 7, COUNT_AT = 9, VICTIMS_AT = 11 };

int dxp_number(const char *message, int at, int width)
{
    int number = 0;
    if (strlen(message) < (size_t)at + (size_t)width) {
        return -1;
    }
    for (int i = at; i < at + width; i++) {
        if (!char_is_digit(message[i]) && message[i] != ' ') {
            return -1;
        }
        number = message[i] == ' ' ? number : 10 * number + message[i] - '0';
    }
    return number;
}

bool dxp_send_move(struct process *process, const struct draughts_board *board,
                   draughts_move move, double seconds, struct error *error)
{
    struct wire_move wire = wire_move_of(board, move);
    struct text victims = {0};
    for (int i = 2; i < wire.count; i++) {
        text_printf(&victims, "%02d", wire.numbers[i]);
    }
    bool ok =
        process_send(process, error, "M%04d%02d%02d%02d%s",
                     (int)fmin(seconds, 9999), wire.numbers[0], wire.numbers[1],
                     wire.count - 2, text_string(&victims));
    text_free(&victims);
    return ok;
}

bool dxp_read_move(const struct draughts_board *board, const char *message,
                   draughts_move *move, struct error *error)
{
    struct wire_move wire = {
        2 + dxp_number(message, COUNT_AT, 2),
        {dxp_number(message, START_AT, 2), dxp_number(message, END_AT, 2)}};
    if (wire.count < 2 || wire.count > DRAUGHTS_BITS) {
        return FAIL(error, "'%.40s' is not a move", message);
    }
    for (int i = 2; i < wire.count; i++) {
        wire.numbers[i] = dxp_number(message, VICTIMS_AT + 2 * (i - 2), 2);
    }
    return wire_find_move(board, &wire, move, error);
}
