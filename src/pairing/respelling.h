/* Undoes what copies do to names, so that two spellings of one file get one key. */
#ifndef LXP_RESPELLING_H
#define LXP_RESPELLING_H

#include "case/fold.h"
#include "text/builder.h"

#include <lexpath/pairing.h>

enum { LXP_ALL_CAUSES = 2 * LEXPATH_BY_CASE - 1, LXP_CODE_PAGE_COUNT = 9 };

typedef struct {
    lexpath_dialect dialect;
    struct UConverter *code_pages[LXP_CODE_PAGE_COUNT];
} lxp_respeller;

/* Close it even if this fails. */
lexpath_status lxp_open_respeller(lxp_respeller *respeller, lexpath_dialect dialect);
void lxp_close_respeller(lxp_respeller *respeller);

/* Appends a key for names with slashes between them, undoing these causes. */
void lxp_write_undone(const lxp_respeller *respeller, lexpath_str names, unsigned causes,
                      lxp_builder *out);

/* As lexpath_respelling. */
lexpath_status lxp_find_causes(const lxp_respeller *respeller, lexpath_str a, lexpath_str b,
                               unsigned *causes);

#endif
