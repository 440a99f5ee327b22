/* The messages of H2Othello's protocol, which have neither length nor end mark.
 */
#ifndef PARLOUR_NET_OTHELLO_H2O_MESSAGE_H
#define PARLOUR_NET_OTHELLO_H2O_MESSAGE_H

#include "base/text.h"

enum h2o_code {
    H2O_ABORT = -7,
    H2O_AGAIN = -6,
    H2O_MALFORMED = -5,
    H2O_ILLEGAL = -3,
    H2O_BROKEN = -2,
    H2O_OK = -1,
    H2O_START = 0,
    H2O_MOVE = 1,
    H2O_WINNER = 2,
    H2O_RESIGN = 3,
    H2O_TOO_SLOW = 4,
};

struct h2o_message {
    enum h2o_code code;
    char square[5]; /* "C6" or "NONE" */
    int seat;       /* of a move or a winner; -1 for NONE */
};

enum h2o_reading { H2O_WHOLE, H2O_UNFINISHED, H2O_GARBLED };

/* Reads the message at *text, and steps over it if it is whole. Case is
 * ignored. */
enum h2o_reading h2o_message_read(const char **text,
                                  struct h2o_message *message);
void h2o_message_write(const struct h2o_message *message, struct text *out);

#endif
