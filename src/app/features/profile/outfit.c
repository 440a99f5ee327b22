#include "app/features/profile/outfit.h"

#include <string.h>

/* Embedded from assets/vault by CMakeLists.txt. */
extern const char vault_blossom[], vault_glacier[], vault_mosaic[],
    vault_volcano[], vault_galaxy[], vault_biscuits[], vault_footballs[],
    vault_flowers[], vault_coins[], vault_stars[];

bool treasure_put_on(int treasure, struct theme *theme, struct error *error)
{
    const char *const files[SLOT_CARDS * TREASURES_A_SLOT] = {
        vault_blossom, vault_glacier,  vault_mosaic,    vault_volcano,
        vault_galaxy,  vault_biscuits, vault_footballs, vault_flowers,
        vault_coins,   vault_stars};
    if (treasure >= COUNT_OF(files)) {
        theme->card_back = 1 + treasure % TREASURES_A_SLOT;
        return true;
    }
    struct text bytes = {.data = (char *)files[treasure],
                         .length = strlen(files[treasure])};
    return fields_read(&theme_format, &bytes, theme, error);
}

bool outfit_is(const struct outfit *outfit, const struct theme *under,
               const int worn[SLOT_COUNT])
{
    return outfit->is_made &&
           memcmp(outfit->worn, worn, sizeof outfit->worn) == 0 &&
           memcmp((const void *)&outfit->under, (const void *)under,
                  sizeof *under) == 0;
}

const struct theme *outfit_make(struct outfit *outfit,
                                const struct theme *under,
                                const int worn[SLOT_COUNT])
{
    struct error unused; /* the files ship, and are tested */
    if (outfit_is(outfit, under, worn)) {
        return &outfit->dressed;
    }
    outfit->is_made = true;
    memcpy(outfit->worn, worn, sizeof outfit->worn);
    memcpy(&outfit->under, under, sizeof *under);
    outfit->dressed = *under;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (worn[slot] != NO_TREASURE) {
            treasure_put_on(worn[slot], &outfit->dressed, &unused);
        }
    }
    return &outfit->dressed;
}
