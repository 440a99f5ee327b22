#include "app/ui/readout.h"

#include "base/text.h"

#include <string.h>

void readout_clear(struct readout *readout)
{
    readout->count = 0;
    readout->used = 0;
    readout->caption = NULL;
}

/* The last part's name is the last of the words, so it can grow. */
static void extend_name(struct readout *readout, const char *text)
{
    struct part *part = &readout->parts[readout->count - 1];
    size_t size = strlen(text) + 1;
    if (size == 1 || readout->used + size + 1 > sizeof readout->words) {
        return;
    }
    if (*part->name) {
        readout->words[readout->used - 1] = ',';
        readout->words[readout->used++] = ' ';
    } else {
        part->name = readout->words + readout->used;
    }
    memcpy(readout->words + readout->used, text, size);
    readout->used += size;
}

static struct part *last_part(struct readout *readout)
{
    return readout->count > 0 ? &readout->parts[readout->count - 1] : NULL;
}

void readout_add_control(struct readout *readout, const char *key,
                         struct rect rect)
{
    if (readout->count < MAX_PARTS) {
        struct part *part = &readout->parts[readout->count++];
        *part = (struct part){ROLE_BUTTON, "", .rect = rect};
        string_copy(part->key, KEY_SIZE, key);
    }
}

void readout_describe(struct readout *readout, const char *key,
                      struct part description)
{
    struct part *part = last_part(readout);
    if (!part || strncmp(part->key, key, KEY_SIZE - 1) != 0) {
        return;
    }
    const char *name = description.name;
    memcpy(description.key, part->key, KEY_SIZE);
    description.rect = part->rect;
    description.is_named = name != NULL;
    description.name = "";
    *part = description;
    extend_name(readout, name ? name : "");
}

void readout_add_text(struct readout *readout, enum role role, struct rect rect,
                      const char *text)
{
    const struct part *last = last_part(readout);
    if (!*text || readout->count == MAX_PARTS) {
        return;
    }
    bool on_control = last && *last->key && last->role != ROLE_BOARD &&
                      rect_holds(last->rect, centre_of(rect));
    bool in_line = last && last->role == ROLE_TEXT && role == ROLE_TEXT &&
                   fabsf(centre_of(last->rect).y - centre_of(rect).y) < 10;
    if (on_control && last->is_named) {
        return;
    }
    if (!on_control && !in_line) {
        readout->parts[readout->count++] =
            (struct part){role, "", .rect = rect};
    }
    extend_name(readout, text);
}

const struct part *readout_find(const struct readout *readout, const char *key)
{
    for (int i = 0; *key && i < readout->count; i++) {
        if (strcmp(readout->parts[i].key, key) == 0) {
            return &readout->parts[i];
        }
    }
    return NULL;
}
