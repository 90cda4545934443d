/* Labels say what a measurement is of: "Threads" is "8". This is the one place that words them. */
#pragma once

#include <glib.h>

/* How the source prints a label. */
typedef enum {
    BF_FORM_NAMED,    /* "Threads: 8" */
    BF_FORM_ASSIGNED, /* "n=10" */
    BF_FORM_BARE,     /* "8" */
    BF_FORM_QUIET,    /* not at all, as a date or a Go package, until it tells two things apart */
} BfForm;

/* What stands between a label and the one before it. */
typedef enum { BF_JOINT_DASH, BF_JOINT_SLASH, BF_JOINT_HYPHEN } BfJoint;

/* As the JSON export has them, ended by NULL. */
extern const char *const bf_form_names[], *const bf_joint_names[];

typedef struct {
    char *name; /* of its dimension, as the source spells it; "arg1" if the source has none */
    char *value;
    BfForm form;
    BfJoint joint;
    gboolean scanned;   /* the tester varied it on purpose, so it is compared if nothing else is */
    gboolean appended;  /* the tool adds it to a test's name, as Go does with "-8" */
    gboolean guessed;   /* it may really be the end of the label before it */
    guint in_title;     /* the bytes at the end of the title that spell it, as "<int>" does */
    gboolean of_result; /* of a run: the view moved it here from the results */
} BfLabel;

/* BfLabel items, in the source's order. */
typedef GArray BfLabels;

/* Built-in dimensions. */
#define BF_DIMENSION_TEST "test"
#define BF_DIMENSION_RUN "run"
#define BF_DIMENSION_FILE "file"
#define BF_DIMENSION_DATE "date"
#define BF_DIMENSION_COMMIT "commit"
#define BF_DIMENSION_METRIC "metric" /* where units alone do not tell metrics apart */
#define BF_DIMENSION_SYSTEM "system"
#define BF_DIMENSION_VARIANT "variant"

/* Of a name with more parts than this, the rest is one label. */
#define BF_MAX_LABELS 64

BfLabels *bf_labels_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfLabels, g_array_unref)

/* Copies the texts. A NULL name gives the next of "arg1", "arg2". The label that it returns holds
 * until the next is added. */
BfLabel *bf_labels_add(BfLabels *labels, const char *name, const char *value, BfForm form);
BfLabel *bf_labels_add_copy(BfLabels *labels, const BfLabel *label);
void bf_labels_extend(BfLabels *labels, const BfLabels *more);

static inline BfLabel *bf_labels_at(const BfLabels *labels, guint index) {
    return &g_array_index(labels, BfLabel, index);
}

/* The first of this name, in any letter case; or NULL. */
BfLabel *bf_labels_find(const BfLabels *labels, const char *name);

/* Whether its value starts as a number does: "8", "-1" or "10s". */
static inline gboolean bf_label_is_amount(const BfLabel *label) {
    return g_ascii_isdigit(label->value[*label->value == '-']);
}

/* Every returned string is the caller's. */

/* One label as the source prints it; a quiet one as if it were named. */
char *bf_label_word(const BfLabel *label);

/* What stands between labels in a result's description. */
#define BF_LABELS_DASH " - "

/* All but the quiet ones: "Clients: 800 - Mode: Read Only" or "store=rows/q=sum". `dash` stands
 * where the source has BF_LABELS_DASH. */
char *bf_labels_word(const BfLabels *labels, const char *dash);

/* The same in parts, one for each stretch between such dashes. */
GStrv bf_labels_word_parts(const BfLabels *labels);

/* The same for a key, without the names that a colon would follow: "800 Read Only". */
char *bf_labels_word_values(const BfLabels *labels);

/* For tight places: "Read Only" for "Mode: Read Only", but "800" or "No" keeps its name. */
char *bf_label_word_briefly(const BfLabel *label);

/* Appends a text that is equal for equal labels, whatever their form. */
void bf_label_append_identity(GString *out, const BfLabel *label);

/* That of all the labels, which may be NULL. */
char *bf_labels_identify(const BfLabels *labels);
