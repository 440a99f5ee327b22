/* The search's margins and limits. bench/tune_othello.c finds their values. */
#ifndef PARLOUR_OTHELLO_SEARCH_TUNING_H
#define PARLOUR_OTHELLO_SEARCH_TUNING_H

/* Each is a name, its value, and the step by which the tuner tries it. Scores
 * count OTHELLO_DISC for a disc, and an "error" is a hundredth of the measured
 * one in eval/margins.h. These are tuned by matches. */
#define PLAY_TUNING(X)                                                         \
    /* ProbCut: a shallow search must clear the window by so many errors. */   \
    X(probcut, 118, 15)                                                        \
    /* It is tried if the evaluation clears it by so many, less 100. */        \
    X(probcut_hope, 118, 30)                                                   \
    /* The evaluation alone cuts by so many: at depths 1, 2, 3 and 4, and on.  \
     */                                                                        \
    X(cut_at_1, 57, 14)                                                        \
    X(cut_at_2, 94, 14)                                                        \
    X(cut_at_4, 98, 15)                                                        \
    X(cut_beyond, 222, 30)                                                     \
    /* Errors grow by so many thousandths for each disc of a lead. */          \
    X(lead_error, 25, 10)                                                      \
    /* Near the leaves, a move is left out if its square's history puts it so  \
     * far below the window, and so much more for each ply. */                 \
    X(futility, 260, 40)                                                       \
    X(futility_per_ply, 102, 35)                                               \
    /* A move's history moves so many 64ths of the way to its latest gain. */  \
    X(history_pace, 17, 8)                                                     \
    /* Against a move's score, in ordering: each reply that it leaves. */      \
    X(reply_cost, 12, 6)                                                       \
    /* A late move loses two plies if it ranks so far below the first. */      \
    X(reduction, 242, 50)                                                      \
    /* The principal variation is solved from so many more empty squares than  \
     * half the depth. */                                                      \
    X(solved_line, 2, 1)                                                       \
    X(aspiration, 50, 12)

/* These are tuned by the time that exact solves take. Sizes are those of
 * search/proof_size.h. */
#define SOLVE_TUNING(X)                                                        \
    /* A proof's size: for each doubling of the replies, each reply, each that \
     * takes a corner, and each empty square beside the mover's discs. */      \
    X(size_of_doubling, 62, 16)                                                \
    X(size_of_reply, 35, 6)                                                    \
    X(size_of_corner, 13, 12)                                                  \
    X(size_of_opening, 11, 3)                                                  \
    /* And for each empty square beside the move. */                           \
    X(size_of_neighbour, 10, 5)                                                \
    /* It shrinks with the margin over the bar, and with its square. */        \
    X(margin_slope, 9, 6)                                                      \
    X(margin_curve, 7, 6)                                                      \
    /* Below this margin a move may fail, which costs ever more. */            \
    X(doubt_from, 495, 70)                                                     \
    X(doubt_cost, 31, 6)                                                       \
    /* A move is evaluated if it could lead with so much more margin than the  \
     * best so far. */                                                         \
    X(hope, 390, 120)                                                          \
    /* Sizes are searched from so many tenths of an empty square, and two      \
     * plies deeper for each so many more. */                                  \
    X(sizing_from, 166, 10)                                                    \
    X(sizing_every, 47, 7)                                                     \
    /* Moves within so much of the smallest are searched: at the top, and      \
     * below it. */                                                            \
    X(top_window, 69, 30)                                                      \
    X(inner_window, 46, 20)                                                    \
    /* A search's best move goes first if it stopped no further from the end.  \
     */                                                                        \
    X(trusted_lead, 8, 2)                                                      \
    /* Before solving, it searches two plies for each empty square over these. \
     */                                                                        \
    X(deepening_from, 12, 1)

#define TUNING_FIELD(name, value, step) int name;
#define TUNING_VALUE(name, value, step) value,

struct othello_tuning {
    PLAY_TUNING(TUNING_FIELD)
    SOLVE_TUNING(TUNING_FIELD)
};

#define USUAL_TUNING                                                           \
    ((struct othello_tuning){PLAY_TUNING(TUNING_VALUE)                         \
                                 SOLVE_TUNING(TUNING_VALUE)})

/* The least depth at which each method is used. */
enum {
    PROBCUT_DEPTH = 5,
    EVALUATED_RANK_DEPTH = 3,
    SEARCHED_RANK_DEPTH = 8,
    REDUCTION_DEPTH = 5,
    ASPIRATION_DEPTH = 5,
    SOLVED_LINE_DEPTH = 12,
    SHARED_DEPTH = 6,
    PARALLEL_DEPTH = 8, /* smaller jobs end before another thread could wake */
};

/* And the fewest empty squares. */
enum {
    RANKED_EMPTIES = 7,
    FAR_EMPTIES = 12,
    CHILD_LOOKUP_EMPTIES = 13,
    SHARED_EMPTIES = 14,
    PARALLEL_EMPTIES = 16,
    /* From here a search that may be stopped makes a more careful pass before
     * the exact one, and another for each two empty squares. One that only has
     * to solve starts them later. */
    CAREFUL_EMPTIES = 18,
    CAREFUL_SOLVE_EMPTIES = 25,
};

enum {
    SOLVE_LEAD = 4,        /* the midgame search stops so far from the end */
    PLAIN_SOLVE_LEAD = 14, /* or so far, where no network makes it cheap */
    FUTILITY_DEPTH = 2,    /* at most */
    TOP_CANDIDATES = 4,    /* the most moves whose proofs are sized */
    INNER_CANDIDATES = 2,
    /* Ordering need not know by how much a move is worse than this. */
    HOPELESS_DISCS = 12,
};

/* The order of moves just before the end, where no evaluation pays. */
enum {
    NEAR_REPLY = 16,
    NEAR_CORNER_REPLY = 16,
    NEAR_EMPTY_NEIGHBOUR = 4,
    NEAR_ODD_QUADRANT = 8,
};

#endif
