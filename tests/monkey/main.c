/* A seeded monkey presses and types its way through the app. */
#include "monkey/monkey.h"

#include "base/unicode.h"

#include <string.h>

/* Counted in presses. */
enum {
    A_LIFE = 2000, /* of the app, after which its files are read back */
    A_HOME = 5 * A_LIFE,
    LONG_RUN = 100000, /* which must reach every place */
};

static void live_until(int64_t presses, bool traces)
{
    world.is_browser = one_in(3);
    world.is_unkind = !one_in(4);
    struct app *app = start_app();
    while (world.presses < presses) {
        const char *place = note_place(app);
        struct phrase done = phrase_of(do_antic(app, place));
        if (traces) {
            unicode_make_printable(done.text);
            fprintf(stderr, "%ld %s: %.70s\n", world.presses, place, done.text);
        }
        /* Events can come faster than frames. */
        if (!one_in(3)) {
            live(app, one_in(2) ? 0.02 : 0.6);
        }
    }
    app_destroy(app);
    disk_mend();
    take_census();
}

int main(int count, char **arguments)
{
    int64_t seed = 0;
    int64_t presses = 0;
    bool traces = count == 4 && strcmp(arguments[3], "--trace") == 0;
    if (count != 3 + traces ||
        !string_to_integer(arguments[1], 0, INT64_MAX, &seed) ||
        !string_to_integer(arguments[2], 1, INT32_MAX, &presses)) {
        fputs("Usage: monkey SEED PRESSES [--trace]\n", stderr);
        return 2;
    }
    world_begin((uint64_t)seed);
    for (int64_t done = 0; done < presses; done += A_LIFE) {
        if (done % A_HOME == 0) {
            home_make();
        }
        live_until(done + A_LIFE < presses ? done + A_LIFE : presses, traces);
    }
    home_remove();
    int missed = report_places();
    printf("Seed %s: %ld presses, and %d places missed.\n", arguments[1],
           world.presses, missed);
    return presses >= LONG_RUN && missed > 0;
}
