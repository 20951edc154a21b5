#include "support/test.h"

/* Users have stored these. A row may be added, but none may change. */
TEST(keys_are_as_released)
{
    expect_cases("key");
}

TEST(a_hash_follows_its_seed_and_the_whole_path)
{
    EXPECT(lexpath_hash(W, L("C:\\a"), 1) != lexpath_hash(W, L("C:\\a"), 2));
    for (size_t count = 0; count < 1500; count += 7) {
        uint64_t hash = lexpath_hash(W, repeated("a", "/Näme", count, "/x"), 1);
        EXPECT(hash == lexpath_hash(W, repeated("./A", "\\.\\NÄME.", count, "/X"), 1));
        EXPECT(hash != lexpath_hash(W, repeated("b", "/Näme", count, "/x"), 1));
        EXPECT(hash != lexpath_hash(W, repeated("a", "/Näme", count, "/y"), 1));
    }
}

TEST(an_overlong_name_is_marked)
{
    EXPECT_OK(lexpath_key(MAC, repeated("", "S", 1025, ""), &written));
    EXPECT(same_text(lexpath_buf_str(&written), repeated("\x12"
                                                         "a\x01",
                                                         "S", 1025, "\x02$")));
}
