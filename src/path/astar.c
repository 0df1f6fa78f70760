/* A*: each closed cell offers its neighbours. It serves every rule of movement and any terrain. */
#include "path/query.h"

MG_SPECIALISED void offer_neighbour(const mg_query *query, const mg_closed_cell *from,
                                    uint32_t moves, int32_t move, bool traced) {
    if (!mg_has_move(moves, move))
        return;
    migung_cell cell = mg_cell_after(from->cell, move, 1);
    int64_t step =
        mg_move_cost(query->search, move) * query->grid->terrain[mg_grid_index(query->grid, cell)];
    mg_offer(query, cell, move, from->cost + step, traced);
}

MG_SPECIALISED mg_outcome search_neighbours(mg_query *query, bool traced) {
    mg_closed_cell visit;
    mg_outcome outcome;
    while ((outcome = mg_close_next(query, &visit, traced)) == MG_SEARCHING) {
        uint32_t moves = query->grid->moves[visit.index] & query->search->allowed_moves;
        /* Written out, so that each move has its own constants and its own branch history. */
        offer_neighbour(query, &visit, moves, MG_MOVE_NORTH_EAST, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_SOUTH_EAST, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_SOUTH_WEST, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_NORTH_WEST, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_NORTH, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_EAST, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_SOUTH, traced);
        offer_neighbour(query, &visit, moves, MG_MOVE_WEST, traced);
    }
    return outcome;
}

mg_outcome mg_run_untraced_astar(mg_query *query) {
    migung_grid grid;
    mg_query own = mg_private_query(query, &grid);
    mg_outcome outcome = search_neighbours(&own, false);
    query->expanded = own.expanded;
    return outcome;
}

mg_outcome mg_run_astar(mg_query *query) {
    return query->search->trace ? search_neighbours(query, true) : mg_run_untraced_astar(query);
}
