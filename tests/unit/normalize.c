#include "support/test.h"

TEST(normalize_cases)
{
    expect_cases("normalize");
}

static lexpath_str normalized(lexpath_str path)
{
    return outcome(lexpath_normalize(W, path, &written));
}

TEST(a_prefix_is_preferred_to_a_trailing_separator)
{
    EXPECT_TEXT(normalized(L("C:/aux/")), "\\\\?\\C:\\aux");
    EXPECT_TEXT(normalized(L("aux/")), "aux\\");
    EXPECT_TEXT(normalized(L("C:/a/../b /")), "C:\\a\\..\\b \\");
    EXPECT_TEXT(normalized(L("/?\?/x")), "\\.\\??\\x");
    EXPECT_TEXT(normalized(L("//s/h/")), "\\\\s\\h");
}

TEST(a_verbatim_path_stays_so_from_260_units)
{
    EXPECT(normalized(repeated("\\\\?\\C:\\", "é", 256, "")).data[0] == 'C');
    EXPECT(normalized(repeated("\\\\?\\C:\\", "é", 257, "")).data[0] == '\\');
    EXPECT(normalized(repeated("\\\\.\\C:\\", "é", 257, "")).data[0] == 'C');
}

TEST(input_may_point_into_the_output)
{
    EXPECT_OK(lexpath_normalize(P, repeated("/", "ab//", 5000, "c"), &written));
    EXPECT_OK(lexpath_resolve(P, lexpath_buf_str(&written),
                              lexpath_bytes(written.data + 1, written.size - 1), &written));
    EXPECT(written.size == 2 * (3 * 5000UL + 2) && written.data[written.size] == '\0');
}
