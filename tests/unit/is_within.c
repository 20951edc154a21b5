#include "support/test.h"

TEST(is_within_cases)
{
    expect_cases("is_within");
}

TEST(every_dos_device_is_within_nothing)
{
    static const char *const devices[] = {"con",     "PRN",  "Aux",  "nul",  "CONIN$",
                                          "conout$", "com1", "COM9", "lpt1", "LPT9",
                                          "com¹",    "com²", "lpt³"};
    static const char *const files[] = {"co",    "com",  "com0", "com10", "lpt", "coni",
                                        "conin", "null", "com⁴", "_nul",  " nul"};
    static const char *const endings[] = {"", ".txt", " .tar.gz", ":", "::$DATA", ". ."};
    for (size_t i = 0; i < COUNT(endings); i++) {
        for (size_t j = 0; j < COUNT(devices); j++)
            EXPECT(
                !lexpath_is_within(W, repeated("C:\\w\\", devices[j], 1, endings[i]), L("C:\\w")));
        for (size_t j = 0; j < COUNT(files); j++)
            EXPECT(lexpath_is_within(W, repeated("C:\\w\\", files[j], 1, endings[i]), L("C:\\w")));
    }
}

TEST(a_device_holds_nothing)
{
    EXPECT(!lexpath_is_within(W, L("C:\\w\\con\\a"), L("C:\\w\\con")));
    EXPECT(lexpath_is_within(W, L("C:\\w\\con\\a"), L("C:\\w\\con\\")));
}

TEST(a_hazard_is_seen_at_any_offset)
{
    EACH_DIALECT (d) {
        for (size_t size = 1; size < 200; size++) {
            EXPECT(lexpath_is_within(d, repeated("/w/", "a", size, "/b"), L("/w")));
            EXPECT(!lexpath_is_within(d, repeated("/w/", "a", size, "/../b"), L("/w")));
            EXPECT(!lexpath_is_within(d, repeated("/w/", "a", size, "/.."), L("/w")));
        }
    }
}
