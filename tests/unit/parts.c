#include "support/test.h"

TEST(anchor_cases)
{
    expect_cases("is_absolute");
    expect_cases("has_traversal");
}

TEST(names_are_trimmed_views)
{
    lexpath_str path = L("//./c:/Ab././/../d. ");
    lexpath_parts parts = lexpath_split(W, path);
    EXPECT(parts.anchor == LEXPATH_ANCHOR_DRIVE && !parts.is_verbatim);
    EXPECT_TEXT(parts.drive, "c");
    lexpath_name name;
    for (const char *const *wanted = (const char *[]){"Ab", "..", "d", NULL}; *wanted; wanted++) {
        EXPECT(lexpath_next_name(&parts, &name));
        EXPECT_TEXT(name.text, *wanted);
        EXPECT(name.text.data > path.data && name.text.data < path.data + path.size);
    }
    EXPECT(!lexpath_next_name(&parts, &name));
}

TEST(names_say_what_sets_them_apart)
{
    lexpath_name name;
    EXPECT(lexpath_last_name(W, L("a\\nul.txt"), &name) && name.is_device && !name.is_exact);
    EXPECT(lexpath_last_name(W, L("\\\\wsl$\\U\\a"), &name) && name.is_exact && !name.is_device);
    EXPECT(lexpath_last_name(W, L("\\\\WSL$\\"), &name) && name.is_wsl_server);
    EXPECT(!lexpath_last_name(W, L("C:\\."), &name));
}

static lexpath_str parent_of(const char *path)
{
    lexpath_str parent;
    return lexpath_parent(W, S(path), &parent) ? parent : L("none");
}

TEST(a_parent_keeps_its_separator)
{
    EXPECT_TEXT(parent_of("C:\\nul\\b\\.\\"), "C:\\nul\\");
    EXPECT_TEXT(parent_of("C:a"), "C:");
    EXPECT_TEXT(parent_of("a"), "");
    EXPECT_TEXT(parent_of("\\\\s\\h"), "\\\\s\\");
    EXPECT_TEXT(parent_of("\\\\s"), "none");
    EXPECT_TEXT(parent_of("C:\\"), "none");
    EXPECT_TEXT(parent_of("a\\.."), "none");
}

TEST(the_last_name_is_the_iterators_last)
{
    for (int i = 0; i < 20000; i++) {
        lexpath_dialect d = (lexpath_dialect)roll(2);
        sample path = random_path();
        lexpath_name walked = {0};
        lexpath_name last = {0};
        lexpath_parts parts = lexpath_split(d, view(&path));
        while (lexpath_next_name(&parts, &walked))
            continue;
        lexpath_last_name(d, view(&path), &last);
        note_inputs(d, view(&path), last.text);
        EXPECT(walked.text.data == last.text.data && walked.text.size == last.text.size &&
               walked.is_device == last.is_device);
    }
}

TEST(a_hazard_has_a_status)
{
    EXPECT(lexpath_hazard(W, L("C:\\a..\\b:c")) == LEXPATH_OK);
    EXPECT(lexpath_hazard(W, L("..\\a\0\\nul")) == LEXPATH_E_NUL);
    EXPECT(lexpath_hazard(W, L("..\\nul")) == LEXPATH_E_TRAVERSAL);
    EXPECT(lexpath_hazard(W, L("C:\\w\\..::$INDEX_ALLOCATION\\a")) == LEXPATH_E_TRAVERSAL);
    EXPECT(lexpath_hazard(P, L("/w/..:x/nul")) == LEXPATH_OK);
    EXPECT(lexpath_hazard(W, L("a\\nul")) == LEXPATH_E_DEVICE);
    EXPECT(!lexpath_is_within(W, L("C:\\w\\..:$I30:$INDEX_ALLOCATION\\hr"), L("C:\\w")));
}

TEST(common_names_are_counted)
{
    EXPECT(lexpath_common_names(W, L("\\\\s\\h\\Ä\\b"), L("//?/UNC/S/H/ä./c")) == 3);
    EXPECT(lexpath_common_names(W, L("aux"), L(".\\aux")) == 0);
    EXPECT(lexpath_common_names(W, L("C:\\a"), L("D:\\a")) == -1);
    EXPECT_TEXT(lexpath_trim_name(L(". a. .")), ". a");
}
