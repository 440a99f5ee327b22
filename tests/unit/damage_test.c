/* Each reader takes its seeds, and survives seeded damage to them. */
#include "support/check.h"

#include "base/file.h"
#include "base/rng.h"
#include "fuzz/fuzz.h"

#include <glob.h>

enum { BYTES_TO_READ = 200000, MOST_ROUNDS = 100 };

static void damage(const struct text *seed, struct rng *rng, struct text *out)
{
    static const char *const insertions[] = {
        "(",  ")",  "[", "{",    "\"",
        "\\", "\n", "-", "\xff", "99999999999999999999"};
    size_t cut = (size_t)rng_below(rng, (int)seed->length);
    size_t resume = cut;
    text_clear(out);
    text_add_bytes(out, seed->data, cut);
    switch (rng_below(rng, 4)) {
    case 0:
        text_add_char(out, (char)rng_below(rng, 256));
        resume++;
        break;
    case 1:
        text_add(out, insertions[rng_below(rng, COUNT_OF(insertions))]);
        break;
    case 2: /* a part is lost, or comes twice */
        resume = (size_t)rng_below(rng, (int)seed->length);
        break;
    default:
        resume = seed->length;
    }
    text_add_bytes(out, seed->data + resume, seed->length - resume);
}

static void try_seed(const struct fuzz_target *target, const char *path)
{
    struct text seed = {0};
    struct text damaged = {0};
    struct error error;
    struct rng rng = rng_stream(1, 0);
    REQUIRE(file_read(path, &seed, &error) && seed.length > 0);
    if (!fuzz_run(target, seed.data, seed.length)) {
        fail_msg("%s refuses %s", target->name, path);
    }
    for (size_t i = 0; i < MOST_ROUNDS && i * seed.length < BYTES_TO_READ;
         i++) {
        damage(&seed, &rng, &damaged);
        fuzz_run(target, text_string(&damaged), damaged.length);
    }
    text_free(&seed);
    text_free(&damaged);
}

TEST(readers_take_their_seeds_and_survive_damage)
{
    for (int i = 0; fuzz_target_at(i); i++) {
        char patterns[400];
        string_copy(patterns, sizeof patterns, fuzz_target_at(i)->seeds);
        for (char *rest = patterns; *rest;) {
            glob_t found;
            REQUIRE(glob(string_next_word(&rest), 0, NULL, &found) == 0);
            for (size_t k = 0; k < found.gl_pathc; k++) {
                try_seed(fuzz_target_at(i), found.gl_pathv[k]);
            }
            globfree(&found);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(readers_take_their_seeds_and_survive_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
