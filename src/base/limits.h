/* The limits that the manual states. */
#pragma once

#define BF_MAX_FILE_BYTES (256u * 1024u * 1024u) /* once unpacked */
#define BF_MAX_RESULTS 50000u
#define BF_MAX_RUNS 1000u
#define BF_MAX_FILE_RUNS 20000u /* before dates and the like are pooled, or laid along an axis */
#define BF_MAX_REWRITTEN_ROWS 500000u /* of a tool's table that is read as its JSON */
#define BF_MAX_NESTING 64u
