#include "support/test.h"

static lexpath_str moved(lexpath_dialect from, const char *from_root, const char *path,
                         lexpath_dialect to, const char *to_root)
{
    return outcome(lexpath_rebase(from, S(from_root), S(path), to, S(to_root), &written));
}

TEST(a_path_moves_to_another_root)
{
    EXPECT_TEXT(moved(W, "C:\\proj", "c:\\PROJ\\src\\a.c", P, "/home/x/proj"),
                "/home/x/proj/src/a.c");
    EXPECT_TEXT(moved(P, "/p", "/p/src/a.c", W, "D:/"), "D:\\src\\a.c");
    EXPECT_TEXT(moved(P, "/p", "/p/", W, "\\\\s\\h"), "\\\\s\\h");
    EXPECT_TEXT(moved(P, "/p", "/p/aux/nul", W, "\\\\s\\h"), "\\\\s\\h\\aux\\nul");
    EXPECT_TEXT(moved(P, "/p", "/p/a.", W, "\\\\?\\C:\\w"), "\\\\?\\C:\\w\\a.");
    EXPECT_TEXT(moved(W, "C:\\", "C:\\a:s", W, "D:\\"), "D:\\a:s");
    EXPECT_TEXT(moved(P, "/p", "/p/a\\b", MAC, "."), "a\\b");
}

TEST(rebase_refuses_what_would_change)
{
    static const char *const paths[] = {"/p/D:/evil", "/p/a\\b",  "/p/..\\x", "/p/a./b",
                                        "/p/a ",      "/p/aux.c", "/p/a*",    "/p/\xFF"};
    for (size_t i = 0; i < COUNT(paths); i++)
        EXPECT_TEXT(moved(P, "/p", paths[i], W, "C:\\w"), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(moved(W, "C:\\", "C:\\a:s", P, "/"), "LEXPATH_E_UNSPELLABLE");
    EXPECT_TEXT(moved(P, "/p", "/p-old/a", P, "/"), "LEXPATH_E_ANCHOR");
    EXPECT_TEXT(moved(P, "/p", "/p/a", W, "\\\\.\\"), "LEXPATH_E_ANCHOR");
    EXPECT_TEXT(moved(P, "/p", "/p/../a", P, "/"), "LEXPATH_E_TRAVERSAL");
    EXPECT_TEXT(moved(P, "/p", "/p/a", W, "C:\\nul"), "LEXPATH_E_DEVICE");
    EXPECT_TEXT(moved(P, "/p", "/p/a", (lexpath_dialect)99, "/"), "LEXPATH_E_DIALECT");
}

TEST(what_is_rebased_keeps_its_names)
{
    size_t crossed = 0;
    for (int i = 0; i < 60000; i++) {
        lexpath_dialect from = ANY_DIALECT;
        lexpath_dialect to = ANY_DIALECT;
        sample root = random_path();
        sample path = related_path(&root);
        sample target = random_path();
        note_inputs(from, view(&path), view(&target));
        const char *law = broken_rebase_law(from, view(&root), view(&path), to, view(&target));
        expect(!law, __FILE__, __LINE__, law);
        crossed += lexpath_has_windows_syntax(from) != lexpath_has_windows_syntax(to) &&
                   !lexpath_equal(from, view(&root), view(&path)) &&
                   !lexpath_rebase(from, view(&root), view(&path), to, view(&target), &written);
    }
    EXPECT(crossed > 500);
}
