# Wide halls with cover and many loops, for an action game.
include: [rooms/halls.yaml]

map:
  width: 92
  height: 60
split:
  min_width: 16
  min_height: 15
rooms:
  min_size: 8
  size_weight: 0.6
  prefab_share: 0.75
corridors:
  width: 3
  loops: 0.4   # a way round for every fight
doors:
  arch_share: 1   # nothing to stop a runner

prefab:
  arena: {min: 1}
  pit_ring: {max: 2}

spawn:
  chest: {per_room: 1, roles: treasure}
  monster: {per_room: 1..4, place: open}
  barrel: {per_room: 0..2, place: corner}
  potion: {count: 3..4, place: wall}
