#include "coach/review/tally.h"

#include "coach/collection/names.h"
#include "coach/diagram/diagram.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

uint64_t tally_identity(const struct record *record, int seat)
{
    struct text folded = {0};
    name_fold(player_in(record, seat), &folded);
    uint64_t identity = name_identity(text_string(&folded));
    text_free(&folded);
    return identity;
}

unsigned seats_of_player(const struct record *record, const char *typed)
{
    struct text words = {0};
    struct text name = {0};
    unsigned seats = 0;
    name_fold(typed, &words);
    for (int seat = 0; seat < record->start.seats; seat++) {
        text_clear(&name);
        name_fold(player_in(record, seat), &name);
        seats |= (unsigned)(name_fit(text_string(&name), text_string(&words)) >=
                            FIT_WORDS)
                 << seat;
    }
    text_free(&words);
    text_free(&name);
    return seats;
}

/* NULL if memory runs out. */
static struct player_tally *find_or_add(struct review_tally *tally,
                                        const struct record *record, int seat)
{
    struct player_tally player = {.identity = tally_identity(record, seat),
                                  .game = record->start.game};
    for (int i = 0; i < tally->count; i++) {
        if (tally->players[i].identity == player.identity &&
            tally->players[i].game == player.game) {
            return &tally->players[i];
        }
    }
    struct player_tally *more =
        realloc(tally->players, (size_t)(tally->count + 1) * sizeof *more);
    tally->players = more ? more : tally->players;
    if (!more || !(player.name = strdup(player_in(record, seat)))) {
        return NULL;
    }
    more[tally->count] = player;
    return &more[tally->count++];
}

static double points_of(const struct record *record, int seat)
{
    struct record_cursor end = record_cursor_at(record, record->end);
    struct game_result result = game_result(&end.state);
    if (!result.over) {
        return 0;
    }
    if (end.state.game->counts_penalties) {
        return share_of_lowest(result.points, end.state.seats, seat);
    }
    return result.winner == SEAT_NONE ? 0.5 : result.winner == seat;
}

static struct phrase in_halves(double points)
{
    int halves = (int)lround(2 * points);
    return phrase_filled(
        "{1}{2}", (const char *[3]){halves == 1 ? "" : DIGITS(halves / 2),
                                    halves % 2 ? "½" : ""});
}

struct phrase tally_score(const struct player_tally *player)
{
    return phrase_filled("{1}/{2}",
                         (const char *[3]){in_halves(player->points).text,
                                           DIGITS(player->games)});
}

struct phrase result_words(const struct record *record)
{
    struct game_state end = record_cursor_at(record, record->end).state;
    struct game_result result = game_result(&end);
    bool counts = end.game->counts_penalties ||
                  (end.ending == ACTION_MOVE && !end.game->why_over);
    struct phrase words = phrase_of("");
    for (int seat = 0; result.over && seat < end.seats; seat++) {
        struct phrase points =
            in_halves(counts ? result.points[seat] : points_of(record, seat));
        words = phrase_filled(
            "{1}{2}{3}",
            (const char *[3]){words.text, seat ? "–" : "", points.text});
    }
    return words;
}

static void count_seat(struct player_tally *player, const struct review *review,
                       int seat)
{
    int choices = 0;
    for (enum grade grade = GRADE_BEST; grade < GRADE_COUNT; grade++) {
        player->grades[grade] += review_count(review, seat, grade);
        choices += review_count(review, seat, grade);
    }
    for (int i = 0; i < review->count; i++) {
        player->loss +=
            review->moves[i].action.seat == seat ? review->moves[i].loss : 0;
    }
    player->games++;
    player->choices += choices;
    if (choices > 0) {
        player->accuracy += (review_accuracy(review, seat) - player->accuracy) *
                            choices / player->choices;
    }
}

static int most_accurate_first(const void *one, const void *other)
{
    const struct player_tally *a = one;
    const struct player_tally *b = other;
    int order = strcmp(a->game->name, b->game->name);
    order = order ? order
                  : (a->accuracy < b->accuracy) - (a->accuracy > b->accuracy);
    return order ? order : strcmp(a->name, b->name);
}

bool tally_add(struct review_tally *tally, const struct review *review,
               const struct record *record, unsigned seats, struct error *error)
{
    for (int seat = 0; seat < record->start.seats; seat++) {
        if (!(seats >> seat & 1)) {
            continue;
        }
        struct player_tally *player = find_or_add(tally, record, seat);
        if (!player) {
            return FAIL_NO_MEMORY(error);
        }
        player->points += points_of(record, seat);
        count_seat(player, review, seat);
        qsort(tally->players, (size_t)tally->count, sizeof *player,
              most_accurate_first);
    }
    return true;
}

void tally_free(struct review_tally *tally)
{
    for (int i = 0; i < tally->count; i++) {
        free(tally->players[i].name);
    }
    free(tally->players);
    *tally = (struct review_tally){0};
}
