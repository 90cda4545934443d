#include "article/writing/writer.h"

#include "article/markdown/masked.h"
#include "base/escape.h"
#include "base/text.h"

#include <string.h>

/* No valid UTF-8 holds these bytes. */
#define FENCE_OPEN '\xfe'
#define FENCE_CLOSE '\xff'

BfWriter *bf_writer_new(const BfStory *story, const BfArticleSource *source) {
    BfWriter *writer = g_new(BfWriter, 1);
    *writer = (BfWriter){
        .story = story,
        .source = source,

        .out = g_string_new(NULL),
        .turns = g_hash_table_new(NULL, NULL),
        .page_uses = g_hash_table_new(NULL, NULL),
        .names = g_hash_table_new(NULL, NULL),
        .uses = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref),
        .texts = g_string_chunk_new(4096)};
    return writer;
}

void bf_writer_free(BfWriter *writer) {
    g_string_free(writer->out, TRUE);
    g_hash_table_unref(writer->turns);
    g_hash_table_unref(writer->page_uses);
    g_hash_table_unref(writer->names);
    g_hash_table_unref(writer->uses);
    g_string_chunk_free(writer->texts);
    g_free(writer);
}

static const char *keep(BfWriter *writer, GString *text) {
    const char *kept = g_string_chunk_insert(writer->texts, text->str);
    g_string_free(text, TRUE);
    return kept;
}

const char *bf_text(BfWriter *writer, const char *format, ...) {
    GString *text = g_string_new(NULL);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    return keep(writer, text);
}

const char *bf_verbatim(BfWriter *writer, const char *text) {
    g_autofree char *line = bf_squeeze(text);
    if (!*line)
        return "";
    g_autoptr(GString) escaped = g_string_new(NULL);
    if (writer->style != BF_STYLE_PLAIN)
        bf_escape_markdown(escaped, line);
    else /* A title may hold shortcodes and has no escapes, so a word joiner keeps text from one. */
        g_string_replace(g_string_assign(escaped, line), "{{<", "{{\u2060<", 0);
    return bf_text(writer, "%c%s%c", FENCE_OPEN, g_strstrip(escaped->str), FENCE_CLOSE);
}

const char *bf_argument(BfWriter *writer, const char *name, const char *value) {
    GString *argument = g_string_new(NULL);
    bf_argument_append(argument, name, value);
    return keep(writer, argument);
}

static const char *render(BfWriter *writer, const BfMustache *wording, const json_t *variables) {
    GString *text = g_string_new(NULL);
    bf_phrasebook_render(wording, variables, text);
    return keep(writer, text);
}

const char *bf_words(BfWriter *writer, const char *phrase, ...) {
    va_list variables;
    va_start(variables, phrase);
    const char *text = bf_keep(writer->texts, bf_fill_valist(phrase, variables));
    va_end(variables);
    return text;
}

gboolean bf_words_include(BfWriter *writer G_GNUC_UNUSED, const char *phrase, const char *text) {
    const GPtrArray *wordings = bf_phrasebook_require(phrase);
    gsize length = strlen(text);
    for (const char *at = wordings ? ((BfMustache *)wordings->pdata[0])->source : ""; *at;) {
        gsize word = strcspn(at, ",");
        if (word == length && g_ascii_strncasecmp(at, text, length) == 0)
            return TRUE;
        at += word + strspn(at + word, ", ");
    }
    return FALSE;
}

const char *bf_joined(BfWriter *writer, const GPtrArray *texts) {
    return bf_keep(writer->texts, bf_fill_list(texts));
}

/* Phrases are written over several lines and sections, so their spaces are tidied here. */
const char *bf_finish(BfWriter *writer, const char *text) {
    GString *out = g_string_new(NULL);
    gboolean opens = TRUE;
    gboolean spaced = FALSE;
    gboolean stopped = FALSE;
    for (const char *at = text; *at; at++) {
        if (g_ascii_isspace(*at)) {
            spaced = out->len > 0;
            opens |= stopped;
            continue;
        }
        if (spaced && !strchr(",.;:)", *at))
            g_string_append_c(out, ' ');
        spaced = FALSE;
        if (*at == FENCE_OPEN) {
            gsize length = strcspn(at + 1, (char[]){FENCE_CLOSE, '\0'});
            g_string_append_len(out, at + 1, (gssize)length);
            at += length + (at[length + 1] != '\0');
            opens = stopped = FALSE;
            continue;
        }
        g_string_append_c(out, opens ? g_ascii_toupper(*at) : *at);
        stopped = *at == '.' || (stopped && *at == '*');
        opens = opens && (*at == '*' || *at == '[');
    }
    return keep(writer, out);
}

static guint count_use(GHashTable *uses, gconstpointer wordings) {
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, wordings));
    g_hash_table_insert(uses, (gpointer)wordings, GUINT_TO_POINTER(count + 1));
    return count;
}

/* Adds the names in a phrase and its partials to the set; NAME_many counts as NAME too. */
static void gather_variables(BfWriter *writer, const GPtrArray *wordings, GHashTable *names) {
    for (guint w = 0; wordings && w < wordings->len; w++) {
        const GArray *tags = ((BfMustache *)wordings->pdata[w])->tags;
        for (guint i = 0; i < tags->len; i++) {
            const BfMustacheTag *tag = &g_array_index(tags, BfMustacheTag, i);
            if (tag->kind == BF_TAG_PARTIAL) {
                if (g_hash_table_add(
                        names, (gpointer)bf_keep(writer->texts, g_strconcat(">", tag->name, NULL))))
                    gather_variables(writer, bf_phrasebook_find(tag->name), names);
                continue;
            }
            for (GStrv part = tag->path; part && *part; part++)
                g_hash_table_add(names, g_str_has_suffix(*part, "_many")
                                            ? (gpointer)bf_keep(
                                                  writer->texts,
                                                  g_strndup(*part, strlen(*part) - strlen("_many")))
                                            : *part);
        }
    }
}

void bf_want_variables(BfWriter *writer, const char *phrase) {
    const GPtrArray *wordings = bf_phrasebook_find(phrase);
    writer->wanted = g_hash_table_lookup(writer->uses, wordings);
    if (writer->wanted)
        return;
    writer->wanted = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(writer->uses, (gpointer)wordings, writer->wanted);
    gather_variables(writer, wordings, writer->wanted);
}

const char *bf_sentence(BfWriter *writer, const char *phrase, json_t *variables,
                        gboolean optional) {
    bf_want_variables(writer, phrase);
    g_autoptr(json_t) all = bf_variables_of_story(writer);
    if (variables)
        json_object_update_new(all, variables);
    const GPtrArray *wordings = bf_phrasebook_require(phrase);
    guint uses = wordings ? count_use(writer->page_uses, wordings) : 0;
    if (!wordings || (uses >= wordings->len && optional))
        return "";
    /* Each page starts again from the plainest heading, while remarks go on taking turns. */
    guint turn = g_str_has_prefix(phrase, "heading-") ? uses : count_use(writer->turns, wordings);
    /* Advice comes once in an article, so its wording goes by the data, lest a site's all match. */
    if (g_str_has_prefix(phrase, "advice-"))
        turn += writer->story->basis->len + writer->story->dataset->runs->len;
    return bf_finish(writer, render(writer, wordings->pdata[turn % wordings->len], all));
}

void bf_write_paragraph(BfWriter *writer, const char *text) {
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    if (*trimmed)
        g_string_append_printf(writer->out, "%s\n\n", trimmed);
}

void bf_write_heading(BfWriter *writer, guint level, const char *text) {
    level += writer->plan->one_page;
    if (level == 1)
        g_hash_table_remove_all(writer->page_uses);
    g_string_append_printf(writer->out, "%.*s %s\n\n", (int)level, "####", text);
}
