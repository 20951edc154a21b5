#include "support/test.h"

TEST(resolve_cases)
{
    expect_cases("resolve");
}

static lexpath_str resolved(const char *base, const char *declaration)
{
    return outcome(lexpath_resolve(W, S(base), S(declaration), &written));
}

TEST(a_rooted_declaration_takes_the_volume)
{
    EXPECT_TEXT(resolved("C:w", "\\a"), "C:\\a");
    EXPECT_TEXT(resolved("w", "\\a"), "\\a");
    EXPECT_TEXT(resolved("\\\\?\\Volume{0}\\w", "\\a"), "\\\\?\\Volume{0}\\a");
    EXPECT_TEXT(resolved("\\\\server", "\\a"), "LEXPATH_E_ANCHOR");
    EXPECT_TEXT(resolved("\\\\.\\", "\\a"), "LEXPATH_E_ANCHOR");
    EXPECT_TEXT(resolved("\\\\.\\C:\\..\\D:\\w", "\\a"), "LEXPATH_E_ANCHOR");
    EXPECT_TEXT(resolved("w", "C:a"), "LEXPATH_E_ANCHOR");
}

TEST(devices_keep_their_meaning)
{
    EXPECT_TEXT(resolved("\\\\?\\C:\\w", "nul"), "C:\\w\\nul");
    EXPECT_TEXT(resolved("\\\\.\\pipe", "x"), "\\\\.\\pipe\\x");
    EXPECT_TEXT(resolved("C:\\w\\nul", "a"), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(resolved("\\\\.\\", ".\\C:\\x"), "LEXPATH_E_UNSPELLABLE");
}

TEST(a_refusal_leaves_the_buffer_alone)
{
    EXPECT_TEXT(resolved("C:\\w", "a"), "C:\\w\\a");
    EXPECT_TEXT(resolved("\\\\s\\h", "nul"), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(lexpath_buf_str(&written), "C:\\w\\a");
}

static lexpath_str joined(const char *base, const char *path)
{
    return outcome(lexpath_join(W, S(base), S(path), &written));
}

TEST(join_keeps_each_dotdot_able_to_climb)
{
    EXPECT_TEXT(joined("C:/w", "../shared"), "C:\\w\\..\\shared");
    EXPECT_TEXT(joined("\\\\?\\C:\\w", ".."), "C:\\w\\..");
    EXPECT_TEXT(joined("\\\\?\\Volume{0}\\w", ".."), "\\\\.\\Volume{0}\\w\\..\\");
    EXPECT_TEXT(joined("\\\\?\\C:\\w.\\a", ".."), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(joined("C:/w", "D:/a/.."), "D:\\a\\..");
    EXPECT_TEXT(joined("C:/w", ""), "LEXPATH_E_EMPTY");
    EXPECT(lexpath_join(P, L("/"), L("a\0"), &written) == LEXPATH_E_NUL);
}
