# Rooms for a crypt: tombs, niches and bones. Corridors one tile wide suit them.
# Larger rooms weigh more, since fewer leaves can hold them.
prefab:
  # The dead lie in the walls.
  burial_niches:
    map: |
      _#####+#####_
      _#S#S#.#S#S#_
      ##.#.#.#.#.##
      #...........#
      +...........+
      #...........#
      ##.#.#.#.#.##
      _#S#S#.#S#S#_
      _#####+#####_
    markers: {S: skeleton}
    weight: 2
    max: 2

  # A crossing under a lamp-lit vault.
  cross_vault:
    map: |
      __##+##__
      __#...#__
      ###...###
      #..T.T..#
      +.......+
      #..T.T..#
      ###...###
      __#...#__
      __##+##__
    markers: {T: torch}

  round_tomb:
    map: |
      __##+##__
      _##...##_
      ##.....##
      #.......#
      +...S...+
      #.......#
      ##.....##
      _##...##_
      __##+##__
    markers: {S: skeleton}

  # One coffin, and candles at its head.
  vigil:
    map: |
      ###+###
      #T...T#
      #..#..#
      +..#..+
      #..#..#
      #.....#
      ###+###
    markers: {T: torch}

  # A walk round a pit.
  bone_pit:
    map: |
      _####+####_
      ##.......##
      #T.......T#
      #...~~~...#
      +..~~~~~..+
      #...~~~...#
      #T.......T#
      ##.......##
      _####+####_
    markers: {T: torch}
    weight: 2
    max: 2

  # Three cells behind their own doors.
  cell_row:
    map: |
      #############
      #.S.#.C.#.S.#
      #...#...#...#
      ##+###+###+##
      #...........#
      +...........+
      #T.........T#
      ######+######
    markers: {C: chest, S: skeleton, T: torch}
    weight: 2
    max: 2

  mourners_corner:
    map: |
      ###+##____
      #S...#____
      #....#####
      #....T...#
      +........+
      #......B.#
      #####+####
    markers: {B: barrel, S: skeleton, T: torch}

  # A gallery round a solid core.
  charnel_ring:
    map: |
      _####+####_
      ##.......##
      #.........#
      #..##S##..#
      +..#####..+
      #..##S##..#
      #.........#
      ##.......##
      _####+####_
    markers: {S: skeleton}
    weight: 2
    max: 1

  # Four stone coffins along an aisle.
  sarcophagi:
    map: |
      ######+######
      #T.........T#
      #..##S.S##..#
      #...........#
      +...........+
      #...........#
      #..##S.S##..#
      #T.........T#
      ######+######
    markers: {S: skeleton, T: torch}
    weight: 2
    max: 2

  # Bones stacked in bays.
  ossuary:
    map: |
      __####+####__
      __#S#...#S#__
      ###.#...#.###
      #S.........S#
      ###..#.#..###
      #...........#
      +...........+
      #...........#
      ###..#.#..###
      #S.........S#
      ###.#...#.###
      __#S#...#S#__
      __####+####__
    markers: {S: skeleton}
    weight: 3
    max: 1

  # Pews before an apse.
  funeral_chapel:
    map: |
      ___#####___
      __##T.T##__
      _##..A..##_
      ##.......##
      #.........#
      +.........+
      #.##...##.#
      #.........#
      #.##...##.#
      #.........#
      #####+#####
    markers: {A: altar, T: torch}
    weight: 2
    max: 1

  # The way to the chest is trapped.
  false_tomb:
    map: |
      __#####__
      __#GCG#__
      __#...#__
      __#R.R#__
      _###+###_
      ##S...S##
      #.......#
      +.......+
      ##.....##
      _###+###_
    markers: {C: chest, G: gold, R: trap, S: skeleton}
    role: treasure
    max: 1

  # A vault within a vault.
  reliquary:
    map: |
      _####+####_
      ##.......##
      #T.......T#
      #..#####..#
      #..#G.G#..#
      +..+.C.+..+
      #..#G.G#..#
      #..#####..#
      #T.......T#
      ##.......##
      _####+####_
    markers: {C: chest, G: gold, T: torch}
    role: treasure
    max: 1

  # The way in, between two statues.
  crypt_gate:
    map: |
      _###+###_
      ##T...T##
      #.......#
      +.......+
      #.......#
      #P.....P#
      ###...###
      __#...#__
      __#####__
    markers: {P: statue, T: torch}
    role: start
    max: 1

  # A throne beyond a chasm, with one bridge.
  lich_sanctum:
    map: |
      _____#######_____
      ____##CT.TC##____
      __###...X...###__
      _##G.........G##_
      ##.............##
      #~~~.P.....P.~~~#
      #~~~~~~~.~~~~~~~#
      #~~~~~~~.~~~~~~~#
      #S..~~.....~~..S#
      #...............#
      +...#..T.T..#...+
      #...............#
      #...#.......#...#
      ##.............##
      _##S.........S##_
      __###.......###__
      ____####+####____
    markers: {C: chest, G: gold, P: statue, S: skeleton, T: torch, X: boss}
    role: boss
    max: 1
