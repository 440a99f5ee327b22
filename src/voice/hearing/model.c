#include "voice/hearing/model.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TREE_BYTES = 8, TRIPHONE_BYTES = 12, PLACES = 4 };
enum { BYTE_ORDER_MARK = 0x11223344 };

static struct binary_reader reader_of(const struct text *file)
{
    const uint8_t *bytes = (const uint8_t *)text_string(file);
    return (struct binary_reader){bytes, bytes + file->length};
}

/* Steps over some bytes, and returns where they start. */
static const uint8_t *take(struct binary_reader *reader, uint64_t count)
{
    const uint8_t *start = reader->at;
    reader->overrun |= count > (uint64_t)(reader->end - start);
    reader->at = reader->overrun ? reader->end : start + count;
    return start;
}

static size_t number_at(const uint8_t *at, int bytes)
{
    return binary_read(&(struct binary_reader){at, at + bytes}, bytes);
}

static float float_at(const uint8_t *array, size_t index)
{
    float value;
    memcpy(&value, array + sizeof value * index, sizeof value);
    return value;
}

/* An array follows a header in text and its sizes, of which the last is its
 * whole length. NULL if they are not the ones expected. */
static const uint8_t *find_array(const struct text *file, const int *sizes,
                                 int count)
{
    static const char header_end[] = "endhdr\n";
    const char *found = strstr(text_string(file), header_end);
    struct binary_reader reader = reader_of(file);
    if (!found) {
        return NULL;
    }
    reader.at = (const uint8_t *)found + strlen(header_end);
    bool ok = binary_read(&reader, 4) == BYTE_ORDER_MARK;
    for (int i = 0; i < count; i++) {
        ok &= binary_read(&reader, 4) == (uint64_t)sizes[i];
    }
    const uint8_t *array = take(&reader, sizeof(float) * sizes[count - 1]);
    return ok && !reader.overrun ? array : NULL;
}

static bool read_gaussians(struct acoustic_model *model,
                           const struct text *file, bool variances)
{
    /* A few Gaussians are spikes, which would win any perfect silence for their
     * phone. They are flattened. */
    static const float spike = 1;
    static const float flat = 1000;
    static const int sizes[] = {PHONES,
                                STREAMS,
                                GAUSSIANS,
                                CEPSTRA,
                                CEPSTRA,
                                CEPSTRA,
                                PHONES * STREAMS * GAUSSIANS * CEPSTRA};
    const uint8_t *array = find_array(file, sizes, COUNT_OF(sizes));
    size_t next = 0;
    for (int i = 0; array && i < PHONES * STREAMS; i++) {
        struct codebook *book = &model->codebooks[i / STREAMS][i % STREAMS];
        for (int g = 0; g < GAUSSIANS; g++) {
            double volume = 1;
            for (int c = 0; c < CEPSTRA; c++) {
                float value = float_at(array, next++);
                if (variances) {
                    value = value > spike ? value : flat;
                    book->sharpness[c][g] = 0.5F / value;
                    volume *= 2 * M_PI * value;
                } else {
                    book->means[c][g] = value;
                }
            }
            book->heights[g] = (float)(-0.5 * log(volume));
        }
    }
    return array;
}

static bool read_means(struct acoustic_model *model, struct text *file)
{
    return read_gaussians(model, file, false);
}

static bool read_variances(struct acoustic_model *model, struct text *file)
{
    return read_gaussians(model, file, true);
}

static bool read_transitions(struct acoustic_model *model, struct text *file)
{
    enum { TARGETS = PHONE_STATES + 1 };
    static const int sizes[] = {PHONES, PHONE_STATES, TARGETS,
                                PHONES * PHONE_STATES * TARGETS};
    const uint8_t *array = find_array(file, sizes, COUNT_OF(sizes));
    for (size_t row = 0; array && row < (size_t)PHONES * PHONE_STATES; row++) {
        size_t state = row % PHONE_STATES;
        float stay = float_at(array, row * TARGETS + state);
        float leave = float_at(array, row * TARGETS + state + 1);
        model->stay[row / PHONE_STATES][state] = stay / (stay + leave);
    }
    return array;
}

static bool read_definition(struct acoustic_model *model, struct text *file)
{
    model->definition = *file;
    *file = (struct text){0};
    struct binary_reader reader = reader_of(&model->definition);
    const uint8_t *start = reader.at;
    bool ok = string_starts((const char *)take(&reader, 8), "BMDF");
    take(&reader, binary_read(&reader, 4));
    ok &= binary_read(&reader, 4) == PHONES;
    model->triphone_count = binary_read(&reader, 4);
    ok &= binary_read(&reader, 4) == PHONE_STATES;
    take(&reader, 12);
    model->sequence_count = binary_read(&reader, 4);
    take(&reader, 4);
    model->tree_count = binary_read(&reader, 4);
    take(&reader, 4);
    for (int i = 0; i < PHONES; i++) {
        model->names[i] = (const char *)reader.at;
        take(&reader, strlen(model->names[i]) + 1);
    }
    take(&reader, (uint64_t)(start - reader.at) % 4);
    model->tree = take(&reader, TREE_BYTES * model->tree_count);
    model->triphones = take(&reader, TRIPHONE_BYTES * model->triphone_count);
    take(&reader, 4);
    model->sequences = take(&reader, model->sequence_count * PHONE_STATES * 2);
    return ok && !reader.overrun && model->triphone_count >= PHONES &&
           model->sequence_count > 0;
}

static bool read_weights(struct acoustic_model *model, struct text *file)
{
    model->weight_file = *file;
    *file = (struct text){0};
    struct binary_reader reader = reader_of(&model->weight_file);
    for (uint64_t length; (length = binary_read(&reader, 4)) > 0;) {
        take(&reader, length);
    }
    bool ok = binary_read(&reader, 4) == GAUSSIANS;
    model->senone_count = binary_read(&reader, 4);
    model->weights = take(&reader, model->senone_count * STREAMS * GAUSSIANS);
    for (int i = 0; i < 256; i++) {
        /* A byte is a negated log to the base 1.0001, less its low ten bits. */
        model->weight_of_byte[i] = (float)pow(1.0001, -1024.0 * i);
    }
    return ok && !reader.overrun && model->senone_count > 0;
}

const struct acoustic_part acoustic_parts[] = {
    {"means", read_means},
    {"variances", read_variances},
    {"transition_matrices", read_transitions},
    {"mdef", read_definition},
    {"sendump", read_weights},
    {0}};

const char *acoustic_folder(void)
{
    static const char local[] =
        "/usr/local/share/pocketsphinx/model/en-us/en-us";
    const char *chosen = getenv("PARLOUR_SPEECH_MODEL");
    if (chosen && *chosen) {
        return chosen;
    }
    return file_exists(local) ? local
                              : "/usr/share/pocketsphinx/model/en-us/en-us";
}

struct acoustic_model *acoustic_load(const char *folder, struct error *error)
{
    struct acoustic_model *model = memory_aligned(64, sizeof *model);
    struct text path = {0};
    struct text file = {0};
    bool ok = model || FAIL_NO_MEMORY(error);
    if (model) {
        model->definition = model->weight_file = file;
    }
    for (const struct acoustic_part *part = acoustic_parts; ok && part->name;
         part++) {
        text_clear(&path);
        text_clear(&file);
        text_printf(&path, "%s/%s", folder, part->name);
        ok = (file_read(text_string(&path), &file, error) &&
              (part->read(model, &file) ||
               FAIL(error, "it is damaged, or of another model"))) ||
             FAIL(error, "%s: %s; install the package pocketsphinx-en-us",
                  text_string(&path), error->message);
    }
    text_free(&path);
    text_free(&file);
    if (!ok) {
        acoustic_free(model);
    }
    return ok ? model : NULL;
}

void acoustic_free(struct acoustic_model *model)
{
    if (model) {
        text_free(&model->definition);
        text_free(&model->weight_file);
        free(model);
    }
}

int acoustic_phone(const struct acoustic_model *model, const char *name,
                   size_t length)
{
    for (int i = 0; i < PHONES; i++) {
        if (strlen(model->names[i]) == length &&
            memcmp(model->names[i], name, length) == 0) {
            return i;
        }
    }
    return -1;
}

/* The tree branches by place, phone, left and right. 0 if there is no leaf. */
static size_t find_triphone(const struct acoustic_model *model,
                            struct phone_in_context phone)
{
    const int keys[] = {(int)phone.place, phone.phone, phone.left, phone.right};
    size_t first = 0;
    size_t count = PLACES;
    for (int level = 0; level < COUNT_OF(keys); level++) {
        const uint8_t *found = NULL;
        for (size_t i = first; i < first + count && i < model->tree_count;
             i++) {
            const uint8_t *node = model->tree + TREE_BYTES * i;
            found = (int)number_at(node, 2) == keys[level] ? node : found;
        }
        if (!found) {
            return 0;
        }
        count = number_at(found + 2, 2);
        first = number_at(found + 4, 4);
    }
    return first < model->triphone_count ? first : 0;
}

void acoustic_mix(const struct acoustic_model *model,
                  struct phone_in_context phone, int state, float share,
                  struct mixture *mixture)
{
    size_t triphone = find_triphone(model, phone);
    for (phone.place = 0; !triphone && (int)phone.place < PLACES;
         phone.place++) {
        triphone = find_triphone(model, phone);
    }
    triphone = triphone ? triphone : (size_t)phone.phone;
    /* The remainders keep a damaged file's numbers within its tables. */
    size_t sequence =
        number_at(model->triphones + TRIPHONE_BYTES * triphone, 4) %
        model->sequence_count;
    size_t senone =
        number_at(model->sequences + 2 * (PHONE_STATES * sequence + state), 2) %
        model->senone_count;
    const uint8_t *byte = model->weights + senone;
    for (int stream = 0; stream < STREAMS; stream++) {
        for (int g = 0; g < GAUSSIANS; g++, byte += model->senone_count) {
            mixture->weights[stream][g] += share * model->weight_of_byte[*byte];
        }
    }
}
