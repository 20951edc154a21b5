#include "support/test.h"

TEST(equal_cases)
{
    expect_cases("equal");
}

TEST(a_dot_after_a_device_leaves_it_a_device)
{
    EXPECT(lexpath_equal(W, L("C:\\w\\nul\\."), L("C:\\w\\nul")));
    EXPECT(!lexpath_equal(W, L("C:\\w\\nul\\"), L("C:\\w\\nul")));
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
