/* Whose hand the screen shows, in a game with secrets. */
#include "app/drivers/play.h"

float play_pace(const struct play *play)
{
    static const float paces[] = {1.6F, 1, 0.55F};
    return paces[play->settings->cards.speed];
}

bool play_hides_hands(const struct play *play)
{
    return play->open && play->table.record.start.game->hide_state;
}

bool play_has_calls(const struct play *play)
{
    return play->open && play->table.record.start.game->call_seconds > 0;
}

void play_cover(struct play *play)
{
    play->viewer = play_own_seat(play);
}

int play_next_viewer(const struct play *play)
{
    int turn = game_turn(&play->table.cursor.state);
    bool is_persons =
        turn != SEAT_NONE && turn != SEAT_DEALER && !*play->seats[turn].player;
    return is_persons && turn != play->viewer && play_hides_hands(play) &&
                   play_can(play, CAN_SET_PACE)
               ? turn
               : SEAT_NONE;
}
