#include "table/portraits.h"

#include <stdio.h>

const char *const portrait_names[PORTRAIT_COUNT] = {
    "fox",   "panda",     "frog",    "owl",       "rabbit", "lion",
    "pig",   "penguin",   "koala",   "tiger",     "dragon", "unicorn",
    "robot", "clownfish", "octopus", "anglerfish"};

struct portrait_tag {
    char text[24];
};

static struct portrait_tag tag_of(int seat)
{
    struct portrait_tag tag;
    snprintf(tag.text, sizeof tag.text, "Picture%d", seat + 1);
    return tag;
}

int portrait_named(const char *name)
{
    for (int i = 0; name && i < PEOPLES_PORTRAITS; i++) {
        if (string_same(name, portrait_names[i])) {
            return i;
        }
    }
    return NO_PORTRAIT;
}

int portrait_of_seat(const struct record *record, int seat)
{
    return portrait_named(record_tag(record, tag_of(seat).text));
}

bool portrait_give(struct record *record, int seat, int portrait,
                   struct error *error)
{
    return portrait == NO_PORTRAIT ||
           record_set_tag(record, tag_of(seat).text, portrait_names[portrait],
                          error);
}
