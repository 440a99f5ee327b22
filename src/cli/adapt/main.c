/* `adapt-voice`: makes assets/voice/speech.weights from recordings. */
#include "base/file.h"
#include "cli/console.h"
#include "voice/sound/recording.h"
#include "voice/training/fitting.h"

#include <stdlib.h>
#include <string.h>

enum { EARLY, LATE, PHASES };
enum { NOISES_AT = 2 + PHASES, LISTS_AT, LIST_ARGUMENTS = 1 + PHASES };

static const char usage[] =
    "Usage: adapt-voice OUTPUT STEPS STEPS NOISES LIST SHARE SHARE...\n"
    "Each line of a list is a sound file, a tab, and its words; for a noise,\n"
    "\"-\". There are steps and shares for two phases: the second slows to a "
    "stop.\n";

struct plan {
    int64_t steps[PHASES];
    struct fitting_diet diets[PHASES];
    struct corpus noises;
    struct corpus corpora[MOST_CORPORA];
};

static bool read_plan(int count, char **arguments, struct plan *plan)
{
    int lists = (count - LISTS_AT) / LIST_ARGUMENTS;
    bool ok = lists > 0 && lists <= MOST_CORPORA &&
              count == LISTS_AT + lists * LIST_ARGUMENTS;
    for (int phase = 0; ok && phase < PHASES; phase++) {
        struct fitting_diet *diet = &plan->diets[phase];
        ok = string_to_integer(arguments[2 + phase], 0, 1000000,
                               &plan->steps[phase]);
        for (; ok && diet->count < lists; diet->count++) {
            int at = LISTS_AT + diet->count * LIST_ARGUMENTS + 1 + phase;
            diet->corpora[diet->count] = &plan->corpora[diet->count];
            ok = string_to_real(arguments[at], 0, 100,
                                &diet->shares[diet->count]);
        }
    }
    return ok;
}

static bool add_line(struct corpus *corpus, struct corpus_reader *reader,
                     char *line, struct error *error)
{
    struct recording recording = {0};
    char *words = strchr(line, '\t');
    if (!words) {
        return FAIL(error, "a tab and the words must follow the file");
    }
    *words++ = '\0';
    words[strcspn(words, "\t")] = '\0';
    progress_show("%s", file_name(line));
    bool ok = recording_read(line, &recording, error) ||
              FAIL(error, "%s: %s", line, error->message);
    if (ok) {
        recording_even_out(&recording);
        ok = corpus_add(corpus, reader, &recording, string_trim(words), error);
    }
    free(recording.samples);
    return ok;
}

static bool read_list(const char *path, struct corpus_reader *reader,
                      bool needs_words, struct corpus *corpus)
{
    struct text list = {0};
    struct error error;
    bool ok = file_read_text(path, NULL, &list, &error);
    char *next = text_editable(&list);
    for (int number = 1; ok && next && *next; number++) {
        char *line = next;
        next += strcspn(next, "\n");
        if (*next) {
            *next++ = '\0';
        }
        ok =
            !*string_skip_space(line) || add_line(corpus, reader, line, &error);
        error.line = ok ? 0 : number;
    }
    ok = ok && (!needs_words || corpus->words.length > 0 ||
                FAIL(&error, "no recording fits its words"));
    progress_clear();
    if (!ok) {
        complain_about(path, &error);
    }
    text_free(&list);
    return ok;
}

static enum exit_status fit(const struct plan *plan,
                            struct corpus_reader *reader, const char *path)
{
    struct error error;
    struct fitting *fitting =
        fitting_open(reader, &plan->noises, plan->corpora, &error);
    struct text file = {0};
    double loss = 0;
    if (!fitting) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    for (int phase = 0; phase < PHASES; phase++) {
        int steps = (int)plan->steps[phase];
        for (int step = 0; step < steps; step++) {
            loss = fitting_step(fitting, &plan->diets[phase],
                                phase == LATE ? 1 - (double)step / steps : 1);
            progress_show("Phase %d, step %d of %d: loss %.3f", phase + 1,
                          step + 1, steps, loss);
        }
    }
    progress_clear();
    printf("Loss: %.3f\n", loss);
    speech_network_write(&fitting->network, &file);
    bool ok = file_replace(path, &file, &error);
    text_free(&file);
    fitting_close(fitting);
    return ok ? EXIT_OK : complain_about(path, &error);
}

int main(int count, char **arguments)
{
    static struct plan plan;
    struct error error;
    if (!read_plan(count, arguments, &plan)) {
        fputs(usage, stderr);
        return EXIT_WRONG_CALL;
    }
    struct corpus_reader *reader = corpus_reader_open(&error);
    if (!reader) {
        return complain(EXIT_BAD_INPUT, "%s", error.message);
    }
    bool ok = read_list(arguments[NOISES_AT], reader, false, &plan.noises);
    for (int i = 0; ok && i < plan.diets->count; i++) {
        ok = read_list(arguments[LISTS_AT + i * LIST_ARGUMENTS], reader, true,
                       &plan.corpora[i]);
    }
    enum exit_status status =
        ok ? fit(&plan, reader, arguments[1]) : EXIT_BAD_INPUT;
    corpus_free(&plan.noises);
    for (int i = 0; i < MOST_CORPORA; i++) {
        corpus_free(&plan.corpora[i]);
    }
    corpus_reader_close(reader);
    return status;
}
