#include "support/test.h"

TEST(equal_cases)
{
    expect_cases("equal");
}

TEST(only_a_character_that_folds_differently_settles_a_comparison)
{
    EXPECT(!lexpath_equal(W, L("C:\\Отчёт\\а"), L("c:/оТЧЁТ/б")));
    EXPECT(!lexpath_is_within(W, L("C:\\Отчёты\\а"), L("c:/оТЧЁТ")));
    /* U+023A and U+2C65 are a pair, of two bytes and of three. */
    EXPECT(lexpath_equal(W, L("C:\\\u023A\u2C65"), L("C:\\\u2C65\u023A")));
    EXPECT(lexpath_equal(W, L("C:\\я\\\\\U0001F600"), L("C:\\Я\\\U0001F600")));
    EXPECT(lexpath_equal(W, L("C:\\я.\\я"), L("C:\\Я\\Я")));
    EXPECT(lexpath_equal(LEXPATH_MACOS, L("/\u00E9"), L("/e\u0301")));
    EXPECT(!lexpath_equal(LEXPATH_POSIX, L("/a//b"), L("/a/B")));
}

TEST(a_device_is_judged_on_the_text_as_written)
{
    EXPECT(lexpath_equal(W, L("C:\\w\\nul\\."), L("C:\\w\\nul\\")));
    EXPECT(!lexpath_equal(W, L("C:\\w\\nul\\"), L("C:\\w\\nul")));
    EXPECT(lexpath_is_within(W, L("C:\\w\\nul\\."), L("C:\\w")));
    EXPECT(!lexpath_is_within(W, L(".\\aux"), L(".")));
    EXPECT(lexpath_equal(W, L(".\\a\\aux"), L("a\\.\\aux")));
}

TEST(no_rewriting_adds_or_drops_the_dot_before_a_device)
{
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("a\\..\\aux"), &written)), ".\\aux");
    EXPECT_TEXT(outcome(lexpath_resolve(W, L("."), L("aux"), &written)), "aux");
    EXPECT_TEXT(outcome(lexpath_resolve(W, L(""), L("./aux"), &written)), ".\\aux");
    EXPECT_TEXT(outcome(lexpath_relative(W, L("."), L("aux"), &written)), "aux");
    EXPECT_TEXT(outcome(lexpath_relative(W, L("a"), L("a/aux"), &written)), ".\\aux");
    EXPECT_TEXT(outcome(lexpath_relative(W, L("a"), L("aux"), &written)), "LEXPATH_E_UNSPELLABLE");
}

TEST(only_an_exact_prefix_is_verbatim)
{
    EXPECT(lexpath_equal(W, L("\\\\?/C:\\a."), L("C:\\a")));
    EXPECT(!lexpath_equal(W, L("\\??\\C:\\a."), L("C:\\a")));
    EXPECT(lexpath_equal(W, L("\\??\\"), L("/??")));
}

TEST(a_drive_is_one_utf16_unit)
{
    EXPECT(lexpath_equal(W, L("Ⱥ:\\a"), L("\\\\?\\ⱥ:\\a")));
    EXPECT(lexpath_is_absolute(W, L("\xED\xA0\x80:\\")));
    EXPECT(!lexpath_is_absolute(W, L("𐐀:\\")));
    EXPECT(!lexpath_is_absolute(W, L("\xE9:\\")));
    EXPECT(!lexpath_is_absolute(W, L("\0:\\")));
}

TEST(long_paths_are_compared_to_their_end)
{
    EACH_DIALECT (d) {
        EXPECT(lexpath_equal(d, repeated("/", "näme/", 9000, "x"),
                             repeated("/", "näme/./", 9000, "x")));
        EXPECT(!lexpath_equal(d, repeated("/", "näme/", 9000, "x"),
                              repeated("/", "näme/", 9000, "y")));
    }
    EXPECT(lexpath_equal(W, repeated("", "Ⱥ", 9000, ""), repeated("", "ⱥ", 9000, "")));
    EXPECT(!lexpath_equal(W, repeated("", "A", 20000, "\xFF"), repeated("", "a", 20000, "\xFF")));
}

TEST(compare_cases)
{
    expect_cases("compare");
}
