/* Reads the two listings of a diff into a pairing, at the same time. */
#ifndef CLI_SIDES_H
#define CLI_SIDES_H

#include <lexpath/pairing.h>

/* Sets a bit in kinds[side] for each kind of checksum that the side has. */
void read_sides(lexpath_pairing *pairing, uint32_t kinds[2]);

#endif
