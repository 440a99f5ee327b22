#include "coach/puzzles/mine.h"

#include "coach/puzzles/adapter.h"
#include "table/catalogue.h"

#include <stdlib.h>
#include <string.h>

enum { RANDOM_PLIES = 4, LATEST_START = 56, MOST_PLIES = 110 };

/* By how much the engine must prefer the answer, in the game's points. */
static const double CLEAR_LEAD = 0.7;

struct puzzle_miner {
    struct puzzle_set *set;
    const struct puzzle_adapter *adapter;
    struct player *player;
    struct player *judge;
    struct rng rng;
    int wanted[PUZZLE_GRADES];
    struct error *error;
};

/* Material can mislead, so the engine must like the answer too. */
static bool seek_second_opinion(struct puzzle_miner *mine,
                                const struct puzzle *puzzle, bool *agrees)
{
    struct player_request request = {.purpose = PLAYER_ANALYSE,
                                     .depth = mine->adapter->second_opinion};
    struct player_report best;
    struct player_report rest;
    *agrees = true;
    if (request.depth == 0) {
        return true;
    }
    if (!ask_player(mine->judge, &puzzle->start, request, &best, mine->error)) {
        return false;
    }
    request.excluded = puzzle->line;
    request.excluded_count = 1;
    if (!ask_player(mine->judge, &puzzle->start, request, &rest, mine->error)) {
        return false;
    }
    *agrees = action_same(&best.action, puzzle->line) && best.score >= 0 &&
              best.score >= rest.score + CLEAR_LEAD;
    return true;
}

static bool is_new(const struct puzzle_set *set, const struct puzzle *puzzle)
{
    for (int i = 0; i < set->count; i++) {
        const struct puzzle *other = &set->at[i];
        /* The same line in another setting is the same puzzle to a person. */
        if (other->plies == puzzle->plies && other->effort == puzzle->effort &&
            memcmp(other->line, puzzle->line,
                   (size_t)other->plies * sizeof *other->line) == 0) {
            return false;
        }
    }
    return true;
}

static bool consider(struct puzzle_miner *mine, const struct game_state *state,
                     bool *kept)
{
    struct puzzle puzzle;
    if (!puzzle_prove(state, &puzzle) ||
        mine->wanted[puzzle_grade(&puzzle) - 1] == 0 ||
        !is_new(mine->set, &puzzle)) {
        return true;
    }
    if (!seek_second_opinion(mine, &puzzle, kept)) {
        return false;
    }
    mine->wanted[puzzle_grade(&puzzle) - 1] -= *kept;
    return !*kept || puzzle_set_add(mine->set, &puzzle, mine->error);
}

/* Looks at what each legal move would allow, and keeps one puzzle at most. It
 * starts to look at a random ply, or most would come from the opening. */
static bool mine_game(struct puzzle_miner *mine)
{
    struct game_state state;
    struct action moves[GAME_MAX_ACTIONS];
    bool kept = false;
    int start = rng_below(&mine->rng, LATEST_START);
    bool ok = game_start(&state, mine->set->game, 0, NULL, mine->error);
    for (int ply = 0;
         ok && !kept && ply < MOST_PLIES && game_turn(&state) != SEAT_NONE;
         ply++) {
        int count = game_actions(&state, game_turn(&state), ACTION_MOVE, moves);
        int first = rng_below(&mine->rng, count);
        for (int i = 0; ok && !kept && ply >= start && i < count; i++) {
            struct game_state after = state;
            after.game->apply(&after, &moves[(first + i) % count]);
            ok = consider(mine, &after, &kept);
        }
        struct player_report report = {.action = moves[first]};
        ok = ok && (ply < RANDOM_PLIES ||
                    ask_player(mine->player, &state, (struct player_request){0},
                               &report, mine->error));
        ok = ok && game_play(&state, &report.action, mine->error);
    }
    return ok;
}

/* Within a grade, a crowded board is harder to read, and a draw to aim for. */
static int burden(const struct puzzle *puzzle)
{
    struct game_result result = game_result(&puzzle->start);
    return 4 * puzzle->effort + result.points[0] + result.points[1] +
           8 * (puzzle->goal == GOAL_DRAW);
}

static int easier_first(const void *one, const void *other)
{
    const struct puzzle *a = one;
    const struct puzzle *b = other;
    int order = puzzle_grade(a) != puzzle_grade(b)
                    ? puzzle_grade(a) - puzzle_grade(b)
                    : burden(a) - burden(b);
    return order ? order : strcmp(puzzle_id(a).text, puzzle_id(b).text);
}

void puzzles_sort(struct puzzle_set *set)
{
    if (set->count > 0) {
        qsort(set->at, (size_t)set->count, sizeof *set->at, easier_first);
    }
}

bool puzzles_mine(struct puzzle_set *set, const struct mining *mining,
                  int *games, struct error *error)
{
    const struct game *game = set->game;
    struct player_options options = {mining->seed, .book = PLAYER_NO_BOOK};
    struct puzzle_miner mine = {set, puzzle_adapter_of(game),
                                .rng = rng_stream(mining->seed, 1),
                                .error = error};
    for (int i = 0; i < PUZZLE_GRADES; i++) {
        mine.wanted[i] = mining->per_grade;
    }
    mine.player =
        catalogue_create_player(game, mine.adapter->miner, &options, error);
    mine.judge =
        catalogue_create_player(game, STRONGEST_PLAYER, &options, error);
    bool ok = mine.player && mine.judge;
    bool goes_on = true;
    for (*games = 0; ok && goes_on && *games < mining->most_games &&
                     set->count < PUZZLE_GRADES * mining->per_grade;) {
        ok = mine_game(&mine);
        ++*games;
        goes_on = !mining->on_game || mining->on_game(*games, set->count);
    }
    player_destroy(mine.player);
    player_destroy(mine.judge);
    puzzles_sort(set);
    return ok;
}

/* Whether a position is only a later step of the last puzzle's line. */
static bool lies_in(const struct puzzle *puzzle, const struct game_state *state)
{
    struct puzzle step = {puzzle->start};
    struct puzzle here = {*state};
    for (int ply = 0; ply < puzzle->plies; ply++) {
        game_apply(&step.start, &puzzle->line[ply]);
        if (strcmp(puzzle_id(&step).text, puzzle_id(&here).text) == 0) {
            return true;
        }
    }
    return false;
}

/* As its file will give it, with no past. */
static bool consider_afresh(struct puzzle_miner *mine,
                            const struct game_state *state, unsigned seats,
                            bool *kept)
{
    const struct puzzle_set *set = mine->set;
    int seat = game_turn(state);
    struct text position = {0};
    struct game_state fresh;
    if (seat == SEAT_NONE || !(seats >> seat & 1) ||
        set->count == PUZZLE_SET_LIMIT) {
        return true;
    }
    set->game->write_position(state, &position);
    bool ok =
        game_start(&fresh, set->game, 0, text_string(&position), mine->error) &&
        ((set->count > 0 && lies_in(&set->at[set->count - 1], &fresh)) ||
         consider(mine, &fresh, kept));
    text_free(&position);
    return ok;
}

/* The first that another move would have allowed. */
static bool mine_near_misses(struct puzzle_miner *mine,
                             const struct record *record, unsigned seats)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct action moves[GAME_MAX_ACTIONS];
    bool kept = false;
    bool ok = true;
    do {
        int count = game_actions(&cursor.state, game_turn(&cursor.state),
                                 ACTION_MOVE, moves);
        for (int i = 0; ok && !kept && i < count; i++) {
            struct game_state after = cursor.state;
            game_apply(&after, &moves[i]);
            ok = consider_afresh(mine, &after, seats, &kept);
        }
    } while (ok && !kept && record_step(record, &cursor));
    return ok;
}

bool puzzles_mine_record(struct puzzle_set *set, struct player *judge,
                         const struct record *record, unsigned seats,
                         struct error *error)
{
    struct puzzle_miner mine = {set, puzzle_adapter_of(set->game),
                                .judge = judge, .error = error};
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    int before = set->count;
    bool ok = true;
    for (int i = 0; i < PUZZLE_GRADES; i++) {
        mine.wanted[i] = PUZZLE_SET_LIMIT;
    }
    do {
        ok = consider_afresh(&mine, &cursor.state, seats, &(bool){false});
    } while (ok && record_step(record, &cursor));
    return ok &&
           (set->count > before || mine_near_misses(&mine, record, seats));
}
