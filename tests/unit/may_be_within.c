#include "support/test.h"

TEST(may_be_within_cases)
{
    expect_cases("may_be_within");
}

TEST(a_drive_may_be_any_servers_share)
{
    EXPECT(lexpath_may_be_within(W, L("C:\\x\\f"), L("\\\\pc\\C$\\x")));
    EXPECT(lexpath_may_be_within(W, L("\\\\a\\c$.\\x\\f"), L("\\\\b\\C$\\x")));
    EXPECT(lexpath_may_be_within(W, L("C:\\x"), L("\\\\pc")));
    EXPECT(!lexpath_may_be_within(W, L("\\\\pc"), L("C:\\x")));
    EXPECT(!lexpath_may_be_within(W, L("\\\\a\\c$\\y"), L("\\\\b\\C$\\x")));
    EXPECT(!lexpath_may_be_within(W, L("\\\\a\\cd$\\x"), L("C:\\x")));
    EXPECT(lexpath_may_be_within(W, L("\\\\\\x"), L("C:\\secret")));
    EXPECT(lexpath_may_be_within(WU, L("\\\\s\\ß$\\x"), L("\\\\s\\ss$")));
}

TEST(a_web_server_holds_no_drive)
{
    EXPECT(!lexpath_may_be_within(W, L("C:\\a"), L("\\\\dav@SSL\\DavWWWRoot")));
    EXPECT(!lexpath_may_be_within(W, L("C:\\a"), L("\\\\dav@SSL")));
    EXPECT(lexpath_may_be_within(W, L("\\\\dav\\a"), L("\\\\dav@SSL\\DavWWWRoot")));
}

TEST(a_name_that_may_lead_anywhere_may_be_any)
{
    EXPECT(lexpath_names_may_match(P, L(".git\0x"), L(".git")));
    EXPECT(lexpath_names_may_match(W, L(".git"), L("..:s")));
    EXPECT(!lexpath_names_may_match(P, L(".git"), L(":s")));
}

TEST(names_decide_only_on_one_plain_device)
{
    EXPECT(!lexpath_may_be_within(W, L("\\\\?\\Volume{1}\\a"), L("\\\\.\\volume{1}\\b")));
    EXPECT(lexpath_may_be_within(W, L("\\\\?\\Volume{1}\\a"), L("\\\\?\\Volume{2}\\b")));
    EXPECT(lexpath_may_be_within(W, L("\\\\?\\GLOBALROOT\\??\\C:\\a"),
                                 L("\\\\?\\GLOBALROOT\\Device\\V\\a")));
    EXPECT(lexpath_may_be_within(W, L("\\\\?\\Global\\C:\\a"), L("\\\\?\\Global\\Volume{1}\\a")));
    EXPECT(!lexpath_may_be_within(W, L("\\\\.\\pipe\\a"), L("\\\\.\\mailslot\\a")));
}

TEST(names_that_are_cut_to_nothing_may_match)
{
    static const char *const names[] = {"...\\x", " \\x", ":s\\x", ".:s\\x", " :s\\x"};
    for (size_t i = 0; i < COUNT(names); i++) {
        for (size_t j = 0; j < COUNT(names); j++) {
            lexpath_str path = repeated(".\\", names[i], 1, "");
            lexpath_str root = repeated(".\\", names[j], 1, "");
            EXPECT(lexpath_may_be_within(W, path, root) && lexpath_contains(W, path, root));
        }
    }
}

TEST(wsl_names_may_match_in_any_case)
{
    EXPECT(lexpath_may_be_within(W, L("\\\\wsl.localhost.\\U\\Repo\\a"), L("\\\\wsl$\\u\\repo")));
}

TEST(short_names_have_a_shape)
{
    static const struct {
        const char *short_name, *long_name;
        bool may_match;
    } rows[] = {
        {"A_B_C_~1.T_X", "a+b,c;d.t=xt", true},    {"ABC~1.D", "a.b.c.d", true},
        {"AB12CD~3.TXT", "about this.txt", true},  {"A12CD~1", "a é", true},
        {"ABOUT~10.TXT", "about this.txt", true},  {"ABOUTT~1.TXT:s", "about this.txt", true},
        {"ABOUTT~1.DOC", "about this.txt", false}, {"ABOUTT~1", "about this.txt", false},
        {"ABOUT~1.TXT", "about this.txt", false},  {"ABOUTT~10.TXT", "about this.txt", false},
        {"AB12CG~1.TXT", "about this.txt", false}, {"XB12CD~1.TXT", "about this.txt", false},
        {"ABOUTT~.TXT", "about this.txt", false},  {"ABOUTT~1.TXTX", "about this.txtx", false},
        {"AB~OUT1", "ab~out this", false},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        note_inputs(W, S(rows[i].short_name), S(rows[i].long_name));
        EXPECT(lexpath_may_be_within(W, S(rows[i].short_name), S(rows[i].long_name)) ==
               rows[i].may_match);
        EXPECT(lexpath_may_be_within(W, S(rows[i].long_name), S(rows[i].short_name)) ==
               rows[i].may_match);
    }
}
