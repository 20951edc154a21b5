/* What diff has found: as lines for programs, as a report for people, and as JSON. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "output.h"

#include <lexpath/pairing.h>

/* What the findings of an explanation add to the pairing's totals. */
typedef struct {
    size_t unpaired[2], respelled, renamed, changed;
} report_counts;

/* Visitors. The second counts into a report_counts. */
void print_difference_line(const lexpath_difference *finding, void *context);
void print_explained(const lexpath_difference *finding, void *counts);

void print_totals(const lexpath_totals *totals, const report_counts *counts);

/* One line on standard error, if that is a terminal. */
void tell_totals(const lexpath_totals *totals);

/* "normalization, trimming", which lasts until the next call, and the same as an array of codes. */
const char *causes_in_words(unsigned causes);
json_t *json_causes(unsigned causes);

#endif
