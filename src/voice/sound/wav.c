#include "voice/sound/wav.h"

#include "base/binary.h"
#include "base/file.h"
#include "voice/sound/resampler.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { INTEGERS = 1, FLOATS = 3, A_LAW = 6, MU_LAW = 7, EXTENSIBLE = 0xfffe };

struct layout {
    int coding;
    int channels; /* 0 until the format has been read */
    int bytes;    /* of one sample */
    int rate;
};

static bool read_layout(struct binary_reader chunk, struct layout *layout,
                        struct error *error)
{
    int coding = (int)binary_read(&chunk, 2);
    int channels = (int)binary_read(&chunk, 2);
    uint64_t rate = binary_read(&chunk, 4);
    binary_read(&chunk, 6);
    int bytes = ((int)binary_read(&chunk, 2) + 7) / 8;
    if (coding == EXTENSIBLE) {
        binary_read(&chunk, 8);
        coding = (int)binary_read(&chunk, 2);
    }
    if (chunk.overrun || channels == 0) {
        return FAIL(error, "its format is damaged");
    }
    if (!(coding == INTEGERS && bytes >= 1 && bytes <= 4) &&
        !(coding == FLOATS && (bytes == 4 || bytes == 8)) &&
        !((coding == A_LAW || coding == MU_LAW) && bytes == 1)) {
        return FAIL(error, "its sound is compressed; save it as plain PCM");
    }
    if (rate < LEAST_RATE || rate > MOST_RATE) {
        return FAIL(error, "its rate of %.0f Hz is not from %d to %d",
                    (double)rate, LEAST_RATE, MOST_RATE);
    }
    *layout = (struct layout){coding, channels, bytes, (int)rate};
    return true;
}

static double expand(unsigned byte, bool a_law)
{
    byte ^= a_law ? 0xd5 : 0xff;
    unsigned power = byte >> 4 & 7;
    unsigned step = 2 * (byte & 15) + 1;
    unsigned size = (step + 32) << (power + 2);
    if (!a_law) {
        size -= 132;
    } else if (power == 0) {
        size = step << 3;
    }
    return (byte & 0x80 ? -1.0 : 1.0) * size / 32768;
}

static double sample_at(struct binary_reader data, size_t index, int channel,
                        const struct layout *layout)
{
    data.at += (index * (size_t)layout->channels + (size_t)channel) *
               (size_t)layout->bytes;
    union {
        uint64_t bits;
        double value;
    } wide = {binary_read(&data, layout->bytes)};
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)wide.bits};
    if (layout->coding == FLOATS) {
        double value = layout->bytes == 8 ? wide.value : narrow.value;
        return isfinite(value) ? fmax(-FLT_MAX, fmin(value, FLT_MAX)) : 0;
    }
    if (layout->coding != INTEGERS) {
        return expand(narrow.bits, layout->coding == A_LAW);
    }
    /* Single bytes have no sign. */
    uint32_t half = (uint32_t)1 << (8 * layout->bytes - 1);
    return (double)(narrow.bits ^ (layout->bytes > 1 ? half : 0)) / half - 1;
}

/* A mix would lose speech where one channel is upside down. */
static int find_liveliest(struct binary_reader data, size_t count,
                          const struct layout *layout)
{
    int liveliest = 0;
    double most = 0;
    for (int channel = 0; channel < layout->channels; channel++) {
        double sum = 0;
        double squares = 0;
        for (size_t i = 0; i < count; i++) {
            double sample = sample_at(data, i, channel, layout);
            sum += sample;
            squares += sample * sample;
        }
        double energy =
            squares * (double)count - sum * sum; /* less any offset */
        liveliest = energy > most ? channel : liveliest;
        most = fmax(most, energy);
    }
    return liveliest;
}

static bool read_samples(struct binary_reader data, const struct layout *layout,
                         struct recording *recording, struct error *error)
{
    if (layout->channels == 0) {
        return FAIL(error, "its sound comes before its format");
    }
    size_t count = (size_t)(data.end - data.at) / (size_t)layout->bytes /
                   (size_t)layout->channels;
    float *samples = malloc((count + 1) * sizeof *samples);
    int channel = find_liveliest(data, count, layout);
    for (size_t i = 0; samples && i < count; i++) {
        samples[i] = (float)sample_at(data, i, channel, layout);
    }
    *recording = (struct recording){samples, count, layout->rate};
    return samples || FAIL_NO_MEMORY(error);
}

static bool read_chunks(const struct text *file, struct recording *recording,
                        struct error *error)
{
    const uint8_t *bytes = (const uint8_t *)text_string(file);
    struct layout layout = {0};
    if (file->length < 12 || memcmp(bytes + 8, "WAVE", 4) != 0 ||
        (memcmp(bytes, "RIFF", 4) != 0 && memcmp(bytes, "RF64", 4) != 0)) {
        return FAIL(error, "it is not a WAV file");
    }
    struct binary_reader reader = {bytes + 12, bytes + file->length};
    while (reader.end - reader.at >= 8) {
        bool is_format = memcmp(reader.at, "fmt ", 4) == 0;
        bool is_data = memcmp(reader.at, "data", 4) == 0;
        uint64_t size = binary_read(&reader, 8) >> 32;
        uint64_t left = (uint64_t)(reader.end - reader.at);
        /* A recorder that writes to a pipe cannot go back to give the size. */
        size = size > left || (is_data && size == 0) ? left : size;
        struct binary_reader chunk = {reader.at, reader.at + size};
        if (is_data) {
            return read_samples(chunk, &layout, recording, error);
        }
        if (is_format && !read_layout(chunk, &layout, error)) {
            return false;
        }
        reader.at += size + (size % 2 && size < left);
    }
    return FAIL(error, "it ends before its sound begins");
}

void recording_even_out(struct recording *recording)
{
    static const double faint = 0.003;
    double mean = 0;
    double peak = 0;
    for (size_t i = 0; i < recording->count; i++) {
        mean += recording->samples[i] / (double)recording->count;
    }
    for (size_t i = 0; i < recording->count; i++) {
        peak = fmax(peak, fabs(recording->samples[i] - mean));
    }
    double gain = peak > 0 && (peak < faint || peak > 1) ? 1 / peak : 1;
    for (size_t i = 0; i < recording->count; i++) {
        recording->samples[i] = (float)(gain * (recording->samples[i] - mean));
    }
}

bool wav_read(const char *path, struct recording *recording,
              struct error *error)
{
    struct text file = {0};
    *recording = (struct recording){0};
    bool ok =
        file_read(path, &file, error) && read_chunks(&file, recording, error);
    text_free(&file);
    return ok;
}
