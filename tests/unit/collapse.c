#include "support/test.h"

TEST(collapse_cases)
{
    expect_cases("collapse");
}

TEST(names_are_cancelled_before_the_last_is_trimmed)
{
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("C:\\a \\b\\.."), &written)), "C:\\a");
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("C:\\a \\b\\..\\"), &written)), "\\\\?\\C:\\a ");
}

TEST(each_prefix_climbs_in_its_own_way)
{
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("\\\\?\\C:\\a\\..\\b"), &written)),
                "\\\\?\\C:\\a\\..\\b");
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("//?/UNC/s/h/../g"), &written)), "\\\\s\\g");
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("\\\\s\\h\\..\\g"), &written)), "\\\\s\\h\\g");
    EXPECT_TEXT(outcome(lexpath_collapse(W, L("\\a\\..\\..\\??\\x"), &written)), "\\.\\??\\x");
}
