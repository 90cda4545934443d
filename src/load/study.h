/* An input's files to a checked analysis: the part that every command shares. */
#pragma once

#include "article/document.h"
#include "article/draft.h"
#include "history/history.h"
#include "load/inputs.h"
#include "read/read.h"

/* What the command line says. It overrides an article's front matter. */
typedef struct {
    BfSelection *selection;
    BfReadOptions reading;
    gboolean for_article; /* an evident history, or contest within one run, is read as one */
    gboolean for_history; /* the data is a history, and the study has no analysis */
} BfLoadOptions;

/* An input's bytes, read once, so that what a build hashes is what it renders. */
typedef struct {
    GBytes *article; /* or NULL */
    GPtrArray *data; /* GBytes *, one for each data file */
} BfContents;

BfContents *bf_contents_read(const BfInput *input, GError **error);
void bf_contents_free(BfContents *contents);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfContents, bf_contents_free)

typedef struct {
    gboolean authored;
    BfArticleSource *source; /* the author's, or an empty one, with the options laid over it */
    BfDataset *dataset;
    BfAnalysis *analysis;
    BfHistory *history; /* NULL unless the dataset has an axis */
    BfDiagnostics *findings;
    GHashTable *urgent_rules; /* private */
} BfStudy;

/* On failure, what the readers had reported until then is added to `trouble`. */
BfStudy *bf_study_new(const BfInput *input, const BfContents *contents,
                      const BfLoadOptions *options, BfDiagnostics *trouble, GError **error);

/* Reads the contents too. */
BfStudy *bf_study_load(const BfInput *input, const BfLoadOptions *options, BfDiagnostics *trouble,
                       GError **error);
void bf_study_free(BfStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfStudy, bf_study_free)

/* Copies the findings that every command shows unless the author has accepted them: the readers'
 * warnings and errors, which mean that data was left out; one of each kind of note on what was
 * pooled or ignored; and words that no longer fit the data. */
void bf_study_copy_urgent_findings(const BfStudy *study, BfDiagnostics *copies);

/* The automatic article's Markdown, to be saved in `folder`; NULL means beside the first data
 * file. It changes the data files that the study's source lists. */
char *bf_study_draft(BfStudy *study, const BfInput *input, const char *folder, BfDraftForm form,
                     GError **error);

/* The author's article, or else the automatic one. It borrows the study, whose analysis
 * it may replace with one against another baseline. */
BfDocument *bf_study_write(BfStudy *study, const BfInput *input, GError **error);
