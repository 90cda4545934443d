/* Each result's topic: the first of the author's that matches it, or else the catalogue's. */
#include "analysis/stages.h"
#include "base/text.h"
#include "model/catalogue.h"
#include "model/matching.h"

static void topic_free(gpointer data) {
    BfTopicResults *topic = data;
    g_free(topic->id);
    g_free(topic->heading);
    g_array_unref(topic->results);
    g_free(topic);
}

static BfTopicResults *topic_new(char *id, const char *heading, gboolean own) {
    BfTopicResults *topic = g_new(BfTopicResults, 1);
    *topic = (BfTopicResults){id, g_strdup(heading), own, bf_index_array_new()};
    return topic;
}

/* The first choice with that name for a topic, if any choice matches; else -1. */
static int find_own_topic(const GPtrArray *choices, const BfResult *result) {
    for (guint i = 0; i < choices->len; i++) {
        const BfChoice *choice = choices->pdata[i];
        if (!bf_result_answers_to(result, choice->value))
            continue;
        guint first = 0;
        while (!g_str_equal(((const BfChoice *)choices->pdata[first])->pattern, choice->pattern))
            first++;
        return (int)first;
    }
    return -1;
}

void bf_assign_topics(BfAnalysis *analysis, const BfSelection *selection,
                      const GPtrArray *subjects) {
    const GPtrArray *own = selection->topics;
    g_autoptr(GPtrArray) by_rank = g_ptr_array_new();
    for (guint i = 0; i < subjects->len; i++) {
        const BfResult *result = subjects->pdata[i];
        int choice = find_own_topic(own, result);
        const BfTopic *known = choice < 0 ? bf_catalogue_get_topic(result) : NULL;
        guint rank = known ? own->len + known->rank : (guint)choice;
        g_ptr_array_set_size(by_rank, (int)MAX(by_rank->len, rank + 1));
        if (!by_rank->pdata[rank]) {
            const char *heading = known ? known->heading : ((BfChoice *)own->pdata[rank])->pattern;
            by_rank->pdata[rank] =
                topic_new(known ? g_strdup(known->id) : bf_slug(heading), heading, !known);
        }
        g_array_append_val(((BfTopicResults *)by_rank->pdata[rank])->results, i);
    }
    analysis->topics = g_ptr_array_new_with_free_func(topic_free);
    for (guint rank = 0; rank < by_rank->len; rank++) {
        BfTopicResults *topic = by_rank->pdata[rank];
        for (guint i = 0; topic && i < topic->results->len; i++)
            analysis->results[g_array_index(topic->results, guint, i)].topic =
                analysis->topics->len;
        if (topic)
            g_ptr_array_add(analysis->topics, topic);
    }
}
