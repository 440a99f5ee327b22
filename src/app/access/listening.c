/* When the microphone is open: for a key, for the button, or hands-free. */
#include "app/access/access.h"

#include "base/clock.h"

/* Seconds. */
static const double POLL_IN_SPEECH = 0.05;
static const double POLL_IN_SILENCE = 0.1;
static const double LONGEST_TAP = 1.5;
static const double RETRY_EVERY = 2;

static bool game_takes_words(const struct accessibility *access)
{
    return shows_table(access->shell) && !access->ui->hidden &&
           (!dialog_on_show(access->shell) ||
            dialog_on_show(access->shell)->takes_words);
}

static bool has_consent(const struct app_settings *settings)
{
    return settings->allows_recogniser || !recogniser_is_remote();
}

void expect_words(struct accessibility *access)
{
    static struct grammar grammar;
    struct voice_input *input = &access->input;
    struct game_view view = speakers_view(access);
    input->game = access->play->serial;
    input->node = access->play->table.cursor.node;
    dialogue_grammar(&access->input.dialogue, &view, &grammar);
    recogniser_expect(&grammar);
}

struct phrase english_notice(void)
{
    return string_same(translate_language(), "en")
               ? phrase_of("")
               : TR_WITH("Parlour understands only spoken English. Say {1} to "
                         "learn the words.",
                         IN_ENGLISH("help"));
}

/* Hands-free waits for a microphone, as its player may have no other way to
 * turn it on again. */
static void give_up(struct accessibility *access, enum recogniser_news news,
                    const struct error *error)
{
    struct voice_input *input = &access->input;
    recogniser_listen(LISTEN_NOT, "", &(struct error){0});
    access->settings->hands_free &= news == RECOGNISER_UNPLUGGED;
    if (input->retry_at == 0) {
        show_trouble(access->shell, TR("{1} You can type a move from the menu.",
                                       error->message));
        access->ui->dirty = true;
    }
    input->retry_at =
        access->settings->hands_free ? clock_now() + RETRY_EVERY : 0;
}

/* Someone who has pressed the key is about to speak, so it is only shown. */
static void mention(struct remarks *remarks, enum listening mode,
                    const char *words)
{
    (mode == LISTEN_ALWAYS ? remarks_add : remarks_show)(remarks, REMARK_GAME,
                                                         words);
}

static bool open_microphone(struct accessibility *access, enum listening mode)
{
    struct voice_input *input = &access->input;
    const char *chosen = access->settings->microphone;
    struct error error;
    enum recogniser_news news = recogniser_listen(mode, chosen, &error);
    bool stands_in = news == RECOGNISER_UNPLUGGED && *chosen;
    news = stands_in ? recogniser_listen(mode, "", &error) : news;
    if (news != RECOGNISER_NOTHING) {
        give_up(access, news, &error);
        return false;
    }
    if (stands_in && !input->told_of_stand_in) {
        mention(access->remarks, mode,
                TR("“{1}” is not plugged in, so Parlour listens with the "
                   "usual microphone.",
                   chosen));
    } else if (input->retry_at > 0) {
        mention(access->remarks, mode, tr("Parlour is listening again."));
    } else if (!input->told_of_english && *english_notice().text) {
        mention(access->remarks, mode, english_notice().text);
        input->told_of_english = true;
    }
    input->told_of_stand_in = stands_in;
    input->retry_at = 0;
    return true;
}

static void listen_in(struct accessibility *access, enum listening mode)
{
    if (mode != LISTEN_NOT && !has_consent(access->settings)) {
        access->input.wants_hands_free = false;
        ask_for_consent(access);
    } else if (mode == LISTEN_NOT || recogniser_status().mode != LISTEN_NOT) {
        recogniser_listen(
            mode, "",
            &(struct error){0}); /* it opens nothing, so it cannot fail */
    } else if (open_microphone(access, mode)) {
        expect_words(access);
    }
}

void set_hands_free(struct accessibility *access, bool on)
{
    if (on && !has_consent(access->settings)) {
        access->input.wants_hands_free = true;
        ask_for_consent(access);
        return;
    }
    access->settings->hands_free = on;
    access->input.retry_at = 0;
}

void listen_once(struct accessibility *access)
{
    speech_hush();
    if (access->settings->hands_free && has_consent(access->settings)) {
        set_hands_free(access, false);
        show_prompt(access->shell, tr("Hands-free is off."));
    } else {
        listen_in(access, recogniser_status().mode == LISTEN_NOT ? LISTEN_ONCE
                                                                 : LISTEN_NOT);
    }
}

/* A hold ends with the key; a tap goes on until a move has been said. */
void take_listening_key(struct accessibility *access, const struct event *event)
{
    struct voice_input *input = &access->input;
    enum listening mode = recogniser_status().mode;
    if (event->kind == EVENT_KEY_UP) {
        bool tapped = !input->key_had_speech &&
                      clock_now() - input->key_down_at < LONGEST_TAP;
        input->key_is_down = false;
        if (mode == LISTEN_HELD) {
            listen_in(access, tapped ? LISTEN_ONCE : LISTEN_NOT);
        }
    } else if (!input->key_is_down && game_takes_words(access)) {
        input->key_is_down = true;
        input->key_had_speech = false;
        input->key_down_at = clock_now();
        if (mode != LISTEN_ALWAYS) {
            listen_in(access, mode == LISTEN_NOT ? LISTEN_HELD : LISTEN_NOT);
        }
    }
}

static void follow_mode(struct accessibility *access)
{
    enum listening mode = recogniser_status().mode;
    bool always = game_takes_words(access) && access->settings->hands_free &&
                  has_consent(access->settings);
    if (always && mode != LISTEN_ALWAYS &&
        clock_now() >= access->input.retry_at) {
        listen_in(access, LISTEN_ALWAYS);
    } else if (!always && mode != LISTEN_NOT &&
               (mode == LISTEN_ALWAYS || !game_takes_words(access))) {
        listen_in(access, LISTEN_NOT);
    }
}

static void take_news(struct accessibility *access)
{
    static struct hearing hearing;
    struct error error;
    enum recogniser_news news = recogniser_poll(&hearing, &error);
    if (news == RECOGNISER_FAILED || news == RECOGNISER_UNPLUGGED) {
        give_up(access, news, &error);
    } else if (news == RECOGNISER_HEARD && game_takes_words(access)) {
        if (!obey_hearing(access, &hearing) && !access->settings->hands_free) {
            struct phrase words =
                TR_WITH("No move was heard. {1}", english_notice().text);
            show_prompt(access->shell, string_trim(words.text));
        }
        access->ui->dirty = true;
    }
}

double listening_update(struct accessibility *access)
{
    enum { METER_STEPS = 8 };
    struct voice_input *input = &access->input;
    struct listener_status before = input->status;
    follow_mode(access);
    if (game_takes_words(access) &&
        (input->game != access->play->serial ||
         input->node != access->play->table.cursor.node)) {
        expect_words(access);
    }
    take_news(access);
    struct listener_status now = recogniser_status();
    now.level = floorf(now.level * METER_STEPS) / METER_STEPS;
    input->status = now;
    input->key_had_speech |= now.in_speech;
    access->ui->dirty |= now.mode != before.mode || now.level != before.level;
    if (now.in_speech || now.busy || now.mode != LISTEN_NOT) {
        return now.in_speech || now.busy ? POLL_IN_SPEECH : POLL_IN_SILENCE;
    }
    return input->retry_at > 0 && game_takes_words(access) ? RETRY_EVERY
                                                           : INFINITY;
}
