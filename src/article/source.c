#include "article/source.h"

#include "base/settings.h"
#include "base/text.h"
#include "phrases/fill.h"
#include "story/story.h"

#include <string.h>

typedef struct {
    guint year, month, day;
} Day;

static gboolean parse_day(const char *text, Day *date) {
    static const char shape[] = "0000-00-00";
    for (gsize i = 0; i < sizeof shape; i++) {
        if (shape[i] == '0' ? !g_ascii_isdigit(text[i]) : text[i] != shape[i])
            return FALSE;
    }
    guint year = (guint)g_ascii_strtoull(text, NULL, 10);
    guint month = (guint)g_ascii_strtoull(text + 5, NULL, 10);
    guint day = (guint)g_ascii_strtoull(text + 8, NULL, 10);
    *date = (Day){year, month, day};
    return month >= 1 && month <= 12 && g_date_valid_dmy(day, month, year);
}

char *bf_spell_date(const char *date) {
    Day day;
    return parse_day(date, &day)
               ? bf_fill("note-date", "day", bf_digits(day.day).text, "month",
                         bf_term_at("note-months", day.month - 1), "year", bf_digits(day.year).text)
               : NULL;
}

static void acceptance_free(gpointer data) {
    BfAcceptance *acceptance = data;
    g_free(acceptance->rule);
    g_free(acceptance->test);
    g_free(acceptance->reason);
    g_free(acceptance);
}

void bf_article_source_free(BfArticleSource *source) {
    if (!source)
        return;
    g_free(source->title);
    g_free(source->summary);
    g_free(source->author);
    g_free(source->kicker);
    g_free(source->story);
    g_free(source->feature);
    g_ptr_array_unref(source->notes);
    g_free(source->date);
    g_free(source->updated);
    g_ptr_array_unref(source->aliases);
    g_ptr_array_unref(source->data);
    g_strfreev(source->run_names);
    bf_selection_free(source->selection);
    g_ptr_array_unref(source->accepted);
    g_free(source->wording);
    g_free(source->body);
    g_free(source);
}

/* A name with no value counts as not set. */
static const BfSetting *get_filled(const BfSetting *map, const char *name) {
    const BfSetting *setting = bf_setting_get(map, name);
    return setting && setting->kind == BF_SETTING_TEXT && !*setting->text ? NULL : setting;
}

static gboolean read_text(const BfSetting *map, const char *name, char **value, GError **error) {
    return !get_filled(map, name) || bf_setting_read_text(map, name, value, error);
}

static gboolean require_text(const BfSetting *map, const char *name, char **value, GError **error) {
    if (!get_filled(map, name))
        return bf_fail(error, BF_ERROR_ARTICLE, map->position, "this entry needs a \"%s\"", name);
    return bf_setting_read_text(map, name, value, error);
}

/* Replaces *index with the place of the setting's value among the NULL-ended words. */
static gboolean read_word(const BfSetting *map, const char *name, const char *const *words,
                          guint *index, GError **error) {
    const BfSetting *setting = get_filled(map, name);
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, BF_SETTING_TEXT, error))
        return FALSE;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (guint i = 0; words[i]; i++) {
        if (g_str_equal(words[i], setting->text)) {
            *index = i;
            return TRUE;
        }
        g_ptr_array_add(known, (gpointer)words[i]);
    }
    g_autofree char *suggestion = bf_suggest(setting->text, known);
    return bf_fail(error, BF_ERROR_ARTICLE, setting->position, "%s cannot be \"%s\"%s", name,
                   setting->text, suggestion);
}

/* One value, or a list of them. */
static gboolean read_choices(const BfSetting *map, const char *name, GPtrArray *choices,
                             GError **error) {
    const BfSetting *setting = get_filled(map, name);
    if (!setting)
        return TRUE;
    if (setting->kind == BF_SETTING_TEXT) {
        bf_choices_add(choices, setting->text, NULL, setting->position);
        return TRUE;
    }
    if (!bf_setting_expect(setting, BF_SETTING_LIST, error))
        return FALSE;
    for (guint i = 0; i < setting->items->len; i++) {
        const BfSetting *item = setting->items->pdata[i];
        if (item->kind == BF_SETTING_MAP)
            return bf_fail(error, BF_ERROR_ARTICLE, item->position,
                           "expected a single value; put a name that holds \": \" in quotes");
        if (!bf_setting_expect(item, BF_SETTING_TEXT, error))
            return FALSE;
        bf_choices_add(choices, item->text, NULL, item->position);
    }
    return TRUE;
}

typedef gboolean (*ItemReader)(BfArticleSource *source, const BfSetting *item, GError **error);

static gboolean read_items(BfArticleSource *source, const BfSetting *setting, BfSettingKind kind,
                           ItemReader read_item, GError **error) {
    if (!setting)
        return TRUE;
    if (!bf_setting_expect(setting, kind, error))
        return FALSE;
    for (guint i = 0; i < setting->items->len; i++) {
        if (!read_item(source, setting->items->pdata[i], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_pair(GPtrArray *choices, const BfSetting *map, const BfSetting *pair,
                          GError **error) {
    g_autoptr(GPtrArray) values = bf_choices_new();
    if (!read_choices(map, pair->name, values, error))
        return FALSE;
    if (values->len == 0)
        return bf_fail(error, BF_ERROR_ARTICLE, pair->position, "\"%s\" needs its %s", pair->name,
                       g_strcmp0(map->name, "renames") == 0 ? "new name" : "value");
    for (guint i = 0; i < values->len; i++)
        bf_choices_add(choices, pair->name, ((BfChoice *)values->pdata[i])->pattern,
                       pair->position);
    return TRUE;
}

static gboolean read_list(BfSelection *selection, const BfSetting *top, const BfChoiceList *list,
                          GError **error) {
    const BfSetting *setting = get_filled(top, list->key);
    gboolean mapped = setting && setting->kind == BF_SETTING_MAP && (list->flags & BF_LIST_PAIRS);
    for (guint i = 0; mapped && i < setting->items->len; i++)
        if (!read_pair(bf_selection_get(selection, list), setting, setting->items->pdata[i], error))
            return FALSE;
    g_autoptr(GPtrArray) typed = bf_choices_new();
    if (!mapped && !read_choices(top, list->key, typed, error))
        return FALSE;
    for (guint i = 0; i < typed->len; i++) {
        const BfChoice *choice = typed->pdata[i];
        if (!bf_selection_add(selection, list, choice->pattern, choice->position, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_exclusion(BfArticleSource *source, const BfSetting *item, GError **error) {
    static const char *const names[] = {"test", "run", "reason", NULL};
    g_autofree char *test = NULL;
    g_autofree char *run = NULL;
    g_autofree char *reason = NULL;
    if (!bf_setting_check_names(item, names, error) || !require_text(item, "test", &test, error) ||
        !read_text(item, "run", &run, error) || !read_text(item, "reason", &reason, error))
        return FALSE;
    GPtrArray *choices = run ? source->selection->withdrawals : source->selection->exclusions;
    bf_choices_add(choices, test, run ? run : reason, bf_setting_get(item, "test")->position);
    if (run)
        ((BfChoice *)choices->pdata[choices->len - 1])->reason = g_steal_pointer(&reason);
    return TRUE;
}

static gboolean read_acceptance(BfArticleSource *source, const BfSetting *item, GError **error) {
    static const char *const names[] = {"rule", "test", "reason", NULL};
    BfAcceptance *acceptance = g_new0(BfAcceptance, 1);
    g_ptr_array_add(source->accepted, acceptance);
    acceptance->position = item->position;
    return bf_setting_check_names(item, names, error) &&
           require_text(item, "rule", &acceptance->rule, error) &&
           read_text(item, "test", &acceptance->test, error) &&
           require_text(item, "reason", &acceptance->reason, error);
}

static gboolean read_margin(BfSelection *selection, const BfSetting *top, GError **error) {
    g_autofree char *text = NULL;
    if (!read_text(top, "margin", &text, error))
        return FALSE;
    if (!text)
        return TRUE;
    BfPrinted percent = bf_printed_parse(text, (gssize)strlen(text) - g_str_has_suffix(text, "%"));
    if (!percent.known || percent.value < 0 || percent.value > 1000)
        return bf_fail(error, BF_ERROR_ARTICLE, bf_setting_get(top, "margin")->position,
                       "margin must be a percentage from 0 to 1000, not \"%s\"", text);
    selection->margin = percent.value / 100;
    return TRUE;
}

/* A single word is a rule. Any other is a mistake, since one name is no order. */
static gboolean read_order(BfArticleSource *source, const BfSetting *top, GError **error) {
    BfSelection *selection = source->selection;
    static const char *const rules[] = {"file", "name", "date", "value", NULL};
    const BfSetting *setting = get_filled(top, "order");
    guint order = BF_ORDER_LIST;
    if (!setting)
        return TRUE;
    if (setting->kind == BF_SETTING_TEXT) {
        g_ptr_array_set_size(selection->sequence, 0);
        if (!read_word(top, "order", rules, &order, error))
            return FALSE;
    }
    selection->order = order;
    source->has_order = TRUE;
    return TRUE;
}

static gboolean read_selection(BfArticleSource *source, const BfSetting *top, GError **error) {
    BfSelection *selection = source->selection;
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        if (list->key && !read_list(selection, top, list, error))
            return FALSE;
    return bf_selection_check(selection, error) && read_margin(selection, top, error) &&
           read_order(source, top, error) &&
           read_items(source, get_filled(top, "exclusions"), BF_SETTING_LIST, read_exclusion,
                      error);
}

static gboolean read_reader_options(BfArticleSource *source, const BfSetting *top, GError **error) {
    static const char *const marks[] = {"auto", "point", "comma", ".", ",", NULL};
    guint mark = 0;
    g_autoptr(GPtrArray) names = bf_choices_new();
    if (!read_word(top, "decimal-mark", marks, &mark, error) ||
        !read_choices(top, "run-names", names, error))
        return FALSE;
    source->decimal_mark = "\0.,.,"[mark];
    if (names->len > 0)
        source->run_names = g_new0(char *, names->len + 1);
    for (guint i = 0; i < names->len; i++)
        source->run_names[i] = g_strdup(((BfChoice *)names->pdata[i])->pattern);
    return TRUE;
}

static gboolean read_labelled_files(BfArticleSource *source, const BfSetting *map, GError **error) {
    g_autoptr(GPtrArray) pairs = bf_choices_new();
    for (guint i = 0; i < map->items->len; i++)
        if (!read_pair(pairs, map, map->items->pdata[i], error))
            return FALSE;
    for (guint i = 0; i < pairs->len; i++) {
        const BfChoice *pair = pairs->pdata[i];
        bf_choices_add(source->data, pair->value, pair->pattern, pair->position);
    }
    return TRUE;
}

static gboolean read_data_item(BfArticleSource *source, const BfSetting *item, GError **error) {
    if (item->kind == BF_SETTING_MAP)
        return read_labelled_files(source, item, error);
    if (!bf_setting_expect(item, BF_SETTING_TEXT, error))
        return FALSE;
    bf_choices_add(source->data, item->text, NULL, item->position);
    return TRUE;
}

static gboolean read_data(BfArticleSource *source, const BfSetting *top, GError **error) {
    const BfSetting *data = get_filled(top, "data");
    return data && data->kind != BF_SETTING_LIST
               ? read_data_item(source, data, error)
               : read_items(source, data, BF_SETTING_LIST, read_data_item, error);
}

static gboolean read_day(const BfSetting *top, const char *name, char **day, GError **error) {
    if (!read_text(top, name, day, error))
        return FALSE;
    return !*day || parse_day(*day, &(Day){0}) ||
           bf_fail(error, BF_ERROR_ARTICLE, bf_setting_get(top, name)->position,
                   "the date must be a day written as YYYY-MM-DD, not \"%s\"", *day);
}

static gboolean read_byline(BfArticleSource *source, const BfSetting *top, GError **error) {
    if (!read_text(top, "title", &source->title, error) ||
        !read_text(top, "summary", &source->summary, error) ||
        !read_text(top, "author", &source->author, error) ||
        !read_day(top, "date", &source->date, error) ||
        !read_day(top, "updated", &source->updated, error) ||
        !read_choices(top, "aliases", source->aliases, error) ||
        !bf_setting_read_flag(top, "private", &source->is_private, error) ||
        !read_text(top, "wording", &source->wording, error) ||
        !bf_setting_read_flag(top, "draft", &source->draft, error))
        return FALSE;
    if (source->summary)
        source->summary_line = bf_setting_get(top, "summary")->position.line;
    if (source->wording)
        source->wording_position = bf_setting_get(top, "wording")->position;
    if (source->updated && g_strcmp0(source->updated, source->date) < 0)
        return bf_fail(error, BF_ERROR_ARTICLE, bf_setting_get(top, "updated")->position,
                       "the article cannot be updated before its date, %s", source->date);
    return TRUE;
}

static gboolean read_note(BfArticleSource *source, const BfSetting *item, GError **error) {
    if (!bf_setting_expect(item, BF_SETTING_TEXT, error))
        return FALSE;
    bf_choices_add(source->notes, item->name, item->text, item->position);
    return TRUE;
}

static gboolean read_story(BfArticleSource *source, const BfSetting *top, GError **error) {
    g_autofree const char **shapes = bf_story_list_shapes();
    guint shape = 0;
    return read_word(top, "story", shapes, &shape, error) &&
           read_text(top, "story", &source->story, error) &&
           read_text(top, "feature", &source->feature, error) &&
           read_text(top, "kicker", &source->kicker, error) &&
           read_items(source, get_filled(top, "notes"), BF_SETTING_MAP, read_note, error);
}

static gboolean check_names(const BfSetting *top, GError **error) {
    static const char *const own[] = {
        "title",      "summary",  "author",    "date",         "draft",   "data",    "margin",
        "exclusions", "accepted", "run-names", "decimal-mark", "wording", "updated", "private",
        "aliases",    "kicker",   "story",     "feature",      "notes"};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(own); i++)
        g_ptr_array_add(names, (gpointer)own[i]);
    for (const BfChoiceList *list = bf_choice_lists; list->option || list->key; list++)
        if (list->key)
            g_ptr_array_add(names, (gpointer)list->key);
    g_ptr_array_add(names, NULL);
    return bf_setting_check_names(top, (const char *const *)names->pdata, error);
}

static gboolean read_front_matter(BfArticleSource *source, const char *text, gsize length,
                                  GError **error) {
    g_autoptr(BfSetting) top =
        bf_settings_parse(text, length, (BfPosition){source->file, 2, 1}, error);
    return top && check_names(top, error) && read_byline(source, top, error) &&
           read_story(source, top, error) && read_data(source, top, error) &&
           read_selection(source, top, error) && read_reader_options(source, top, error) &&
           read_items(source, get_filled(top, "accepted"), BF_SETTING_LIST, read_acceptance, error);
}

static const char *next_line(const char *line) {
    const char *end = line + strcspn(line, "\n");
    return *end ? end + 1 : end;
}

static gboolean is_fence(const char *line, const char *fence) {
    if (strncmp(line, fence, 3) != 0)
        return FALSE;
    char after = line[3 + strspn(line + 3, " \t\r")];
    return after == '\n' || after == '\0';
}

BfArticleSource *bf_article_source_parse(const char *file, const char *text, GError **error) {
    g_autoptr(BfArticleSource) source = g_new0(BfArticleSource, 1);
    source->file = g_intern_string(file);
    source->data = bf_choices_new();
    source->aliases = bf_choices_new();
    source->notes = bf_choices_new();
    source->selection = bf_selection_new();
    source->accepted = g_ptr_array_new_with_free_func(acceptance_free);
    source->body_line = 1;
    if (is_fence(text, "---")) {
        const char *start = next_line(text);
        const char *end = start;
        for (source->body_line = 3; *end && !is_fence(end, "---") && !is_fence(end, "...");
             source->body_line++)
            end = next_line(end);
        if (!*end) {
            bf_fail(error, BF_ERROR_ARTICLE, (BfPosition){source->file, 1, 1},
                    "the front matter is never closed by a line of \"---\"");
            return NULL;
        }
        if (!read_front_matter(source, start, end - start, error)) {
            /* base/settings.h reports every mistake as one of usage. */
            if (error && (*error)->code == BF_ERROR_USAGE)
                (*error)->code = BF_ERROR_ARTICLE;
            return NULL;
        }
        text = next_line(end);
    }
    source->body = g_strdup(text);
    return g_steal_pointer(&source);
}

gboolean bf_article_source_accept(const BfArticleSource *source, BfDiagnostics *findings,
                                  GError **error) {
    for (guint i = 0; i < source->accepted->len; i++) {
        const BfAcceptance *acceptance = source->accepted->pdata[i];
        if (!bf_findings_accept(findings, acceptance->rule, acceptance->test, acceptance->reason,
                                acceptance->position, error))
            return FALSE;
    }
    return TRUE;
}
