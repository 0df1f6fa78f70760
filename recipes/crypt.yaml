# Five floors of tombs, locks and undead, with a lich at the bottom.
include: [rooms/crypt.yaml]

map:
  width: 64
  height: 46
floors:
  count: 5
split:
  min_width: 11
  min_height: 10
rooms:
  # The crypt spreads as it deepens, and then closes in on the lich.
  count: [13, 14, 15, 15, 12]
  margin_x: 1
  margin_y: 1
  prefab_share: 0.85
  size_weight: 0.5
corridors:
  loops: 0.2
locks:
  count: 2

prefab:
  crypt_gate: {min: 1, floors: 1}
  lich_sanctum: {min: 1, floors: 5}
  reliquary: {min: 1, floors: 3..4}

spawn:
  boss: {per_room: 1, roles: boss, floors: 1..4}
  skeleton: {count: 4..6, count_per_floor: 2, place: open}
  trap: {count: 1..2, count_per_floor: 1, floors: 2..5}
  torch: {per_room: 0..1, place: wall}
  chest: {per_room: 1, place: dead_end}
  potion: {count: 1..2, place: corner}
