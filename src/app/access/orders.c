/* Does what a person has said, typed, or asked by a key. */
#include "app/access/access.h"

#include <stdio.h>

struct game_view speakers_view(const struct app *app)
{
    return game_view(&app->play.table.cursor.state,
                     play_speaking_seat(&app->play));
}

struct dialogue *current_dialogue(struct app *app)
{
    const struct play *play = &app->play;
    struct dialogue *dialogue = &app->access->attention.dialogue;
    int answering = play_answering_seat(play);
    dialogue->draws =
        !play_can(play, CAN_OFFER_DRAW) ? DRAWS_IN_GAME
        : answering != SEAT_NONE && !*play->seats[answering].player
            ? DRAW_AWAITS_ANSWER
            : DRAW_MAY_BE_OFFERED;
    return dialogue;
}

static void go_on(struct app *app, struct narrator *narrator)
{
    struct play *play = &app->play;
    if (play_request(play, WISH_GO_ON)) {
        return;
    }
    if (!play_hides_hands(play) || !play_can(play, CAN_SET_PACE) ||
        play_is_over(play)) {
        narrate_turn(narrator, &play->table.cursor.state);
        narrate_result(narrator, &play->table.cursor.state);
    } else if (game_turn(&play->table.cursor.state) == SEAT_DEALER) {
        play->deal_wanted = true;
        app->dialog.dismissed = app->dialog_type && app->dialog_type->is_result;
    } else if (play_next_viewer(play) != SEAT_NONE) {
        play->viewer = play_next_viewer(play);
    } else {
        table_release(&play->table);
    }
}

static void meet_request(struct app *app, enum voice_request request,
                         struct narrator *narrator)
{
    struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    switch (request) {
    case REQUEST_HINT:
        play_ask_hint(play);
        break;
    case REQUEST_UNDO:
        close_dialog(app);
        play_undo(play);
        break;
    case REQUEST_RESIGN:
        if (state->seats > 2) {
            play_refuse(play, tr("There is no resigning at cards."));
        } else {
            play_resign(play);
        }
        break;
    case REQUEST_REPEAT:
        text_add(&narrator->text, text_string(&app->access->narration.latest));
        break;
    case REQUEST_CLOCK:
        for (int seat = 0;
             seat < (play->table.clock.initial > 0 ? state->seats : 1);
             seat++) {
            narrate_clock(narrator, state, seat,
                          table_time_left(&play->table, seat));
        }
        break;
    case REQUEST_DRAW:
        play_request(play, WISH_OFFER_DRAW);
        break;
    case REQUEST_YES:
    case REQUEST_NO:
        play_request(play, request == REQUEST_YES ? WISH_ACCEPT_DRAW
                                                  : WISH_DECLINE_DRAW);
        break;
    default:
        go_on(app, narrator);
    }
}

/* `heard` is empty for typed words. False if it was other talk. */
static bool follow(struct app *app, const struct voice_verdict *verdict,
                   const char *heard, struct narrator *narrator)
{
    struct play *play = &app->play;
    if (verdict->kind == VOICE_PLAY) {
        play_choose(play, &verdict->actions[0]);
    } else if (verdict->kind == VOICE_REQUEST) {
        meet_request(app, verdict->request, narrator);
    } else if (verdict->kind == VOICE_ANSWER &&
               current_dialogue(app)->draws == DRAW_AWAITS_ANSWER) {
        dialogue_ask_about_draw(narrator);
    }
    play->refusals += verdict->kind == VOICE_REFUSE;
    const char *reply = text_string(&narrator->text);
    if (*heard) {
        struct phrase shown = TR_WITH("Heard “{1}”. {2}", heard, reply);
        remarks_show(&app->remarks, REMARK_GAME, string_trim(shown.text));
    } else if (*reply) {
        remarks_show(&app->remarks, REMARK_GAME, reply);
    }
    remarks_tell(&app->remarks, reply);
    text_free(&narrator->text);
    if (verdict->kind != VOICE_IGNORE) {
        expect_words(app);
    }
    return verdict->kind != VOICE_IGNORE;
}

bool obey_hearing(struct app *app, const struct hearing *hearing)
{
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(&app->play, names);
    struct game_view view = speakers_view(app);
    struct voice_verdict verdict =
        dialogue_hear(current_dialogue(app), &view, hearing, &narrator);
    return follow(app, &verdict, verdict.heard, &narrator);
}

void obey_words(struct app *app, const char *words)
{
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(&app->play, names);
    struct game_view view = speakers_view(app);
    struct voice_verdict verdict =
        dialogue_read(current_dialogue(app), &view, words, &narrator);
    if (!follow(app, &verdict, "", &narrator)) {
        play_refuse(&app->play, TR("“{1}” is no move or question. Try {2}.",
                                   words, IN_ENGLISH("help")));
    }
}

/* Another question would take the "yes" that is meant for this one. */
void ask_about_draw(struct app *app)
{
    struct narrator narrator = {tr, tr_plural};
    app->access->attention.dialogue = (struct dialogue){0};
    if (app->settings.hands_free) {
        dialogue_ask_about_draw(&narrator);
        remarks_tell(&app->remarks, text_string(&narrator.text));
    }
    text_free(&narrator.text);
    expect_words(app);
}

static void ask_at_cursor(struct app *app, bool for_row)
{
    char words[32];
    int file = 0;
    int row = 0;
    board_place_of(app, board_flipped_cell(app, app->viewing.cursor), &file,
                   &row);
    snprintf(words, sizeof words, "row %d", row);
    if (for_row) {
        obey_words(app, words);
    } else {
        show_prompt(app, describe_cell(app, app->viewing.cursor).text);
    }
}

void take_question_key(struct app *app, int key)
{
    static const struct {
        int key;
        const char *words;
    } questions[] = {{'b', "board"}, {'c', "my hand"}, {'n', "moves"},
                     {'p', "score"}, {'k', "clock"},   {'g', "repeat"}};
    if (key == 'l') {
        read_all_texts(app);
    }
    if (!shows_table(app)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(questions); i++) {
        if (key == questions[i].key) {
            obey_words(app, questions[i].words);
        }
    }
    if ((key == 'w' || key == 'e') && board_size(app) > 0) {
        ask_at_cursor(app, key == 'e');
    } else if (key == 'i' && !app->dialog_type) {
        ask_for_move(app);
    }
}
