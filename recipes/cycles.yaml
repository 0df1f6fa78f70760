# A cyclic dungeon made of pieces, with another plan on every seed.
edition: 2
include: [pieces/cycles.yaml, rooms/ruins.yaml]

map:
  width: 64
  height: 48
split:
  min_width: 9
  min_height: 9
rooms:
  margin_x: 1
  margin_y: 1
  min_size: 4
  size_weight: 0.6
  prefab_share: 1
corridors:
  max_length: 18
doors:
  arch_share: 0.4

flow:
  fork_first:
    map: |
      flowchart LR
      start ---|piece=fork| crossing ---|piece=gate| ante[piece=detour] --- exit[boss]
  gate_first:
    map: |
      flowchart LR
      start --- porch[ante, piece=detour] ---|piece=gate| crossing ---|piece=fork| ante
      ante --- exit[boss]

spawn:
  skeleton: {per_room: 0..2, roles: [plain, ante, crossing], place: open, min_distance: 10}
  torch: {per_room: 0..1, place: wall}
  potion: {count: 2..3, place: corner}
