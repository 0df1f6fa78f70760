# Old halls that caves have broken into, and a river through them all.
edition: 2
title: The Drowned Halls

map:
  width: 88
  height: 56
split:
  min_width: 12
  min_height: 11
rooms:
  count: 18
  margin_x: 1
  margin_y: 1
  size_weight: 0.65
shapes:
  rectangle: 0.5
  round: 1
  cross: 1
  l: 0.5
  t: 0.5
  pillared: 2
  cave: 4
corridors:
  loops: 0.25
  winding: 0.6   # those that lead to caves come first
doors:
  arch_share: 0.5
  secret_share: 0.05
locks:
  count: 1

terrain:
  river: {cost: 0, color: "#3580a8", place: river, size: 3..4, count: 1}
  bridge: {cost: 1, color: "#a9793f", place: bridge}
  grass: {cost: 1, color: "#74a04e", place: patch, size: 25..70, count: 5..7}
  rubble: {cost: 3, color: "#8d8378", place: patch, size: 6..16, count: 5..7}

spawn:
  boss: {per_room: 1, roles: boss}
  chest: {per_room: 1, roles: treasure, place: wall, solid: true}
  statue: {count: 3..5, place: corner, solid: true}
  monster: {count: 7..9, min_distance: 12}
  potion: {count: 2..3, place: wall}

prefab:
  chapel:   # some pillars have fallen, and a reliquary is walled up at its head
    map: |
      ___c..___
      _###S###_
      _g.A.A.g_
      g.p...p.g
      .........
      g.p.w.p.g
      ...www...
      g.p.w.p.g
      gg.....gg
    walled: true
    legend:
      S: secret
      A: floor with altar, floor rubble
      c: floor with chest, floor with potion
      p: 2 wall, floor rubble
      g: 3 floor grass, floor
      w: water river
    max: 1
    title: Sunken chapel
    note: >
      River water wells up through the nave. A draught from the wall at its head
      bends a candle's flame, and gives the reliquary away.
