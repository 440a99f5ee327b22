#include "coach/collection/index.h"

#include "coach/collection/adapter.h"

#include <stddef.h>
#include <string.h>

#define KIND "parlour-index " INDEX_VERSION "\n"

enum { ALIGNMENT = 8, LANES = 8 };

static uint64_t stirred(uint64_t sum, uint64_t word)
{
    return ((sum << 29 | sum >> 35) ^ word) * 0x9e3779b97f4a7c15;
}

/* binary_hash() takes a byte at a time, which for a large archive would be most
 * of the time to open it. */
static uint64_t wide_hash(uint64_t seed, const void *bytes, size_t count)
{
    const char *at = bytes;
    uint64_t lanes[LANES] = {0};
    uint64_t words[LANES] = {0};
    size_t rest = count % sizeof words;
    for (const char *end = at + count - rest; at < end; at += sizeof words) {
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i++) {
            uint64_t word;
            memcpy(&word, at + i * sizeof word, sizeof word);
            lanes[i] = stirred(lanes[i], word);
        }
    }
    memcpy(words, at, rest);
    for (int i = 0; i < LANES; i++) {
        seed = stirred(stirred(seed, lanes[i]), words[i]);
    }
    return stirred(seed, count);
}

static uint64_t hash_of(uint64_t seed, const char *string)
{
    return wide_hash(seed, string, strlen(string));
}

uint64_t index_stamp(const struct text *bytes, const struct game_source *source,
                     size_t *work)
{
    struct text lists = {0};
    collection_add_companions(source->path, bytes, &lists);
    uint64_t stamp =
        hash_of(source->game && source->game_if_it_fits, PARLOUR_VERSION);
    stamp = hash_of(stamp, source->game ? source->game->name : "");
    stamp = hash_of(stamp, source->encoding ? source->encoding : "");
    stamp = hash_of(stamp, file_extension(source->path));
    stamp = wide_hash(stamp, text_string(&lists), lists.length);
    *work = bytes->length + lists.length;
    text_free(&lists);
    return wide_hash(stamp, text_string(bytes), bytes->length);
}

static uint64_t wording(void)
{
    return hash_of(0, tr(NO_MEMORY_WORDS));
}

static size_t padding_after(size_t length)
{
    return -length % ALIGNMENT;
}

static uint64_t checksum_of(const char *index, size_t length)
{
    size_t skipped = offsetof(struct index_head, stamp);
    return wide_hash(0, index + skipped, length - skipped);
}

void index_seal(struct text *index)
{
    if (!index->failed && index->length >= sizeof(struct index_head)) {
        uint64_t checksum = checksum_of(index->data, index->length);
        memcpy(index->data + offsetof(struct index_head, checksum), &checksum,
               sizeof checksum);
    }
}

void index_write(const struct text sections[SECTION_COUNT], int damaged,
                 uint64_t stamp, struct text *out)
{
    static const char zeros[ALIGNMENT];
    struct index_head head = {KIND, 0, stamp, wording(), (uint64_t)damaged};
    for (int i = 0; i < SECTION_COUNT; i++) {
        head.lengths[i] = sections[i].length;
    }
    text_add_bytes(out, &head, sizeof head);
    for (int i = 0; i < SECTION_COUNT; i++) {
        text_add_bytes(out, text_string(&sections[i]), sections[i].length);
        text_add_bytes(out, zeros, padding_after(sections[i].length));
        out->failed |= sections[i].failed;
    }
    index_seal(out);
}

bool index_open(const struct index_bytes *bytes, uint64_t stamp,
                struct index_view *view)
{
    const void *start = bytes->text.data ? bytes->text.data : bytes->map.bytes;
    size_t count = bytes->text.data ? bytes->text.length : bytes->map.count;
    const struct index_head *head = view->head = start;
    if (count < sizeof *head || count % ALIGNMENT != 0 ||
        memcmp(head->kind, KIND, sizeof head->kind) != 0 ||
        head->stamp != stamp || head->damaged > FILE_SIZE_LIMIT ||
        (head->damaged > 0 && head->wording != wording()) ||
        head->checksum != checksum_of(start, count)) {
        return false;
    }
    size_t at = sizeof *head;
    for (int i = 0; i < SECTION_COUNT; i++) {
        if (head->lengths[i] > count - at) {
            return false;
        }
        size_t length = (size_t)head->lengths[i];
        const char *section = (const char *)start + at;
        if ((i == SECTION_FAULTS || i >= SECTION_NAMES) && length > 0 &&
            section[length - 1] != '\0') {
            return false;
        }
        view->sections[i] = section;
        at += length + padding_after(length);
    }
    return true;
}

const char *index_tag_of(const struct game *game, enum collection_field field)
{
    if (field == GAME_EVENT) {
        return "Event";
    }
    return field == GAME_DATE ? "Date" : game->seat_names[field];
}
