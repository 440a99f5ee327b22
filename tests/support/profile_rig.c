#include "support/profile_rig.h"

#include "support/check.h"

int rig_day;
int rig_writes_left;

static struct {
    char name[48];
    struct text bytes;
} files[8];
static int file_count;

struct text *rig_file(const char *name)
{
    for (int i = 0; i < file_count; i++) {
        if (strcmp(files[i].name, name) == 0) {
            return &files[i].bytes;
        }
    }
    return NULL;
}

static bool read_file(const char *name, struct text *out, bool *exists,
                      struct error *error)
{
    const struct text *file = rig_file(name);
    *exists = file != NULL;
    if (file) {
        text_add_bytes(out, text_string(file), file->length);
    }
    return !out->failed || FAIL_NO_MEMORY(error);
}

static bool write_file(const char *name, const struct text *contents,
                       struct error *error)
{
    struct text copy = {0};
    text_add_bytes(&copy, text_string(contents), contents->length);
    if (rig_writes_left == 0 || contents->failed || copy.failed) {
        text_free(&copy);
        return FAIL(error, "the disk is full");
    }
    rig_writes_left -= rig_writes_left > 0;
    if (!rig_file(name)) {
        REQUIRE(file_count < COUNT_OF(files));
        string_copy(files[file_count++].name, sizeof files->name, name);
    }
    text_free(rig_file(name));
    *rig_file(name) = copy;
    return true;
}

static struct moment now(void)
{
    return (struct moment){INT64_C(86400000) * rig_day, rig_day};
}

struct ledger rig_open(void)
{
    static const struct profile_store store = {read_file, write_file};
    struct ledger ledger = {&store, now};
    ledger_refresh(&ledger);
    return ledger;
}

struct ledger rig_fresh(void)
{
    for (; file_count > 0; file_count--) {
        text_free(&files[file_count - 1].bytes);
    }
    rig_day = 20000;
    rig_writes_left = -1;
    return rig_open();
}

bool rig_has(const struct ledger *ledger, enum achievement_id id)
{
    return ledger->standing.achieved >> id & 1;
}
