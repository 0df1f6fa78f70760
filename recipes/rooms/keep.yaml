# Rooms for a castle or a tower. Corridors one tile wide suit them.
# Larger rooms weigh more, since fewer leaves can hold them.
prefab:
  turret:
    map: |
      _##+##_
      ##...##
      #.....#
      +.....+
      #.....#
      ##...##
      _##+##_

  guardroom:
    map: |
      ####+###
      #W....B#
      #......#
      +..MM..+
      #......#
      #T.....#
      ###+####
    markers: {B: barrel, M: monster, T: torch, W: weapon}

  # A ring of columns.
  rotunda:
    map: |
      ___###+###___
      _###.....###_
      _#.........#_
      ##..#...#..##
      #..#.....#..#
      #...........#
      +.....F.....+
      #...........#
      #..#.....#..#
      ##..#...#..##
      _#.........#_
      _###.....###_
      ___###+###___
    markers: {F: fountain}
    weight: 3
    max: 2

  pillared_hall:
    map: |
      #######+#######
      #T...........T#
      #..#.#...#.#..#
      #.............#
      +.............+
      #.............#
      #..#.#...#.#..#
      #T...........T#
      #######+#######
    markers: {T: torch}
    weight: 2
    max: 2

  library:
    map: |
      #####+#####
      #K.......K#
      #.###.###.#
      #..K...K..#
      +.........+
      #.###.###.#
      #K.......K#
      #####+#####
    markers: {K: book}
    weight: 2
    max: 1

  # Four cells off a guarded passage.
  gaol:
    map: |
      #######___
      #N.#.S#___
      #..#..#___
      ##+#+#####
      #......M.#
      +........+
      #......T.#
      ##+#+#####
      #..#..#___
      #S.#.H#___
      #######___
    markers: {H: potion, M: monster, N: npc, S: skeleton, T: torch}
    weight: 2
    max: 1

  storeroom:
    map: |
      ###+##__
      #B..B#__
      #....###
      +....BB#
      #......#
      #BB....+
      ####+###
    markers: {B: barrel}

  # A square room with a turret at each corner.
  bastion:
    map: |
      #####___#####
      #T..#___#..T#
      #...##+##...#
      #...........#
      ###.......###
      __#.......#__
      __+.......+__
      __#.......#__
      ###.......###
      #...........#
      #...##+##...#
      #T..#___#..T#
      #####___#####
    markers: {T: torch}
    weight: 3
    max: 2

  # A workshop with a back room.
  alchemy:
    map: |
      _##+######
      ##...##HH#
      #..F..#..#
      +.....+..#
      #K....#.K#
      ##...#####
      _##+##____
    markers: {F: fountain, H: potion, K: book}
    max: 1

  armoury:
    map: |
      _#######_
      _#W.C.W#_
      _#.....#_
      ####+####
      #P.....P#
      +.......+
      #B.....B#
      ####+####
    markers: {B: barrel, C: chest, P: statue, W: weapon}
    role: treasure
    max: 1

  gatehouse:
    map: |
      ####+####
      #T.....T#
      #.......#
      +.......+
      #.......#
      ###...###
      _#P...P#_
      _##...##_
      __#####__
    markers: {P: statue, T: torch}
    role: start
    max: 1

  # A nave of columns, and a treasury on each side of the dais.
  throne_room:
    map: |
      ###############
      #CG.#P...P#.GC#
      #...#..X..#...#
      #...+.....+...#
      #####T...T#####
      __#.........#__
      ###.#.....#.###
      #.............#
      +...#.....#...+
      #.............#
      ###.#.....#.###
      __#.........#__
      __#.#.....#.#__
      __#M.......M#__
      __###.....###__
      ____###+###____
    markers: {C: chest, G: gold, M: monster, P: statue, T: torch, X: boss}
    role: boss
    max: 1
