/* A*: each closed cell offers its neighbours. It serves every rule of movement and any terrain. */
#include "path/query.h"

/* In these, `walker` is the query's. As an argument, it can be a constant NULL. */
MG_SPECIALISED void offer_neighbour(const mg_query *query, const mg_walker *walker,
                                    const mg_closed_cell *from, uint32_t moves, int32_t move,
                                    bool traced) {
    if (!mg_has_move(moves, move))
        return;
    migung_cell cell = mg_cell_after(from->cell, move, 1);
    int32_t index = mg_grid_index(query->grid, cell);
    int64_t step = mg_move_cost(query->search, move);
    if (!walker) {
        mg_offer(query, cell, move, from->cost + step * query->grid->terrain[index], traced);
        return;
    }
    /* Most ways would lose even on plain ground, which spares a look under the whole body. */
    if (!mg_mark_is_cheaper(mg_mark_of(&query->marks, from->cost + step, move),
                            query->marks.cells[index]))
        return;
    int64_t cost = from->cost + step * mg_walker_terrain(walker, cell);
    if (cost <= query->search->settings.reach)
        mg_offer(query, cell, move, cost, traced);
}

MG_SPECIALISED void offer_neighbours(const mg_query *query, const mg_walker *walker,
                                     const mg_closed_cell *from, bool traced) {
    uint32_t moves = walker ? mg_walker_moves(walker, from->cell)
                            : query->grid->moves[from->index] & query->search->allowed_moves;
    /* Written out, so that each move has its own constants and its own branch history. */
    offer_neighbour(query, walker, from, moves, MG_MOVE_NORTH_EAST, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_SOUTH_EAST, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_SOUTH_WEST, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_NORTH_WEST, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_NORTH, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_EAST, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_SOUTH, traced);
    offer_neighbour(query, walker, from, moves, MG_MOVE_WEST, traced);
}

void mg_offer_walker_steps(const mg_query *query, const mg_closed_cell *from) {
    const mg_walker walker = *query->walker;
    offer_neighbours(query, &walker, from, query->search->trace != NULL);
}

MG_SPECIALISED mg_outcome search_neighbours(mg_query *query, const mg_walker *walker, bool traced) {
    mg_closed_cell visit;
    mg_outcome outcome;
    while ((outcome = mg_close_next_in_reach(query, walker, &visit, traced)) == MG_SEARCHING) {
        if (walker)
            mg_offer_walker_steps(query, &visit);
        else
            offer_neighbours(query, NULL, &visit, traced);
    }
    return outcome;
}

mg_outcome mg_run_untraced_astar(mg_query *query) {
    migung_grid grid;
    mg_query own = mg_private_query(query, &grid);
    mg_outcome outcome = search_neighbours(&own, NULL, false);
    query->expanded = own.expanded;
    return outcome;
}

mg_outcome mg_run_astar(mg_query *query) {
    bool traced = query->search->trace != NULL;
    if (query->walker)
        return search_neighbours(query, query->walker, traced);
    return traced ? search_neighbours(query, NULL, true) : mg_run_untraced_astar(query);
}
