#ifndef LXP_PAIRING_H
#define LXP_PAIRING_H

#include "pairing/listing.h"

/* What there is at a place: a folder with content, or a line. B's bit is the next. */
enum { LXP_FOLDER_IN_A = 1, LXP_LINE_IN_A = 4 };

struct lexpath_pairing {
    lxp_listing sides[2];
    lexpath_dialect dialect;
    bool is_closed, is_finished;
    bool has_any[LEXPATH_CONFLICT + 1]; /* for each kind of finding */
    uint8_t *sides_of_place;
};

LXP_HOT bool lxp_is_in_both(const lexpath_pairing *pairing, uint32_t place)
{
    const unsigned both = LXP_FOLDER_IN_A | LXP_FOLDER_IN_A << 1;
    return (pairing->sides_of_place[place] & both) == both;
}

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
