#include "sweep/summary.h"

#include <inttypes.h>
#include <string.h>

static void add_to_cause(sweep_cause *cause, const sweep_outcome *outcome) {
    if (cause->count++ == 0) {
        cause->seed = outcome->seed;
        cause->error = outcome->error;
    }
}

static void add_refusal(sweep_summary *summary, const sweep_outcome *outcome) {
    summary->refused++;
    for (int i = 0; i < SWEEP_MOST_CAUSES; i++) {
        sweep_cause *cause = &summary->refusals[i];
        if (cause->count == 0 || strcmp(cause->error.key, outcome->error.key) == 0) {
            add_to_cause(cause, outcome);
            return;
        }
    }
}

void sweep_summary_add(sweep_summary *summary, const sweep_outcome *outcome, bool matched) {
    summary->tried++;
    if (outcome->status == MIGUNG_UNSOUND) {
        add_to_cause(&summary->unsound, outcome);
    } else if (outcome->status != MIGUNG_OK) {
        add_refusal(summary, outcome);
    } else {
        summary->made++;
        summary->matched += matched;
        for (int32_t i = 0; i < migung_metric_count(); i++)
            sweep_spread_add(&summary->spreads[i], outcome->values.of[i]);
    }
}

static void print_spreads(const sweep_summary *summary, FILE *stream) {
    fprintf(stream, "\n%-16s %8s %9s %8s  %s\n", "metric", "min", "mean", "max", "min to max");
    for (int32_t i = 0; i < migung_metric_count(); i++) {
        const migung_metric *metric = migung_metric_at(i);
        const sweep_spread *spread = &summary->spreads[i];
        double mean = spread->sum / (double)spread->count / metric->scale;
        fprintf(stream, "%-16s %8s %9.*f %8s  ", metric->name, sweep_spell(i, spread->lowest).text,
                metric->scale == 1 ? 1 : 3, mean, sweep_spell(i, spread->highest).text);
        sweep_spread_print(spread, stream);
        fputc('\n', stream);
    }
}

static void print_refusals(const sweep_summary *summary, const migung_origins *origins,
                           FILE *stream) {
    uint64_t unlisted = summary->refused;
    fputc('\n', stream);
    for (int i = 0; i < SWEEP_MOST_CAUSES && summary->refusals[i].count > 0; i++) {
        sweep_cause cause = summary->refusals[i];
        migung_origins_locate(origins, &cause.error);
        fprintf(stream, "%" PRIu64 " refused over %s, such as seed %" PRIu64 ":\n  %s\n",
                cause.count, cause.error.key, cause.seed, cause.error.message);
        unlisted -= cause.count;
    }
    if (unlisted > 0)
        fprintf(stream, "%" PRIu64 " refused over other keys\n", unlisted);
}

void sweep_summary_print(const sweep_summary *summary, const sweep_plan *plan, FILE *stream) {
    fprintf(stream, "%" PRIu64 " %s: %" PRIu64 " sound, %" PRIu64 " refused", summary->tried,
            summary->tried == 1 ? "seed" : "seeds", summary->made, summary->refused);
    if (summary->unsound.count > 0)
        fprintf(stream, ", %" PRIu64 " unsound", summary->unsound.count);
    if (plan->condition_count > 0)
        fprintf(stream, "; %" PRIu64 " matched", summary->matched);
    fputc('\n', stream);
    if (summary->made > 0)
        print_spreads(summary, stream);
    if (summary->refused > 0)
        print_refusals(summary, plan->source.origins, stream);
}
