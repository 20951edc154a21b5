#include "support/test.h"

TEST(relative_cases)
{
    expect_cases("relative");
}

static lexpath_str way(const char *base, const char *path)
{
    return outcome(lexpath_relative(W, S(base), S(path), &written));
}

TEST(the_way_keeps_its_meaning)
{
    EXPECT_TEXT(way("C:\\a", "C:\\a\\D:\\x"), ".\\D:\\x");
    EXPECT_TEXT(way("\\\\s\\h", "\\\\s\\h\\nul"), "nul\\");
    EXPECT_TEXT(way("\\\\s", "\\\\S\\h\\a"), "h\\a");
    EXPECT_TEXT(way("..\\a", "..\\b"), "..\\b");
    EXPECT_TEXT(way("..\\a", "b"), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(way("C:\\", "\\\\?\\C:\\a."), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(way("\\\\.\\", "\\\\.\\pipe"), "LEXPATH_E_UNSPELLABLE");
}
