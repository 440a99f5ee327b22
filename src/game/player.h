/* A computer player: it is shown one seat's view, and chooses an action. */
#ifndef PARLOUR_GAME_PLAYER_H
#define PARLOUR_GAME_PLAYER_H

#include "game/game.h"

/* In place of a book's file. */
#define PLAYER_NO_BOOK "off"

struct player_options {
    uint64_t seed;
    int threads;          /* 0: one */
    int table_megabytes;  /* 0: the player's own choice */
    bool solves;          /* its job is exact results, which need more room */
    bool untrained;       /* it judges by written rules, and reads no weights */
    uint64_t nodes;       /* level 10's limit for a move, or 0 */
    const char *kernel;   /* NULL: the fastest */
    const char *weights;  /* a file; NULL: those that ship */
    const char *endgames; /* the folder of the user's own; may be NULL */
    const char *book;     /* a file; NULL: the one that ships */
};

/* At cards, the penalty that a seat expects for too few tricks, and for too
 * many. */
struct bid_misses {
    double too_few;
    double too_many;
};

struct player_report {
    bool acts; /* false if it makes no call, or the game is over */
    struct action action;
    double score; /* for the seat, in the game's points */
    int depth;
    bool exact;
    uint64_t nodes;
    double seconds;
    /* To the end of a game that is decided, with this action; 0 if that is not
     * known. Only PLAYER_SOLVE rules out a shorter win. */
    int plies;
    /* What an unfinished PLAYER_SOLVE has proved. */
    bool cannot_lose;
    bool cannot_win;
    /* How far a whole engine has come in its course of ever deeper searches, in
     * its own count; 0 if it finished none. */
    int step;
    bool is_last_step;
    struct bid_misses misses; /* 0 unless it searched */
};

/* The N of "wins in N": the winner's moves. */
static inline int player_moves_to_end(int plies)
{
    return (plies + 1) / 2;
}

enum { PLAYER_LINE_PLIES = 200 };

struct player_line {
    int count;
    struct action at[PLAYER_LINE_PLIES];
};

enum player_purpose {
    PLAYER_PLAY,    /* may vary its play, and need not think on a forced move */
    PLAYER_ANALYSE, /* its best move, and a score */
    PLAYER_SOLVE,   /* the exact result, or what it proves in its time */
};

/* For a player that has no time limit from its request. */
#define PLAYER_DEFAULT_SECONDS 1.0

struct player_request {
    const struct game_view *view;
    /* How the game came here, as the seat saw it. */
    const struct game_view *start;
    const struct action *history;
    int history_count;

    enum player_purpose purpose;
    const struct action *excluded; /* analyse other moves than these */
    int excluded_count;
    /* If not NULL, the one legal action to analyse. Only the whole engines heed
     * it. */
    const struct action *only;

    /* Limits, each 0 if there is none. */
    int depth;
    /* Positions to search. At cards they are deals to imagine; any choice
     * analysed alone meets the same ones. */
    uint64_t nodes;
    /* They are a budget to spend, in place of the usual time, and not only a
     * bound on a search that may end sooner. */
    bool spends_nodes;
    double seconds;
    double clock_seconds; /* left for the rest of the game */
    double clock_increment;

    /* Both may be NULL. A stopped player still gives a legal move. */
    bool (*should_stop)(void *context);
    void (*on_report)(void *context, const struct player_report *report);
    void *context;

    /* Only the whole engines of the board games heed the rest. */

    /* If not NULL, gets the line of each report, from its move on. That of an
     * exact result runs to the end of the game, even if that takes it past the
     * limits; only should_stop() cuts it short. */
    struct player_line *line;
    /* The line is only as long as the engine remembers it, which costs no time.
     * It is always so in on_report(). */
    bool line_is_free;
    /* If not NULL, it takes just the next step after this report, which is of
     * the same position or else {0}. Its nodes tell how much room to make. */
    const struct player_report *resume;
    /* PLAYER_SOLVE need only tell a win, a draw and a loss apart. */
    bool result_only;
};

/* The first member of each kind of player's own struct. */
struct player {
    /* Chooses a move for the seat on turn. False if the player has broken. */
    bool (*move)(struct player *player, const struct player_request *request,
                 struct player_report *report, struct error *error);
    void (*destroy)(struct player *player);

    /* The rest may be NULL. */

    /* Asked whenever the seat could make a call; it need not act. */
    bool (*call)(struct player *player, const struct player_request *request,
                 struct player_report *report, struct error *error);
    /* Forgets the last game. */
    void (*reset)(struct player *player);
    /* Starts its chance afresh, as if it had been created with this seed. */
    void (*reseed)(struct player *player, uint64_t seed);
    /* Ends its outside processes, and gives the CPU seconds of all so far. */
    double (*retire)(struct player *player);

    bool reads_history; /* even of a game whose state tells all */
};

/* Accepts NULL. */
void player_destroy(struct player *player);

/* If the player is another program, ends it and replaces `cpu_seconds`, which
 * we spent waiting, by its own. */
void player_retire(struct player *player, double *cpu_seconds);

/* Whether a request leaves an action out, by `excluded` or by `only`. */
bool player_leaves_out(const struct player_request *request,
                       const struct action *action);

/* A request that spends `nodes`, unless they are 0 or it has its own. */
struct player_request player_with_nodes(const struct player_request *request,
                                        uint64_t nodes);

/* How long a move may take; 0 for no limit. */
struct time_budget {
    double enough; /* start nothing new after this */
    double limit;
};

/* Shares out the clock among `moves_left` moves. A request with no limit of
 * any kind gets `usual` seconds. */
struct time_budget player_budget(const struct player_request *request,
                                 int moves_left, double usual);

struct player_timer {
    const struct player_request *request;
    double started;
    struct time_budget budget;
};

/* Whether a timer's time is up or its caller says stop. */
bool player_must_stop(const struct player_timer *timer);

/* The same, as an engine's should_stop(). */
bool player_time_is_up(void *timer);

/* Plays any game, by choosing evenly among its moves. NULL on failure. */
struct player *random_player_create(uint64_t seed, struct error *error);

#endif
