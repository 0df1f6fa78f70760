# Caves joined by winding tunnels, with a wyrm at the end.
include: [rooms/caves.yaml]

map:
  width: 84
  height: 56
split:
  # Not every leaf gets a room: the rest is rock to tunnel through.
  min_width: 12
  min_height: 11
rooms:
  count: 18
  margin_x: 1
  margin_y: 1
  prefab_share: 1
  size_weight: 0.3
corridors:
  loops: 0.2
doors:
  arch_share: 1

prefab:
  wyrm_lair: {min: 1}
  geode: {min: 1}

spawn:
  monster: {count: 6..8, place: open}
  gem: {count: 5..7, place: wall}
  gold: {per_room: 1, place: dead_end}
