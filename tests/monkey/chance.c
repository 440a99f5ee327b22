/* The seed, the clock, and the odd things that chance makes. */
#include "monkey/world.h"

#include "base/file.h"

#include <glob.h>
#include <string.h>
#include <time.h>

struct world world;

void world_fail(const char *file, int line, const char *what)
{
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, what);
    abort();
}

void world_begin(uint64_t seed)
{
    world = (struct world){rng_stream(seed, 0), .now = 1000};
    setenv("TZ", "UTC", 1);
}

int below(int limit)
{
    return rng_below(&world.rng, limit);
}

bool one_in(int count)
{
    return below(count) == 0;
}

/* NOLINTBEGIN(bugprone-*): the linker chooses these names */
int __wrap_clock_gettime(clockid_t clock, struct timespec *now);
time_t __wrap_time(time_t *unused);
uint64_t __wrap_rng_fresh_seed(void);

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    double seconds = world.now + (clock == CLOCK_REALTIME ? 1.8e9 : 0);
    *now = (struct timespec){(time_t)seconds, (long)(1e9 * fmod(seconds, 1))};
    return 0;
}

time_t __wrap_time(time_t *unused)
{
    struct timespec now;
    (void)unused;
    __wrap_clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec;
}

uint64_t __wrap_rng_fresh_seed(void)
{
    return rng_next(&world.rng) >> 11;
}
/* NOLINTEND(bugprone-*) */

struct span {
    size_t start;
    size_t end;
};

static bool is_in_word(char c)
{
    return char_is_letter(c) || char_is_digit(c) || c == '_' || c == '.';
}

static struct span any_word(const struct text *text)
{
    struct span word = {(size_t)below((int)text->length)};
    for (word.end = word.start;
         word.end < text->length && is_in_word(text->data[word.end]);) {
        word.end++;
    }
    while (word.start > 0 && is_in_word(text->data[word.start - 1])) {
        word.start--;
    }
    return word;
}

static struct span any_number(const struct text *text)
{
    struct span word = any_word(text);
    for (int i = 0; i < 20 && !char_is_digit(text->data[word.start]); i++) {
        word = any_word(text);
    }
    return word;
}

static void replace(struct text *text, struct span old, const char *bytes,
                    size_t count)
{
    struct text changed = {0};
    text_add_bytes(&changed, text->data, old.start);
    text_add_bytes(&changed, bytes, count);
    text_add_bytes(&changed, text->data + old.end, text->length - old.end);
    text_free(text);
    *text = changed;
}

/* Most of it leaves the syntax sound, so that it gets past the reader. */
void garble(struct text *text)
{
    static const char *const numbers[] = {"0",
                                          "1",
                                          "2",
                                          "3",
                                          "7",
                                          "8",
                                          "-1",
                                          "255",
                                          "1e300",
                                          "0.5",
                                          "2147483647",
                                          "-2147483648",
                                          "null",
                                          "[]",
                                          "9223372036854775807",
                                          "-9223372036854775807"};
    for (int left = 1 + below(3); left > 0 && text->length > 0; left--) {
        struct span word = any_word(text);
        struct span other = any_word(text);
        const char *number = ANY(numbers);
        if (one_in(12)) {
            word.end = one_in(2) ? text->length : word.end;
            replace(text, word, "", 0);
        } else if (one_in(2)) {
            replace(text, any_number(text), number, strlen(number));
        } else {
            replace(text, word, text->data + other.start,
                    other.end - other.start);
        }
    }
}

void add_odd_text(struct text *out)
{
    static const char *const words[] = {"f5",
                                        "d3 c3",
                                        "c3-d4",
                                        "32-28",
                                        "two hearts",
                                        "resign",
                                        "undo",
                                        "yes",
                                        "hint",
                                        "draw",
                                        "help",
                                        "pass",
                                        "next",
                                        "mechoune",
                                        "row 99",
                                        "4321",
                                        "Ada",
                                        "Wood",
                                        "K7QD2M",
                                        "server.invalid",
                                        "http://server.invalid/#K7QD2M",
                                        "http://[::",
                                        "a good password",
                                        "",
                                        " ",
                                        "%s%n",
                                        "{1}{9}",
                                        "../..",
                                        "\"\\",
                                        "\r\n\t",
                                        "\x1b[2J",
                                        "\xff\xc3",
                                        "Bâtarde",
                                        "Шашки",
                                        "世界",
                                        "🂡",
                                        "e\xcc\x81",
                                        "\xef\xbb\xbf",
                                        "-1",
                                        "99999999999999999999",
                                        "#",
                                        "="};
    const char *word = ANY(words);
    for (int copies = one_in(12) ? below(400) : 1; copies > 0; copies--) {
        text_add(out, word);
    }
    if (one_in(5)) {
        add_odd_text(out);
    }
}

const char *add_sample_file(struct text *out)
{
    static const char *const patterns[] = {
        PROJECT_FOLDER "/tests/samples/1*",
        PROJECT_FOLDER "/tests/fuzz/seeds/games/*",
        PROJECT_FOLDER "/tests/monkey/games/*"};
    static glob_t found;
    struct error error;
    for (int i = found.gl_pathc ? COUNT_OF(patterns) : 0;
         i < COUNT_OF(patterns); i++) {
        MUST(glob(patterns[i], i ? GLOB_APPEND : 0, NULL, &found) == 0);
    }
    const char *path = found.gl_pathv[below((int)found.gl_pathc)];
    MUST(file_read(path, out, &error));
    return strrchr(path, '/') + 1;
}
