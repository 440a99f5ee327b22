#include "cli/commands/commands.h"

#include "base/clock.h"
#include "base/json.h"
#include "cli/console.h"
#include "cli/describe.h"
#include "cli/setup.h"
#include "voice/dialogue/dialogue.h"
#include "voice/hearing/listener.h"
#include "voice/sound/recording.h"

#include <limits.h>
#include <stdlib.h>

struct clip_result {
    const char *path;
    struct voice_verdict verdict;
    struct narrator narrator;
    double sound_seconds;
    double cpu_seconds;
};

static const char *const request_names[] = {
    "",         "hint",  "undo",  "resign", "repeat", "help", "yes",    "no",
    "continue", "score", "moves", "clock",  "board",  "hand", "square", "row"};

_Static_assert(COUNT_OF(request_names) == REQUEST_ROW + 1, "one for each");

static const char *action_name(const struct voice_verdict *verdict)
{
    if (verdict->kind == VOICE_PLAY) {
        return "play";
    }
    return verdict->action_count > 0 ? "ask" : "ignore";
}

static void add_json(const struct clip_result *trial,
                     const struct game_state *state, struct text *out)
{
    const struct voice_verdict *verdict = &trial->verdict;
    json_begin_object(out, NULL);
    json_string(out, "clip", trial->path);
    json_string(out, "action", action_name(verdict));
    json_begin_list(out, "moves");
    for (int i = 0; i < verdict->action_count; i++) {
        json_action(out, NULL, state, &verdict->actions[i]);
    }
    json_end_list(out);
    if (verdict->request) {
        json_string(out, "request", request_names[verdict->request]);
    }
    json_string(out, "heard", verdict->heard);
    json_string(out, "reply", text_string(&trial->narrator.text));
    json_real(out, "chance", verdict->chance);
    json_real(out, "seconds", trial->sound_seconds);
    json_real(out, "cpu", trial->cpu_seconds);
    json_end_object(out);
}

static void add_words(const struct clip_result *trial,
                      const struct game_state *state, struct text *out)
{
    const struct voice_verdict *verdict = &trial->verdict;
    add_printable(out, trial->path);
    text_printf(out, ": %s",
                verdict->request ? request_names[verdict->request]
                                 : action_name(verdict));
    for (int i = 0; i < verdict->action_count; i++) {
        text_add_char(out, ' ');
        game_write_action(state, &verdict->actions[i], out);
    }
    if (*verdict->heard) {
        text_printf(out, " (heard \"%s\")", verdict->heard);
    }
    if (trial->narrator.text.length > 0) {
        text_printf(out, ". %s", text_string(&trial->narrator.text));
    }
}

/* A clip is what was said while the key to talk was held. Of several things
 * said far apart, the first that means something counts. */
static void hear(struct listener *listener, const struct recording *recording,
                 const struct game_view *view, struct clip_result *trial)
{
    size_t step = (size_t)recording->rate / 10;
    struct hearing hearing;
    listener_set_mode(listener, LISTEN_HELD);
    for (size_t at = 0;
         trial->verdict.kind == VOICE_IGNORE && at <= recording->count;
         at += step) {
        size_t left = recording->count - at;
        listener_feed(listener, recording->samples + at,
                      left < step ? left : step, recording->rate);
        if (left < step) {
            listener_set_mode(listener, LISTEN_NOT);
        }
        if (listener_poll(listener, true, &hearing)) {
            trial->verdict = dialogue_hear(&(struct dialogue){0}, view,
                                           &hearing, &trial->narrator);
        }
    }
    listener_forget(listener);
}

static enum exit_status try_clip(struct listener *listener, const char *path,
                                 const struct game_view *view, bool as_json)
{
    struct clip_result trial = {.path = path, .cpu_seconds = -clock_cpu()};
    struct recording recording;
    struct text line = {0};
    struct error error;
    bool ok = recording_read(path, &recording, &error);
    if (ok) {
        recording_even_out(&recording);
        hear(listener, &recording, view, &trial);
        trial.sound_seconds = (double)recording.count / recording.rate;
        trial.cpu_seconds += clock_cpu();
        (as_json ? add_json : add_words)(&trial, &view->known, &line);
    } else if (as_json) {
        json_begin_object(&line, NULL);
        json_string(&line, "clip", path);
        json_string(&line, "action", "ignore");
        json_begin_list(&line, "moves");
        json_end_list(&line);
        json_string(&line, "error", error.message);
        json_end_object(&line);
    }
    if (line.length > 0) {
        print_line(&line);
    }
    free(recording.samples);
    text_free(&trial.narrator.text);
    text_free(&line);
    return ok ? EXIT_OK : complain_about(path, &error);
}

static enum exit_status try_clips(const struct call *call,
                                  const struct game_state *state)
{
    int seat = game_turn(state);
    struct game_view view =
        game_view(state, seat == SEAT_DEALER ? SEAT_NONE : seat);
    struct grammar grammar;
    struct error error;
    struct listener *listener = listener_open(&error);
    if (!listener) {
        return complain(EXIT_BAD_INPUT, "cannot listen: %s", error.message);
    }
    dialogue_grammar(&(struct dialogue){0}, &view, &grammar);
    listener_expect(listener, &grammar);
    enum exit_status status = EXIT_OK;
    for (int i = 1; i < call->operand_count; i++) {
        if (try_clip(listener, call->all_operands[i], &view,
                     call->text[OPTION_JSON]) != EXIT_OK) {
            status = EXIT_BAD_INPUT;
        }
    }
    listener_close(listener);
    return status;
}

static enum exit_status run(const struct call *call)
{
    struct table table;
    enum exit_status status = setup_table(call, &table);
    if (status == EXIT_OK) {
        status = try_clips(call, &table.cursor.state);
    }
    table_close(&table);
    return status;
}

const struct command listen_command = {
    "listen",
    "GAME CLIP...",
    2,
    INT_MAX,
    WITH_START | WITH(SEED) | WITH(NO_DOUBLING) | WITH(JSON),
    "Say what each recording would play",
    "A clip is a WAV file. Each is heard alone, in the same position, and is\n"
    "played, asked about or ignored.\n\n"
    "Examples:\n"
    "  parlour listen othello d3.wav\n"
    "  parlour listen draughts --after \"c3-d4\" *.wav --json\n",
    run};
