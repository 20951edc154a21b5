#ifndef LXP_PAIRING_H
#define LXP_PAIRING_H

#include "pairing/listing.h"

enum { LXP_IN_BOTH = 3 };

struct lexpath_pairing {
    lxp_listing sides[2];
    lexpath_dialect dialect;
    bool is_closed, is_finished;
    bool has_any[LEXPATH_CONFLICT + 1]; /* for each kind of finding */
    uint8_t *sides_of_place;            /* bit 0 if A has a folder there, and bit 1 if B has */
};

/* Gives each line its fate. */
lexpath_status lxp_join(lexpath_pairing *pairing);

/* Visits a finding about one line or two: their spellings, cut to `depths` unless those are 0. */
typedef struct {
    lexpath_difference finding;
    const lxp_line *lines[2];
    size_t depths[2];
} lxp_report;

lexpath_status lxp_visit_report(const lexpath_pairing *pairing, lxp_report *report,
                                lexpath_difference_visitor *visit, void *context);

/* The changed pairs, and then the conflicts. */
lexpath_status lxp_visit_changes(const lexpath_pairing *pairing, lexpath_difference_visitor *visit,
                                 void *context);

#endif
