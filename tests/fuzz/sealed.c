/* Binary files with a checksum, which is mended so that damage gets past it. */
#include "fuzz/fuzz.h"

#include "base/binary.h"
#include "coach/collection/index.h"
#include "coach/collection/search.h"
#include "games/batarde/network/network.h"
#include "games/draughts/endgames/endgames.h"
#include "games/draughts/eval/weights.h"
#include "games/draughts/kernels/kernel.h"
#include "games/othello/eval/evaluator.h"
#include "table/catalogue.h"
#include "train/draughts/samples.h"
#include "train/othello/samples.h"
#include "voice/network/network.h"

static struct text resealed(const struct text *bytes)
{
    enum { CHECKSUM_BYTES = 8 };
    struct text file = {0};
    if (bytes->length > CHECKSUM_BYTES) {
        text_add_bytes(&file, bytes->data, bytes->length - CHECKSUM_BYTES);
    }
    binary_seal(&file);
    return file;
}

static bool was_made(void *memory)
{
    bool made = memory != NULL;
    free(memory);
    return made;
}

static bool read_weights(const struct text *bytes)
{
    struct text file = resealed(bytes);
    static struct speech_network speech;
    struct error error;
    bool ok =
        speech_network_read(file.data, file.length, &speech, &error) ||
        was_made(batarde_weights_decode(file.data, file.length, &error)) ||
        was_made(draughts_weights_decode(RULES_BRAZILIAN, file.data,
                                         file.length, &error));
    for (int size = 6; size <= 8 && !ok; size += 2) {
        struct othello_evaluator evaluator = {0};
        ok = evaluator_decode(&evaluator, size, &file, &error);
        evaluator_free(&evaluator);
    }
    text_free(&file);
    return ok;
}

static bool look_up_endgames(struct text *file)
{
    const struct draughts_kernel *kernel = draughts_kernel(RULES_BRAZILIAN);
    struct error error;
    struct draughts_endgames *endgames =
        endgames_create_empty(RULES_BRAZILIAN, &error);
    INSIST(endgames);
    bool ok = endgames_adopt(endgames, file, &error);
    /* Pages are checked only as they are read. */
    for (int i = 0; ok && i < 4 * 24 * 24; i++) {
        draughts_bits own =
            draughts_bit(draughts_numbered(RULES_BRAZILIAN, 5 + i / 4 % 24));
        draughts_bits other =
            draughts_bit(draughts_numbered(RULES_BRAZILIAN, 5 + i / 4 / 24));
        struct draughts_board board = {own, other & ~own,
                                       (i & 1 ? own : 0) | (i & 2 ? other : 0)};
        int value = kernel->look_up(endgames, &board);
        INSIST(value >= 0 && value <= ENDGAME_UNKNOWN);
        INSIST(kernel->distance(endgames, &board, ENDGAME_LOSS) >= NO_DISTANCE);
    }
    endgames_destroy(endgames);
    return ok;
}

/* Version 1 is under one seal. Version 2 has its runs after the seal. */
static bool read_endgames(const struct text *bytes)
{
    enum { COUNT_AT = 29, LIST_BYTES = 39, ENTRY_BYTES = 36 };
    struct text list = *bytes;
    struct text file = resealed(bytes);
    if (look_up_endgames(&file)) {
        return true;
    }
    if (bytes->length > COUNT_AT) {
        size_t size =
            LIST_BYTES + (size_t)ENTRY_BYTES * (uint8_t)bytes->data[COUNT_AT];
        list.length = size < list.length ? size : list.length;
    }
    file = resealed(&list);
    text_add_bytes(&file, text_string(bytes) + list.length,
                   bytes->length - list.length);
    return look_up_endgames(&file);
}

enum { GAMES_IN_CHECKPOINT = 2 };

static bool learn_othello(int size, const struct text *file)
{
    struct training_game games[GAMES_IN_CHECKPOINT];
    struct sample_split stages[STAGE_COUNT] = {0};
    struct error error;
    int count = size == 8 ? STAGE_COUNT : 1;
    bool ok =
        training_games_decode(size, file, games, COUNT_OF(games), &error) &&
        samples_collect(size, games, COUNT_OF(games), stages, count, &error);
    samples_free(stages, count);
    return ok;
}

static bool learn_draughts(enum draughts_rules rules, const struct text *file)
{
    struct draughts_training_game games[GAMES_IN_CHECKPOINT];
    struct sample_split split = {0};
    struct error error;
    bool ok =
        draughts_games_decode(rules, file, games, COUNT_OF(games), &error) &&
        draughts_samples_collect(rules, games, COUNT_OF(games), true, &split,
                                 &error);
    samples_free(&split, 1);
    return ok;
}

/* The games from which `parlour train` resumes. */
static bool read_checkpoint(const struct text *bytes)
{
    struct text file = resealed(bytes);
    bool ok = false;
    for (int size = 6; size <= 10; size += 2) {
        ok |= learn_othello(size, &file);
    }
    for (int rules = 0; rules < RULES_COUNT; rules++) {
        ok |= learn_draughts(rules, &file);
    }
    text_free(&file);
    return ok;
}

static struct text offered_index;

static bool offer_index(const char *path, struct index_bytes *out)
{
    (void)path;
    out->text = offered_index;
    offered_index = (struct text){0};
    return true;
}

/* As the index of a large file without games, so that nothing else can open. */
static bool read_index(const struct text *bytes)
{
    static const struct index_cache cache = {offer_index};
    static char nothing[32 << 10];
    static struct game_collection collection;
    static struct search_results found;
    struct text file = {nothing, sizeof nothing};
    struct game_source source = {"games"};
    struct game_state start;
    struct error error;
    size_t work = 0;
    uint64_t stamp = index_stamp(&file, &source, &work);
    offered_index = fuzz_copy(bytes->data, bytes->length);
    if (bytes->length >= sizeof(struct index_head)) {
        ((struct index_head *)(void *)offered_index.data)->stamp = stamp;
    }
    index_seal(&offered_index);
    collection.cache = &cache;
    bool ok = collection_add_file(&collection, &file, source, &error);
    game_start(&start, catalogue_game_at(0), 0, NULL, &error);
    INSIST(collection_search(&collection, (struct search_query){"a", &start},
                             &found, &error) &&
           search_results_sort_newest_first(&collection, &found, &error));
    for (int i = 0; i < collection.count; i++) {
        struct record record = {0};
        collection_record(&collection, i, 0, &record, &error);
        record_free(&record);
    }
    search_results_free(&found);
    collection_close(&collection);
    return ok;
}

const struct fuzz_target sealed_targets[] = {
    {"weights",
     "assets/voice/speech.weights assets/batarde/batarde.weights "
     "assets/draughts/brazilian.weights tests/samples/*.weights "
     "assets/othello/8x8.weights",
     read_weights},
    {"endgames", "tests/samples/*.endgames tests/samples/*.distances",
     read_endgames},
    {"indexes", "tests/fuzz/seeds/index/*", read_index},
    {"checkpoints", "tests/samples/*.games", read_checkpoint},
    {0}};
