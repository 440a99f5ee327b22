#include "games/draughts/players/race.h"

#include "games/draughts/kernels/kernel.h"

enum { NODES_BETWEEN_POLLS = 256 };

/* Plies in the shortest count that can begin in the course of an ending. */
enum { SHORTEST_COUNT = 10 };

struct track {
    struct race *race;
    const struct draughts_kernel *kernel;
    /* The game's positions that one more visit would draw. */
    uint64_t twice[KEYS_KEPT];
    int twice_count;
    uint64_t twice_key;
};

struct runner {
    struct draughts_board board;
    struct draw_counts counts;
    bool wins;       /* the side to move is the winner */
    bool progressed; /* since the root */
    /* The fewest plies that it can take, and whether it does take them. */
    int least;
    bool settled;
    bool measured; /* the database has its distance */
};

static void begin_track(struct track *track, struct race *race)
{
    const struct draughts_standing *standing = race->standing;
    *track = (struct track){race, draughts_kernel(standing->board.rules)};
    uint64_t now = draughts_key(&standing->board);
    for (int i = 0; race->heeds_draws && i < KEYS_KEPT; i++) {
        uint64_t key = standing->earlier[i];
        bool again = key == now;
        for (int j = 0; key && j < i; j++) {
            again |= standing->earlier[j] == key;
        }
        if (again) {
            track->twice[track->twice_count++] = key;
            track->twice_key += key * 0x9e3779b97f4a7c15;
        }
    }
}

static bool is_drawn(const struct track *track, const struct runner *runner)
{
    for (int i = 0; !runner->progressed && i < track->twice_count; i++) {
        if (track->twice[i] == draughts_key(&runner->board)) {
            return true;
        }
    }
    if (!track->race->heeds_draws || runner->counts.plies_left > 0) {
        return false;
    }
    struct draughts_moves moves;
    track->kernel->list_moves(&runner->board, &moves);
    return moves.count > 0;
}

static bool no_draw_comes_first(const struct track *track,
                                const struct runner *runner)
{
    return !track->race->heeds_draws ||
           (runner->least <= runner->counts.plies_left &&
            (runner->least <= SHORTEST_COUNT ||
             runner->board.rules == RULES_ENGLISH) &&
            (runner->progressed || track->twice_count == 0));
}

/* A win's distance costs as much as to search it, so only the root's moves ask
 * for theirs. */
static struct runner step(const struct track *track, const struct runner *from,
                          draughts_move move, bool measures_wins)
{
    const struct race *race = track->race;
    struct runner to = {.board = draughts_after(&from->board, move),
                        .wins = !from->wins,
                        .progressed = from->progressed ||
                                      move_is_final(&from->board, move),
                        .least = RACE_NEVER};
    int value = track->kernel->look_up(race->endgames, &to.board);
    if (value != (to.wins ? ENDGAME_WIN : ENDGAME_LOSS) &&
        (value != ENDGAME_UNKNOWN || race->goal == RACE_TO_PROGRESS)) {
        return to;
    }
    to.counts = draws_after(&from->counts, &from->board, move, &to.board);
    if (is_drawn(track, &to)) {
        return to;
    }
    int plies = NO_DISTANCE;
    if (race->goal == RACE_TO_THE_END && value != ENDGAME_UNKNOWN &&
        (measures_wins || !to.wins)) {
        plies = track->kernel->distance(race->endgames, &to.board, value);
    }
    to.measured = plies != NO_DISTANCE;
    to.least = to.measured ? plies : 0;
    to.settled = race->goal == RACE_TO_PROGRESS
                     ? to.progressed
                     : to.measured && no_draw_comes_first(track, &to);
    return to;
}

/* A count that cannot run out within `plies` makes no difference. */
static uint64_t key_of(const struct track *track, const struct runner *runner,
                       int plies)
{
    const struct race *race = track->race;
    uint64_t extra = 4U * race->goal + 2U * race->heeds_draws + runner->wins;
    for (int rule = 0; rule < DRAW_RULE_COUNT; rule++) {
        int left = runner->counts.limits[rule] - runner->counts.plies[rule];
        bool counts = race->heeds_draws && left > 0 && left <= plies;
        extra = extra << 8 | (uint64_t)(counts ? left : 0);
    }
    extra *= 0xd6e8feb86659fd93;
    return draughts_key(&runner->board) ^ extra ^ extra >> 29 ^
           (runner->progressed ? 0 : track->twice_key);
}

static bool must_stop(struct race *race)
{
    if (++race->nodes % NODES_BETWEEN_POLLS == 0) {
        race->stopped |=
            race->nodes >= race->most_nodes ||
            (race->should_stop && race->should_stop(race->context));
    }
    return race->stopped;
}

static int search(const struct track *track, const struct runner *runner,
                  int plies);

static int one_more(int plies)
{
    return plies + 1 < RACE_NEVER ? plies + 1 : RACE_NEVER;
}

static int nearest(const int *leasts, int count)
{
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = leasts[i] < leasts[best] ? i : best;
    }
    return best;
}

/* Where distances are known, each move is tried at just its own. Those short
 * proofs serve many lines. */
static int search_winner(const struct track *track, const struct runner *runner,
                         const struct draughts_moves *moves, int plies)
{
    int leasts[DRAUGHTS_MAX_MOVES];
    leasts[0] = RACE_NEVER;
    for (int i = 0; i < moves->count; i++) {
        struct runner next = step(track, runner, moves->at[i], false);
        leasts[i] = next.least;
        if (next.settled && next.least < plies) {
            return next.least + 1;
        }
    }
    for (;;) {
        int best = nearest(leasts, moves->count);
        if (leasts[best] >= plies || track->race->stopped) {
            return one_more(leasts[best]);
        }
        struct runner next = step(track, runner, moves->at[best], false);
        int allowed = next.measured ? leasts[best] : plies - 1;
        leasts[best] = search(track, &next, allowed);
        if (leasts[best] <= allowed) {
            return leasts[best] + 1;
        }
    }
}

static int search_loser(const struct track *track, const struct runner *runner,
                        const struct draughts_moves *moves, int plies)
{
    int longest = 0;
    for (int i = 0; i < moves->count && longest <= plies; i++) {
        struct runner next = step(track, runner, moves->at[i], false);
        int length = one_more(search(track, &next, plies - 1));
        longest = length > longest ? length : longest;
    }
    return longest;
}

/* A result of up to `plies` is an upper bound, and any other a lower bound. */
static int search(const struct track *track, const struct runner *runner,
                  int plies)
{
    struct race *race = track->race;
    if (runner->settled || runner->least > plies) {
        return runner->least;
    }
    if (runner->wins && plies < 1) {
        return 1;
    }
    uint64_t key = key_of(track, runner, plies);
    uint64_t *entry = &race->table[key % RACE_TABLE_ENTRIES];
    bool seen = *entry >> 16 == key >> 16;
    int lower = seen ? (uint8_t)(*entry >> 8) : 0;
    int upper = seen ? (uint8_t)*entry : UINT8_MAX;
    if (lower > plies || upper <= plies) {
        return lower > plies ? lower : upper;
    }
    if (must_stop(race)) {
        return plies + 1;
    }
    struct draughts_moves moves;
    track->kernel->list_moves(&runner->board, &moves);
    int length = (runner->wins ? search_winner : search_loser)(track, runner,
                                                               &moves, plies);
    if (race->stopped) {
        return plies + 1;
    }
    *(length > plies ? &lower : &upper) = length;
    *entry = key >> 16 << 16 | (uint64_t)lower << 8 | (uint64_t)upper;
    return length;
}

/* Settles that a move takes no more than `plies`, or raises its bound. */
static void try_within(const struct track *track, struct runner *runner,
                       int plies)
{
    int length = search(track, runner, plies);
    if (!track->race->stopped) {
        runner->settled = length <= plies;
        runner->least = runner->settled ? runner->least : length;
    }
}

static bool is_open(const struct race *race, const struct runner *runner)
{
    return !runner->settled && runner->least < RACE_NEVER - 1 && !race->stopped;
}

static struct runner root_of(const struct race *race, bool wins)
{
    return (struct runner){race->standing->board, race->standing->counts, wins};
}

struct race_result race_run(struct race *race,
                            const struct draughts_moves *moves, bool wins)
{
    struct track track;
    struct runner root = root_of(race, wins);
    struct runner runners[DRAUGHTS_MAX_MOVES];
    runners[0] = (struct runner){.least = RACE_NEVER};
    begin_track(&track, race);
    for (int i = 0; i < moves->count; i++) {
        runners[i] = step(&track, &root, moves->at[i], true);
    }
    for (;;) {
        int best = 0;
        for (int i = 1; i < moves->count; i++) {
            int gain = runners[i].least - runners[best].least;
            best = (wins ? gain < 0 : gain > 0) ? i : best;
        }
        /* The loser must know of every move that it lasts no longer. */
        int next = best;
        for (int i = 0; !wins && runners[next].settled && i < moves->count;
             i++) {
            next = i;
        }
        if (!is_open(race, &runners[next])) {
            return (struct race_result){moves->at[best],
                                        one_more(runners[best].least)};
        }
        try_within(&track, &runners[next], runners[best].least);
    }
}

bool race_allows(struct race *race, draughts_move move, int plies)
{
    struct track track;
    struct runner root = root_of(race, true);
    begin_track(&track, race);
    struct runner runner = step(&track, &root, move, false);
    return search(&track, &runner, plies - 1) < plies;
}
