/* How a site is made: benchfolio.yaml, with the command line laid over it. */
#pragma once

#include "pdf/pdf.h"

typedef struct {
    char *file; /* that they were read from, or NULL */
    char *title;
    char *author;
    char *base_url;  /* ends in "/"; or NULL */
    char *templates; /* the user's folder, or NULL */
    BfPaper paper;
    gboolean html;
    gboolean pdf;
    gboolean keep; /* articles stay although their input is not given */
} BfSiteSettings;

/* The defaults, then the settings of the file, if one is given. */
BfSiteSettings *bf_site_settings_load(const char *path, GError **error);
void bf_site_settings_free(BfSiteSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfSiteSettings, bf_site_settings_free)

/* The benchfolio.yaml of the first input (char *) that is a folder with one, else that of the
 * working folder, else NULL. */
char *bf_site_settings_find(const GPtrArray *inputs);

gboolean bf_site_settings_set_url(BfSiteSettings *settings, const char *url, BfPosition position,
                                  GError **error);
gboolean bf_site_settings_set_paper(BfSiteSettings *settings, const char *paper,
                                    BfPosition position, GError **error);
gboolean bf_site_settings_set_templates(BfSiteSettings *settings, const char *folder,
                                        BfPosition position, GError **error);
