#include "coach/collection/search.h"

#include "coach/collection/names.h"
#include "coach/collection/symmetry.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The second has twice the room that all moves in all symmetries could take. */
enum { SIEVE_SIZE = 1024, SEQUEL_SLOTS = 4096 };

/* A position that one move leads to, in one symmetry. */
struct sequel {
    uint32_t key;
    int16_t group; /* 1 + the first move that leads there; 0 if unused */
    uint8_t moves[MAX_SYMMETRIES]; /* 1 + which it is, by the game's symmetry */
};

struct search_target {
    const struct game_state *position;
    struct symmetric_keys images;
    int stage;
    int turn;
    bool sieve[SIEVE_SIZE]; /* most keys need only this one look */
    struct action moves[GAME_MAX_ACTIONS];
    struct sequel sequels[SEQUEL_SLOTS];
    /* For played and faced, 1 + each group's place in the list, or 0. */
    int rows[2][GAME_MAX_ACTIONS];
};

struct collection_pass {
    const struct game_collection *collection;
    struct search_query query;
    struct player_filter players; /* empty if none is named */
    bool *events;                 /* for each, whether it fits; or NULL */
    struct search_target *target; /* or NULL */
    struct search_results *found;
};

/* The slot that has a key, or the empty one that it would take. */
static struct sequel *sequel_of(struct search_target *target, uint32_t key)
{
    uint32_t at = key % SEQUEL_SLOTS;
    while (target->sequels[at].group && target->sequels[at].key != key) {
        at = (at + 1) % SEQUEL_SLOTS;
    }
    return &target->sequels[at];
}

static void aim(struct search_target *target, const struct game_state *position)
{
    target->position = position;
    target->images = symmetric_keys_of(position);
    target->stage = collection_adapter_for(position->game)->stage(position);
    target->turn = game_turn(position);
    for (int i = 0; i < target->images.count; i++) {
        target->sieve[target->images.keys[i] % SIEVE_SIZE] = true;
    }
    int count =
        game_actions(position, target->turn, ACTION_MOVE, target->moves);
    for (int move = 0; move < count; move++) {
        struct game_state next = *position;
        next.game->apply(&next, &target->moves[move]);
        struct symmetric_keys images = symmetric_keys_of(&next);
        for (int i = 0; i < images.count; i++) {
            struct sequel *sequel = sequel_of(target, (uint32_t)images.keys[i]);
            sequel->key = (uint32_t)images.keys[i];
            sequel->group = (int16_t)(sequel->group ? sequel->group : move + 1);
            sequel->moves[i] = (uint8_t)(move + 1);
        }
    }
}

/* Whether a game's last position is the one that is looked for. */
static bool ends_there(const struct collection_pass *search,
                       struct search_match match)
{
    struct record record = {0};
    struct error unused; /* then the key's word is taken for it */
    bool is_there = true;
    if (collection_record(search->collection, match.index, 0, &record,
                          &unused)) {
        struct game_state last = record_last_position(&record);
        is_there = collection_adapter_for(last.game)->key(&last) ==
                   search->target->images.keys[match.symmetry];
    }
    record_free(&record);
    return is_there;
}

/* Among millions of positions, 32 bits alone would now and then give a false
 * match. So the next key must fit too, and then `next` gets its slot. */
static bool is_at(const struct collection_pass *search,
                  struct search_match *match, const struct sequel **next)
{
    struct search_target *target = search->target;
    const struct collected_game *game =
        &search->collection->games[match->index];
    int symmetry = 0;
    while (symmetry < target->images.count &&
           (uint32_t)target->images.keys[symmetry] != game->keys[match->ply]) {
        symmetry++;
    }
    if (symmetry == target->images.count) {
        return false;
    }
    match->symmetry = (uint8_t)symmetry;
    if (match->ply + 1 == game->outline.positions) {
        *next = NULL;
        return match->ply == 0 || ends_there(search, *match);
    }
    *next = sequel_of(target, game->keys[match->ply + 1]);
    return (*next)->moves[symmetry] > 0 || target->turn == SEAT_NONE;
}

static bool reaches(const struct collection_pass *search,
                    struct search_match *match, const struct sequel **next)
{
    const struct search_target *target = search->target;
    const struct collected_game *game =
        &search->collection->games[match->index];
    const struct game_outline *outline = &game->outline;
    int first = target->stage - outline->first_stage;
    int last = outline->positions - 1 - (outline->last_stage - target->stage);
    if (game->game != target->position->game || first < 0 ||
        last >= outline->positions) {
        return false;
    }
    for (int ply = first; ply <= last; ply++) {
        if (target->sieve[game->keys[ply] % SIEVE_SIZE]) {
            match->ply = ply;
            if (is_at(search, match, next)) {
                return true;
            }
        }
    }
    return false;
}

static void count_game(struct result_counts *outcomes,
                       const struct game_outline *game)
{
    outcomes->games++;
    outcomes->draws += game->over & (game->winner == SEAT_NONE);
    outcomes->wins[0] += game->winner == 0;
    outcomes->wins[1] += game->winner == 1;
}

/* Of moves that mirror each other, the first to be played stands for all. */
static void count_move(struct collection_pass *search,
                       struct search_match match, const struct sequel *next)
{
    struct search_target *target = search->target;
    bool is_faced = !(match.seats >> target->turn & 1);
    struct played_moves *list =
        is_faced ? &search->found->faced : &search->found->played;
    int *row = &target->rows[is_faced][next->group - 1];
    if (!*row) {
        list->at[list->count] = (struct played_move){
            target->moves[next->moves[match.symmetry] - 1]};
        *row = ++list->count;
    }
    count_game(&list->at[*row - 1].outcomes,
               &search->collection->games[match.index].outline);
}

int seat_of_colour(const struct game *game, enum colour_choice colour)
{
    return (game->seat_names[0][0] == 'B') != (colour == AS_BLACK);
}

enum colour_choice colour_of_seat(const struct game *game, int seat)
{
    return seat == seat_of_colour(game, AS_BLACK) ? AS_BLACK : AS_WHITE;
}

/* Those of the player's seats for which the result is the one asked for. */
static unsigned seats_with_result(const struct collected_game *game,
                                  unsigned seats, enum result_choice result)
{
    int winner = game->outline.winner == 1;
    bool is_drawn = game->outline.winner == SEAT_NONE;
    if (!game->outline.over || is_drawn != (result == DRAWN)) {
        return 0;
    }
    if (result == PLAYER_WON || result == PLAYER_LOST) {
        return seats & 1U << (result == PLAYER_WON ? winner : !winner);
    }
    return result == DRAWN ||
                   winner ==
                       seat_of_colour(game->game,
                                      result == BLACK_WON ? AS_BLACK : AS_WHITE)
               ? seats
               : 0;
}

/* The player's seats in a game that fits all but the position; else 0. */
static unsigned seats_that_fit(const struct collection_pass *search,
                               const struct collected_game *game)
{
    const struct search_query *query = &search->query;
    unsigned seats =
        search->players.held ? player_filter_seats(&search->players, game) : 3;
    if (seats && query->colour != EITHER_COLOUR) {
        seats &= 1U << seat_of_colour(game->game, query->colour);
    }
    if (seats && query->result != ANY_RESULT) {
        seats = seats_with_result(game, seats, query->result);
    }
    if (seats && query->years.first) {
        int year = collection_date(search->collection, game) / DATE_YEAR;
        seats *= year >= query->years.first && year <= query->years.last;
    }
    return !search->events || search->events[game->fields[GAME_EVENT]] ? seats
                                                                       : 0;
}

static void consider(struct collection_pass *search, struct search_match match)
{
    struct search_results *found = search->found;
    const struct collected_game *game = &search->collection->games[match.index];
    const struct sequel *next = NULL;
    if (!match.seats || (search->target && !reaches(search, &match, &next))) {
        return;
    }
    found->matches[found->all.games] = match;
    count_game(&found->all, &game->outline);
    for (int seat = 0; search->players.held && seat < 2; seat++) {
        if (match.seats >> seat & 1) {
            count_game(&found->by_seat[seat], &game->outline);
            search->players.games[game->fields[seat]] +=
                seat == 0 || match.seats == 2 ||
                game->fields[0] != game->fields[1];
        }
    }
    if (next && next->group) {
        count_move(search, match, next);
    }
}

static int most_played_first(const void *a, const void *b)
{
    const struct played_move *one = a;
    const struct played_move *other = b;
    int lead = other->outcomes.games - one->outcomes.games;
    return lead ? lead : memcmp(&one->move, &other->move, sizeof one->move);
}

/* Each game's keys lie far from the last one's, so they are sent for early. */
static void prefetch(const struct collection_pass *search, int index)
{
    const struct collected_game *game = &search->collection->games[index];
    int ply = search->target->stage - game->outline.first_stage;
    if (ply >= 0 && ply < game->outline.positions) {
        __builtin_prefetch(game->keys + ply);
    }
}

static void find(struct collection_pass *search)
{
    enum { AHEAD = 16 };
    const struct search_results *among = search->query.among;
    const struct search_match *matches = among ? among->matches : NULL;
    struct search_results *found = search->found;
    int count = among ? among->all.games : search->collection->count;
    bool reads_most = search->target && !search->players.held;
    for (int i = 0; i < count; i++) {
        int index = among ? matches[i].index : i;
        unsigned seats =
            among ? matches[i].seats
                  : seats_that_fit(search, &search->collection->games[i]);
        if (reads_most && i + AHEAD < count) {
            prefetch(search, among ? matches[i + AHEAD].index : i + AHEAD);
        }
        consider(search, (struct search_match){index, .seats = (uint8_t)seats});
    }
    qsort(found->played.at, (size_t)found->played.count,
          sizeof(struct played_move), most_played_first);
    qsort(found->faced.at, (size_t)found->faced.count,
          sizeof(struct played_move), most_played_first);
}

static bool has_words(const char *typed)
{
    return typed && *string_skip_space(typed);
}

static bool mark_events(struct collection_pass *search)
{
    const struct name_table *events = &search->collection->names[EVENT_NAMES];
    struct text words = {0};
    name_fold(search->query.event, &words);
    search->events = calloc((size_t)events->count + 1, sizeof *search->events);
    bool ok = search->events && !words.failed;
    for (int i = 0; ok && i < events->count; i++) {
        search->events[i] = name_fit(name_table_folded(events, i),
                                     text_string(&words)) >= FIT_PARTS;
    }
    text_free(&words);
    return ok;
}

bool collection_search(const struct game_collection *collection,
                       struct search_query query, struct search_results *found,
                       struct error *error)
{
    const struct name_table *players = &collection->names[PLAYER_NAMES];
    struct collection_pass search = {collection, query, .found = found};
    search_results_free(found);
    if (query.position && !collection_adapter_for(query.position->game)) {
        return FAIL(error, "games of %s cannot be searched by position",
                    query.position->game->title);
    }
    int most = query.among ? query.among->all.games : collection->count;
    found->matches = malloc(((size_t)most + 1) * sizeof *found->matches);
    search.target = query.position ? calloc(1, sizeof *search.target) : NULL;
    bool ok = found->matches && (search.target || !query.position) &&
              (!has_words(query.event) || mark_events(&search)) &&
              (!has_words(query.player) ||
               player_filter_make(&search.players, players, query.player,
                                  query.means_one_player));
    if (ok && query.position) {
        aim(search.target, query.position);
    }
    if (ok) {
        find(&search);
    }
    ok = ok && (!search.players.held ||
                player_filter_people(&search.players, players, &found->people));
    player_filter_free(&search.players);
    free(search.events);
    free(search.target);
    return ok || FAIL_NO_MEMORY(error);
}

void search_results_free(struct search_results *found)
{
    free(found->matches);
    found->matches = NULL;
    found->all = found->by_seat[0] = found->by_seat[1] =
        (struct result_counts){0};
    found->people.count = found->played.count = found->faced.count = 0;
}

int result_counts_finished(const struct result_counts *outcomes)
{
    return outcomes->wins[0] + outcomes->wins[1] + outcomes->draws;
}

double result_counts_score(const struct result_counts *outcomes, int seat)
{
    int finished = result_counts_finished(outcomes);
    return finished ? (outcomes->wins[seat] + 0.5 * outcomes->draws) / finished
                    : NAN;
}
