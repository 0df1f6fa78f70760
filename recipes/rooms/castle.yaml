# Rooms for the roles of the keep preset, and plain ones to put between. None has a socket, so
# each takes as many links as a flow gives it.
prefab:
  barbican:
    map: |
      _#######_
      ##T...T##
      #.......#
      #.#...#.#
      #...<...#
      #.#...#.#
      #.......#
      ##T...T##
      _#######_
    markers: {T: torch}
    role: start

  well_court:
    map: |
      ############
      #B........B#
      #..........#
      #...~~~~...#
      #..~~..~~..#
      #..~~F.....#
      #..~~..~~..#
      #...~~~~...#
      #..........#
      #B........B#
      ############
    markers: {B: barrel, F: fountain}
    role: court

  great_hall:
    map: |
      ###############
      #T...........T#
      #..#..#.#..#..#
      #.............#
      #.............#
      #.............#
      #.............#
      #..#..#.#..#..#
      #T...........T#
      ###############
    markers: {T: torch}
    role: hall

  bunk_room:
    map: |
      ###########
      #W#.#.#.#W#
      #.........#
      #..U...U..#
      #.........#
      #....U....#
      #.........#
      #B#.#.#.#B#
      ###########
    markers: {B: barrel, U: guard, W: weapon}
    role: barracks

  scullery:
    map: |
      __#####___
      ###T.T####
      #B......B#
      #........#
      #..####..#
      #.....N..#
      #........#
      #BB.....H#
      ##########
    markers: {B: barrel, H: potion, N: npc, T: torch}
    role: kitchen

  dungeon_cells:
    map: |
      ###########
      #S.#.N#..S#
      #..#..#...#
      ##+##+##+##
      #.........#
      #....U....#
      #T.......T#
      ###########
    markers: {N: npc, S: skeleton, T: torch, U: guard}
    role: gaol

  scriptorium:
    map: |
      ###########
      #K.......K#
      #..##.##..#
      #..K...K..#
      #.........#
      #..K...K..#
      #..##.##..#
      #K.......K#
      ###########
    markers: {K: book}
    role: library

  cross_chapel:
    map: |
      ___#####___
      ___#TAT#___
      ####...####
      #.........#
      #..#...#..#
      #.........#
      ####...####
      ___#...#___
      ___#...#___
      ___#####___
    markers: {A: altar, T: torch}
    role: chapel

  duelling_floor:
    map: |
      __#######__
      _##.....##_
      ##W.....W##
      #..#...#..#
      #.........#
      #....Y....#
      #.........#
      #..#...#..#
      ##W.....W##
      _##.....##_
      __#######__
    markers: {W: weapon, Y: miniboss}
    role: miniboss

  watchtower:
    map: |
      __#####__
      _##...##_
      ##T...T##
      #.......#
      #.......#
      #.......#
      ##T...T##
      _##...##_
      __#####__
    markers: {T: torch}
    role: tower

  strongroom:
    map: |
      _#####_
      ##GCG##
      #.....#
      #.....#
      #J...J#
      #######
    markers: {C: chest, G: gold, J: gem}
    role: treasure

  last_landing:
    map: |
      #########
      #T.....T#
      #.......#
      #...F...#
      #.......#
      #H.....H#
      #########
    markers: {F: fountain, H: potion, T: torch}
    role: ante

  moated_throne:
    map: |
      ____#######____
      __###T...T###__
      _##.........##_
      ##..#..X..#..##
      #.............#
      #..~~~...~~~..#
      #..~~~...~~~..#
      #.............#
      #..#.......#..#
      #.............#
      ##T.........T##
      _##.........##_
      __###########__
    markers: {T: torch, X: boss}
    role: boss

  buttressed_room:
    map: |
      ##########
      #..#..#..#
      #........#
      #........#
      #........#
      #........#
      #..#..#..#
      ##########

  stair_turn:
    map: |
      ######____
      #T...#____
      #....#____
      #....#####
      #........#
      #........#
      #.......B#
      ##########
    markers: {B: barrel, T: torch}

  colonnade:
    map: |
      ###########
      #.........#
      #.#.#.#.#.#
      #.........#
      #.#.#.#.#.#
      #.........#
      ###########

  corner_turret:
    map: |
      _######_
      ##....##
      #......#
      #......#
      #......#
      #......#
      ##....##
      _######_

  cistern_room:
    map: |
      #########
      #.......#
      #.......#
      #..~~~..#
      #..~~~..#
      #..~~~..#
      #.......#
      #B.....B#
      #########
    markers: {B: barrel}
