/* Says what happens: in the game, and where the focus goes. */
#include "app/access/access.h"

#include "voice/words/wording.h"

#include <stdio.h>
#include <string.h>

static const double POLL_SECONDS = 0.1;

/* With the system's region if it has one, like "pt-PT". */
static struct phrase voice_for(const char *language)
{
    const char *system = platform_language();
    struct phrase tag =
        phrase_of(string_same(language, "pt") ? "pt-BR" : language);
    if (string_starts(system, language) &&
        (system[2] == '_' || system[2] == '-')) {
        snprintf(tag.text, sizeof tag.text, "%s-%.*s", language,
                 (int)strcspn(system + 3, ".@:-"), system + 3);
    }
    return tag;
}

/* Says the words up to a mark, and steps over it. */
static bool speak_up_to(const char **words, const char *mark,
                        const char *language, struct error *error)
{
    const char *end = strstr(*words, mark);
    size_t length = end ? (size_t)(end - *words) : strlen(*words);
    struct text part = {0};
    text_printf(&part, "%.*s", (int)length, *words);
    *words += length + (end ? strlen(mark) : 0);
    /* Some voices would read a stop out, if it stood first. */
    const char *said = text_string(&part) + strspn(text_string(&part), " .,");
    bool ok = !*said || speech_say(said, voice_for(language).text, error);
    text_free(&part);
    return ok;
}

static bool speak_in_two_voices(const char *words, struct error *error)
{
    bool ok = true;
    while (ok && *words) {
        ok = speak_up_to(&words, ENGLISH_BEGINS, translate_language(), error) &&
             speak_up_to(&words, ENGLISH_ENDS, "en", error);
    }
    return ok;
}

static void speak(struct app *app, const char *words)
{
    struct error error;
    if (app->settings.speaks && *words && !app->hidden &&
        !(string_same(translate_language(), "en")
              ? speech_say(words, voice_for("en").text, &error)
              : speak_in_two_voices(words, &error))) {
        app->settings.speaks = false;
        remarks_clear(&app->remarks); /* one may say that Parlour speaks */
        show_trouble(app, error.message);
        ui_wake_in(&app->ui, 0);
    }
}

static void announce(struct app *app, const char *words)
{
    platform_announce(words);
    speak(app, words);
}

void set_speaking(struct app *app, bool on)
{
    app->settings.speaks = on;
    app->settings_changed = true;
    speech_hush();
    show_prompt(app, on ? tr("Parlour speaks.") : tr("Parlour is silent."));
}

bool access_holds_game(const struct app *app)
{
    const struct listener_status *ears = &app->access->attention.status;
    /* A call at cards must not lose its moment while it is being said. */
    bool hears = play_has_calls(&app->play) &&
                 (ears->in_speech || ears->busy || ears->mode == LISTEN_HELD ||
                  ears->mode == LISTEN_ONCE);
    return app->play.thought != THINKING_HINT &&
           (hears || app->access->narration.is_speaking);
}

static const char *prospect_of(const struct play *play, int cell)
{
    const struct game_state *state = &play->table.cursor.state;
    const struct path *carried = &play->carried;
    struct action moves[GAME_MAX_ACTIONS];
    struct outlook outlook;
    if (!play_is_live(play) || !play_awaits_person(play)) {
        return "";
    }
    if (play->scene->carrying) {
        play->scene->carrying->look(state, carried, &outlook);
        return carried->count == 0
                   ? (outlook.next[cell] ? tr("It can move.") : "")
               : outlook.next[cell] ? tr("You can play here.")
               : carried->cells[carried->count - 1] == cell
                   ? tr("It is in your hand.")
                   : "";
    }
    for (int i = game_actions(state, game_turn(state), ACTION_MOVE, moves);
         i-- > 0;) {
        if (play->scene->path_of(state, &moves[i]).cells[0] == cell) {
            return tr("You can play here.");
        }
    }
    return "";
}

struct phrase describe_cell(const struct app *app, int seen_cell)
{
    struct narrator narrator = {tr, tr_plural};
    struct game_view view = game_view(&app->play.shown.state, SEAT_NONE);
    int cell = board_flipped_cell(app, seen_cell);
    int file = 0;
    int row = 0;
    board_place_of(app, cell, &file, &row);
    narrate_square(&narrator, &view, file, row);
    const char *prospect = prospect_of(&app->play, cell);
    if (*prospect) {
        wording_say(&narrator, prospect);
    }
    struct phrase words = phrase_of(text_string(&narrator.text));
    text_free(&narrator.text);
    return words;
}

static void introduce_game(struct app *app, struct narrator *narrator)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    int seat = play_speaking_seat(play);
    struct game_view view = game_view(state, seat);
    wording_say(narrator, TR("{1}.", game_name(state->game)));
    if (seat != SEAT_NONE && play->seats[seat].is_you) {
        SAY(narrator, "You are {1}.",
            wording_of_seat(&(struct narrator){tr, tr_plural}, state, seat)
                .text);
    }
    if (play_hides_hands(play) && seat != SEAT_NONE &&
        game_turn(state) != SEAT_DEALER && !play_is_over(play)) {
        narrate_hand(narrator, &view);
    }
    narrate_result(narrator, state);
}

static void tell_turn(struct app *app, struct narrator *narrator)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    struct narration *narration = &app->access->narration;
    if (narration->turn_node == play->table.cursor.node ||
        !play_awaits_person(play)) {
        return;
    }
    narration->turn_node = play->table.cursor.node;
    struct phrase duty =
        play->scene->duty ? play->scene->duty(state) : phrase_of("");
    if (play->seats[game_turn(state)].is_you) {
        SAY(narrator, "{1}.", tr("Your move"));
    } else {
        narrate_turn(narrator, state);
    }
    if (*duty.text) {
        SAY(narrator, "{1}.", duty.text);
    }
    if (app->settings.vibrates) {
        platform_vibrate(VIBRATION_TURN);
    }
}

static void tell_handover(struct app *app, struct narrator *narrator)
{
    const struct play *play = &app->play;
    struct narration *narration = &app->access->narration;
    int next = play_next_viewer(play);
    if (next != SEAT_NONE &&
        narration->handover_node != play->table.cursor.node) {
        narration->handover_node = play->table.cursor.node;
        SAY(narrator, "{1}.",
            TR("Pass the screen to {1}", play->seats[next].name.text));
    }
}

static void tell_low_clock(struct app *app, struct narrator *narrator)
{
    const struct play *play = &app->play;
    const struct game_state *state = &play->table.cursor.state;
    struct narration *narration = &app->access->narration;
    if (!play_awaits_person(play)) {
        narration->clock_node = RECORD_NONE;
        return;
    }
    double left = table_time_left(&play->table, game_turn(state));
    bool same_turn = narration->clock_node == play->table.cursor.node;
    bool is_low = same_turn && clock_turned_low(narration->clock_left, left);
    /* Speaking deafens the ears, so the warning waits for the move's end. */
    if (is_low && app->access->attention.status.in_speech) {
        return;
    }
    if (is_low) {
        narrate_clock(narrator, state, game_turn(state), left);
    }
    narration->clock_node = play->table.cursor.node;
    narration->clock_left = left;
}

static void tell_game(struct app *app)
{
    const struct play *play = &app->play;
    struct narration *narration = &app->access->narration;
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(play, names);
    if (narration->game != play->serial) {
        narration->game = play->serial;
        narration->turn_node = narration->handover_node =
            narration->clock_node = RECORD_NONE;
        narration->refusals = 0;
        text_clear(&narration->latest);
        introduce_game(app, &narrator);
    }
    tell_handover(app, &narrator);
    tell_turn(app, &narrator);
    if (narrator.text.length > 0) {
        text_printf(&narration->latest, "%s%s",
                    narration->latest.length ? " " : "",
                    text_string(&narrator.text));
    }
    tell_low_clock(app, &narrator);
    if (narrator.text.length > 0) {
        announce(app, text_string(&narrator.text));
    }
    if (play->refusals != narration->refusals && app->settings.vibrates) {
        platform_vibrate(VIBRATION_REFUSAL);
    }
    narration->refusals = play->refusals;
    text_free(&narrator.text);
}

static void tell_remarks(struct app *app)
{
    struct text *latest = &app->access->narration.latest;
    if (app->remarks.untold.length > 0) {
        text_free(latest);
        *latest = app->remarks.untold;
        app->remarks.untold = (struct text){0};
        announce(app, text_string(latest));
    }
}

static void read_texts(struct app *app, bool whole)
{
    const struct readout *readout = &app->ui.readout;
    for (int i = 0; i < readout->count; i++) {
        const struct part *part = &readout->parts[i];
        if (part->role == ROLE_HEADING || (whole && part->role == ROLE_TEXT)) {
            speak(app, part->name);
            if (!whole) {
                return;
            }
        }
    }
}

void read_all_texts(struct app *app)
{
    read_texts(app, true);
}

/* A screen's heading, or all that a dialog or About has to say. The narrator
 * tells of a game. */
static void read_page(struct app *app)
{
    const struct dialog_type *dialog = app->dialog_type;
    if (dialog ? !dialog->is_result : !is_showing(app, "game")) {
        read_texts(app, dialog || screen_on_show(app)->is_read_whole);
    }
}

static struct phrase describe_control(const struct part *part)
{
    const char *state =
        part->role == ROLE_SWITCH ? (part->value ? tr("on") : tr("off"))
        : part->role == ROLE_CHOICE && part->value ? tr("chosen")
                                                   : NULL;
    return state ? TR_WITH("{1}: {2}", part->name, state)
                 : phrase_of(part->name);
}

static void tell_focus(struct app *app)
{
    struct narration *narration = &app->access->narration;
    const struct part *part = readout_find(&app->ui.readout, app->ui.focus);
    if (!part || !app->ui.focus_shown) {
        narration->focus = phrase_of("");
        return;
    }
    bool on_board = part->role == ROLE_BOARD;
    /* A piece that is picked up counts as a step of the cursor. */
    int cursor = app->viewing.cursor + MAX_CELLS * !!app->play.carried.count;
    struct phrase words = describe_control(part);
    if (strcmp(words.text, narration->focus.text) != 0 ||
        (on_board && cursor != narration->cursor)) {
        speak(app, on_board ? describe_cell(app, app->viewing.cursor).text
                            : words.text);
    }
    narration->focus = words;
    narration->cursor = cursor;
}

double narration_update(struct app *app)
{
    struct narration *narration = &app->access->narration;
    bool is_new = app->frames == 0 || narration->page != app->screens.turns ||
                  narration->dialog != app->dialog_type;
    bool was_speaking = narration->is_speaking;
    if (narration->page != app->screens.turns) {
        narration->turn_node = RECORD_NONE; /* on coming back to a game */
    }
    narration->page = app->screens.turns;
    narration->dialog = app->dialog_type;
    tell_remarks(app);
    if (is_showing(app, "game")) {
        tell_game(app);
    }
    if (is_new) {
        read_page(app);
    }
    if (is_new && shows_dialog(app, "offer")) {
        ask_about_draw(app);
    }
    if (is_new && shows_dialog(app, "deal over") && app->settings.hands_free &&
        play_can(&app->play, CAN_SET_PACE) && !play_is_over(&app->play)) {
        announce(app, TR("Say {1} for the next deal.", IN_ENGLISH("continue")));
    }
    tell_focus(app);
    narration->is_speaking = speech_is_busy();
    return app->remarks.untold.length > 0 ? 0
           : narration->is_speaking       ? POLL_SECONDS
           : was_speaking                 ? 0
                                          : INFINITY;
}
