#include "support/check.h"

#include "app/features/profile/outfit.h"

static float lightness(struct colour colour)
{
    return 0.2126F * powf(colour.r, 2.2F) + 0.7152F * powf(colour.g, 2.2F) +
           0.0722F * powf(colour.b, 2.2F) + 0.05F;
}

static bool same(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

TEST(each_treasure_changes_its_slot_alone_and_keeps_the_sides_apart)
{
    static struct themes themes;
    struct error error;
    REQUIRE(themes_add_shipped(&themes, &error));
    const struct theme *wood = themes.list;
    for (int treasure = 0; treasure < TREASURE_COUNT; treasure++) {
        struct theme worn = *wood;
        enum vault_slot slot = treasure_slot(treasure);
        if (!treasure_put_on(treasure, &worn, &error)) {
            fail_msg("%s, line %d: %s", treasures[treasure].id, error.line,
                     error.message);
        }
        assert_true(same(&worn, wood, offsetof(struct theme, frame)));
        assert_int_equal(!same(&worn.field, &wood->field, sizeof worn.field),
                         slot == SLOT_BOARD);
        assert_int_equal(!same(&worn.dark, &wood->dark, sizeof worn.dark),
                         slot == SLOT_PIECES);
        assert_int_equal(worn.card_back > 0, slot == SLOT_CARDS);
        assert_true(lightness(worn.light.colour) >
                    4.5F * lightness(worn.dark.colour));
    }
    for (int i = 0; i < themes.count; i++) {
        assert_int_equal(themes.list[i].refuses_vault,
                         string_same(themes.list[i].name, "High contrast"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(
        each_treasure_changes_its_slot_alone_and_keeps_the_sides_apart)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
