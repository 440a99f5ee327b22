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

static void speak(struct accessibility *access, const char *words)
{
    struct error error;
    if (access->settings->speaks && *words && !access->ui->hidden &&
        !(string_same(translate_language(), "en")
              ? speech_say(words, voice_for("en").text, &error)
              : speak_in_two_voices(words, &error))) {
        access->settings->speaks = false;
        remarks_clear(access->remarks); /* one may say that Parlour speaks */
        show_trouble(access->shell, error.message);
        ui_wake_in(access->ui, 0);
    }
}

static void announce(struct accessibility *access, const char *words)
{
    platform_announce(words);
    speak(access, words);
}

void set_speaking(struct accessibility *access, bool on)
{
    access->settings->speaks = on;
    speech_hush();
    show_prompt(access->shell,
                on ? tr("Parlour speaks.") : tr("Parlour is silent."));
}

bool access_holds_game(const struct accessibility *access)
{
    const struct listener_status *status = &access->input.status;
    /* A call at cards must not lose its moment while it is being said. */
    bool hears = play_has_calls(access->play) &&
                 (status->in_speech || status->busy ||
                  status->mode == LISTEN_HELD || status->mode == LISTEN_ONCE);
    return access->play->thinking != THINKING_HINT &&
           (hears || access->narration.is_speaking);
}

static const char *prospect_of(const struct play *play, int cell)
{
    const struct game_state *state = &play->table.cursor.state;
    const struct path *carried = &play->carried;
    struct action moves[GAME_MAX_ACTIONS];
    struct path_outlook outlook;
    if (!play_is_live(play) || !play_awaits_person(play)) {
        return "";
    }
    if (play->scene->carrying) {
        play->scene->carrying->look(state, carried, &outlook);
        if (outlook.next[cell]) {
            return carried->count ? tr("You can play here.")
                                  : tr("It can move.");
        }
        return carried->count && carried->cells[carried->count - 1] == cell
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

struct phrase describe_cell(const struct accessibility *access, int seen_cell)
{
    struct narrator narrator = {tr, tr_plural};
    struct game_view view = game_view(&access->play->shown.state, SEAT_NONE);
    int cell = board_flipped_cell(access->viewing, seen_cell);
    int file = 0;
    int row = 0;
    board_place_of(access->viewing, cell, &file, &row);
    narrate_square(&narrator, &view, file, row);
    const char *prospect = prospect_of(access->play, cell);
    if (*prospect) {
        wording_say(&narrator, prospect);
    }
    struct phrase words = phrase_of(text_string(&narrator.text));
    text_free(&narrator.text);
    return words;
}

static void introduce_game(const struct play *play, struct narrator *narrator)
{
    const struct game_state *state = &play->table.cursor.state;
    int seat = play_speaking_seat(play);
    wording_say(narrator, TR("{1}.", game_name(state->game)));
    if (seat != SEAT_NONE && play->seats[seat].is_you) {
        SAY(narrator, "You are {1}.",
            wording_of_seat(&(struct narrator){tr, tr_plural}, state, seat)
                .text);
    }
    narrate_arrival(narrator, state, seat);
}

static void tell_turn(struct accessibility *access, struct narrator *narrator)
{
    const struct play *play = access->play;
    const struct game_state *state = &play->table.cursor.state;
    struct narration *narration = &access->narration;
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
    if (access->settings->vibrates) {
        platform_vibrate(VIBRATION_TURN);
    }
}

static void tell_handover(struct accessibility *access,
                          struct narrator *narrator)
{
    const struct play *play = access->play;
    struct narration *narration = &access->narration;
    int next = play_next_viewer(play);
    if (next != SEAT_NONE &&
        narration->handover_node != play->table.cursor.node) {
        narration->handover_node = play->table.cursor.node;
        SAY(narrator, "{1}.",
            TR("Pass the screen to {1}", play->seats[next].name.text));
    }
}

static void tell_game(struct accessibility *access)
{
    const struct play *play = access->play;
    struct narration *narration = &access->narration;
    const char *names[GAME_MAX_SEATS];
    struct narrator narrator = play_narrator(play, names);
    if (narration->game != play->serial) {
        narration->game = play->serial;
        narration->turn_node = narration->handover_node =
            narration->clock.node = RECORD_NONE;
        narration->refusals = 0;
        text_clear(&narration->latest);
        introduce_game(access->play, &narrator);
    }
    tell_handover(access, &narrator);
    tell_turn(access, &narrator);
    if (narrator.text.length > 0) {
        text_printf(&narration->latest, "%s%s",
                    narration->latest.length ? " " : "",
                    text_string(&narrator.text));
    }
    /* Speaking mutes the microphone, so a warning waits for the move's end. */
    if (play_awaits_person(play) && !access->input.status.in_speech) {
        narrate_low_clock(&narrator, &play->table, &narration->clock);
    }
    if (narrator.text.length > 0) {
        announce(access, text_string(&narrator.text));
    }
    if (play->refusals != narration->refusals && access->settings->vibrates) {
        platform_vibrate(VIBRATION_REFUSAL);
    }
    narration->refusals = play->refusals;
    text_free(&narrator.text);
}

static void tell_remarks(struct accessibility *access)
{
    struct text *latest = &access->narration.latest;
    if (access->remarks->untold.length > 0) {
        text_free(latest);
        *latest = access->remarks->untold;
        access->remarks->untold = (struct text){0};
        announce(access, text_string(latest));
    }
}

static void read_texts(struct accessibility *access, bool whole)
{
    const struct readout *readout = &access->ui->readout;
    for (int i = 0; i < readout->count; i++) {
        const struct part *part = &readout->parts[i];
        if (part->role == ROLE_HEADING || (whole && part->role == ROLE_TEXT)) {
            speak(access, part->name);
            if (!whole) {
                return;
            }
        }
    }
}

void read_all_texts(struct accessibility *access)
{
    read_texts(access, true);
}

/* A screen's heading, or all that a dialog or About has to say. The narrator
 * tells of a game. */
static void read_page(struct accessibility *access)
{
    const struct dialog_type *dialog = dialog_on_show(access->shell);
    if (dialog ? !dialog->is_result : !is_showing(access->shell, "game")) {
        read_texts(access,
                   dialog || screen_on_show(access->shell)->is_read_whole);
    }
}

static struct phrase describe_control(const struct part *part)
{
    if (part->role == ROLE_SWITCH) {
        return TR_WITH("{1}: {2}", part->name,
                       part->value ? tr("on") : tr("off"));
    }
    return part->role == ROLE_CHOICE && part->value
               ? TR_WITH("{1}: {2}", part->name, tr("chosen"))
               : phrase_of(part->name);
}

static void tell_focus(struct accessibility *access)
{
    struct narration *narration = &access->narration;
    const struct part *part =
        readout_find(&access->ui->readout, access->ui->focus);
    if (!part || !access->ui->focus_shown) {
        narration->focus = phrase_of("");
        return;
    }
    bool on_board = part->role == ROLE_BOARD;
    /* A piece that is picked up counts as a step of the cursor. */
    int cursor =
        access->viewing->cursor + MAX_CELLS * !!access->play->carried.count;
    struct phrase words = describe_control(part);
    if (strcmp(words.text, narration->focus.text) != 0 ||
        (on_board && cursor != narration->cursor)) {
        speak(access, on_board
                          ? describe_cell(access, access->viewing->cursor).text
                          : words.text);
    }
    narration->focus = words;
    narration->cursor = cursor;
}

double narration_update(struct accessibility *access)
{
    struct narration *narration = &access->narration;
    bool is_new = access->ui->frames == 0 ||
                  narration->page != page_turns(access->shell) ||
                  narration->dialog != dialog_on_show(access->shell);
    bool was_speaking = narration->is_speaking;
    if (narration->page != page_turns(access->shell)) {
        narration->turn_node = RECORD_NONE; /* on coming back to a game */
    }
    narration->page = page_turns(access->shell);
    narration->dialog = dialog_on_show(access->shell);
    tell_remarks(access);
    if (is_showing(access->shell, "game")) {
        tell_game(access);
    }
    if (is_new) {
        read_page(access);
    }
    if (is_new && shows_dialog(access->shell, "offer")) {
        ask_about_draw(access);
    }
    if (is_new && shows_dialog(access->shell, "deal over") &&
        access->settings->hands_free && play_can(access->play, CAN_SET_PACE) &&
        !play_is_over(access->play)) {
        announce(access,
                 TR("Say {1} for the next deal.", IN_ENGLISH("continue")));
    }
    tell_focus(access);
    narration->is_speaking = speech_is_busy();
    if (access->remarks->untold.length > 0 ||
        (was_speaking && !narration->is_speaking)) {
        return 0;
    }
    return narration->is_speaking ? POLL_SECONDS : INFINITY;
}
