/* Most results lie along an axis: how things grow, and where lines cross. Where runs are compared
 * over several sweeps, the headline is that of the comparison. */
#include "story/courses.h"

#include <math.h>

/* In another shape, a sweep of one program with fewer places is only a figure. */
#define MIN_SECTION_PLACES 6
/* So few follow on the same page, under headings that say as much as a finding would. */
#define MAX_UNLISTED_SWEEPS 4
#define MAX_SECTION_COURSES 2
/* That no one of many lines leads is worth a heading, if there is no other, but no remark. */
#define MIN_REMARK_WEIGHT 0.1
/* In another shape, a program with more sweeps than this shows a sweep of each pattern. */
#define MAX_SWEEPS_OF_PROGRAM 8
#define MAX_PROFILE_COURSES 2

static const BfWork *program_of(const BfStory *story, const BfSweep *sweep, guint i) {
    return story->program_of[bf_index_at(sweep->results, i)];
}

gboolean bf_sweep_has_section(const BfStory *story, const BfSweep *sweep) {
    return sweep && !program_of(story, sweep, 0)->aside &&
           !g_hash_table_contains(story->passed_over, sweep) &&
           (story->shape == &bf_shape_scaling || story->dataset->runs->len == 1 ||
            (!sweep->scan && sweep->places->len >= MIN_SECTION_PLACES));
}

static gboolean fits(const BfStory *story, gboolean asked) {
    guint covered = 0;
    for (guint i = 0; i < story->analysis->sweeps->len; i++)
        covered += ((BfSweep *)story->analysis->sweeps->pdata[i])->results->len;
    return asked ? covered > 0 : 2 * covered > story->dataset->results->len;
}

/* Whether the sweeps say more than an overall comparison of the runs would. */
static gboolean stands_alone(const BfStory *story) {
    guint count = 0;
    for (guint i = 0; i < story->analysis->sweeps->len; i++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[i];
        if (sweep->scan)
            return TRUE;
        count += bf_analysis_is_headline(story->analysis, bf_index_at(sweep->results, 0));
    }
    return story->candidates->len == 0 ||
           (count == 1 && story->analysis->groups->len == 1 && fits(story, FALSE));
}

static void arrange(BfStory *story) {
    if (!stands_alone(story))
        (bf_shape_contest.fits(story, FALSE) ? bf_shape_contest : bf_shape_change).arrange(story);
    if (story->basis->len == 0 || story->lead->len == 0)
        bf_shape_profile.arrange(story);
}

/* The shape that tells whatever is no sweep. */
static const BfShape *inner(const BfStory *story) {
    return story->basis->len == 0  ? &bf_shape_profile
           : story->field->len > 0 ? &bf_shape_contest
                                   : &bf_shape_change;
}

static GArray *list_courses(const BfStory *story, const BfSweep *sweep) {
    return bf_sweep_has_section(story, sweep) && !bf_sweep_is_duplicate(story->analysis, sweep)
               ? bf_find_courses(story, sweep)
               : bf_story_array(story, sizeof(BfCourse));
}

static const BfCourse *course_at(const GArray *courses, guint i) {
    return &g_array_index(courses, BfCourse, i);
}

static void pass_over_repeats(BfStory *story, const GPtrArray *sweeps) {
    guint patterns = 0;
    for (guint i = 0; sweeps->len > MAX_SWEEPS_OF_PROGRAM && i < sweeps->len; i++) {
        const GArray *courses = list_courses(story, sweeps->pdata[i]);
        guint pattern = courses->len > 0 ? 1U << course_at(courses, 0)->pattern : 0;
        if (!(pattern & ~patterns))
            g_hash_table_add(story->passed_over, sweeps->pdata[i]);
        patterns |= pattern;
    }
}

void bf_thin_sweeps(BfStory *story) {
    g_autoptr(GHashTable) by_title =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; story->shape != &bf_shape_scaling && i < story->analysis->sweeps->len; i++) {
        BfSweep *sweep = story->analysis->sweeps->pdata[i];
        if (!g_hash_table_contains(by_title, sweep->title))
            g_hash_table_insert(by_title, (gpointer)sweep->title, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(by_title, sweep->title), sweep);
    }
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, by_title);
    for (gpointer sweeps; g_hash_table_iter_next(&iterator, NULL, &sweeps);)
        pass_over_repeats(story, sweeps);
}

const BfSweep *bf_lead_sweep(const BfStory *story) {
    if (story->shape != &bf_shape_scaling || story->basis->len > 0)
        return NULL;
    const BfSweep *lead = NULL;
    double most = 0;
    for (guint i = 0; i < story->analysis->sweeps->len; i++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[i];
        const GArray *courses = list_courses(story, sweep);
        double weight =
            courses->len == 0
                ? 0
                : course_at(courses, 0)->weight +
                      bf_analysis_is_headline(story->analysis, bf_index_at(sweep->results, 0));
        lead = weight > most ? sweep : lead;
        most = MAX(most, weight);
    }
    return lead;
}

static BfClaim *add_claim(const BfStory *story, GArray *claims, const char *phrase,
                          const BfCourse *course, double weight) {
    BfSweepPoint point = bf_sweep_get_point(story->analysis, course->sweep, course->spots[1].line,
                                            course->spots[1].place);
    BfFact *fact = bf_fact_new(story, BF_FACT_NAMES, bf_story_list_of(story, (guint)point.result),
                               bf_story_pair(story, (BfPair){point.run, point.run}));
    fact->course = course;
    BfClaim *claim = bf_claim_add(story, claims, phrase, weight);
    bf_claim_set(claim, "course", fact);
    return claim;
}

BfSection *bf_sweep_section_new(const BfStory *story, const BfSweep *sweep) {
    BfSection *section = bf_story_allocate(story, sizeof *section);
    *section = (BfSection){.program = program_of(story, sweep, 0),
                           .sweep = sweep,
                           .results = sweep->results,
                           .compared = bf_story_list(story),
                           .remarks = bf_claims_new(story)};
    const GArray *courses = list_courses(story, sweep);
    /* Where runs are compared, how their lines grow is said once on a page. */
    for (guint i = 0; i < MIN(courses->len, MAX_SECTION_COURSES) &&
                      (i == 0 || course_at(courses, i)->weight > MIN_REMARK_WEIGHT);
         i++)
        add_claim(story, section->remarks, i ? "course-remark" : "course-evidence",
                  course_at(courses, i), i > 0 && story->basis->len > 0 ? 0.5 : 1);
    if (courses->len > 0) {
        section->heading = add_claim(story, NULL, "course-heading", course_at(courses, 0), 1);
        bf_describe_failures(story, section);
    }
    return section;
}

void bf_find_telling_courses(const BfStory *story, GArray *claims) {
    GArray *ranked = bf_story_array(story, sizeof(BfRanked));
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    for (guint i = 0; story->shape != &bf_shape_scaling && i < story->analysis->sweeps->len; i++) {
        const GArray *courses = list_courses(story, story->analysis->sweeps->pdata[i]);
        /* Among very many sweeps, only a collapse is more than trivia. */
        if (courses->len == 0 || (story->analysis->sweeps->len > MAX_SWEEPS_OF_PROGRAM &&
                                  course_at(courses, 0)->pattern != BF_COURSE_COLLAPSES))
            continue;
        g_array_append_val(ranked, ((BfRanked){firsts->len, course_at(courses, 0)->weight}));
        g_ptr_array_add(firsts, courses->data);
    }
    bf_rank(ranked);
    for (guint i = 0; i < MIN(ranked->len, MAX_PROFILE_COURSES); i++)
        add_claim(story, claims, "course-pointer", firsts->pdata[bf_ranked_at(ranked, i).index],
                  0.3);
}

/* Where two runs differ overall only through a minority of the results, in whole sweeps: sets the
 * means of those and of the rest. */
static gboolean add_source(const BfStory *story, BfClaim *claim) {
    const BfFact *all = bf_fact_mean(story, story->basis, story->lead);
    if (story->analysis->comparisons->len != 1 || !bf_trend_moves(bf_fact_trend(all)))
        return FALSE;
    GArray *source = bf_story_list(story), *rest = bf_story_list(story);
    g_autoptr(GHashTable) moving = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < story->analysis->sweeps->len; i++) {
        BfSweep *sweep = story->analysis->sweeps->pdata[i];
        if (bf_pull(story, sweep->results, story->lead) / log(all->ratios.low) > 1)
            g_hash_table_add(moving, sweep);
    }
    for (guint i = 0; i < story->basis->len; i++) {
        guint result = bf_index_at(story->basis, i);
        bf_indexes_add(g_hash_table_contains(moving, story->analysis->sweep_of[result]) ? source
                                                                                        : rest,
                       result);
    }
    const BfFact *level = bf_fact_mean(story, rest, story->lead);
    if (source->len == 0 || source->len > rest->len || bf_fact_trend(level) != BF_TREND_LEVEL)
        return FALSE;
    bf_claim_set(claim, "all", all);
    bf_claim_set(claim, "top", bf_fact_mean(story, source, story->lead));
    bf_claim_set(claim, "level", level);
    const BfFact *peak = bf_fact_peak(story, source, story->lead, bf_fact_trend(all));
    const BfFact *least =
        bf_fact_end(story, source, story->lead, bf_fact_trend(all) == BF_TREND_DOWN);
    bf_claim_set(claim, "peak", peak);
    if (peak && least->ratios.low != peak->ratios.low)
        bf_claim_set(claim, "low", least);
    return TRUE;
}

/* That claim under a phrase; NULL if there is none, or a failure is the greater news. */
static BfClaim *find_source(const BfStory *story, GArray *claims, const char *phrase) {
    BfClaim *claim = bf_claim_add(story, NULL, phrase, 1);
    if (bf_count_failures(story->subject, bf_every_result(story)) > 0 || !add_source(story, claim))
        return NULL;
    if (claims)
        g_array_append_val(claims, claim);
    return claim;
}

static BfClaim *headline(const BfStory *story) {
    const BfSweep *lead = bf_lead_sweep(story);
    if (!lead) {
        BfClaim *source = find_source(story, NULL, "headline-source");
        return source ? source : inner(story)->headline(story);
    }
    const BfCourse *finisher = bf_find_finisher(story, lead);
    return add_claim(story, NULL, "course-headline",
                     finisher ? finisher : course_at(list_courses(story, lead), 0), 1);
}

static BfClaim *title(const BfStory *story) {
    return inner(story)->title ? inner(story)->title(story) : NULL;
}

static void describe(const BfStory *story, BfSection *section) {
    inner(story)->describe(story, section);
}

static void standfirst(const BfStory *story, GArray *claims) {
    const BfSweep *lead = bf_lead_sweep(story);
    if (lead)
        add_claim(story, claims,
                  bf_find_finisher(story, lead) ? "course-example-of" : "course-evidence",
                  course_at(list_courses(story, lead), 0), 1);
    else if (!find_source(story, claims, "standfirst-source"))
        inner(story)->standfirst(story, claims);
}

/* Another line that collapses with the headline's is only added to it. */
static const char *choose_finding(const BfStory *story, const BfSweep *lead,
                                  const BfCourse *course) {
    const BfCourse *first = course->sweep == lead ? course_at(list_courses(story, lead), 0) : NULL;
    return first && first->pattern == BF_COURSE_COLLAPSES && course->pattern == first->pattern &&
                   course->spots[1].place == first->spots[1].place
               ? "course-finding-too"
           : first ? "course-finding"
                   : "course-finding-in";
}

/* Whether the program has other sweeps, and nothing collapses in any of them. */
static gboolean collapses_alone(const BfStory *story, const BfSweep *lead) {
    guint others = 0;
    for (guint s = 0; s < story->analysis->sweeps->len; s++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[s];
        const GArray *courses = list_courses(story, sweep);
        if (!g_str_equal(sweep->title, lead->title))
            continue;
        if ((courses->len > 0 && course_at(courses, 0)->pattern == BF_COURSE_COLLAPSES) !=
            (sweep == lead))
            return FALSE;
        others += sweep != lead && courses->len > 0;
    }
    return others > 0;
}

/* Whether the sweep of each of these results has this lead, from the same point on. */
static gboolean all_follow(const BfStory *story, const GArray *results, const BfCourse *model) {
    const BfSweep *checked = model->sweep;
    for (guint i = 0; i < results->len; i++) {
        const BfSweep *sweep = story->analysis->sweep_of[bf_index_at(results, i)];
        if (sweep == checked)
            continue;
        checked = sweep;
        const GArray *courses = list_courses(story, sweep);
        const BfCourse *own = courses->len > 0 ? course_at(courses, 0) : NULL;
        if (!own || own->pattern != model->pattern || !own->late)
            return FALSE;
        BfSpot a = own->spots[own->spot_count - 1], b = model->spots[model->spot_count - 1];
        if (a.line != b.line || bf_spot_x(sweep, a) != bf_spot_x(model->sweep, b))
            return FALSE;
    }
    return model->pattern == BF_COURSE_MOSTLY && model->late;
}

/* The standfirst has given the peak of the sweeps that make the difference. Where along the axis
 * that comes takes the place of any finding that would give it again. */
static void locate_source(const BfStory *story, GArray *claims) {
    const BfClaim *source = find_source(story, NULL, "standfirst-source");
    const BfFact *peak = source ? bf_claim_get(source, "peak") : NULL;
    const GArray *courses =
        peak ? list_courses(story, story->analysis->sweep_of[bf_index_at(peak->results, 0)]) : NULL;
    if (!courses || courses->len == 0)
        return;
    for (guint i = claims->len; i-- > 0;) {
        const BfFact *told = bf_claim_get(bf_claim_at(claims, i), "peak");
        if (told && bf_arrays_equal(told->results, peak->results))
            g_array_remove_index(claims, i);
    }
    const BfCourse *course = course_at(courses, 0);
    const BfFact *top = bf_claim_get(source, "top");
    if (all_follow(story, top->results, course))
        bf_claim_set(add_claim(story, claims, "course-threshold", course, 1), "top", top);
    else if (course->pattern != BF_COURSE_CROSSES && course->pattern > BF_COURSE_SLOWS)
        add_claim(story, claims, "course-pointer", course, 1);
}

/* All that the lead has beyond its headline, and the point of each other sweep. Beside a comparison
 * of runs, only a crossing or an end of scaling is news. */
static void find_courses(const BfStory *story, GArray *claims) {
    const BfSweep *lead = bf_lead_sweep(story);
    gboolean few = story->analysis->sweeps->len <= MAX_UNLISTED_SWEEPS;
    for (BfFinder *const *find = inner(story)->findings; *find; find++)
        (*find)(story, claims);
    if (!lead)
        locate_source(story, claims);
    if (lead && collapses_alone(story, lead))
        add_claim(story, claims, "course-finding-alone", course_at(list_courses(story, lead), 0),
                  0.8);
    guint told = lead ? 1U << course_at(list_courses(story, lead), 0)->pattern : 0;
    for (guint s = 0; s < story->analysis->sweeps->len; s++) {
        const BfSweep *sweep = story->analysis->sweeps->pdata[s];
        const GArray *courses = list_courses(story, sweep);
        for (guint i = sweep == lead; i < (sweep == lead ? courses->len : MIN(courses->len, 1));
             i++) {
            const BfCourse *course = course_at(courses, i);
            /* That one more sweep has the same pattern is for its own section to say. */
            if ((sweep != lead || i > 1) && (told & 1U << course->pattern))
                continue;
            told |= 1U << course->pattern;
            if (lead && few ? sweep == lead
                            : lead || course->pattern == BF_COURSE_CROSSES ||
                                  course->pattern <= BF_COURSE_SLOWS)
                add_claim(story, claims, choose_finding(story, lead, course), course,
                          course->weight);
        }
    }
}

static void conclusion(const BfStory *story, GArray *claims) {
    inner(story)->conclusion(story, claims);
    /* The headline has divided the results its own way. */
    BfClaim *retold = find_source(story, NULL, "conclusion-source");
    if (!retold)
        return;
    retold->weight = BF_CONCLUSION_MEANING;
    for (guint i = 0; i < claims->len; i++)
        if (g_str_equal(bf_claim_at(claims, i)->phrase, "conclusion-groups"))
            g_array_index(claims, BfClaim *, i) = retold;
}

static BfFinder *const findings[] = {find_courses, NULL};

const BfShape bf_shape_scaling = {"scaling", fits,       arrange,  headline,  title,
                                  describe,  standfirst, findings, conclusion};
