/* The app's files from earlier releases keep every value. */
#include "support/check.h"

#include "app/store/settings.h"
#include "app/theme/theme.h"
#include "base/file.h"

static void assert_kept(const char *path, const struct field_format *format,
                        void *target)
{
    struct text sample = {0};
    struct text written = {0};
    struct error error;
    REQUIRE(file_read(path, &sample, &error));
    assert_true(fields_read(format, &sample, target, &error));
    fields_write(format, target, &written);
    char *lines = strchr(text_editable(&sample), '\n');
    for (const char *line; (line = strsep(&lines, "\n"));) {
        assert_contains(text_string(&written), line);
    }
    text_free(&sample);
    text_free(&written);
}

TEST(settings_of_version_1)
{
    struct app_settings settings = usual_settings;
    assert_kept("tests/samples/1.settings", &settings_format, &settings);
    assert_int_equal(settings.setup.seats[1].level, 7);
}

TEST(a_theme_of_version_1)
{
    static struct themes themes;
    struct error error;
    REQUIRE(themes_add_shipped(&themes, &error));
    assert_kept("tests/samples/1.theme", &theme_format, &themes.list[0]);
    assert_string_equal(themes.list[0].name, "Slate");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_of_version_1),
        cmocka_unit_test(a_theme_of_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
