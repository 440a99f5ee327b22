/* Makes one kernel. Its file defines RULES and RULES_NAME, and the build
 * defines INSTRUCTIONS. */
#ifndef PARLOUR_DRAUGHTS_KERNELS_INSTANCE_H
#define PARLOUR_DRAUGHTS_KERNELS_INSTANCE_H

#include "games/draughts/kernels/kernel.h"

#include "games/draughts/kernels/perft.h"
#include "games/draughts/search/alpha_beta.h"
#include "games/draughts/search/classic.h"

#define JOINED(rules, instructions) rules##_##instructions
#define KERNEL_NAME(rules, instructions) JOINED(rules, instructions)

const struct draughts_kernel KERNEL_NAME(RULES_NAME, INSTRUCTIONS) = {
    list_moves, perft,         search_root,     classic_root,
    list_terms, endgame_value, endgame_distance};

#endif
