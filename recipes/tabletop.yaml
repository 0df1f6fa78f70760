# An evening's adventure on one upright page: ten rooms, a lock and a prize.
include: [rooms/keep.yaml, rooms/crypt.yaml, rooms/temple.yaml]

map:
  width: 40
  height: 52
split:
  min_width: 10
  min_height: 10
rooms:
  count: 10
  margin_x: 1
  margin_y: 1
  size_weight: 0.5
  prefab_share: 0.8
corridors:
  loops: 0.2   # a choice of ways, and still a dead end or two
locks:
  count: 1

prefab:
  gatehouse: {min: 1}
  false_tomb: {min: 1}

spawn:
  boss: {per_room: 1, roles: boss}
  monster: {count: 3..5, place: open}
  trap: {count: 2..3}
  npc: {count: 1}
