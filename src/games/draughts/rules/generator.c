/* Compiled once for each rule set: the build defines RULES and GENERATOR. */
#include "games/draughts/rules/generate.h"
#include "games/draughts/rules/moves.h"

draughts_generator *const GENERATOR = list_moves;
