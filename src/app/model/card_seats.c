/* A card table's seats, in a record's tags. */
#include "app/model/seats.h"

const char *card_seat_name(int seat)
{
    static const char *const names[GAME_MAX_SEATS] = {
        TO_TRANSLATE("Topaz"), TO_TRANSLATE("Amber"), TO_TRANSLATE("Jade"),
        TO_TRANSLATE("Ruby"),  TO_TRANSLATE("Onyx"),  TO_TRANSLATE("Coral"),
        TO_TRANSLATE("Pearl")};
    return tr(names[seat]);
}

bool record_of_card_setup(const struct game *game,
                          const struct card_setup *setup, struct record *record,
                          struct error *error)
{
    const char *players[GAME_MAX_SEATS] = {0};
    const char *names[GAME_MAX_SEATS] = {0};
    struct phrase level = phrase_of_number(setup->level);
    struct game_state start;
    if (!game_start(&start, game, setup->seats, NULL, error)) {
        return false;
    }
    for (int seat = 0; seat < start.seats; seat++) {
        players[seat] = seat < setup->people ? "" : level.text;
        names[seat] = setup->people > 1 ? setup->names[seat] : NULL;
    }
    if (!setup->doubling) {
        game->forbid_calls(&start);
    }
    return record_of_seats(record, &start, players, names, NULL, error);
}
