#include "net/protocol.h"

#include "net/gtp.h"
#include "net/nboard.h"
#include "othello/rules/game.h"

#include <string.h>

static const struct protocol protocols[] = {
    {"nboard", othello_plays, true, nboard_greet, nboard_ask, nboard_serve},
    {"gtp", othello_plays, false, gtp_greet, gtp_ask, gtp_serve},
};

const struct protocol *protocol_at(int index)
{
    return index < COUNT_OF(protocols) ? &protocols[index] : NULL;
}

const struct protocol *protocol_of(const char *text)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        if (string_starts(text, protocols[i].name) &&
            strcspn(text, ":") == strlen(protocols[i].name)) {
            return &protocols[i];
        }
    }
    return NULL;
}
