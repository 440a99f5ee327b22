/* What a person does in a game. */
#include "app/model/play_inside.h"

#include "app/model/card_play.h"
#include "game/family.h"

void play_refuse(struct play *play, const char *why)
{
    remarks_add(play->remarks, REMARK_GAME, why);
    sounds_play(play->sounds, SOUND_REFUSE, 0);
    play->refusals++;
}

bool play_may_move(struct play *play)
{
    int seat = game_turn(&play->table.cursor.state);
    if (seat == SEAT_NONE) {
        play_refuse(play, tr("The game is over: there is no move to play."));
    } else if (play->practice.on) {
        if (!play_awaits_person(play)) {
            play_refuse(play, tr("Wait a moment."));
        }
    } else if (play_answering_seat(play) != SEAT_NONE) {
        play_refuse(play, tr("Wait for the answer to the offer of a draw."));
    } else if (play->remote.send && !play_has_person(play)) {
        play_refuse(play, tr("You are only watching."));
    } else if ((play->scene->has_cards || play->remote.send) &&
               !play_awaits_person(play) &&
               (seat == SEAT_DEALER || !*play->seats[seat].player)) {
        play_refuse(play, tr("Wait a moment."));
    } else if (*play->seats[seat].player) {
        play_refuse(
            play,
            TR_WITH("Wait: {1} is to play.", play->seats[seat].name.text).text);
    } else if (!play_awaits_person(play)) {
        play_refuse(play, tr("There is no move to play, so the turn passes."));
    }
    return play_awaits_person(play);
}

void play_act(struct play *play, const struct action *action)
{
    struct error unused; /* it is legal, so only a falling flag can stop it */
    int before = play->table.cursor.node;
    remarks_clear(play->remarks);
    play_show(play, before);
    if (play->remote.send) {
        remote_act(play, action);
        return;
    }
    table_act(&play->table, action, &unused);
    if (play->table.cursor.node == before) {
        return;
    }
    play_note_action(play, true);
    if (play->practice.moved) {
        play->practice.moved(play->practice.context, action);
    }
}

void play_choose(struct play *play, const struct action *action)
{
    bool is_call = action->kind == ACTION_CALL;
    /* On a board a call is about a draw, and play_can_offer_draw() governs
     * those. */
    if (is_call && !play->scene->has_cards) {
        play_refuse(play, tr("That cannot be done here."));
    } else if (is_call || play_may_move(play)) {
        play_act(play, action);
    }
}

void play_at_cell(struct play *play, int cell)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action moves[GAME_MAX_ACTIONS];
    if (play->practice.pressed &&
        play->practice.pressed(play->practice.context, cell)) {
        return;
    }
    if (!play_is_live(play)) {
        play_show(play, play->table.cursor.node);
        remarks_add(play->remarks, REMARK_GAME, tr("Back at the latest move."));
        return;
    }
    if (!play_may_move(play)) {
        return;
    }
    if (play->scene->carrying) {
        play_carry_to(play, cell, false);
        return;
    }
    for (int i = game_actions(state, game_turn(state), ACTION_MOVE, moves);
         i-- > 0;) {
        if (play->scene->path_of(state, &moves[i]).cells[0] == cell) {
            play_act(play, &moves[i]);
            return;
        }
    }
    play_refuse(play, play->scene->why_not(state, &play->carried, cell).text);
}

bool play_can_offer_draw(const struct play *play)
{
    return (play->remote.send ? !play->remote.is_direct
                              : play->scene->offerer != NULL) &&
           play_has_person(play) && !play_is_over(play) && !play->practice.on;
}

bool play_can_hint(const struct play *play)
{
    return !play->remote.send || play->remote.allows_hints;
}

void play_offer_draw(struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    struct action calls[GAME_MAX_ACTIONS];
    if (play->remote.send && play_can_offer_draw(play)) {
        play->remote.send(play->remote.context, WISH_OFFER_DRAW, "", 0);
        return;
    }
    if (!play->scene->offerer || play->practice.on || !play_may_move(play)) {
        return;
    }
    if (game_actions(state, game_turn(state), ACTION_CALL, calls) > 0) {
        play_act(play, &calls[0]);
    } else {
        play_refuse(play, tr("Make a move before you offer a draw again."));
    }
}

void play_answer_offer(struct play *play, bool accepts)
{
    struct action calls[GAME_MAX_ACTIONS];
    if (play->remote.send && play_answering_seat(play) != SEAT_NONE) {
        play->remote.offerer = SEAT_NONE;
        play->remote.send(play->remote.context,
                          accepts ? WISH_ACCEPT_DRAW : WISH_DECLINE_DRAW, "",
                          0);
    } else if (game_actions(&play->table.cursor.state,
                            play_answering_seat(play), ACTION_CALL,
                            calls) == 2) {
        play_act(play, &calls[!accepts]);
    }
}

int play_hints_left(const struct play *play)
{
    return play->table.hints_given < HINTS_A_GAME
               ? HINTS_A_GAME - play->table.hints_given
               : 0;
}

static void show_hint(struct play *play)
{
    struct phrase move = play_move_name(&play->table.cursor.state, &play->hint);
    play_tell_hint(play);
    remarks_show(play->remarks, REMARK_GAME,
                 TR_WITH(play->scene->has_cards ? TO_TRANSLATE("Hint: {1}")
                                                : TO_TRANSLATE("Try {1}."),
                         move.text)
                     .text);
    sounds_play(play->sounds, SOUND_NOTICE, 0);
}

void play_give_hint(struct play *play)
{
    play->has_hint = true;
    play->table.hints_given++;
    show_hint(play);
    play_save(play);
}

/* In practice a wish is the guide's to grant. */
static bool ask_guide(struct play *play, void (*grant)(void *context))
{
    if (play->practice.on && grant) {
        grant(play->practice.context);
    } else if (play->practice.on) {
        play_refuse(play, tr("That cannot be done here."));
    }
    return play->practice.on;
}

void play_ask_hint(struct play *play)
{
    if (ask_guide(play, play->practice.hint)) {
        return;
    }
    if (!play_can_hint(play)) {
        play_refuse(play, tr("There are no hints in a rated game."));
        return;
    }
    if (!play_may_move(play) || play->thought == THINKING_HINT) {
        return;
    }
    play_show(play, play->table.cursor.node);
    if (play->has_hint) {
        show_hint(play);
    } else if (play_hints_left(play) == 0) {
        play_refuse(play, tr("You have used all the hints for this game."));
    } else {
        play_think(play, STRONGEST_PLAYER, THINKING_HINT);
    }
}

static void travel(struct play *play, bool moved, const char *why_not)
{
    if (!moved) {
        play_refuse(play, why_not);
        return;
    }
    play_stop_thinking(play);
    remarks_clear(play->remarks);
    play->has_hint = false;
    play->paused = !play_has_person(play);
    play_show(play, play->table.cursor.node);
    play_save(play);
}

void play_undo(struct play *play)
{
    if (ask_guide(play, play->practice.undo)) {
        return;
    }
    struct table *table = &play->table;
    bool was_over = play_is_over(play);
    bool moved = !play->remote.send && table_undo(table);
    if (moved && play->scene->has_cards && card_play_is_automatic(play)) {
        table_undo(table);
    }
    /* Taking back only an offer that was declined would look like nothing. */
    if (moved && !was_over && play->scene->offerer &&
        table->record.nodes[table->record.nodes[table->cursor.node].first_child]
                .action.kind == ACTION_CALL) {
        table_undo(table);
    }
    remarks_tell(play->remarks, moved ? tr("The move is taken back.") : "");
    travel(play, moved, tr("There is no move to take back."));
}

void play_redo(struct play *play)
{
    bool moved = !play->remote.send && table_redo(&play->table);
    remarks_tell(play->remarks, moved ? tr("The move is played again.") : "");
    travel(play, moved, tr("There is no move to play again."));
}

int play_persons_seat(const struct play *play)
{
    int seat = game_turn(&play->table.cursor.state) == 1;
    if (!play_has_person(play)) {
        return SEAT_NONE;
    }
    return *play->seats[seat].player ? !seat : seat;
}

void play_resign(struct play *play)
{
    int seat = play_persons_seat(play);
    if (!ask_guide(play, NULL) && seat != SEAT_NONE && !play_is_over(play)) {
        play_act(play, &(struct action){(uint8_t)seat, ACTION_RESIGN, {0}});
    }
}

/* The record keeps it, as a comment on the last move. */
void play_say(struct play *play, const char *words)
{
    int seat = play_persons_seat(play);
    struct phrase said =
        seat == SEAT_NONE
            ? phrase_of(words)
            : TR_WITH("{1}: {2}", play->seats[seat].name.text, words);
    struct error unused; /* a lost remark is no reason to stop */
    if (*words) {
        remarks_add(play->remarks, REMARK_SAID, said.text);
        record_comment(&play->table.record, play->table.cursor.node, said.text,
                       &unused);
        play_save(play);
    }
}
