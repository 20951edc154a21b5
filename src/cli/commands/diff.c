#include "../input/columns.h"
#include "../input/policy.h"
#include "../input/sides.h"
#include "../output/report.h"
#include "commands.h"

static const char *kinds_in_words(uint32_t kinds, text_buffer *words)
{
    for (uint8_t kind = 0; kinds; kind++, kinds >>= 1)
        if (kinds & 1)
            append_format(words, "%s%s", words->size ? " and " : "", checksum_name(kind));
    return words->data;
}

_Noreturn static void refuse_kinds(const side_content contents[2])
{
    text_buffer words[2] = {{0}, {0}};
    die("A has %s checksums where B has %s, and there are no sizes, so the content cannot be "
        "compared. Make both lists with one algorithm",
        kinds_in_words(contents[0].kinds, &words[0]), kinds_in_words(contents[1].kinds, &words[1]));
}

static bool has_base(void)
{
    return options.sides[0].base || options.sides[1].base;
}

static void warn_of_weak_comparison(const lexpath_totals *totals, const side_content contents[2])
{
    if (totals->paired && !totals->compared && contents[0].has_columns && contents[1].has_columns)
        complain(
            "only names were compared: to compare content takes sizes on both sides, or checksums on both");
    else if (contents[0].kinds && contents[1].kinds && !(contents[0].kinds & contents[1].kinds))
        complain("only sizes were compared: the sides' checksums are of different algorithms");
}

static void report(const lexpath_pairing *pairing, const lexpath_totals *totals)
{
    report_counts counts = {0};
    if (options.explain) {
        must(lexpath_pairing_explain(pairing, print_explained, &counts));
        print_totals(totals, &counts);
        bool has_pairs = totals->paired || counts.respelled || counts.renamed;
        if (!has_pairs && !has_base() && counts.unpaired[0] && counts.unpaired[1])
            complain("nothing paired. If the listings start from different folders, name those "
                     "with --base-a and --base-b");
    } else {
        must(lexpath_pairing_walk(pairing, print_difference_line, NULL));
        tell_totals(totals);
    }
}

int run_diff(void)
{
    policy exclusions = read_exclusions(has_base());
    side_content contents[2];
    lexpath_totals totals;
    lexpath_pairing *pairing =
        need(lexpath_pairing_new(options.dialect, options.rule_count ? exclusions.rules : NULL));
    read_sides(pairing, contents);
    must(lexpath_pairing_finish(pairing, &totals));
    clear_progress();
    if (totals.incomparable)
        refuse_kinds(contents);
    if (!options.quiet)
        report(pairing, &totals);
    warn_of_weak_comparison(&totals, contents);
    lexpath_pairing_free(pairing);
    free_policy(&exclusions);
    bool differs = totals.unpaired[0] || totals.unpaired[1] || totals.changed || totals.conflicts;
    return differs ? EXIT_NO : EXIT_YES;
}
