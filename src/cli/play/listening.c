/* Waits for a person, who may type or speak. */
#include "cli/play/session.h"

#include "base/program.h"
#include "cli/console.h"
#include "game/offers.h"
#include "voice/hearing/listener.h"
#include "voice/sound/microphone.h"

#include <string.h>

enum hearing_end {
    NOTHING_YET,
    DEALT_WITH, /* so the prompt is due again */
    GOT_LINE,
    INPUT_ENDED,
};

static void give_up_listening(struct session *session, const char *reason)
{
    struct listening_post *post = &session->post;
    complain(EXIT_OK, "cannot listen: %s. Type your moves instead.", reason);
    tell_aloud(session, "Parlour cannot listen.");
    tell_aloud(session, reason);
    microphone_close(post->microphone);
    post->microphone = NULL;
    post->on_enter = post->hands_free = false;
}

static bool get_ready(struct session *session)
{
    struct listening_post *post = &session->post;
    struct error error;
    if (!post->listener) {
        post->listener = listener_open(&error);
    }
    if (post->listener && !post->microphone) {
        post->microphone = microphone_open(
            post->choice.length ? text_string(&post->choice) : NULL, &error);
    }
    if (!post->microphone) {
        give_up_listening(session, error.message);
    }
    return post->microphone;
}

void listening_open(struct session *session)
{
    struct listening_post *post = &session->post;
    const char *const *options = session->call->text;
    post->hands_free = options[OPTION_HANDS_FREE];
    post->on_enter = options[OPTION_VOICE] || options[OPTION_MICROPHONE];
    if (options[OPTION_MICROPHONE]) {
        text_add(&post->choice, options[OPTION_MICROPHONE]);
    }
    if ((post->hands_free || post->on_enter) && get_ready(session)) {
        puts(post->hands_free ? "Say your moves, or say help."
                              : "Press Enter, and then say your move.");
    }
}

void listening_close(struct session *session)
{
    microphone_close(session->post.microphone);
    listener_close(session->post.listener);
    text_free(&session->post.choice);
}

static void choose_microphone(struct session *session, const char *choice)
{
    struct listening_post *post = &session->post;
    struct text list = {0};
    struct error error;
    if (*choice) {
        microphone_close(post->microphone);
        post->microphone = NULL;
        text_clear(&post->choice);
        text_add(&post->choice, choice);
        post->on_enter = get_ready(session);
        text_add(&session->telling.narrator.text,
                 post->on_enter ? "The microphone is chosen." : "");
        tell_reply(session);
    } else if (microphone_list(&list, &error)) {
        fputs(text_string(&list), stdout);
        tell_aloud(session, text_string(&list));
    } else {
        complain(EXIT_OK, "%s", error.message);
        tell_aloud(session, error.message);
    }
    text_free(&list);
}

static struct game_view view_of(const struct session *session, int seat)
{
    return game_view(&session->table.cursor.state, seat);
}

/* Sound from before now was meant for another position, or for nobody. */
static void start_listening(struct session *session, int seat,
                            enum listening mode)
{
    struct listening_post *post = &session->post;
    struct game_view view = view_of(session, seat);
    struct grammar grammar;
    if (post->microphone) {
        dialogue_grammar(&post->dialogue, &view, &grammar);
        microphone_flush(post->microphone);
        listener_forget(post->listener);
        listener_expect(post->listener, &grammar);
        listener_set_mode(post->listener,
                          post->hands_free ? LISTEN_ALWAYS : mode);
    }
}

/* Puts what the session must do into its line. */
static enum hearing_end follow(struct session *session, int seat,
                               const struct voice_verdict *verdict)
{
    static const char *const commands[] = {
        [INTENT_HINT] = "hint", [INTENT_UNDO] = "undo", [INTENT_GO_ON] = ""};
    struct intent intent =
        intent_of(verdict, &session->table, seat, &session->telling.narrator);
    tell_reply(session);
    text_clear(&session->line);
    switch (intent.kind) {
    case INTENT_NONE:
        return DEALT_WITH;
    case INTENT_REPEAT:
        tell_again(session);
        return DEALT_WITH;
    case INTENT_ACT:
        game_write_action(&session->table.cursor.state, &intent.action,
                          &session->line);
        return GOT_LINE;
    default:
        text_add(&session->line, commands[intent.kind]);
        return GOT_LINE;
    }
}

static void show_meter(struct session *session, bool shows, float level)
{
    static const char bar[] = "####################";
    int width = (int)strlen(bar);
    shows &= !session->telling.plain && is_terminal(stderr);
    if (shows && !session->post.shows_meter && session->post.hands_free) {
        fputc('\n', stderr);
    }
    if (shows) {
        progress_show("[%-*.*s]", width, (int)(level * (float)width), bar);
    } else if (session->post.shows_meter) {
        progress_clear();
    }
    session->post.shows_meter = shows;
}

static enum hearing_end judge(struct session *session, int seat,
                              const struct hearing *hearing)
{
    struct listening_post *post = &session->post;
    struct game_view view = view_of(session, seat);
    struct voice_verdict verdict = dialogue_hear(
        &post->dialogue, &view, hearing, &session->telling.narrator);
    show_meter(session, false, 0);
    if (verdict.kind != VOICE_IGNORE) {
        printf("Heard \"%s\".\n", verdict.heard);
        return follow(session, seat, &verdict);
    }
    /* A screen reader would read this out, and be heard in its turn. */
    if (post->hands_free && session->telling.plain) {
        return NOTHING_YET;
    }
    puts("Heard no move.");
    tell_aloud(session, post->hands_free ? "" : "Heard no move.");
    return DEALT_WITH;
}

static enum hearing_end take_sound(struct session *session, int seat)
{
    struct listening_post *post = &session->post;
    struct hearing hearing;
    float samples[2048];
    if (microphone_is_unplugged(post->microphone)) {
        show_meter(session, false, 0);
        give_up_listening(session, "the microphone has gone");
        return DEALT_WITH;
    }
    listener_mute(post->listener, telling_is_speaking(session));
    for (size_t count; !listener_status(post->listener).busy &&
                       (count = microphone_read(post->microphone, samples,
                                                COUNT_OF(samples))) > 0;) {
        listener_feed(post->listener, samples, count,
                      microphone_rate(post->microphone));
    }
    struct listener_status status = listener_status(post->listener);
    show_meter(session,
               status.mode == LISTEN_ONCE || status.in_speech ||
                   (status.busy && post->shows_meter),
               status.level);
    return listener_poll(post->listener, false, &hearing)
               ? judge(session, seat, &hearing)
               : NOTHING_YET;
}

/* The session has its own commands, and reads the game's notation itself. */
static bool is_for_session(const struct session *session, const char *line)
{
    static const char *const commands[] = {
        "undo",   "resign",  "hint",   "help",     "draw",
        "accept", "decline", "choune", "mechoune", "méchoune"};
    struct action action;
    bool wants_words = session->telling.plain || session->telling.speaker;
    bool known = !wants_words &&
                 (string_same(line, "moves") || string_same(line, "board"));
    for (int i = 0; i < COUNT_OF(commands); i++) {
        known |= string_same(line, commands[i]);
    }
    return known || (game_read_action(&session->table.cursor.state, &line,
                                      &action, &(struct error){0}) &&
                     !*line);
}

static enum hearing_end take_words(struct session *session, int seat,
                                   const char *line)
{
    struct narrator *narrator = &session->telling.narrator;
    struct game_view view = view_of(session, seat);
    struct voice_verdict verdict =
        dialogue_read(&session->post.dialogue, &view, line, narrator);
    /* Of a move in the game's notation, the rules can say what is wrong. */
    if (verdict.kind == VOICE_IGNORE ||
        (verdict.kind == VOICE_REFUSE && !strchr(line, ' '))) {
        text_clear(&narrator->text);
        return GOT_LINE;
    }
    return follow(session, seat, &verdict);
}

static enum hearing_end take_line(struct session *session, int seat, char *line)
{
    static const char microphone[] = "microphone";
    struct listening_post *post = &session->post;
    struct narrator *narrator = &session->telling.narrator;
    bool on_turn =
        seat != SEAT_NONE && seat == game_turn(&session->table.cursor.state);
    if (string_same(line, "v") || (!*line && post->on_enter && on_turn)) {
        if (!get_ready(session)) {
            return DEALT_WITH;
        }
        start_listening(session, seat, LISTEN_ONCE);
        puts("Listening.");
        fflush(stdout);
        return NOTHING_YET;
    }
    if (string_same(line, "hands-free")) {
        post->hands_free = !post->hands_free && get_ready(session);
        text_printf(&narrator->text, "Hands-free is %s.",
                    post->hands_free ? "on" : "off");
        tell_reply(session);
    } else if (string_starts(line, microphone)) {
        line += strlen(microphone);
        choose_microphone(session,
                          string_same(line, "s") ? "" : string_trim(line));
    } else if (is_for_session(session, line)) {
        if (string_same(line, "help")) { /* whose table is for the eye */
            narrate_help(narrator, session->table.cursor.state.game);
            tell_aloud(session, text_string(&narrator->text));
            text_clear(&narrator->text);
        }
        return GOT_LINE;
    } else if (!telling_obey(session, line)) {
        return take_words(session, seat, line);
    }
    return DEALT_WITH;
}

static enum hearing_end take_keys(struct session *session, int seat)
{
    /* Short waits, as a signal can come just before one begins. */
    double wait = session->post.microphone ? 0.02 : 0.1;
    enum line_status status =
        line_reader_next(session->input, wait, &session->line);
    if (status != LINE_READ) {
        return status == LINE_END ? INPUT_ENDED : NOTHING_YET;
    }
    show_meter(session, false, 0);
    telling_hush(session);
    if (!is_terminal(stdin)) {
        add_printable(&session->out, text_string(&session->line));
        print_line(&session->out);
    }
    struct text typed = {0};
    text_add(&typed, text_string(&session->line));
    char *line = text_editable(&typed);
    enum hearing_end outcome =
        line ? take_line(session, seat, string_trim(line)) : INPUT_ENDED;
    text_free(&typed);
    return outcome;
}

static bool is_hearing(const struct listening_post *post)
{
    if (!post->microphone) {
        return false;
    }
    struct listener_status status = listener_status(post->listener);
    return status.busy || status.mode == LISTEN_ONCE || status.in_speech;
}

/* No clock runs while Parlour speaks, no warning cuts a person short, and a
 * moment for calls does not end while one is being made. */
static void mind_clock(struct session *session)
{
    bool hearing = is_hearing(&session->post);
    if (!hearing) {
        tell_low_clock(session);
    }
    table_pause(&session->table,
                telling_is_speaking(session) ||
                    (hearing && table_hold_left(&session->table) > 0));
}

enum line_status await_line(struct session *session, int seat,
                            const char *prompt,
                            bool (*goes_on)(const struct session *session))
{
    enum hearing_end outcome = DEALT_WITH;
    while (outcome < GOT_LINE && !console_interrupted(NULL) &&
           (!goes_on || goes_on(session))) {
        if (outcome == DEALT_WITH) {
            start_listening(session, seat, LISTEN_NOT);
            fputs(prompt, stdout);
            fflush(stdout);
        }
        mind_clock(session);
        outcome =
            session->post.microphone ? take_sound(session, seat) : NOTHING_YET;
        outcome = outcome == NOTHING_YET ? take_keys(session, seat) : outcome;
    }
    table_pause(&session->table, false);
    show_meter(session, false, 0);
    if (outcome != GOT_LINE) {
        print_line(&session->out);
    }
    if (outcome == GOT_LINE) {
        return LINE_READ;
    }
    return outcome == INPUT_ENDED ? LINE_END : LINE_NOT_YET;
}
