/* The server's messages in the player's language. */
#include "app/client/online.h"

#include "base/binary.h"
#include "table/catalogue.h"

#include <string.h>

bool online_has(const struct value *object, const char *key, const char *word)
{
    return strcmp(value_string(object, key), word) == 0;
}

const char *story_of(const char *const stories[][2], int count,
                     const char *word)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(stories[i][0], word) == 0) {
            return tr(stories[i][1]);
        }
    }
    return NULL;
}

const struct value *online_player_at(const struct value *table, int64_t seat)
{
    const struct value *player = value_items(table, "players");
    while (player && value_integer(player, "seat", -1) != seat) {
        player = player->next;
    }
    return player;
}

struct phrase online_player_name(const struct value *player, int seats)
{
    const char *computer = value_string(player, "computer");
    const char *name = value_string(player, "name");
    if (*computer && seats > 2) {
        return phrase_of(card_seat_name(
            (int)((uint64_t)(value_integer(player, "seat", 1) - 1) %
                  GAME_MAX_SEATS)));
    }
    name = *name ? name : tr("Someone");
    name = *computer ? computer : name;
    return char_is_digit(*computer) ? TR_WITH("Level {1}", computer)
                                    : phrase_of(name);
}

const char *online_absence(const struct value *player)
{
    static const char *const absences[][2] = {
        {"away", TO_TRANSLATE("Out of touch")},
        {"covered", TO_TRANSLATE("The computer stands in")},
        {"quit", TO_TRANSLATE("Has left")}};
    return story_of(absences, COUNT_OF(absences),
                    value_string(player, "presence"));
}

const char *online_phrase(int index)
{
    static const char *const words[ONLINE_PHRASES] = {
        TO_TRANSLATE("Hello!"),       TO_TRANSLATE("Good luck!"),
        TO_TRANSLATE("Well played!"), TO_TRANSLATE("Oops!"),
        TO_TRANSLATE("Thank you!"),   TO_TRANSLATE("Good game!")};
    return tr(words[index]);
}

struct phrase online_game_title(const struct value *terms)
{
    const struct game *game = catalogue_find_game(value_string(terms, "game"));
    if (!game || !scene_check(game, &(struct error){0})) {
        return phrase_of(value_string(terms, "game"));
    }
    return game_title(game);
}

int online_portrait(const char *name, const char *picture)
{
    int chosen = portrait_named(picture);
    return chosen == NO_PORTRAIT
               ? (int)(binary_hash(name, strlen(name)) % PEOPLES_PORTRAITS)
               : chosen;
}

void online_portray(const struct value *table, int index, struct seat *seat)
{
    const struct value *player = online_player_at(table, index + 1);
    if (value_field(player, "computer")) {
        portray_computer(game_named(value_string(table, "game")),
                         value_string(player, "computer"), index, seat);
    } else {
        seat->portrait = online_portrait(value_string(player, "name"),
                                         value_string(player, "picture"));
    }
}

struct phrase online_terms(const struct value *terms)
{
    int64_t seats = value_integer(terms, "seats", 2);
    const char *clock = value_string(terms, "clock");
    struct phrase ruled = TR_WITH("{1} · {2}", clock, tr("By discs"));
    clock = value_is(terms, "by_discs") ? ruled.text : clock;
    if (value_is(terms, "over_the_board")) {
        return *clock ? TR_WITH("{1} · {2}", clock, tr("Real boards"))
                      : phrase_of(tr("Real boards"));
    }
    clock = *clock ? clock : tr("No clock");
    struct phrase first =
        seats > 2 ? TR_WITH("{1} seats", DIGITS((int)seats)) : phrase_of(clock);
    return TR_WITH("{1} · {2}", first.text,
                   value_is(terms, "rated") ? tr("Rated") : tr("Friendly"));
}

struct phrase online_refusal(const struct value *error)
{
    static const char *const stories[][2] = {
        {"attempts",
         TO_TRANSLATE(
             "That was too many attempts. Wait a minute, and try again.")},
        {"banned", TO_TRANSLATE("This account is banned.")},
        {"busy", TO_TRANSLATE("The server is busy. Try again soon.")},
        {"bye", TO_TRANSLATE("Nobody has two byes.")},
        {"chatter", TO_TRANSLATE("Wait a moment.")},
        {"muted", TO_TRANSLATE("The host has muted you.")},
        {"removed",
         TO_TRANSLATE("The host has removed you from this tournament.")},
        {"result", TO_TRANSLATE("That result is not possible.")},
        {"sealed", TO_TRANSLATE("Other tables have yet to play these deals.")},
        {"full", TO_TRANSLATE("The server is busy. Try again soon.")},
        {"hosting", TO_TRANSLATE("You are hosting a tournament already.")},
        {"insecure",
         TO_TRANSLATE(
             "This connection is not encrypted, so it takes no password.")},
        {"name",
         TO_TRANSLATE("A name has 2 to 20 characters, all of them visible.")},
        {"nobody",
         TO_TRANSLATE("No other player has signed up with that name.")},
        {"offered", TO_TRANSLATE("Make a move before you offer a draw again.")},
        {"password", TO_TRANSLATE("A password needs 8 characters or more.")},
        {"phrases", TO_TRANSLATE("You have said enough for one game.")},
        {"rate", TO_TRANSLATE("Wait a moment.")},
        {"seated", TO_TRANSLATE("There is no free seat.")},
        {"stale", TO_TRANSLATE("That came too late: the game had moved on.")},
        {"storage", TO_TRANSLATE("The server cannot save anything just now. "
                                 "The clocks have stopped; try again soon.")},
        {"tables", TO_TRANSLATE("There are too many tables. Finish or leave "
                                "one of yours, or try later.")},
        {"taken", TO_TRANSLATE("That name, or one like it, is taken.")},
        {"time", TO_TRANSLATE("You ran out of time.")},
        {"unknown", TO_TRANSLATE("No table or tournament has that code.")},
        {"version",
         TO_TRANSLATE("That server needs another version of Parlour.")},
        {"wrong", TO_TRANSLATE("The name or the password is wrong.")}};
    const char *story =
        story_of(stories, COUNT_OF(stories), value_string(error, "code"));
    return story ? phrase_of(story)
                 : TR_WITH("The server refused: {1}.",
                           value_string(error, "message"));
}
