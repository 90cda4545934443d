/* A cursor over JSON text. Jansson's tree would lose positions and printed digits, refuse the NaN
 * that Google Benchmark writes, and take many times the file's size before a limit is seen; so it
 * only decodes the strings here. Everything but bf_json_parse expects text that has passed it. */
#pragma once

#include "base/number.h"
#include "read/reader.h"

/* One value, as a stretch of the text. All zeros means absent, and every function accepts that. */
typedef struct {
    const char *start;
    const char *end;
} BfJson;

typedef enum {
    BF_JSON_NULL, /* or absent */
    BF_JSON_BOOLEAN,
    BF_JSON_NUMBER,
    BF_JSON_STRING,
    BF_JSON_ARRAY,
    BF_JSON_OBJECT,
} BfJsonKind;

/* Checks the syntax and nesting of a whole source, and gives its value. */
gboolean bf_json_parse(const BfSource *source, BfJson *root, GError **error);

/* The same for the output of a tool, where log lines may stand before or after the JSON. They are
 * noted and passed over. */
gboolean bf_json_parse_output(BfReading *reading, BfJson *root, GError **error);

/* The same for what a script assigns, from `start` to the end of the source but for a ";". */
gboolean bf_json_parse_script(const BfSource *source, const char *start, BfJson *root,
                              GError **error);

/* For JSON inside another format. Absent if it is broken. */
BfJson bf_json_parse_text(const char *text);

/* Where the JSON starts: at the top, or on a line after a tool's log. NULL if nowhere. */
const char *bf_json_find_start(const BfSource *source);

/* For detection, so the text may be broken: whether the JSON has a value at this path from its top.
 * Names are joined by "|", and "*" is the first item or member: "results|*|command". */
gboolean bf_json_has(const BfSource *source, const char *path);

BfJsonKind bf_json_kind(BfJson value);

/* The items of an array or the members of an object; of anything else, none:
 *     for (BfJsonItems items = bf_json_items(list); bf_json_next(&items);) */
typedef struct {
    BfJson name; /* absent in an array */
    BfJson value;
    const char *next;
    gboolean named;
} BfJsonItems;

BfJsonItems bf_json_items(BfJson container);
gboolean bf_json_next(BfJsonItems *items);

/* One member of an object, or its items, without looking at the members after it. */
BfJson bf_json_member(BfJson object, const char *name);
BfJsonItems bf_json_member_items(BfJson object, const char *name);

#define BF_JSON_INDEXED 24

/* An object whose first members are already found, so that asking for several is one pass. */
typedef struct {
    BfJson whole;
    guint count;
    BfJson names[BF_JSON_INDEXED];
    BfJson values[BF_JSON_INDEXED];
    BfJsonItems rest;
} BfJsonObject;

BfJsonObject bf_json_object(BfJson value);

/* The member of this name, whatever the letter case. */
BfJson bf_json_get(const BfJsonObject *object, const char *name);

/* Whether a string, without escapes, or a bare word equals this one, whatever the letter case. */
gboolean bf_json_is(BfJson value, const char *word);

/* A string's text, or any other value as it is written; "" for null. The caller frees it. */
char *bf_json_text(BfJson value);

/* The same on one line, trimmed. */
char *bf_json_line(BfJson value);

/* Replace *field with a member's text or line. */
void bf_json_set_text(char **field, const BfJsonObject *object, const char *name);
void bf_json_set_line(char **field, const BfJsonObject *object, const char *name);

/* A finite number, bare or quoted, as it is printed; else unknown. */
BfPrinted bf_json_printed(BfJson value);

/* A whole number above 0 that fits; else 0. */
guint bf_json_count(BfJson value);

/* A double that a program printed in full, so that its digits were chosen by nobody. */
BfPrinted bf_json_double(BfJson value);

/* Adds a list's numbers to the cell as samples; or adds none, and returns the item that is none. */
BfJson bf_json_take_samples(BfJson list, BfCell *cell);

/* Appends the value's line to fields (BfField *), unless it is empty. */
void bf_json_add_field(GPtrArray *fields, const char *name, BfJson value);

/* The whole file's position if the value is absent. */
BfPosition bf_json_position(const BfSource *source, BfJson value);

/* Fails with "`what` should be an array", or the like, unless the value is of that kind. */
gboolean bf_json_expect(const BfSource *source, BfJson value, BfJsonKind kind, const char *what,
                        GError **error);
