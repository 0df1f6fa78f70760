# A keep with small keys, a boss key, a secret room and short cuts back.
edition: 2
title: The Border Keep
include: [rooms/castle.yaml]

map:
  width: 68
  height: 55
split:
  min_width: 9
  min_height: 9
rooms:
  margin_x: 1
  margin_y: 1
  min_size: 5
  size_weight: 0.6
  prefab_share: 1
corridors:
  max_length: 18
doors:
  arch_share: 0.1

# Each key lies on a loop that ends by its lock, so little is walked twice.
flow:
  # The boss's door is in the great hall, and the way to its key goes round the whole keep.
  great_round:
    map: |
      flowchart LR
      start --- court ---|lock| hall ---|lock boss| ante --- exit[boss]
      court --- barracks ---|1| kitchen[key] --> court
      hall --- library ---|1| chapel[key] ---|1, lock| champion[miniboss]
      champion --- tower[key boss] --> hall
      library -.- vault[treasure]
      barracks --- gaol
    note:
      kitchen: The cook wears a small key on her apron string, and is a light sleeper.
      library: One shelf has no dust on it. It swings out when its thinnest book is pulled.
      tower: The boss's key hangs from the bell's clapper. Taking it carelessly wakes the keep.
  # The hall is open from the start, and each of two wings takes a small key.
  two_wings:
    map: |
      flowchart LR
      start --- barracks[key] --- court --- hall ---|lock boss| ante --- exit[boss]
      court ---|lock| kitchen ---|1| gaol ---|1| chapel[key] --> court
      hall ---|lock| champion[miniboss] ---|1| library --- tower[key boss] --> hall
      gaol -.- vault[treasure]
    note:
      barracks: The watch is playing dice, and a small key is among the stakes.
      gaol: A prisoner knows which stone turns, and will tell it for a meal.
      tower: The boss's key hangs from the bell's clapper. Taking it carelessly wakes the keep.

spawn:
  guard: {per_room: 1..2, roles: [plain, court, hall], place: open, min_distance: 10}
  torch: {per_room: 0..1, place: wall}
  potion: {count: 1..2, place: corner}
