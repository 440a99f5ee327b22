#include "support/check.h"

#include "base/binary.h"
#include "base/file.h"
#include "base/json.h"
#include "base/line_reader.h"
#include "base/phrase.h"
#include "base/unicode.h"

#include <limits.h>
#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_decodes(const char *bytes, size_t count,
                           const char *expected)
{
    struct text text = {0};
    struct error error;
    assert_true(unicode_decode(bytes, count, &text, &error));
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

#define ASSERT_DECODES(bytes, expected)                                        \
    assert_decodes(bytes, sizeof(bytes) - 1, expected)

TEST(text_is_read_as_editors_save_it)
{
    ASSERT_DECODES("\xef\xbb\xbfx\r\ny\rz\n", "x\ny\nz\n");
    ASSERT_DECODES("x\x1a", "x ");
    ASSERT_DECODES("Andr\xc3\xa9", "Andr\u00e9");
    ASSERT_DECODES("\xff\xfex\0\xe9\0\r\0\n\0", "x\u00e9\n");
    ASSERT_DECODES("\xfe\xff\xd8\x3d\xde\x00", "\U0001f600");
    ASSERT_DECODES("x\xc2\xa0y", "x y");
}

TEST(other_encodings_are_named_and_never_guessed)
{
    static const char *const cases[][3] = {
        {"windows-1252", "\n\xc9va \x80", "\nÉva €"},
        {"windows-1250", "\n\xd8\xed\x9e", "\nŘíž"},
        {"windows-1251", "\n\xc0\xed\xff", "\nАня"},
        {"Shift_JIS", "\n\x8f\x5c\\", "\n十\\"},
        {"gb2312", "\n\xcd\xf5", "\n王"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        struct error error;
        size_t length = strlen(cases[i][1]);
        assert_false(unicode_decode(cases[i][1], length, &text, &error));
        assert_true(error.code == ERROR_ENCODING && error.line == 2);
        text_clear(&text);
        assert_true(
            unicode_decode_as(cases[i][0], cases[i][1], length, &text, &error));
        assert_string_equal(text_string(&text), cases[i][2]);
        text_free(&text);
    }
}

TEST(a_nul_is_an_error_with_its_line)
{
    struct text text = {0};
    struct error error;
    assert_false(unicode_decode("a\r\nb\0", 5, &text, &error));
    assert_int_equal(error.line, 2);
    text_free(&text);
}

TEST(errors_cannot_drive_a_terminal)
{
    struct error error;
    error_format(&error, "%s", "a\033[2J\n\xc2\x9b\u00e9");
    assert_string_equal(error.message, "a?[2J???\u00e9");
}

TEST(json_keeps_text_as_text)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    json_string(&out, "a\"", "\\\n\xff[");
    json_begin_list(&out, "b");
    json_real(&out, NULL, NAN);
    json_real(&out, NULL, -0.0);
    json_end_list(&out);
    json_end_object(&out);
    assert_string_equal(
        text_string(&out),
        "{\"a\\\"\": \"\\\\\\u000a\\ufffd[\", \"b\": [null, 0]}");
    text_free(&out);
}

TEST(an_envelope_catches_every_changed_byte)
{
    static const int32_t numbers[] = {0, -1, 63, -64, 64, INT32_MAX, INT32_MIN};
    struct text out = {0};
    struct binary_reader reader;
    struct error error;
    binary_begin(&out, "kind", 1);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        binary_add_small(&out, numbers[i]);
    }
    binary_seal(&out);
    for (size_t i = 0; i < out.length; i++) {
        out.data[i] ^= 4;
        assert_false(
            binary_open(&reader, out.data, out.length, "kind", 1, &error));
        out.data[i] ^= 4;
    }
    assert_false(binary_open(&reader, out.data, out.length, "kind", 2, &error));
    assert_true(binary_open(&reader, out.data, out.length, "kind", 1, &error));
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        assert_int_equal(binary_read_small(&reader), numbers[i]);
    }
    assert_false(reader.overrun);
    text_free(&out);
}

static bool replace(const char *path, const char *contents, struct error *error)
{
    struct text text = {0};
    text_add(&text, contents);
    bool ok = file_replace(path, &text, error);
    text_free(&text);
    return ok;
}

static void assert_holds(const char *path, const char *contents)
{
    struct text text = {0};
    struct error error;
    assert_true(file_read(path, &text, &error));
    assert_string_equal(text_string(&text), contents);
    text_free(&text);
}

TEST(a_failed_write_leaves_the_last_good_copy_and_no_litter)
{
    char folder[] = "scratch-XXXXXX";
    struct error error;
    struct rlimit usual;
    REQUIRE(mkdtemp(folder) && chdir(folder) == 0);
    assert_true(replace("game", "good", &error));
    assert_int_equal(chmod("game", 0640), 0);
    assert_int_equal(symlink("game", "link"), 0);

    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, usual.rlim_max});
    bool ok = replace("game", "too long for the disk", &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(ok);
    assert_holds("game", "good");

    struct stat state;
    assert_true(replace("link", "better", &error));
    assert_holds("game", "better");
    assert_int_equal(stat("game", &state), 0);
    assert_int_equal(state.st_mode & 0777, 0640);
    assert_int_equal(unlink("game") | unlink("link") | chdir(".."), 0);
    assert_int_equal(rmdir(folder), 0);
}

TEST(lines_come_whole_however_they_arrive)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    struct line_reader reader = {.descriptor = ends[0]};
    struct text line = {0};
    assert_int_equal(write(ends[1], "on", 2), 2);
    assert_int_equal(line_reader_next(&reader, 0, &line), LINE_NOT_YET);
    assert_int_equal(write(ends[1], "e\r\nping 1\nlast", 14), 14);
    close(ends[1]);
    assert_true(line_reader_holds(&reader, "ping"));
    assert_false(line_reader_holds(&reader, "last"));
    static const char *const expected[] = {"one", "ping 1", "last"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(line_reader_next(&reader, INFINITY, &line), LINE_READ);
        assert_string_equal(text_string(&line), expected[i]);
    }
    assert_int_equal(line_reader_next(&reader, INFINITY, &line), LINE_END);
    close(ends[0]);
    line_reader_free(&reader);
    text_free(&line);
}

TEST(a_message_holds_any_path_whole_and_keeps_its_cause)
{
    struct text path = {0};
    for (int i = 0; i < 3300; i++) {
        struct error error;
        struct text whole = {0};
        text_add(&path, i % 3 ? "é" : "/");
        error_format(&error, "%s: %s", text_string(&path), "it is empty");
        struct phrase told =
            TR_WITH("Not saved: {1}. Try again.", error.message);
        assert_contains(told.text, error.message);
        assert_contains(told.text, ": it is empty. Try again.");
        assert_null(strchr(told.text, '?'));
        if (path.length <= PATH_MAX) {
            assert_contains(told.text, text_string(&path));
        }
        text_add_filled(&whole, "{2}{1}",
                        (const char *[3]){text_string(&path), "!"});
        assert_int_equal(whole.length, path.length + 1);
        text_free(&whole);
    }
    text_free(&path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_holds_any_path_whole_and_keeps_its_cause),
        cmocka_unit_test(text_is_read_as_editors_save_it),
        cmocka_unit_test(other_encodings_are_named_and_never_guessed),
        cmocka_unit_test(a_nul_is_an_error_with_its_line),
        cmocka_unit_test(errors_cannot_drive_a_terminal),
        cmocka_unit_test(json_keeps_text_as_text),
        cmocka_unit_test(an_envelope_catches_every_changed_byte),
        cmocka_unit_test(
            a_failed_write_leaves_the_last_good_copy_and_no_litter),
        cmocka_unit_test(lines_come_whole_however_they_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
