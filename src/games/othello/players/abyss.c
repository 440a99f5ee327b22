/* The Abyss: Monte Carlo tree search (UCT) with short random playouts. The
 * network guides it: each node's score, backed up by minimax, is a bias in the
 * choice of a child. */
#include "games/othello/players/heuristics.h"
#include "games/othello/players/turn.h"

#include <math.h>
#include <stdlib.h>

enum {
    PLAYOUT_PLIES = 32,
    MOST_NODES = 1 << 21, /* 32 MB, touched only as the tree grows */
    /* A leaf needs one more visit to grow for each so many nodes, so that the
     * tree lasts a long search. */
    NODES_A_VISIT = 1 << 17,
    /* So many iterations in a row at the game's end leave nothing to learn. */
    SETTLED = 20000,
    /* For a request with only a depth: twice as many for each ply. */
    ITERATIONS_AT_DEPTH_0 = 125,
    DEEPEST = 14,
    BETWEEN_POLLS = 16,
};

static const float EXPLORATION = 1.4F;

/* A lead of so many discs weighs as much as winning every playout. */
static const float DISCS_A_WIN = 6;

/* `wins` and `score` are for the side that made `move`. */
struct tree_node {
    uint32_t first_child; /* they lie together */
    uint32_t visits;
    float wins;
    int16_t score;
    uint8_t move;
    uint8_t child_count;
};

struct tree {
    const struct turn *turn;
    struct tree_node *nodes;
    uint32_t count;
    int endings_in_a_row;
};

static othello_bits moves_or_pass(const struct othello_board *board)
{
    othello_bits moves = othello_moves(board);
    return moves || othello_is_over(board) ? moves : othello_bit(OTHELLO_PASS);
}

/* A child starts with one drawn playout, so that a bad one can wait. */
static struct tree_node *most_urgent_child(const struct tree *tree,
                                           const struct tree_node *node)
{
    struct tree_node *children = tree->nodes + node->first_child;
    struct tree_node *best = children;
    float highest = -INFINITY;
    float spread = logf((float)node->visits + 1);
    for (int i = 0; i < node->child_count; i++) {
        float share = 1 / ((float)children[i].visits + 1);
        float urgency = (children[i].wins + 0.5F) * share +
                        EXPLORATION * sqrtf(spread * share) +
                        (float)children[i].score / (DISCS_A_WIN * OTHELLO_DISC);
        if (urgency > highest) {
            highest = urgency;
            best = &children[i];
        }
    }
    return best;
}

static void expand(struct tree *tree, struct tree_node *node,
                   const struct othello_board *board, othello_bits moves)
{
    node->first_child = tree->count;
    node->child_count = (uint8_t)othello_count(moves);
    while (moves) {
        /* In a random order, which settles ties. */
        int move = othello_any(moves, tree->turn->rng);
        struct othello_board after = othello_after(board, move);
        tree->nodes[tree->count++] =
            (struct tree_node){.score = (int16_t)-othello_engine_evaluate(
                                   tree->turn->engine, &after),
                               .move = (uint8_t)move};
        moves ^= othello_bit(move);
    }
}

/* 1, 0.5 or 0 for the side to move. */
static float playout(const struct turn *turn, struct othello_board board)
{
    enum othello_colour side = board.turn;
    othello_bits moves = moves_or_pass(&board);
    for (int ply = 0; moves && ply < PLAYOUT_PLIES; ply++) {
        board = othello_after(&board, othello_any(moves, turn->rng));
        moves = moves_or_pass(&board);
    }
    int lead = moves ? heuristic_deep_sea(turn->shape, &board)
                     : othello_final_score(&board);
    if (lead == 0) {
        return 0.5F;
    }
    return (lead > 0) == (board.turn == side) ? 1 : 0;
}

static void back_up_score(const struct tree *tree, struct tree_node *node)
{
    const struct tree_node *children = tree->nodes + node->first_child;
    int best = children[0].score;
    for (int i = 1; i < node->child_count; i++) {
        best = children[i].score > best ? children[i].score : best;
    }
    node->score = (int16_t)-best;
}

/* One iteration. Returns its playout's result for the side that made the
 * node's move. */
static float visit(struct tree *tree, struct tree_node *node,
                   const struct othello_board *board)
{
    if (node->child_count == 0) {
        othello_bits moves = moves_or_pass(board);
        tree->endings_in_a_row = moves ? 0 : tree->endings_in_a_row + 1;
        if (moves && node->visits > tree->count / NODES_A_VISIT &&
            tree->count + OTHELLO_MAX_CELLS <= MOST_NODES) {
            expand(tree, node, board, moves);
        }
    }
    float lost = 0;
    if (node->child_count > 0) {
        struct tree_node *child = most_urgent_child(tree, node);
        struct othello_board after = othello_after(board, child->move);
        lost = visit(tree, child, &after);
        back_up_score(tree, node);
    } else {
        lost = playout(tree->turn, *board);
    }
    node->wins += 1 - lost;
    node->visits++;
    return 1 - lost;
}

static const struct tree_node *most_visited_child(const struct tree *tree,
                                                  const struct tree_node *node)
{
    const struct tree_node *children = tree->nodes + node->first_child;
    const struct tree_node *best = children;
    for (int i = 1; i < node->child_count; i++) {
        best = children[i].visits > best->visits ? &children[i] : best;
    }
    return best;
}

static uint64_t most_iterations(const struct turn *turn)
{
    const struct player_request *request = turn->timer.request;
    if (othello_count(turn->moves) == 1) {
        return 1;
    }
    if (request->nodes > 0 && request->nodes < UINT32_MAX) {
        return request->nodes;
    }
    if (request->depth > 0 && request->depth < DEEPEST) {
        return (uint64_t)ITERATIONS_AT_DEPTH_0 << request->depth;
    }
    return turn->timer.budget.limit > 0 ? UINT32_MAX
                                        : ITERATIONS_AT_DEPTH_0 << DEEPEST;
}

bool choose_abyss(const struct turn *turn, struct othello_report *report)
{
    struct tree tree = {turn, malloc(MOST_NODES * sizeof *tree.nodes), 1};
    struct tree_node *root = tree.nodes;
    if (!root) {
        return false;
    }
    /* It can stop at any moment, so it takes only its share of a clock. */
    struct player_timer timer = turn->timer;
    if (timer.budget.enough > 0) {
        timer.budget.limit = timer.budget.enough;
    }
    uint64_t most = most_iterations(turn);
    *root = (struct tree_node){0};
    expand(&tree, root, &turn->board, turn->moves);
    do {
        visit(&tree, root, &turn->board);
    } while (root->visits < most && tree.endings_in_a_row < SETTLED &&
             (root->visits % BETWEEN_POLLS || !player_must_stop(&timer)));
    const struct tree_node *best = most_visited_child(&tree, root);
    *report = (struct othello_report){
        .move = best->move, .score = best->score, .depth = 1};
    report->nodes = root->visits;
    for (; best->child_count > 0; report->depth++) {
        best = most_visited_child(&tree, best);
    }
    free(tree.nodes);
    return true;
}
