#include "profile/outcome.h"

#include "base/scanner.h"
#include "profile/games/adapter.h"
#include "table/catalogue.h"
#include "table/time_control.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* A random number, a dash, and the digest of the seats that it was given for.
 */
#define ID_TAG "GameId"
#define RATED_TAG "Rated"
#define HINTS_TAG "Hints"

static const char *const companies[] = {"computer", "remote", "shared"};
static const char *const verdicts[] = {"loss", "draw", "win", "none"};

struct seating {
    int people;
    int person; /* the last one's seat */
    int level;  /* the weakest computer's */
    struct digest digest;
};

static struct seating seating_of(const struct record *record)
{
    const char *tag = record_tag(record, "Seats");
    struct scanner scanner = {tag ? tag : "", 1};
    struct seating seating = {.level = TOP_LEVEL,
                              .digest = digest_of(scanner.at)};
    struct text name = {0};
    for (int seat = 0; seat < record->start.seats; seat++) {
        scanner_until(&scanner, ",", &name);
        scanner_take(&scanner, ",");
        const char *player = text_editable(&name) ? string_trim(name.data) : "";
        int level = profile_level_of(record->start.game, player);
        if (string_same(player, "human")) {
            seating.people++;
            seating.person = seat;
        } else if (level < seating.level) {
            seating.level = level;
        }
    }
    text_free(&name);
    return seating;
}

/* A balanced opening is as good as the start, and the cards may be dealt. */
static bool is_fresh(const struct record *record, bool has_opening)
{
    enum { LONGEST_OPENING = 12 };
    bool has_moves = false;
    bool has_times = false;
    for (int node = 1; node < record->node_count; node++) {
        has_moves |= record->nodes[node].action.kind != ACTION_DEAL;
        has_times |= record->nodes[node].seconds > 0;
    }
    struct game_state usual;
    struct game_state plain = record->start;
    struct error unused;
    if (!game_start(&usual, plain.game, plain.seats, NULL, &unused)) {
        return false;
    }
    if (plain.game->forbid_calls) {
        plain.game->forbid_calls(&plain);
        plain.game->forbid_calls(&usual);
    }
    return memcmp(usual.data, plain.data, sizeof usual.data) == 0 &&
           (!has_moves || (has_opening && !has_times &&
                           record->node_count <= 1 + LONGEST_OPENING));
}

static bool is_entered(const struct record *record,
                       const struct seating *seating)
{
    const char *id = record_tag(record, ID_TAG);
    const char *dash = id ? strchr(id, '-') : NULL;
    return dash && seating->people > 0 &&
           strcmp(dash + 1, seating->digest.text) == 0;
}

struct digest outcome_id(const struct record *record)
{
    struct seating seating = seating_of(record);
    struct digest id = {0};
    if (is_entered(record, &seating)) {
        string_copy(id.text, sizeof id.text, record_tag(record, ID_TAG));
    }
    return id;
}

bool outcome_is_awaited(const struct record *record)
{
    struct seating seating = seating_of(record);
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    bool has_moved = false;
    while (record_step(record, &cursor)) {
        const struct record_node *node = &record->nodes[cursor.node];
        has_moved |= node->action.seat == seating.person && node->seconds > 0;
    }
    return has_moved && is_entered(record, &seating) &&
           game_turn(&cursor.state) != SEAT_NONE;
}

int outcome_hints(const struct record *record)
{
    const char *tag = record_tag(record, HINTS_TAG);
    int64_t hints = 0;
    string_to_integer(tag ? tag : "", 0, INT32_MAX, &hints);
    return hints < INT16_MAX ? (int)hints : INT16_MAX;
}

bool outcome_raise_hints(struct record *record, int hints, struct error *error)
{
    char count[16];
    snprintf(count, sizeof count, "%d", hints);
    return hints <= outcome_hints(record) ||
           record_set_tag(record, HINTS_TAG, count, error);
}

bool outcome_withdraw(struct record *record, struct error *error)
{
    return !record_tag(record, ID_TAG) ||
           record_set_tag(record, ID_TAG, "none", error);
}

bool outcome_unrate(struct record *record, struct error *error)
{
    return !record_tag(record, ID_TAG) ||
           record_set_tag(record, RATED_TAG, "no", error);
}

bool outcome_enter(struct record *record, bool has_opening, struct error *error)
{
    if (!profile_adapter_of(record->start.game)) {
        return true;
    }
    struct seating seating = seating_of(record);
    if (is_entered(record, &seating)) {
        return true;
    }
    if (seating.people == 0 || !is_fresh(record, has_opening)) {
        return outcome_withdraw(record, error);
    }
    struct text id = {0};
    text_printf(&id, "%016" PRIx64 "-%s", rng_fresh_seed(),
                seating.digest.text);
    bool ok = id.failed ? FAIL_NO_MEMORY(error)
                        : record_set_tag(record, ID_TAG, id.data, error);
    text_free(&id);
    return ok;
}

static struct digest digest_of_game(const struct record *record,
                                    const char *place)
{
    struct record_cursor cursor = record_cursor_at(record, RECORD_ROOT);
    struct text text = {0};
    text_printf(&text, "%s %s ", place, record->start.game->name);
    record->start.game->write_position(&record->start, &text);
    for (int next; (next = record_next(record, cursor.node)) != RECORD_NONE;
         record_enter(record, &cursor, next)) {
        text_add_char(&text, ' ');
        game_write_action(&cursor.state, &record->nodes[next].action, &text);
    }
    struct digest digest = digest_of(text_string(&text));
    text_free(&text);
    return digest;
}

/* A move that was taken back stays in the record, beside the one that replaced
 * it. */
static int count_undos(const struct record *record)
{
    int count = 0;
    for (int node = 1; node < record->node_count; node++) {
        count += record->nodes[node].next_sibling != RECORD_NONE;
    }
    return count;
}

static void judge(const struct game_state *end, int seat, const int *places,
                  struct outcome *outcome)
{
    struct game_result result = game_ruling(end, places);
    if (!end->game->counts_penalties) {
        enum verdict unless_won =
            result.winner == SEAT_NONE ? VERDICT_DRAW : VERDICT_LOSS;
        outcome->verdict = result.winner == seat ? VERDICT_WIN : unless_won;
        outcome->share = 50 * (int)outcome->verdict;
        return;
    }
    int halves = 0;
    for (int other = 0; other < end->seats; other++) {
        halves += other == seat
                      ? 0
                      : (result.points[seat] <= result.points[other]) +
                            (result.points[seat] < result.points[other]);
    }
    bool gave_up = !outcome->played_out && end->ended_by == seat;
    bool lowest = share_of_lowest(result.points, end->seats, seat) > 0;
    outcome->share =
        gave_up || end->seats < 2 ? 0 : 50 * halves / (end->seats - 1);
    outcome->verdict = lowest && !gave_up ? VERDICT_WIN : VERDICT_LOSS;
}

/* Fills in what the record tells. */
static bool complete(const struct record *record, int seat, const int *places,
                     struct outcome *outcome)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    if (game_turn(&end) != SEAT_NONE) {
        return false;
    }
    outcome->game = end.game;
    outcome->played_out = end.ending == ACTION_MOVE || end.offers.agreed;
    outcome->verdict = VERDICT_NONE;
    if (outcome->opponent != AT_ONE_SCREEN) {
        struct game_result result = game_ruling(&end, places);
        judge(&end, seat, places, outcome);
        outcome->counts.is_known = true;
        profile_adapter_of(end.game)->count(record, seat, &result,
                                            outcome->counts.of);
        outcome->feats =
            profile_adapter_of(end.game)->feats(record, seat) |
            achievement_if(TIME_TRAVELLER,
                           outcome->undos >= 5 &&
                               outcome->verdict == VERDICT_WIN) |
            achievement_if(HINTS_IN_VAIN, outcome->hints >= 3 &&
                                              outcome->verdict == VERDICT_LOSS);
    }
    return true;
}

/* Where a time-out goes by discs, any level is beaten by waiting. */
static bool is_rated(const struct record *record)
{
    const char *text = record_tag(record, "Clock");
    return !(text && text[time_control_plain_length(text)]) &&
           !record_tag(record, RATED_TAG);
}

bool outcome_of_game(const struct record *record, struct outcome *outcome)
{
    if (!profile_adapter_of(record->start.game)) {
        return false;
    }
    struct seating seating = seating_of(record);
    if (!is_entered(record, &seating)) {
        return false;
    }
    bool alone = seating.people == 1;
    *outcome = (struct outcome){
        outcome_id(record),
        .opponent = alone ? AGAINST_COMPUTER : AT_ONE_SCREEN,
        .level = alone && is_rated(record) ? seating.level : 0,
        .hints = outcome_hints(record), .undos = count_undos(record)};
    return complete(record, seating.person, NULL, outcome);
}

bool outcome_of_remote_game(const struct record *record,
                            struct remote_seat seat, struct outcome *outcome)
{
    const struct game *game = record->start.game;
    if (!profile_adapter_of(game)) {
        return false;
    }
    *outcome = (struct outcome){
        digest_of_game(record, seat.table),
        .opponent = seat.computer ? AGAINST_COMPUTER : AGAINST_REMOTE,
        .level = seat.computer ? profile_level_of(game, seat.computer) : 0,
        .hints = seat.hints};
    return complete(record, seat.seat, seat.places, outcome);
}

int outcome_diamonds(const struct outcome *outcome)
{
    /* Level 0 is an opponent of unknown strength. */
    static const int by_level[TOP_LEVEL + 1] = {2,  4,  6,  9,  13, 18,
                                                24, 31, 39, 48, 60};
    enum { FOR_SHARING = 2, FOR_REMOTE_WIN = 12 };
    double diamonds = outcome->opponent == AGAINST_REMOTE
                          ? FOR_REMOTE_WIN
                          : by_level[outcome->level];
    if (outcome->opponent == AT_ONE_SCREEN) {
        diamonds = outcome->played_out ? FOR_SHARING : 0;
    } else {
        static const double shares[VERDICT_NONE + 1] = {
            [VERDICT_DRAW] = 0.5, [VERDICT_WIN] = 1};
        diamonds *= shares[outcome->verdict];
        diamonds /= outcome_was_helped(outcome) ? 2 : 1;
    }
    return (int)ceil(diamonds *
                     profile_adapter_of(outcome->game)->worth(outcome->game) /
                     FULL_WORTH);
}

void outcome_write(const struct outcome *outcome, struct text *line)
{
    entry_begin(line, "game", outcome->id.text);
    entry_add_text(line, "game", outcome->game->name);
    entry_add_text(line, "with", companies[outcome->opponent]);
    entry_add_number(line, "level", outcome->level);
    entry_add_text(line, "result", verdicts[outcome->verdict]);
    entry_add_number(line, "share", outcome->share);
    entry_add_number(line, "hints", outcome->hints);
    entry_add_number(line, "undos", outcome->undos);
    entry_add_number(line, "whole", outcome->played_out);
    counts_write(outcome->game, &outcome->counts, line);
}

/* The last of the words stands for any other. */
static int read_choice(const struct profile_entry *entry, const char *name,
                       const char *const *words, int count)
{
    char word[16];
    int choice = 0;
    entry_text(entry, name, word, sizeof word);
    while (choice < count - 1 && strcmp(word, words[choice]) != 0) {
        choice++;
    }
    return choice;
}

bool outcome_read(const struct profile_entry *entry, struct outcome *outcome)
{
    char name[32];
    entry_text(entry, "game", name, sizeof name);
    *outcome = (struct outcome){
        .game = catalogue_find_game(name),
        .opponent = read_choice(entry, "with", companies, COUNT_OF(companies)),
        .verdict = read_choice(entry, "result", verdicts, COUNT_OF(verdicts)),
        .level = entry_number(entry, "level", 0, TOP_LEVEL),
        .share = entry_number(entry, "share", 0, 100),
        .hints = entry_number(entry, "hints", 0, INT32_MAX),
        .undos = entry_number(entry, "undos", 0, INT32_MAX),
        .played_out = entry_number(entry, "whole", 0, 1)};
    entry_id(entry, outcome->id.text, sizeof outcome->id.text);
    if (!outcome->game || !profile_adapter_of(outcome->game)) {
        return false;
    }
    outcome->counts = counts_read(outcome->game, entry);
    return true;
}
