/* Does what a person has said, typed, or asked by a key. */
#include "app/access/access.h"

#include "voice/dialogue/draws.h"

#include <stdio.h>

struct game_view speakers_view(const struct accessibility *access)
{
    const struct play *play = access->play;
    struct game_view view =
        game_view(&play->table.cursor.state, play_speaking_seat(play));
    int asked = play_answering_seat(play);
    if (asked != SEAT_NONE) { /* online, offers are not in the record */
        view.known.offers.stands[!asked] = true;
    }
    return view;
}

static void go_on(struct accessibility *access, struct narrator *narrator)
{
    struct play *play = access->play;
    if (play_request(play, PLAY_GO_ON)) {
        return;
    }
    if (!play_hides_hands(play) || !play_can(play, CAN_SET_PACE) ||
        play_is_over(play)) {
        narrate_turn(narrator, &play->table.cursor.state);
        narrate_result(narrator, &play->table.cursor.state);
    } else if (game_turn(&play->table.cursor.state) == SEAT_DEALER) {
        play->deal_wanted = true;
        dialog_frame(access->shell)->dismissed =
            dialog_on_show(access->shell) &&
            dialog_on_show(access->shell)->is_result;
    } else if (play_next_viewer(play) != SEAT_NONE) {
        play->viewer = play_next_viewer(play);
    } else {
        table_release(&play->table);
    }
}

/* `heard` is empty for typed words. False if it was other talk. */
static bool follow(struct accessibility *access,
                   const struct voice_verdict *verdict, const char *heard,
                   struct narrator *narrator)
{
    struct play *play = access->play;
    struct game_view view = speakers_view(access);
    struct intent intent =
        intent_of(verdict, &play->table, view.seat, narrator);
    if (intent.kind == INTENT_ACT) {
        play_choose(play, &intent.action);
    } else if (intent.kind == INTENT_HINT) {
        play_ask_hint(play);
    } else if (intent.kind == INTENT_UNDO) {
        close_dialog(access->shell);
        play_undo(play);
    } else if (intent.kind == INTENT_REPEAT) {
        text_add(&narrator->text, text_string(&access->narration.latest));
    } else if (intent.kind == INTENT_GO_ON) {
        go_on(access, narrator);
    } else if (verdict->kind == VOICE_ANSWER && draws_await_answer(&view)) {
        draws_ask(&view, narrator);
    }
    play->refusals += verdict->kind == VOICE_REFUSE;
    const char *reply = text_string(&narrator->text);
    if (*heard) {
        struct phrase shown = TR_WITH("Heard “{1}”. {2}", heard, reply);
        remarks_show(access->remarks, REMARK_GAME, string_trim(shown.text));
    } else if (*reply) {
        remarks_show(access->remarks, REMARK_GAME, reply);
    }
    remarks_tell(access->remarks, reply);
    text_free(&narrator->text);
    if (verdict->kind != VOICE_IGNORE) {
        expect_words(access);
    }
    return verdict->kind != VOICE_IGNORE;
}

bool obey_hearing(struct accessibility *access, const struct hearing *hearing)
{
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(access->play, names);
    struct game_view view = speakers_view(access);
    struct voice_verdict verdict =
        dialogue_hear(&access->input.dialogue, &view, hearing, &narrator);
    return follow(access, &verdict, verdict.heard, &narrator);
}

void obey_words(struct accessibility *access, const char *words)
{
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(access->play, names);
    struct game_view view = speakers_view(access);
    struct voice_verdict verdict =
        dialogue_read(&access->input.dialogue, &view, words, &narrator);
    if (!follow(access, &verdict, "", &narrator)) {
        play_refuse(access->play, TR("“{1}” is no move or question. Try {2}.",
                                     words, IN_ENGLISH("help")));
    }
}

/* Another question would take the "yes" that is meant for this one. */
void ask_about_draw(struct accessibility *access)
{
    struct narrator narrator = {tr, tr_plural};
    struct game_view view = speakers_view(access);
    access->input.dialogue = (struct dialogue){0};
    if (access->settings->hands_free) {
        draws_ask(&view, &narrator);
        remarks_tell(access->remarks, text_string(&narrator.text));
    }
    text_free(&narrator.text);
    expect_words(access);
}

static void ask_at_cursor(struct accessibility *access, bool for_row)
{
    struct viewing *viewing = access->viewing;
    char words[32];
    int file = 0;
    int row = 0;
    board_place_of(viewing, board_flipped_cell(viewing, viewing->cursor), &file,
                   &row);
    snprintf(words, sizeof words, "row %d", row);
    if (for_row) {
        obey_words(access, words);
    } else {
        show_prompt(access->shell, describe_cell(access, viewing->cursor).text);
    }
}

void take_question_key(struct accessibility *access, int key)
{
    static const struct {
        int key;
        const char *words;
    } questions[] = {{'b', "board"}, {'c', "my hand"}, {'n', "moves"},
                     {'p', "score"}, {'k', "clock"},   {'g', "repeat"}};
    if (key == 'l') {
        read_all_texts(access);
    }
    if (!shows_table(access->shell)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(questions); i++) {
        if (key == questions[i].key) {
            obey_words(access, questions[i].words);
        }
    }
    if ((key == 'w' || key == 'e') && board_size(access->viewing) > 0) {
        ask_at_cursor(access, key == 'e');
    } else if (key == 'i' && !dialog_on_show(access->shell)) {
        ask_for_move(access);
    }
}
