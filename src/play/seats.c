#include "play/seats.h"

#include "base/clock.h"
#include "play/manners.h"
#include "table/balanced.h"
#include "table/catalogue.h"
#include "table/portraits.h"

#include <stdio.h>
#include <string.h>

people_set people_at(const struct table *table)
{
    people_set people = 0;
    for (int seat = 0; seat < table->record.start.seats; seat++) {
        people |= (people_set)!table->players[seat] << seat;
    }
    return people;
}

bool is_person(people_set people, int seat)
{
    return seat >= 0 && people >> seat & 1;
}

int count_people(people_set people)
{
    return __builtin_popcount(people);
}

int first_person(people_set people)
{
    return people ? __builtin_ctz(people) : 0;
}

int lone_person(people_set people)
{
    return count_people(people) == 1 ? first_person(people) : SEAT_NONE;
}

int acting_person(const struct game_state *state, people_set people)
{
    if (is_person(people, game_turn(state))) {
        return game_turn(state);
    }
    return people ? first_person(people) : SEAT_NONE;
}

void seat_player(const struct record *record, int seat,
                 char player[PLAYER_NAME_SIZE])
{
    const char *list = record_tag(record, "Seats");
    for (list = list ? list : ""; seat > 0; seat--) {
        list += strcspn(list, ",");
        list = string_skip_space(list + (*list == ','));
    }
    snprintf(player, PLAYER_NAME_SIZE, "%.*s", (int)strcspn(list, ","), list);
    if (!catalogue_has_player(record->start.game, player)) {
        *player = '\0';
    }
}

bool name_seat_after(struct record *record, int seat, const char *player,
                     struct error *error)
{
    struct text name = {0};
    text_printf(&name, "%s%s", char_is_digit(*player) ? "level " : "", player);
    bool ok = (!name.failed || FAIL_NO_MEMORY(error)) &&
              record_set_tag(record, record->start.game->seat_names[seat],
                             text_string(&name), error);
    text_free(&name);
    return ok;
}

bool record_of_seats(struct record *record, const struct game_state *start,
                     const char *const *players, const char *const *names,
                     const char *clock, struct error *error)
{
    struct record_cursor cursor;
    struct text list = {0};
    bool ok = record_begin(record, start, &cursor, error);
    for (int i = 0; ok && i < start->seats; i++) {
        bool is_human = !players[i] || !*players[i];
        const char *player = is_human ? "human" : players[i];
        text_printf(&list, "%s%s", i ? "," : "", player);
        ok = is_human && names[i] && *names[i]
                 ? record_set_tag(record, start->game->seat_names[i], names[i],
                                  error)
                 : name_seat_after(record, i, player, error);
    }
    ok = ok && (!list.failed || FAIL_NO_MEMORY(error)) &&
         record_set_tag(record, "Seats", text_string(&list), error);
    text_free(&list);
    struct stamp date = clock_stamp(STAMP_FOR_TAG, 0);
    return ok && record_set_tag(record, "Date", date.text, error) &&
           (!clock || record_set_tag(record, "Clock", clock, error));
}

bool record_play_ballot(struct record *record, int number, struct error *error)
{
    struct table table;
    char digits[16];
    table_resume(&table, record);
    bool ok = balanced_play(&table, number - 1, error);
    *record = table.record;
    snprintf(digits, sizeof digits, "%d", number);
    return ok && record_set_tag(record, "Ballot", digits, error);
}

static int seat_before_rematch(const struct record *last, int seat)
{
    return last->start.seats == 2 ? !seat : seat;
}

static bool keep_portraits(const struct record *last, struct record *record,
                           struct error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < last->start.seats; i++) {
        ok = portrait_give(record, i,
                           portrait_of_seat(last, seat_before_rematch(last, i)),
                           error);
    }
    return ok;
}

bool record_of_rematch(const struct record *last, struct record *record,
                       struct error *error)
{
    const char *const *colours = last->start.game->seat_names;
    char seated[GAME_MAX_SEATS][PLAYER_NAME_SIZE];
    const char *players[GAME_MAX_SEATS] = {0};
    const char *names[GAME_MAX_SEATS] = {0};
    for (int i = 0; i < last->start.seats; i++) {
        int before = seat_before_rematch(last, i);
        seat_player(last, before, seated[i]);
        players[i] = seated[i];
        names[i] = record_tag(last, colours[before]);
    }
    const char *ballot = record_tag(last, "Ballot");
    int64_t number = 0;
    bool same_opening =
        ballot && game_is_at_start(&last->start) &&
        string_to_integer(ballot, 1, balanced_count(last->start.game), &number);
    const char *clocks = record_tag(last, "Clock");
    const char *comma =
        clocks && last->start.seats == 2 ? strchr(clocks, ',') : NULL;
    char swapped[64];
    if (comma) { /* each keeps their own */
        int second = time_control_plain_length(comma + 1);
        snprintf(swapped, sizeof swapped, "%.*s,%.*s%s", second, comma + 1,
                 (int)(comma - clocks), clocks, comma + 1 + second);
    }
    return record_of_seats(record, &last->start, players, names,
                           comma ? swapped : clocks, error) &&
           (!manners_may_resign(last) ||
            manners_allow_resigning(record, error)) &&
           keep_portraits(last, record, error) &&
           (!same_opening || record_play_ballot(record, (int)number, error));
}
