#include "support/test.h"

#include <lexpath/check.h>
#include <lexpath/glob.h>
#include <lexpath/map.h>
#include <lexpath/rules.h>
#include <stdio.h>

TEST(dialects_have_names)
{
    lexpath_dialect found = P;
    EACH_DIALECT (d)
        EXPECT(!lexpath_dialect_from_name(lexpath_dialect_name(d), &found) && found == d);
    EXPECT(lexpath_dialect_from_name("Windows", &found) == LEXPATH_E_DIALECT && found == DARWIN);
    EXPECT(lexpath_dialect_from_name(NULL, &found) == LEXPATH_E_DIALECT);
#ifdef _WIN32
    EXPECT(lexpath_native_dialect() == W);
    EXPECT(lexpath_equal16(W, lexpath_wstr(L"C:\\\u00C4"), lexpath_wstr(L"c:/\u00E4")));
#elif defined(__APPLE__)
    EXPECT(lexpath_native_dialect() == DARWIN);
#else
    EXPECT(lexpath_native_dialect() == P);
#endif
}

TEST(statuses_and_versions_have_words)
{
    for (lexpath_status status = LEXPATH_OK; status <= LEXPATH_E_LIMIT; status++)
        EXPECT(strncmp(lexpath_status_name(status), "LEXPATH_", 8) == 0 &&
               *lexpath_status_message(status));
    EXPECT_TEXT(S(lexpath_status_name((lexpath_status)-1)), "unknown status");
    EXPECT_TEXT(S(lexpath_status_message((lexpath_status)99)), "unknown status");
    EXPECT_TEXT(S(lexpath_version()), PACKAGE_VERSION);
    EXPECT(lexpath_unicode_version() >= 50100);
}

TEST(an_unknown_dialect_grants_nothing)
{
    const lexpath_dialect d = (lexpath_dialect)5;
    const lexpath_str a = L("/a");
    const lexpath_str16 wide = {(const uint16_t[]){'a'}, 1};
    lexpath_name name;
    lexpath_glob *glob = NULL;
    EXPECT(!lexpath_equal(d, a, a) && !lexpath_is_within(d, a, a) && !lexpath_names_equal(d, a, a));
    EXPECT(!lexpath_equal16(d, wide, wide) && !lexpath_is_within16(d, wide, wide));
    EXPECT(lexpath_may_be_within(d, a, L("/b")) && lexpath_contains(d, a, L("b")));
    EXPECT(lexpath_may_be_within16(d, wide, wide) && lexpath_contains16(d, wide, wide));
    EXPECT(lexpath_names_may_match(d, a, L("b")) && lexpath_common_names(d, a, a) == -1);
    EXPECT(lexpath_hazard(d, a) == LEXPATH_E_DIALECT && !lexpath_has_windows_syntax(d));
    EXPECT(lexpath_has_traversal(d, a) && !lexpath_is_absolute(d, a) &&
           !lexpath_last_name(d, a, &name));
    EXPECT(lexpath_compare(d, a, a) != 0 && lexpath_hash(d, a, 1) == 0 && !lexpath_dialect_name(d));
    EXPECT(!lexpath_map_new(d) && !lexpath_rules_new(d) && !lexpath_check_new(d, 1));
    const lexpath_status statuses[] = {
        lexpath_key(d, a, &written),         lexpath_key16(d, wide, &written),
        lexpath_fold(d, a, &written),        lexpath_normalize(d, a, &written),
        lexpath_collapse(d, a, &written),    lexpath_resolve(d, a, a, &written),
        lexpath_relative(d, a, a, &written), lexpath_glob_new(d, a, a, &glob, NULL),
    };
    for (size_t i = 0; i < COUNT(statuses); i++)
        EXPECT(statuses[i] == LEXPATH_E_DIALECT);
}

TEST(null_is_the_empty_text)
{
    const lexpath_str nothing = lexpath_cstr(NULL);
    EACH_DIALECT (d) {
        EXPECT(!broken_law(d, nothing, nothing, nothing) && lexpath_equal(d, nothing, L(".")));
        EXPECT(lexpath_equal16(d, (lexpath_str16){0}, (lexpath_str16){0}));
    }
    lexpath_buf_free(NULL);
    lexpath_buf16_free(NULL);
    lexpath_map_free(NULL);
    lexpath_glob_free(NULL);
    lexpath_rules_free(NULL);
    lexpath_check_free(NULL);
}

TEST(the_headers_hold_their_constants)
{
    static const lexpath_str literal = LEXPATH_LIT_INIT("a\0b");
    char version[20];
    snprintf(version, sizeof version, "%d.%d.%d", LEXPATH_VERSION_NUMBER / 10000,
             LEXPATH_VERSION_NUMBER / 100 % 100, LEXPATH_VERSION_NUMBER % 100);
    EXPECT_TEXT(S(version), PACKAGE_VERSION);
    EXPECT(literal.size == 3 && !lexpath_check_new(P, 0));
}
