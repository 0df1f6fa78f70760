# Caves that run together, round a lake, with moss and rubble underfoot.
edition: 2

map:
  width: 80
  height: 50
split:
  min_width: 11
  min_height: 10
  stop_chance: 0.15   # a few great halls
rooms:
  count: 16   # the other leaves stay rock, for tunnels to wind through
  margin_x: 1
  margin_y: 1
shapes:
  rectangle: 0
  cave: 1
corridors:
  loops: 0.2
  winding: 1
doors:
  arch_share: 1

terrain:
  lake: {cost: 0, color: "#2f6f9f", place: lake, size: 260..380, count: 1}
  pool: {cost: 0, color: "#3a86ad", place: lake, size: 10..30, count: 1..2}
  bridge: {cost: 1, color: "#a9793f", place: bridge}
  moss: {cost: 1, color: "#6f9a4b", place: patch, size: 25..70, count: 4..6}
  rubble: {cost: 3, color: "#8d8378", place: patch, size: 8..20, count: 3..5}

spawn:
  boss: {per_room: 1, roles: boss}
  chest: {per_room: 1, roles: treasure, place: wall, solid: true}
  monster: {count: 7..10, min_distance: 12}
  gem: {count: 4..6, place: wall}
