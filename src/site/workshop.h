/* What all the articles of one build share. Threads only read it. */
#pragma once

#include "load/study.h"
#include "phrases/phrasebook.h"
#include "site/folder.h"
#include "site/stamps.h"

typedef struct {
    const BfSiteSettings *settings;
    const BfLoadOptions *loading;
    gboolean force;
    BfSiteInfo info;
    BfTheme *theme;
    BfTemplates *templates; /* NULL without HTML */
    BfPhrasebook *phrases;
    BfHash key; /* of the program, its resources, the user's templates and the options */
    BfGuard *guard;
    BfFolder *folder;
    struct BfLazyStamps *stamps; /* private */
} BfWorkshop;

/* Loads the theme, templates and phrases. The caller opens the folder, and the workshop then owns
 * it. */
BfWorkshop *bf_workshop_new(const BfSiteSettings *settings, const BfLoadOptions *loading,
                            gboolean force, GError **error);
void bf_workshop_free(BfWorkshop *workshop);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BfWorkshop, bf_workshop_free)

/* Makes a thread's fonts when it first needs them, so that a build with nothing to do has none. */
gboolean bf_workshop_ensure_fonts(const BfWorkshop *workshop, BfFonts **fonts, GError **error);

/* Stamps the links to assets in an article's pages. */
gboolean bf_workshop_stamp(const BfWorkshop *workshop, BfFileSet *files, BfFonts *fonts,
                           GError **error);

/* Whether the site's record of this name has this key, and its files are as it left them. */
gboolean bf_workshop_is_current(const BfWorkshop *workshop, const char *name, BfHash key);
