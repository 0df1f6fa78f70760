# Six small floors, from a gatehouse to a throne room.
include: [rooms/keep.yaml]

map:
  width: 34
  height: 34
floors:
  count: 6
split:
  min_width: 10
  min_height: 10
rooms:
  count: [6, 6, 6, 6, 6, 4]
  margin_x: 1
  margin_y: 1
  prefab_share: 0.9
corridors:
  loops: 0.2
doors:
  arch_share: 0
locks:
  count: 1

prefab:
  gatehouse: {min: 1, floors: 1}
  gaol: {min: 1, floors: 2}
  library: {min: 1, floors: 4}
  throne_room: {min: 1, floors: 6}

spawn:
  boss: {per_room: 1, roles: boss, floors: 1..5}
  guard: {count: 2..3, count_per_floor: 1}
  torch: {per_room: 0..1, place: wall}
  chest: {per_room: 1, place: dead_end}
