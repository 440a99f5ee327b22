/* A person picks a piece up, and takes it to its square hop by hop. */
#include "app/drivers/driver.h"

#include "base/clock.h"

static void pick_up(struct play *play, int cell)
{
    play->carried = (struct path){1, {cell}};
    play->hopped_at = 0;
    play->still_at = fmin(play->still_at, clock_now());
}

void play_put_back(struct play *play)
{
    play->carried.count = 0;
}

static struct path extended(struct path path, int cell)
{
    path.cells[path.count++] = cell;
    return path;
}

/* Plays a move whose piece has come so many hops by hand already. */
static void finish(struct play *play, const struct action *move,
                   const struct path *path, int hops_done)
{
    int hops = play->scene->path_of(&play->table.cursor.state, move).count - 1;
    struct path route = *path;
    play->hops_seen = hops_done < 0 ? hops : hops_done;
    play_act(play, move);
    play->hops_seen = 0;
    play->route = route.count == hops + 1 ? route : (struct path){0};
}

static void hop(struct play *play, const struct path *path, bool dropped)
{
    bool at_once = dropped || play->settings->reduces_motion;
    play->carried = *path;
    play->hopped_at = at_once ? 0 : clock_now();
    sounds_play(play->sounds, SOUND_PLACE, at_once ? 0 : HOP_SECONDS);
    remarks_add(play->remarks, REMARK_GAME,
                tr("Go on: there is more to capture."));
}

/* With nothing in hand, a square that only one move ends on is that move. */
static bool play_only_move_to(struct play *play, int cell)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    int found = 0;
    int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
    for (int i = 0; i < count; i++) {
        struct path path = play->scene->path_of(state, &moves[i]);
        if (path.cells[path.count - 1] == cell) {
            moves[found++] = moves[i];
        }
    }
    if (found == 1) {
        play_act(play, &moves[0]);
    }
    return found == 1;
}

bool play_can_grasp(const struct play *play, int cell)
{
    const struct path *carried = &play->carried;
    struct path_outlook outlook;
    if (!play->scene->carrying || cell == NO_CELL || !play_is_live(play) ||
        !play_awaits_person(play)) {
        return false;
    }
    play->scene->carrying->look(&play->table.cursor.state, &(struct path){0},
                                &outlook);
    return carried->count > 1 ? cell == carried->cells[carried->count - 1]
                              : outlook.next[cell];
}

void play_grasp(struct play *play, int cell)
{
    if (play->carried.count < 2) {
        pick_up(play, cell);
    }
}

void play_carry_to(struct play *play, int cell, bool dropped)
{
    const struct game_state *state = &play->table.cursor.state;
    const struct carrying *carrying = play->scene->carrying;
    int count = play->carried.count;
    struct path path = extended(play->carried, cell);
    struct path_outlook outlook;
    struct path_outlook onward;
    struct path_outlook start;
    struct action move;
    carrying->look(state, &play->carried, &outlook);
    carrying->look(state, &path, &onward);
    carrying->look(state, &(struct path){0}, &start);
    int matches = count > 0 && outlook.ends[cell]
                      ? carrying->match(state, &path, &move)
                      : 0;
    if (count > 0 && outlook.next[cell] && onward.compulsory) {
        hop(play, &path, dropped);
    } else if (count > 0 && !outlook.next[cell] &&
               cell == play->carried.cells[count - 1]) {
        play_put_back(play);
    } else if (matches == 1) {
        finish(play, &move, &path, dropped ? -1 : count - 1);
    } else if (matches > 1) {
        remarks_add(play->remarks, REMARK_GAME,
                    tr("More than one capture ends there. Choose the way, "
                       "square by square."));
    } else if (start.next[cell] && !dropped) {
        pick_up(play, cell);
    } else if (dropped && scene_has_piece(state, cell)) {
        play_refuse(play, tr("That square is taken."));
    } else if (count > 0 || !play_only_move_to(play, cell)) {
        play_refuse(play,
                    play->scene->why_not(state, &play->carried, cell).text);
    }
}
