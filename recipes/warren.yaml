# A dense maze of tiny rooms, wall to wall, with three locks.
map:
  width: 72
  height: 48
split:
  min_width: 6
  min_height: 6
  wide_ratio: 2       # a coin picks most cuts, but no long strip is cut lengthwise
  tall_ratio: 0.5
  stop_chance: 0.15   # an occasional larger chamber
rooms:
  margin_x: 1
  margin_y: 1
  size_weight: 0.8
corridors:
  loops: 0.15
doors:
  arch_share: 0.5
locks:
  count: 3

spawn:
  boss: {per_room: 1, roles: boss}
  monster: {count: 18..24}
  barrel: {count: 10..14, place: corner}
  gold: {per_room: 1, place: dead_end}
