/* What players keep, write or record. */
#include "fuzz/fuzz.h"

#include "app/store/backup_file.h"
#include "app/store/settings.h"
#include "app/study/remembered.h"
#include "app/theme/theme.h"
#include "base/unicode.h"
#include "coach/analysis/findings.h"
#include "coach/lessons/lesson.h"
#include "coach/puzzles/set.h"
#include "profile/standing.h"
#include "table/catalogue.h"
#include "voice/hearing/model.h"
#include "voice/sound/recording.h"

#include <math.h>
#include <string.h>

static bool read_profile(const struct text *bytes)
{
    struct profile_entries entries = {0};
    struct profile_entries again = {0};
    struct text written = {0};
    struct standing standing;
    struct error error;
    bool whole = entries_read(&entries, bytes, &error) == ENTRIES_WHOLE;
    INSIST(standing_from_entries(&entries, &standing));
    entries_write(&entries, &written);
    INSIST(entries_read(&again, &written, &error) == ENTRIES_WHOLE);
    INSIST(again.count == entries.count);
    /* A changed line loses its checksum, so the lines are also tried bare. */
    struct text bare = {0};
    if (unicode_decode(bytes->data, bytes->length, &bare, &error)) {
        entries_free(&again);
        entries_add_all(&again, text_string(&bare), &error);
        INSIST(standing_from_entries(&again, &standing));
    }
    text_free(&bare);
    text_free(&written);
    entries_free(&entries);
    entries_free(&again);
    return whole;
}

/* Whatever was read can be saved and read again. */
static bool read_fields(const struct field_format *format,
                        const struct text *bytes, void *target)
{
    struct text written = {0};
    struct error error;
    if (!fields_read(format, bytes, target, &error)) {
        return false;
    }
    fields_write(format, target, &written);
    INSIST(fields_read(format, &written, target, &error));
    text_free(&written);
    return true;
}

static bool read_settings(const struct text *bytes)
{
    struct app_settings settings = usual_settings;
    return read_fields(&settings_format, bytes, &settings);
}

static bool read_theme(const struct text *bytes)
{
    static struct themes shipped;
    struct error error;
    INSIST(shipped.count > 0 || themes_add_shipped(&shipped, &error));
    struct theme theme = shipped.list[0];
    return read_fields(&theme_format, bytes, &theme);
}

static void add_again(void *again, const char *name, const struct text *text)
{
    INSIST(*name != '/' && !strstr(name, "../"));
    INSIST(backup_add(again, name, text));
}

static bool read_backup(const struct text *bytes)
{
    struct text again = {0};
    struct text third = {0};
    struct error error;
    backup_begin(&again);
    bool ok = backup_read(bytes, add_again, &again, &error);
    backup_end(&again);
    INSIST(backup_read(&again, add_again, &third, &error));
    text_free(&again);
    text_free(&third);
    return ok;
}

/* The sample is of the position after f5. */
static bool read_findings(const struct text *bytes)
{
    struct findings findings = {0};
    struct analysis analysis = {0};
    struct game_state state;
    struct action move;
    struct error error;
    bool ok = findings_read(&findings, bytes);
    INSIST(
        game_start(&state, catalogue_find_game("othello"), 0, NULL, &error) &&
        game_read_action(&state, &(const char *){"f5"}, &move, &error) &&
        game_play(&state, &move, &error) &&
        analysis_begin(&analysis, &state, &error));
    findings_recall(&findings, &analysis);
    for (int i = 0; i < analysis.lines.count; i++) {
        const struct scored_line *line = &analysis.lines.at[i];
        struct game_state end = state;
        INSIST(action_same(line->pv.at, &line->report.action));
        INSIST(!action_same(line->pv.at, analysis.lines.at[(i + 1) % 3].pv.at));
        for (int ply = 0; ply < line->pv.count; ply++) {
            INSIST(game_play(&end, &line->pv.at[ply], &error));
        }
    }
    findings_keep(&findings, &analysis);
    analysis_free(&analysis);
    findings_free(&findings);
    return ok;
}

static bool read_lesson(const struct text *bytes)
{
    struct lesson lesson = {0};
    struct error error;
    bool ok = lesson_read(bytes, &lesson, &error);
    lesson_free(&lesson);
    return ok;
}

static bool read_puzzles(const struct text *bytes)
{
    struct text text = {0};
    struct error error;
    bool ok = false;
    if (unicode_decode(bytes->data, bytes->length, &text, &error)) {
        for (int i = 0; catalogue_game_at(i) && !ok; i++) {
            struct puzzle_set set = {catalogue_game_at(i)};
            ok = puzzle_set_read(&set, text_string(&text), false, &error);
            puzzle_set_free(&set);
        }
    }
    text_free(&text);
    return ok;
}

static bool read_sound(const struct text *bytes)
{
    struct recording recording;
    struct error error;
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fuzz_file(bytes));
    if (!recording_read(path, &recording, &error)) {
        return false;
    }
    recording_even_out(&recording);
    for (size_t i = 0; i < recording.count; i++) {
        INSIST(isfinite(recording.samples[i]));
    }
    free(recording.samples);
    return true;
}

/* The smallest tables that can be used, for the files that are not read. */
static void blank_tables(struct acoustic_model *model)
{
    static const uint8_t zeros[2 * STREAMS * GAUSSIANS];
    model->triphones = model->sequences = model->weights = zeros;
    model->tree_count = 0;
    model->triphone_count = PHONES;
    model->sequence_count = model->senone_count = 1;
    for (int i = 0; i < PHONES; i++) {
        model->names[i] = "";
    }
}

static void use_tables(const struct acoustic_model *model)
{
    struct mixture mixture = {0};
    INSIST(acoustic_phone(model, "SIL", 3) < PHONES);
    for (int state = 0; state < PHONE_STATES; state++) {
        for (int phone = 0; phone < PHONES; phone += PHONES - 1) {
            acoustic_mix(model, (struct phone_in_context){phone}, state, 1,
                         &mixture);
        }
    }
}

/* The bytes are tried as each of the model's files. */
static bool read_speech_model(const struct text *bytes)
{
    static struct acoustic_model model;
    bool ok = false;
    for (const struct acoustic_part *part = acoustic_parts; part->name;
         part++) {
        struct text file = fuzz_copy(bytes->data, bytes->length);
        blank_tables(&model);
        if (part->read(&model, &file)) {
            use_tables(&model);
            ok = true;
        }
        text_free(&file);
        text_free(&model.definition);
        text_free(&model.weight_file);
    }
    return ok;
}

static bool read_databases(const struct text *bytes)
{
    struct remembered_list list = {0};
    struct error error;
    bool ok = remembered_parse(&list, bytes, &error);
    remembered_free(&list);
    return ok;
}

const struct fuzz_target stored_targets[] = {
    {"profile", "tests/samples/*.profile", read_profile},
    {"settings", "tests/samples/*.settings", read_settings},
    {"themes", "tests/samples/*.theme assets/themes/*", read_theme},
    {"backups", "tests/samples/*.backup", read_backup},
    {"findings", "tests/samples/*.findings", read_findings},
    {"databases", "tests/samples/*.databases", read_databases},

    {"lessons",
     "tests/samples/*.lesson assets/lessons/*-rules.lesson "
     "assets/lessons/*-bids.lesson",
     read_lesson},
    {"puzzles", "tests/samples/*.puzzles", read_puzzles},
    {"sound", "tests/fuzz/seeds/sound/*", read_sound},
    {"speech", "tests/fuzz/seeds/speech/*", read_speech_model},
    {0}};
