# A great house with two wings: rooms wall to wall, along hallways.
edition: 2

map:
  width: 66
  height: 44
  layout: building
  mask: |
    ...._____....
    ...._____....
    .............
    .............
    .............
    .............
    .............
    .............
    _..._..._..._
split:
  min_width: 7
  min_height: 7
  range: 0.5
  wide_ratio: 1.6   # the first cut runs the length of the house
  tall_ratio: 1.55
  stop_chance: 0.2
rooms:
  margin_x: 1
  margin_y: 1
shapes:
  rectangle: 2
  pillared: 3   # only the larger rooms can be
corridors:
  loops: 0.3
doors:
  arch_share: 0.15
  secret_share: 0.05
locks:
  count: 1

spawn:
  boss: {per_room: 1, roles: boss}
  chest: {per_room: 1, roles: treasure, place: wall, solid: true}
  barrel: {count: 10..14, place: corner, solid: true}
  torch: {per_room: 0..1, place: wall}
  npc: {count: 3..4, place: open}
  guard: {count: 5..7, min_distance: 14}
