#include "app/drivers/seats.h"

#include "play/manners.h"
#include "table/balanced.h"
#include "table/time_out.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct opponent *opponent_named(const struct game *game,
                                             const char *player)
{
    for (const struct opponent *opponent = scene_of(game)->opponents;
         opponent && opponent->player; opponent++) {
        if (string_same(player, opponent->player)) {
            return opponent;
        }
    }
    return NULL;
}

const struct opponent *setup_opponent(const struct setup *setup, int seat)
{
    for (const struct opponent *opponent = scene_named(setup->game)->opponents;
         opponent && opponent->player; opponent++) {
        if ((int)opponent->kind == setup->seats[seat].kind) {
            return opponent;
        }
    }
    return NULL;
}

const char *card_seat_name(int seat)
{
    static const char *const names[GAME_MAX_SEATS] = {
        TO_TRANSLATE("Topaz"), TO_TRANSLATE("Amber"), TO_TRANSLATE("Jade"),
        TO_TRANSLATE("Ruby"),  TO_TRANSLATE("Onyx"),  TO_TRANSLATE("Coral"),
        TO_TRANSLATE("Pearl")};
    return tr(names[seat]);
}

const char *seat_colour(const struct record *record, int seat)
{
    /* The games' own words, for the translators: */
    (void)(const char *[]){TO_TRANSLATE("Black"), TO_TRANSLATE("White")};
    return tr(record->start.game->seat_names[seat]);
}

static void name_seat(const struct record *record, int index, int people,
                      struct seat *seat)
{
    bool at_cards = record->start.seats > 2;
    const char *tag = record_tag(record, record->start.game->seat_names[index]);
    const struct opponent *opponent =
        opponent_named(record->start.game, seat->player);
    if (*seat->player && at_cards) {
        seat->name = phrase_of(card_seat_name(index));
    } else if (char_is_digit(*seat->player)) {
        seat->name = TR_WITH("Level {1}", seat->player);
    } else if (*seat->player) {
        seat->name = phrase_of(opponent ? tr(opponent->title) : seat->player);
    } else if (tag && !string_same(tag, "human")) {
        seat->name = phrase_of(tag);
    } else if (people == 1) {
        seat->is_you = true;
        seat->name = phrase_of(tr("You"));
    } else {
        seat->name = at_cards ? TR_WITH("Player {1}", DIGITS(index + 1))
                              : phrase_of(seat_colour(record, index));
    }
}

int person_portrait(const struct setup *setup, int person)
{
    int chosen = portrait_named(setup->pictures[person]);
    return chosen == NO_PORTRAIT ? person : chosen;
}

void portray_computer(const struct game *game, const char *player, int index,
                      struct seat *seat)
{
    const struct opponent *opponent = opponent_named(game, player);
    int64_t level = 0;
    string_to_integer(player, 1, 10, &level);
    seat->portrait =
        opponent && opponent->portrait ? opponent->portrait : PORTRAIT_ROBOT;
    seat->tint = game->max_seats > 2 ? index : (int)level;
}

void seats_of_record(const struct record *record,
                     struct seat seats[GAME_MAX_SEATS])
{
    int people = 0;
    for (int i = 0; i < record->start.seats; i++) {
        seats[i] = (struct seat){.portrait = portrait_of_seat(record, i)};
        seat_player(record, i, seats[i].player);
        if (*seats[i].player) {
            portray_computer(record->start.game, seats[i].player, i, &seats[i]);
        }
        people += !*seats[i].player;
    }
    for (int i = 0; i < record->start.seats; i++) {
        name_seat(record, i, people, &seats[i]);
    }
}

bool name_seats_as_shown(struct record *record, struct error *error)
{
    struct seat seats[GAME_MAX_SEATS];
    bool ok = true;
    seats_of_record(record, seats);
    for (int i = 0;
         ok && record_tag(record, "Seats") && i < record->start.seats; i++) {
        ok = record_set_tag(record, record->start.game->seat_names[i],
                            seats[i].name.text, error);
    }
    return ok;
}

static void player_of_choice(const struct setup *setup, int seat,
                             char player[16])
{
    const struct opponent *opponent = setup_opponent(setup, seat);
    if (opponent || setup->seats[seat].kind == SEAT_PERSON) {
        string_copy(player, 16, opponent ? opponent->player : "");
    } else {
        snprintf(player, 16, "%d", setup->seats[seat].level);
    }
}

struct setup setup_for_game(const struct setup *setup, const char *game)
{
    struct setup other = *setup;
    if (scene_named(game) != scene_named(setup->game)) {
        other.clock = CLOCK_NONE;
        other.balanced = false;
    }
    string_copy(other.game, sizeof other.game, game);
    return other;
}

bool record_of_setup(const struct setup *setup, struct record *record,
                     struct error *error)
{
    return scene_named(setup->game)->table->begin_record(setup, record, error);
}

static void add_clock(const struct setup *setup, int player, char *list,
                      size_t size)
{
    const struct clock_choice *time = &setup->times[player];
    size_t used = strlen(list);
    if (setup->clock == CLOCK_EACH_MOVE) {
        snprintf(list + used, size - used, "%s%d/move", used ? "," : "",
                 time->move_seconds);
    } else {
        snprintf(list + used, size - used, "%s%d+%d", used ? "," : "",
                 time->minutes, time->increment);
    }
}

bool record_of_two_seats(const struct setup *setup, struct record *record,
                         struct error *error)
{
    const struct game *game = game_named(setup->game);
    struct rng rng = {rng_fresh_seed()};
    int first =
        setup->starter == EITHER_STARTS ? rng_below(&rng, 2) : setup->starter;
    char players[2][16];
    char clock[32] = "";
    struct game_state start;
    player_of_choice(setup, 0, players[0]);
    player_of_choice(setup, 1, players[1]);
    add_clock(setup, setup->clocks_differ ? first : 0, clock, sizeof clock);
    if (setup->clocks_differ) {
        add_clock(setup, !first, clock, sizeof clock);
    }
    if (setup->by_discs && time_out_can_go_by_discs(game)) {
        string_copy(clock + strlen(clock), sizeof clock - strlen(clock),
                    CLOCK_BY_DISCS);
    }
    return game_start(&start, game, 0, NULL, error) &&
           record_of_seats(
               record, &start,
               (const char *[GAME_MAX_SEATS]){players[first], players[!first]},
               (const char *[GAME_MAX_SEATS]){setup->seats[first].name,
                                              setup->seats[!first].name},
               setup->clock == CLOCK_NONE ? NULL : clock, error) &&
           /* Two people may have drawn lots, and a rematch swaps them. */
           (*players[0] || *players[1] ||
            (portrait_give(record, first, person_portrait(setup, 0), error) &&
             portrait_give(record, !first, person_portrait(setup, 1),
                           error))) &&
           (!setup->computer_resigns ||
            manners_allow_resigning(record, error)) &&
           (!setup->balanced || balanced_count(start.game) == 0 ||
            record_play_ballot(record,
                               1 + rng_below(&rng, balanced_count(start.game)),
                               error));
}

static float strength_of(const struct game *game, const char *player)
{
    const struct opponent *opponent = opponent_named(game, player);
    return opponent ? opponent->strength
                    : fmaxf(0, (strtof(player, NULL) - 1) / 9);
}

float seats_strength(const struct game *game, const struct seat seats[2])
{
    return fmaxf(strength_of(game, seats[0].player),
                 strength_of(game, seats[1].player));
}

float setup_strength(const struct setup *setup)
{
    struct seat seats[2];
    player_of_choice(setup, 0, seats[0].player);
    player_of_choice(setup, 1, seats[1].player);
    return seats_strength(game_named(setup->game), seats);
}
