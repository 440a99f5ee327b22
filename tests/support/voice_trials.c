/* For bench/voice.sh: hears each clip of a list once, and judges that hearing
 * in many positions. What the same words do when typed is what is right. */
#include "base/clock.h"
#include "base/file.h"
#include "table/catalogue.h"
#include "voice/dialogue/dialogue.h"
#include "voice/hearing/listener.h"
#include "voice/sound/recording.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POSITIONS = 1500, TRIALS = 20 /* of each kind, for a clip */ };
enum kind { LEGAL, ILLEGAL, OTHER_TALK, REQUEST, KINDS };

struct tally {
    double clips; /* each one's trials share its count */
    double right;
    double offered;
    double played_wrongly;
};

struct trials {
    struct game_view views[POSITIONS];
    struct grammar grammar;
    struct listener *listener;
    struct recording noise;
    struct rng rng;
    struct narrator narrator;
    struct tally tallies[KINDS];
    double seconds;
    double cpu_seconds;
};

static void check(bool ok, const char *what, const struct error *error)
{
    if (!ok) {
        fprintf(stderr, "voice_trials: %s: %s\n", what, error->message);
        exit(1);
    }
}

/* Games never make Othello's middle legal, so its boards are filled at random,
 * and have 8 to 12 moves. */
static bool make_position(struct game_state *state, struct rng *rng)
{
    struct action moves[GAME_MAX_ACTIONS];
    struct error error;
    char cells[] = "................................"
                   "................................ X";
    bool is_othello = !strcmp(state->game->name, "othello");
    for (int i = 0; is_othello && i < 64; i++) {
        cells[i] = "XO---"[rng_below(rng, 5)];
    }
    if (is_othello || game_turn(state) == SEAT_NONE) {
        check(game_start(state, state->game, 0, is_othello ? cells : NULL,
                         &error),
              "a position", &error);
    } else if (game_turn(state) == SEAT_DEALER) {
        *moves = (struct action){SEAT_DEALER, ACTION_DEAL};
        state->game->deal(state, (struct random_source){rng}, moves);
        game_play(state, moves, &error);
    } else {
        int count = game_actions(state, game_turn(state), ACTION_MOVE, moves);
        game_play(state, &moves[rng_below(rng, count)], &error);
    }
    int turn = game_turn(state);
    int count = turn == SEAT_NONE || turn == SEAT_DEALER
                    ? 0
                    : game_actions(state, turn, ACTION_MOVE, moves);
    return is_othello ? count >= 8 && count <= 12 : count > 0;
}

static double loudness(const float *samples, size_t count)
{
    double sum = 1e-12;
    for (size_t i = 0; i < count; i++) {
        sum += samples[i] * samples[i];
    }
    return sqrt(sum);
}

/* 10 dB below the whole clip. */
static void add_noise(struct trials *trials, struct recording *clip)
{
    const float *noise =
        trials->noise.samples +
        rng_below(&trials->rng, (int)(trials->noise.count - clip->count));
    double gain = loudness(clip->samples, clip->count) /
                  loudness(noise, clip->count) / sqrt(10);
    for (size_t i = 0; i < clip->count; i++) {
        clip->samples[i] = (float)(clip->samples[i] + gain * noise[i]) / 2;
    }
}

static void hear(struct trials *trials, const char *path,
                 struct hearing *hearing)
{
    struct recording clip;
    struct error error;
    check(recording_read(path, &clip, &error), path, &error);
    if (trials->noise.count > clip.count) {
        add_noise(trials, &clip);
    }
    recording_even_out(&clip);
    trials->cpu_seconds -= clock_cpu();
    listener_set_mode(trials->listener, LISTEN_HELD);
    listener_feed(trials->listener, clip.samples, clip.count, clip.rate);
    listener_set_mode(trials->listener, LISTEN_NOT);
    listener_poll(trials->listener, true, hearing);
    listener_forget(trials->listener);
    trials->cpu_seconds += clock_cpu();
    trials->seconds += (double)clip.count / clip.rate;
    free(clip.samples);
}

static enum kind kind_of(const struct voice_verdict *typed)
{
    if (typed->kind == VOICE_PLAY) {
        return LEGAL;
    }
    if (typed->request || typed->kind == VOICE_ASK) {
        return typed->action_count > 1 ? KINDS : REQUEST;
    }
    return typed->kind == VOICE_REFUSE ? ILLEGAL : OTHER_TALK;
}

static void score(const struct voice_verdict *typed,
                  const struct voice_verdict *heard, struct tally *tally)
{
    bool right = heard->kind == typed->kind &&
                 heard->request == typed->request &&
                 action_same(heard->actions, typed->actions);
    tally->clips++;
    tally->right += right;
    tally->played_wrongly += heard->kind == VOICE_PLAY && !right;
    for (int i = 0; i < heard->action_count; i++) {
        tally->offered += action_same(&heard->actions[i], typed->actions);
    }
}

/* "Yes" and "no" answer the question that follows "resign". */
static void try_clip(struct trials *trials, const char *path, const char *words)
{
    struct hearing hearing = {0};
    struct tally own[KINDS] = {0};
    bool answers = !strcmp(words, "yes") || !strcmp(words, "no");
    int first = rng_below(&trials->rng, POSITIONS);
    hear(trials, path, &hearing);
    for (int i = 0; i < POSITIONS && own[LEGAL].clips < TRIALS &&
                    own[OTHER_TALK].clips + own[REQUEST].clips < TRIALS;
         i++) {
        const struct game_view *view =
            &trials->views[(first + 7 * i) % POSITIONS];
        struct dialogue asked = {0};
        text_clear(&trials->narrator.text);
        if (answers) {
            dialogue_read(&asked, view, "resign", &trials->narrator);
        }
        struct dialogue copy = asked;
        struct voice_verdict typed =
            dialogue_read(&copy, view, words, &trials->narrator);
        enum kind kind = kind_of(&typed);
        if (kind < KINDS && own[kind].clips < TRIALS) {
            struct voice_verdict heard =
                dialogue_hear(&asked, view, &hearing, &trials->narrator);
            score(&typed, &heard, &own[kind]);
        }
    }
    for (int kind = 0; kind < KINDS; kind++) {
        struct tally *all = &trials->tallies[kind];
        double count = fmax(own[kind].clips, 1);
        all->clips += own[kind].clips / count;
        all->right += own[kind].right / count;
        all->offered += own[kind].offered / count;
        all->played_wrongly += own[kind].played_wrongly / count;
    }
}

static void report(const struct trials *trials)
{
    static const char *const names[KINDS] = {"legal moves", "illegal moves",
                                             "other talk", "commands"};
    for (int kind = 0; kind < KINDS; kind++) {
        const struct tally *tally = &trials->tallies[kind];
        double percent = 100 / fmax(tally->clips, 1);
        if (tally->clips == 0) {
            continue;
        }
        printf("    %s, %.0f clips: %.1f%% met rightly at the first try; a "
               "wrong move in %.1f%%",
               names[kind], tally->clips, percent * tally->right,
               percent * tally->played_wrongly);
        if (kind == LEGAL) {
            printf("; %.1f%% played or offered", percent * tally->offered);
        }
        putchar('\n');
    }
    printf("    %.3f s of CPU for a second of sound\n",
           trials->cpu_seconds / trials->seconds);
}

int main(int count, char **arguments)
{
    static struct trials trials;
    struct game_state state;
    struct error error;
    char line[4096];
    const struct game *game =
        count > 1 ? catalogue_find_game(arguments[1]) : NULL;
    if (!game || count > 3) {
        fputs("Usage: voice_trials GAME [NOISE] <LIST\n", stderr);
        return 2;
    }
    check(count == 2 || recording_read(arguments[2], &trials.noise, &error),
          arguments[2], &error);
    trials.listener = listener_open(&error);
    check(trials.listener && game_start(&state, game, 0, NULL, &error),
          arguments[1], &error);
    for (int i = 0; i < POSITIONS;) {
        if (make_position(&state, &trials.rng)) {
            trials.views[i++] = game_view(&state, game_turn(&state));
        }
    }
    dialogue_grammar(&(struct dialogue){0}, trials.views, &trials.grammar);
    listener_expect(trials.listener, &trials.grammar);
    while (fgets(line, sizeof line, stdin)) {
        char *words = strchr(line, '\t');
        if (words) {
            *words++ = '\0';
            words[strcspn(words, "\t\n")] = '\0';
            try_clip(&trials, line, words);
        }
    }
    report(&trials);
    listener_close(trials.listener);
    text_free(&trials.narrator.text);
    free(trials.noise.samples);
    return 0;
}
