# A hub floor for an action game: a shop, a mini-boss, treasure and a boss.
edition: 2
include: [rooms/arenas.yaml]

map:
  width: 82
  height: 64
split:
  min_width: 13
  min_height: 13
rooms:
  margin_x: 1
  margin_y: 1
  min_size: 9
  size_weight: 0.7
  prefab_share: 1
corridors:
  width: 3
doors:
  arch_share: 1   # only the gold door and the short cut stop a runner

flow:
  hub:
    map: |
      flowchart LR
      start --- hub --- shop
      %% The gold key is won on a loop that ends back at the hub.
      hub ---|2| miniboss[key gold] --- treasure --> hub
      %% Past the gold door, two ways lead to a last rest before the boss.
      hub ---|lock gold| fork[plain] ---|1| camp --- exit[boss]
      fork ---|1| gauntlet --- camp

spawn:
  monster: {per_room: 3..5, roles: [plain, gauntlet], place: open}
  barrel: {per_room: 1..3, roles: [plain, miniboss], place: corner, solid: true}
  potion: {count: 2..3, roles: plain, place: wall}
