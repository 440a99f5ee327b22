/* Reads one game of a PDN file. */
#ifndef PARLOUR_DRAUGHTS_FORMATS_PDN_GAME_H
#define PARLOUR_DRAUGHTS_FORMATS_PDN_GAME_H

#include "game/record.h"
#include "games/draughts/formats/pdn_tokens.h"
#include "games/draughts/rules/board.h"

/* Corners are numbered from the bottom left. */
enum { CORNER_RIGHT = 1, CORNER_TOP = 2, NO_CORNER = -1 };

/* What a game's text shows before any move is played. */
struct pdn_outline {
    struct scanner start;
    struct scanner end;
    bool empty; /* it has only comments */
    int rules;  /* RULES_COUNT if its tags do not say */
    bool has_moves;
    bool is_bare; /* it has no tags, numbers or result */
    bool lettered;
    bool colons; /* captures are written the Russian way */
    /* What GameType says beyond the rules: */
    char starter; /* 'W', 'B' or 0 */
    int corner;   /* of square 1, as the starter sees it; or NO_CORNER */
    bool refused;
    struct error refusal;
};

struct pdn_outline pdn_outline(struct scanner start);

/* Plays it into a zeroed record, which must be freed even after a failure.
 * `reached` gets how far it came. */
bool pdn_play(const struct pdn_outline *outline, enum draughts_rules rules,
              struct record *record, const char **reached, struct error *error);

/* The reading half of pdn_format. */
bool pdn_recognises(const struct format_input *input);
void pdn_read(const struct format_input *input);

#endif
