/* The options that several commands share, and loading what they name. */
#pragma once

#include "cli/options.h"
#include "site/settings.h"

BfLoadOptions *bf_load_options_new(const BfArguments *arguments, GError **error);
void bf_load_options_free(BfLoadOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfLoadOptions, bf_load_options_free)

gboolean bf_require_inputs(const BfArguments *arguments, GError **error);

/* One dataset for each input (BfInput *), or one for all with --merge. */
GPtrArray *bf_find_inputs(const BfArguments *arguments, const GPtrArray *paths, BfPairing pairing,
                          BfDiagnostics *notes, GError **error);

/* Fails if -o names one of the input's files. */
gboolean bf_protect_input(const BfArguments *arguments, const BfInput *input, GError **error);

/* All the inputs as one dataset, with the readers' warnings printed. `input` may be NULL; if not,
 * it receives the files, for the caller to free. */
BfStudy *bf_load_combined(const BfArguments *arguments, BfInput **input, GError **error);

/* benchfolio.yaml, with --base-url, --paper and --templates laid over it. */
BfSiteSettings *bf_load_site_settings(const BfArguments *arguments, const GPtrArray *paths,
                                      GError **error);
