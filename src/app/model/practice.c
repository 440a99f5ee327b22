#include "app/model/play_inside.h"

bool practice_play(struct play *play, const struct action *action)
{
    struct error unused;
    play_show(play, play->table.cursor.node);
    if (!table_set_up(&play->table, action, &unused)) {
        return false;
    }
    play_note_action(play, true);
    return true;
}

void practice_go_to(struct play *play, int node)
{
    table_go_to(&play->table, node);
    play->has_hint = false;
    play_show(play, node);
}

void practice_replace(struct play *play, struct record *record)
{
    play_open_practice(play, record, play->practice);
}
