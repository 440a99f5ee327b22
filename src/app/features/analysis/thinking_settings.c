/* How long the engine thinks, and with how much of the computer. */
#include "app/features/analysis/inside.h"

#include "app/platform/engine_room.h"

enum { MOST_CHOICES = 6 };

struct analysis_choices thinking_choices(const struct analysis_board *board)
{
    struct analysis_choices choices = board->settings->analysis;
    struct engine_room room = engine_room();
    if (choices.threads == 0 || choices.threads > room.cores) {
        choices.threads = room.cores;
    }
    if (choices.megabytes > room.most_megabytes) {
        choices.megabytes = room.most_megabytes;
    }
    return choices;
}

/* A value that was typed into the settings' file may be none of these. */
static void choose_value(struct ui *ui, struct rect *area, const char *key,
                         const int *values, int count,
                         struct phrase (*name_of)(int value), int *value)
{
    struct phrase names[MOST_CHOICES];
    const char *labels[MOST_CHOICES];
    int chosen = -1;
    for (int i = 0; i < count; i++) {
        names[i] = name_of(values[i]);
        labels[i] = names[i].text;
        chosen = values[i] == *value ? i : chosen;
    }
    if (ui_choices(ui, area, key, labels, count, &chosen) && chosen >= 0) {
        *value = values[chosen];
    }
}

static struct phrase time_name(int seconds)
{
    if (seconds == 0) {
        return phrase_of(tr("Endless"));
    }
    return seconds % 60 ? TR_WITH("{1} s", DIGITS(seconds))
                        : TR_WITH("{1} min", DIGITS(seconds / 60));
}

static struct phrase memory_name(int megabytes)
{
    return megabytes < 1024 ? TR_WITH("{1} MB", DIGITS(megabytes))
                            : TR_WITH("{1} GB", DIGITS(megabytes / 1024));
}

static void contents(void *context, struct rect *area)
{
    static const int times[] = {10, 90, 600, 0};
    static const int sizes[MOST_CHOICES] = {16, 64, 256, 1024, 4096, 16384};
    struct analysis_board *board = context;
    struct ui *ui = board->ui;
    struct analysis_choices *settings = &board->settings->analysis;
    struct engine_room room = engine_room();
    int threads = thinking_choices(board).threads;
    int size_count = 1;
    while (size_count < MOST_CHOICES &&
           sizes[size_count] <= room.most_megabytes) {
        size_count++;
    }
    ui_caption(ui, area, tr("Time for a position"));
    choose_value(ui, area, "time", times, COUNT_OF(times), time_name,
                 &settings->seconds);
    ui_caption(ui, area, tr("Memory"));
    choose_value(ui, area, "memory", sizes, size_count, memory_name,
                 &settings->megabytes);
    struct phrase label =
        TR_WITH("Threads: {1} of {2}", DIGITS(threads), DIGITS(room.cores));
    if (room.cores > 1 &&
        ui_slider(ui, area,
                  (struct slider){"threads", label.text, 1, room.cores, 1},
                  &threads)) {
        settings->threads = threads < room.cores ? threads : 0;
    }
    ui_text(ui, area, STYLE_QUIET,
            tr("More memory helps a long search. An endless one goes on while "
               "the window is hidden."),
            PAD);
    ok_button(board->shell, area);
}

const struct dialog_type analysis_engine_dialog = {
    "analysis engine", TO_TRANSLATE("Engine settings"), contents};
