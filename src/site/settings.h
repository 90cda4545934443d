/* How a site is made: benchfolio.yaml, with the command line laid over it. */
#pragma once

#include "load/study.h"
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
    gboolean keep;        /* articles stay although their input is not given */
    GPtrArray *colours;   /* BfChoice *: a glob for runs, and their colour in every article */
    gboolean sign_charts; /* each carries the title, the logo and the data's source */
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

/* bf_study_write, with the site's colours and signature on the charts. */
BfDocument *bf_site_write_document(const BfSiteSettings *settings, BfStudy *study,
                                   const BfInput *input, GError **error);

/* Gives charts (BfChart *) of a study their credit and, if the site signs them, its name. */
void bf_site_sign_charts(const BfSiteSettings *settings, const BfStudy *study,
                         const GPtrArray *charts);
