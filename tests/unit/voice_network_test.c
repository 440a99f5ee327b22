/* The speech network's arithmetic and its file. */
#include "base/memory.h"
#include "base/rng.h"
#include "support/check.h"
#include "voice/network/classifier.h"
#include "voice/network/product.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TEST(a_product_is_the_same_on_every_processor)
{
    enum { ROWS = 2 * ROW_GROUP, DEPTH = 101, COLUMNS = 2 * COLUMN_GROUP };
    static float left[DEPTH][ROWS];
    static _Alignas(64) float right[DEPTH][COLUMNS];
    static _Alignas(64) float sums[2][ROWS][COLUMNS];
    const struct product_kernel *kernels[] = {&product_kernel_scalar,
                                              &FASTEST(product_kernel)};
    struct rng rng = rng_stream(1, 0);
    for (int i = 0; i < DEPTH * COLUMNS; i++) {
        left[i / COLUMNS][i % ROWS] = (float)rng_bell(&rng);
        right[i / COLUMNS][i % COLUMNS] = (float)rng_bell(&rng);
    }
    for (int i = 0; i < 2; i++) {
        kernels[i]->add(&(struct product){
            {*left, 1, ROWS}, *right, *sums[i], ROWS, DEPTH, COLUMNS});
    }
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        float sum = 0;
        for (int k = 0; k < DEPTH; k++) {
            sum += left[k][i / COLUMNS] * right[k][i % COLUMNS];
        }
        assert_true(sums[0][i / COLUMNS][i % COLUMNS] == sum);
        assert_true(sums[1][i / COLUMNS][i % COLUMNS] == sum);
    }
}

static struct frame_classifier *open_classifier(void)
{
    struct frame_classifier *classifier =
        memory_aligned(64, sizeof *classifier);
    struct error error;
    REQUIRE(classifier && classifier_open(classifier, &error));
    return classifier;
}

TEST(a_tone_is_in_its_band_however_loud_it_is)
{
    enum { FRAMES = 7, COUNT = FRAMES * FRAME_SAMPLES + WINDOW_SAMPLES };
    struct frame_classifier *classifier = open_classifier();
    float samples[COUNT];
    for (int band = 5; band < FINE_BANDS; band += 19) {
        float first_fit = 0;
        for (int gain = 1; gain <= 64; gain *= 64) {
            for (int i = 0; i < COUNT; i++) {
                samples[i] =
                    (float)(sin(2 * M_PI * i * pitch_of_band((float)band) /
                                VOICE_RATE) /
                            gain);
            }
            classifier_run(classifier, samples, COUNT, FRAMES);
            const float *power = classifier->spectra[FRAMES - 1].power;
            for (int other = 0; other < FINE_BANDS; other++) {
                assert_true(other == band || power[other] < power[band]);
            }
            first_fit = gain == 1 ? classifier->fits[3][9] : first_fit;
            assert_true(fabsf(classifier->fits[3][9] - first_fit) < 1e-3F);
        }
    }
    free(classifier);
}

TEST(a_networks_file_is_read_back_and_a_damaged_one_is_not)
{
    struct frame_classifier *classifier = open_classifier();
    struct speech_network *copy = memory_aligned(64, sizeof *copy);
    struct rng rng = rng_stream(2, 0);
    struct text file = {0};
    struct error error;
    speech_network_write(&classifier->network, &file);
    REQUIRE(speech_network_read(file.data, file.length, copy, &error));
    assert_memory_equal(copy, &classifier->network, sizeof *copy);
    for (int i = 0; i < 4; i++) {
        size_t at = (size_t)rng_below(&rng, (int)file.length);
        assert_false(speech_network_read(file.data, at, copy, &error));
        file.data[at] ^= 1;
        assert_false(speech_network_read(file.data, file.length, copy, &error));
        file.data[at] ^= 1;
    }
    text_free(&file);
    free(copy);
    free(classifier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_product_is_the_same_on_every_processor),
        cmocka_unit_test(a_tone_is_in_its_band_however_loud_it_is),
        cmocka_unit_test(a_networks_file_is_read_back_and_a_damaged_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
