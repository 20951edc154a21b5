#include "support/test.h"

#include <lexpath/check.h>
#include <stdio.h>

static void describe(const lexpath_finding *finding, void *report)
{
    static const char *const causes[] = {"case",       "normalization", "trimming",
                                         "reserved",   "forbidden",     "trailing",
                                         "ill-formed", "invisible",     "long"};
    char words[64];
    snprintf(words, sizeof words, " %s%s %s%s%.0x ",
             finding->systems & LEXPATH_FOR_WINDOWS ? "W" : "",
             finding->systems & LEXPATH_FOR_MACOS ? "M" : "", causes[finding->cause],
             finding->file_and_folder ? "+folder" : "", (unsigned)finding->character);
    add_text(report, finding->path.size < 100 ? finding->path : L("..."));
    add_text(report, S(words));
    add_text(report, finding->other);
    add_text(report, L(";"));
}

/* The paths are separated by line feeds. */
static lexpath_str findings_for(lexpath_dialect dialect, unsigned systems, lexpath_str paths)
{
    static sample report;
    report.size = 0;
    lexpath_check *check = lexpath_check_new(dialect, systems);
    for (size_t start = 0, end = 0; end <= paths.size; end++) {
        if (end == paths.size || paths.data[end] == '\n') {
            EXPECT_OK(lexpath_check_add(check, lexpath_bytes(paths.data + start, end - start)));
            start = end + 1;
        }
    }
    size_t count = lexpath_check_report(check, describe, &report);
    EXPECT(count == lexpath_check_report(check, NULL, NULL) && (count > 0) == (report.size > 0));
    lexpath_check_free(check);
    return view(&report);
}

static lexpath_str findings(lexpath_str paths)
{
    return findings_for(P, LEXPATH_FOR_WINDOWS | LEXPATH_FOR_MACOS, paths);
}

TEST(a_clean_tree_has_no_findings)
{
    EXPECT_TEXT(
        findings(L(
            ".\n./a\n./a/b\na/b\n../c\n/a\nconfig\n日本語\n❤\xEF\xB8\x8F\n1\xEF\xB8\x8F\xE2\x83\xA3")),
        "");
    EXPECT_TEXT(
        findings_for(W, LEXPATH_FOR_WINDOWS, L("C:\\Docs\\a\nc:\\docs\\b\nD:\\docs\n\\\\s.\\h\\a")),
        "");
}

TEST(collisions_are_found_once)
{
    EXPECT_TEXT(findings(L("Docs/a\ndocs/a\ndocs/b")), "docs WM case Docs;");
    EXPECT_TEXT(findings(L("a\nA/b")), "A WM case+folder a;");
    EXPECT_TEXT(findings(L("é\ne\xCC\x81")), "e\xCC\x81 M normalization é;");
    EXPECT_TEXT(findings(L("Straße\nSTRASSE")), "STRASSE M case Straße;");
    EXPECT_TEXT(findings(L("a\nA.")), "A. W trimming a;A. W trailing ;");
    EXPECT_TEXT(findings_for(P, LEXPATH_FOR_WINDOWS, L("é\ne\xCC\x81\nÉ")), "É W case é;");
    EXPECT_TEXT(findings_for(P, LEXPATH_FOR_MACOS, L("a\nA\nnul")), "A M case a;");
}

TEST(faulty_names_are_found)
{
    EXPECT_TEXT(findings(L("aux/a\naux/b\nx/Com1.txt")), "aux W reserved ;x/Com1.txt W reserved ;");
    EXPECT_TEXT(findings(L("a:b\na\\b")), "a:b W forbidden3a ;a\\b W forbidden5c ;");
    EXPECT_TEXT(findings(L("a\tb")), "a\tb W forbidden9 ;a\tb M invisible9 ;");
    EXPECT_TEXT(findings(L("a /b")), "a  W trailing ;");
    EXPECT_TEXT(findings(L("\xFF")), "\xFF WM ill-formed ;");
    EXPECT_TEXT(findings(L("a\xE2\x80\x8D")), "a\xE2\x80\x8D WM invisible200d ;");
    EXPECT(same_text(findings(L("a\0")), L("a\0 WM forbidden ;")));
}

TEST(length_is_counted_in_utf16_units)
{
    EXPECT_TEXT(findings(repeated("", "日", 255, "")), "");
    EXPECT_TEXT(findings(repeated("", "😀", 128, "")), "... WM long ;");
}
