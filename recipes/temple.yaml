# A flooded temple of pools and causeways, round a leviathan's lake.
include: [rooms/temple.yaml]

map:
  width: 80
  height: 54
split:
  min_width: 12
  min_height: 12
  range: 0.6   # cuts near the middle give a formal plan
rooms:
  margin_x: 1
  margin_y: 1
  prefab_share: 1
corridors:
  loops: 0.2
doors:
  arch_share: 0.7
locks:
  count: 1

prefab:
  pilgrims_landing: {min: 1}
  island_shrine: {min: 1}
  leviathan_lake: {min: 1}

spawn:
  chest: {per_room: 1, roles: treasure}
  monster: {count: 8..10}
  gem: {count: 2..3, place: wall}
