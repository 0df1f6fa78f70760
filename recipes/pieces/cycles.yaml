# Cycles to build a flow from. Ask for one by its name, or for any of a group.
#
#   a ---|piece=fork| b    several ways from a to b
#   a ---|piece=gate| b    a lock before b, with its key on a loop
#   a[piece=detour]        a loop that leaves a and returns to it
#
# Their rooms have the roles gate, guard, miniboss, shrine, trap and treasure.
include: [stretches.yaml]

piece:
  # Two ways to one goal, each with a trial of its own.
  two_ways:
    group: fork
    map: |
      flowchart LR
      in ---|piece=stretch| east[plain] --- out
      in ---|piece=stretch| west[plain] --- out

  # A short way past a champion, or a long way round him.
  gambit:
    group: fork
    map: |
      flowchart LR
      in --- miniboss --- out
      in ---|1| guard ---|1| out

  # The open way is guarded, and a secret one goes round.
  hidden_bypass:
    group: fork
    map: |
      flowchart LR
      in --- guard ---|1| trap --- out
      in -.- treasure -.- out

  # A drop that cannot be climbed, and another way home from the far side.
  round_trip:
    group: fork
    map: |
      flowchart LR
      in --- ledge[plain] --> trap --- out
      out --- guard --- stair[plain] --> in

  # The lock is seen first. Its key lies at the end of a walk, by a short cut back.
  lock_first:
    group: gate
    map: |
      flowchart LR
      in --- gate ---|lock iron| out
      gate ---|piece=stretch| guard ---|1| shrine[key iron] --> gate

  # The key is in plain sight, but the door shuts behind whoever goes for it.
  baited_key:
    group: gate
    map: |
      flowchart LR
      in --- gate ---|lock bronze| out
      gate --> shrine[key bronze] --> trap ---|1| miniboss --> gate

  # Two locks in a row, and one round that passes both keys.
  two_keys:
    group: gate
    map: |
      flowchart LR
      in --- gate ---|lock sun| porch[plain] ---|lock moon| out
      gate --- dawn[shrine, key sun] ---|1| dusk[guard, key moon] --> gate

  # The near door is locked. The long way round finds its key, and opens it for the way home.
  back_door:
    group: gate
    map: |
      flowchart LR
      in --- gate ---|lock silver| landing[plain] --- out
      gate ---|piece=stretch| guard --- shrine[key silver] --> landing

  # A prize behind its keeper, and a quick way out.
  guarded_hoard:
    group: detour
    map: |
      flowchart LR
      in ---|1| miniboss --- treasure --> in

  # A hidden wing. Its way out is a door that will not open from this side, which is the hint.
  secret_wing:
    group: detour
    map: |
      flowchart LR
      in -.- trap ---|1| treasure --> in
