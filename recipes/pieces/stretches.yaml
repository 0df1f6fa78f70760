# Small pieces for `a ---|piece=stretch| b`: one room on the way, open in both directions.
piece:
  quiet_stretch:
    group: stretch
    weight: 2
    map: |
      flowchart LR
      in ---|1| out

  trapped_stretch:
    group: stretch
    weight: 2
    map: |
      flowchart LR
      in --- trap --- out

  # A secret closet opens off it.
  hollow_stretch:
    group: stretch
    map: |
      flowchart LR
      in --- passage[plain] --- out
      passage -.- treasure
