/* DamExchange: fields of fixed width over TCP, with a NUL after each message.
 * The side that asks for a game is its initiator; as an engine we follow. */
#ifndef PARLOUR_NET_DRAUGHTS_DXP_H
#define PARLOUR_NET_DRAUGHTS_DXP_H

#include "games/draughts/rules/board.h"
#include "net/protocol.h"

enum { DXP_USUAL_PORT = 27531, DXP_NAME_WIDTH = 32 };

/* Why the sender ends a game. */
enum { DXP_UNKNOWN = '0', DXP_I_LOSE = '1', DXP_DRAW = '2', DXP_I_WIN = '3' };

/* The functions of its struct protocol. */
bool dxp_ask(struct engine_link *link, const struct player_request *request,
             struct player_report *report, struct error *error);
void dxp_part(struct engine_link *link);
bool dxp_serve(const struct engine_service *service, struct error *error);

/* dxp.c */

/* The number in a field, or -1. */
int dxp_number(const char *message, int at, int width);

bool dxp_send_move(struct process *process, const struct draughts_board *board,
                   draughts_move move, double seconds, struct error *error);

/* Fails unless the message is a legal move on the board. */
bool dxp_read_move(const struct draughts_board *board, const char *message,
                   draughts_move *move, struct error *error);

#endif
