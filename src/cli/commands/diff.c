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

_Noreturn static void refuse_kinds(const uint32_t kinds[2])
{
    text_buffer words[2] = {{0}, {0}};
    die("A has %s checksums where B has %s, and there are no sizes, so the content cannot be "
        "compared. Make both lists with one algorithm",
        kinds_in_words(kinds[0], &words[0]), kinds_in_words(kinds[1], &words[1]));
}

static void report(const lexpath_pairing *pairing, const lexpath_totals *totals)
{
    report_counts counts = {0};
    if (options.explain) {
        must(lexpath_pairing_explain(pairing, print_explained, &counts));
        print_totals(totals, &counts);
    } else {
        must(lexpath_pairing_walk(pairing, print_difference_line, NULL));
        tell_totals(totals);
    }
}

int run_diff(void)
{
    policy exclusions = read_policy();
    uint32_t kinds[2];
    lexpath_totals totals;
    lexpath_pairing *pairing =
        need(lexpath_pairing_new(options.dialect, options.rule_count ? exclusions.rules : NULL));
    read_sides(pairing, kinds);
    must(lexpath_pairing_finish(pairing, &totals));
    clear_progress();
    if (totals.incomparable)
        refuse_kinds(kinds);
    if (!options.quiet)
        report(pairing, &totals);
    lexpath_pairing_free(pairing);
    free_policy(&exclusions);
    bool differs = totals.unpaired[0] || totals.unpaired[1] || totals.changed || totals.conflicts;
    return differs ? EXIT_NO : EXIT_YES;
}
