/* What the app says of a game as it goes on. */
#include "app/drivers/driver.h"

#include "base/clock.h"
#include "table/time_out.h"

void play_explain_pass(struct play *play, int seat)
{
    const struct seat *passer = &play->seats[seat];
    remarks_show(play->remarks, REMARK_GAME,
                 passer->is_you
                     ? tr("You have no move that turns a disc, so you pass.")
                     : TR("{1} has no move that turns a disc, and passes.",
                          passer->name.text));
}

struct phrase play_move_name(const struct game_state *state,
                             const struct action *action)
{
    if (scene_of(state->game)->move_name) {
        return scene_of(state->game)->move_name(action);
    }
    if (scene_of(state->game)->path_of(state, action).count == 0) {
        return phrase_of(tr("pass"));
    }
    struct text name = {0};
    game_write_action(state, action, &name);
    struct phrase phrase = phrase_of(text_string(&name));
    text_free(&name);
    return phrase;
}

struct phrase play_countdown(const struct play *play)
{
    const char *rule = NULL;
    int moves =
        play->scene->moves_to_draw && game_turn(&play->shown.state) != SEAT_NONE
            ? play->scene->moves_to_draw(&play->shown.state, &rule)
            : 0;
    if (moves > 1) {
        return TR_WITH("Draw in {1} moves", DIGITS(moves));
    }
    return phrase_of(moves == 1 ? tr("Draw after this move") : "");
}

/* A count-down says why when it starts. */
static void explain_countdown(struct play *play,
                              const struct game_state *before)
{
    const char *rule = NULL;
    const char *old_rule = NULL;
    if (play->scene->moves_to_draw &&
        play->scene->moves_to_draw(&play->table.cursor.state, &rule) > 0 &&
        play_is_live(play) &&
        (play->scene->moves_to_draw(before, &old_rule) == 0 ||
         rule != old_rule)) {
        remarks_add(play->remarks, REMARK_SAID,
                    TR("{1}. {2}", play_countdown(play).text, tr(rule)));
    }
}

void play_announce(struct play *play)
{
    const struct record *record = &play->table.record;
    const struct game_state *state = &play->table.cursor.state;
    const struct action *action = &record->nodes[record->end].action;
    const struct seat *seat = &play->seats[action->seat];
    struct record_cursor before =
        record_cursor_at(record, record->nodes[record->end].parent);
    struct phrase duty = play->scene->duty && play_awaits_person(play)
                             ? play->scene->duty(state)
                             : phrase_of("");
    struct action pass;
    if (play_is_over(play)) {
        int winner = play_result(play).winner;
        bool cheers = winner != SEAT_NONE && !*play->seats[winner].player;
        sounds_play(play->sounds, cheers ? SOUND_WIN : SOUND_END,
                    (float)fmax(play->still_at - clock_now(), 0));
        return;
    }
    if (game_implied(state, &pass)) {
        play_explain_pass(play, pass.seat);
    } else if (action->kind == ACTION_CALL) {
        if (play_answering_seat(play) == SEAT_NONE && !seat->is_you) {
            remarks_show(play->remarks, REMARK_GAME,
                         TR("{1} wants to play on.", seat->name.text));
        }
    } else if (*seat->player && play_awaits_person(play) &&
               play->scene->path_of(&before.state, action).count > 0) {
        remarks_show(play->remarks, REMARK_GAME,
                     TR("{1} played {2}. {3}.", seat->name.text,
                        play_move_name(&before.state, action).text,
                        *duty.text ? duty.text : tr("Your move")));
    }
    explain_countdown(play, &before.state);
}

struct game_result play_result(const struct play *play)
{
    return game_ruling(&play->table.cursor.state, play->places);
}

bool play_is_overruled(const struct play *play)
{
    return play_result(play).winner !=
           game_result(&play->table.cursor.state).winner;
}

int play_portrait(const struct play *play, int seat)
{
    const struct seat *sitter = &play->seats[seat];
    int person = sitter->is_elsewhere;
    for (int i = 0; i < seat && !sitter->is_elsewhere; i++) {
        person += !*play->seats[i].player && !play->seats[i].is_elsewhere;
    }
    return sitter->portrait == NO_PORTRAIT
               ? person_portrait(&play->settings->setup, person)
               : sitter->portrait;
}

struct phrase play_reason(const struct play *play)
{
    const struct game_state *state = &play->table.cursor.state;
    const struct seat *loser = &play->seats[state->ended_by];
    if (time_out_went_by_discs(&play->table)) {
        return phrase_of(tr("Time ran out, so the discs decide."));
    }
    switch (state->ending) {
    case ACTION_MOVE:
        return phrase_of(play_is_overruled(play)
                             ? tr("Whoever is away at the end comes last.")
                             : tr(play->scene->why_over(state)));
    case ACTION_RESIGN:
        return loser->is_you ? phrase_of(tr("You resigned."))
                             : TR_WITH("{1} resigned.", loser->name.text);
    case ACTION_FLAG:
        return loser->is_you
                   ? phrase_of(tr("You ran out of time."))
                   : TR_WITH("{1} ran out of time.", loser->name.text);
    case ACTION_FORFEIT:
        if (!play->places[0]) {
            return TR_WITH("{1} could not go on.", loser->name.text);
        }
        return loser->is_you
                   ? phrase_of(tr("You were away for too long."))
                   : TR_WITH("{1} did not come back.", loser->name.text);
    default:
        return phrase_of(tr("The players agreed to a draw."));
    }
}
