# Caves far apart, joined by long tunnels, with a wyrm at the end.
include: [rooms/caves.yaml]

map:
  width: 96
  height: 64
split:
  # Many small leaves, of which few get a room: the rest is rock to tunnel through.
  min_width: 12
  min_height: 11
rooms:
  count: 15
  prefab_share: 1
  size_weight: 0.3
corridors:
  loops: 0.25
doors:
  arch_share: 1

prefab:
  wyrm_lair: {min: 1}
  geode: {min: 1}

spawn:
  monster: {count: 6..8, place: open}
  gem: {count: 5..7, place: wall}
  gold: {per_room: 1, place: dead_end}
