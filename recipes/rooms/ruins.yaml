# Rooms for the roles in pieces/cycles.yaml and the cycles preset, and plain ones to put between.
# None has a socket, so each takes as many links as a flow gives it.
prefab:
  broken_stair:
    map: |
      _#######_
      ##T...T##
      #.......#
      #...<...#
      #.......#
      ##.....~#
      _##...~~#
      __#######
    markers: {T: torch}
    role: start

  sunken_crossing:
    map: |
      __#######__
      _##.....##_
      ##.......##
      #...~.~...#
      #..~~.~~..#
      #....F....#
      #..~~.~~..#
      #...~.~...#
      ##.......##
      _##.....##_
      __#######__
    markers: {F: fountain}
    role: crossing

  column_court:
    map: |
      _#########_
      ##.......##
      #..#...#..#
      #.........#
      #.........#
      #.........#
      #..#...#..#
      ##H.....T##
      _#########_
    markers: {H: potion, T: torch}
    role: ante

  pillared_gate:
    map: |
      ###########
      #T.......T#
      #..#...#..#
      #.........#
      #.........#
      #.........#
      #..#...#..#
      #T.......T#
      ###########
    markers: {T: torch}
    role: gate

  watch_post:
    map: |
      #########
      #W.....B#
      #..S.S..#
      #...#...#
      #..S....#
      #B.....T#
      #########
    markers: {B: barrel, S: skeleton, T: torch, W: weapon}
    role: guard

  bone_barracks:
    map: |
      _#######_
      ##.....##
      #..#S#..#
      #.......#
      #..#S#..#
      ##.....##
      _#######_
    markers: {S: skeleton}
    role: guard

  pool_shrine:
    map: |
      __#####__
      _##...##_
      ##.....##
      #..~.~..#
      #...A...#
      #..~.~..#
      ##.....##
      _##...##_
      __#####__
    markers: {A: altar}
    role: shrine

  dart_gallery:
    map: |
      #########
      #.......#
      #.V.#.V.#
      #...V...#
      #.V.#.V.#
      #.......#
      #########
    markers: {V: trap}
    role: trap

  pit_walk:
    map: |
      #########
      #.......#
      #.~~V~~.#
      #.~~.~~.#
      #.~~V~~.#
      #.......#
      #########
    markers: {V: trap}
    role: trap

  wardens_den:
    map: |
      __#######__
      ###T...T###
      #.........#
      #..#...#..#
      #....Y....#
      #..#...#..#
      #.........#
      ###S...S###
      __#######__
    markers: {S: skeleton, T: torch, Y: miniboss}
    role: miniboss

  hoard:
    map: |
      #######
      #G...G#
      #..C..#
      #.....#
      #J...G#
      #######
    markers: {C: chest, G: gold, J: gem}
    role: treasure

  jewel_niche:
    map: |
      _#####_
      ##...##
      #..J..#
      #.GCG.#
      #.....#
      ##...##
      _#####_
    markers: {C: chest, G: gold, J: gem}
    role: treasure

  drowned_court:
    map: |
      ___#########___
      _###~T...T~###_
      ##~~~.....~~~##
      #.............#
      #...#..X..#...#
      #.............#
      #.............#
      #...#.....#...#
      #.............#
      ##~~.......~~##
      _###~.....~###_
      ___#########___
    markers: {T: torch, X: boss}
    role: boss

  fallen_corner:
    map: |
      #######__
      #.....##_
      #......##
      #..#....#
      #.......#
      ##......#
      _##.....#
      __#######

  seep:
    map: |
      #########
      #~~.....#
      #~......#
      #.......#
      #......~#
      #.....~~#
      #########

  four_bays:
    map: |
      __#####__
      __#...#__
      ###...###
      #.......#
      #.......#
      #.......#
      ###...###
      __#...#__
      __#####__

  lone_column:
    map: |
      _######_
      ##....##
      #......#
      #..##..#
      #..##..#
      #......#
      ##....##
      _######_

  cracked_hall:
    map: |
      #########
      #.......#
      #.#...#.#
      #.......#
      #.#.....#
      #.......#
      #########
