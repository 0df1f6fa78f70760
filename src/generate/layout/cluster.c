/* Picks leaves that lie together, so that few rooms on a large map need only short corridors. */
#include "generate/layout/leaves.h"

typedef struct cluster {
    mg_leaf_graph graph;
    int32_t *holds;
    int32_t missing;
    int32_t *queue;     /* of leaves, as the graph numbers them */
    int32_t *came_from; /* by leaf; MIGUNG_NONE until it is queued */
    int32_t queued;
} cluster;

static int32_t *holds_of(const cluster *self, int32_t leaf) {
    return &self->holds[self->graph.layout.plots[leaf].leaf];
}

static void claim_leaf(cluster *self, int32_t leaf) {
    if (self->missing > 0 && *holds_of(self, leaf) == MG_HOLDS_NOTHING) {
        *holds_of(self, leaf) = MG_HOLDS_CLAIM;
        self->missing--;
    }
}

static void queue_leaf(cluster *self, int32_t leaf, int32_t from) {
    if (self->came_from[leaf] == MIGUNG_NONE) {
        self->came_from[leaf] = from;
        self->queue[self->queued++] = leaf;
    }
}

static void queue_leaves_beside(cluster *self, int32_t leaf) {
    const mg_adjacency *beside = &self->graph.beside;
    for (int32_t i = beside->first[leaf]; i < beside->first[leaf + 1]; i++)
        queue_leaf(self, beside->others[i], leaf);
}

/* Claims a shortest chain of leaves from each claim back to the root. */
static void join_claims(cluster *self, int32_t root) {
    queue_leaf(self, root, root);
    for (int32_t nth = 0; nth < self->queued; nth++) {
        int32_t leaf = self->queue[nth];
        queue_leaves_beside(self, leaf);
        if (*holds_of(self, leaf) != MG_HOLDS_CLAIM)
            continue;
        for (leaf = self->came_from[leaf]; leaf != root && *holds_of(self, leaf) != MG_HOLDS_CLAIM;
             leaf = self->came_from[leaf])
            claim_leaf(self, leaf);
    }
}

/* Claims leaves of the frontier at random. */
static void grow_cluster(cluster *self, mg_random *random) {
    int32_t leaves = self->graph.layout.plot_count;
    self->queued = 0;
    for (int32_t leaf = 0; leaf < leaves; leaf++)
        self->came_from[leaf] = *holds_of(self, leaf) == MG_HOLDS_CLAIM ? leaf : MIGUNG_NONE;
    for (int32_t leaf = 0; leaf < leaves; leaf++) {
        if (*holds_of(self, leaf) == MG_HOLDS_CLAIM)
            queue_leaves_beside(self, leaf);
    }
    while (self->missing > 0 && self->queued > 0) {
        int32_t nth = mg_random_between(random, 0, self->queued);
        int32_t leaf = self->queue[nth];
        self->queue[nth] = self->queue[--self->queued];
        claim_leaf(self, leaf);
        queue_leaves_beside(self, leaf);
    }
    for (int32_t leaf = 0; leaf < leaves; leaf++) /* only if some share no wide border */
        claim_leaf(self, leaf);
}

bool mg_claim_cluster(mg_attempt *attempt, const mg_layout *layout, int32_t wanted,
                      int32_t *holds) {
    cluster self = {.missing = wanted};
    self.holds = holds;
    const mg_settings *settings = attempt->settings;
    int32_t margin = mg_min(settings->rooms_margin_x, settings->rooms_margin_y);
    if (!mg_build_leaf_graph(attempt, layout, 2 * margin + settings->corridors_width, &self.graph))
        return false;
    int32_t leaves = self.graph.layout.plot_count;
    self.queue = mg_take(attempt, leaves, sizeof(int32_t));
    self.came_from = mg_take_indexes(attempt, leaves);
    if (!self.queue || !self.came_from)
        return false;

    mg_random random = mg_stream_of(attempt, MG_STREAM_LEAVES);
    int32_t root = mg_random_between(&random, 0, leaves);
    while (*holds_of(&self, root) == MG_HOLDS_NO_SPACE)
        root = (root + 1) % leaves;
    for (int32_t leaf = 0; leaf < leaves; leaf++) {
        if (*holds_of(&self, leaf) == MG_HOLDS_CLAIM) {
            root = leaf;
            self.missing--;
        }
    }
    claim_leaf(&self, root);
    join_claims(&self, root);
    grow_cluster(&self, &random);
    return true;
}
