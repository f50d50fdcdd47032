# The number of lines of play of 1, 2, 3... steps. A draw, its outcome and the placement are a step each.

- title: Set-up
  counts: [2, 6, 12, 24, 72, 144, 1056, 6840]
  position:
    setup: [light Duke, light Footman, light Footman, dark Duke, dark Footman, dark Footman]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}

- title: Opening
  counts: [9, 72, 654, 6142]
  position:
    light: [Duke c1, Footman b1, Footman c2]
    dark: [Duke d6, Footman e6, Footman d5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}

- title: Middle game
  counts: [23, 306, 5486]
  position:
    light: [Duke c1, Footman b1, Footman c2 back, Knight e2, General d2 back]
    dark: [Duke d6 back, Footman e6, Wizard c5, Bowman e5 back, Assassin a5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}

- title: Terrain
  counts: [20, 277, 3688]
  position:
    light: [Duke c1, Footman b1, Footman c2 back, Knight e2, General d2 back]
    dark: [Duke d6 back, Footman e6, Wizard c5, Bowman e5 back, Assassin a5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}
    terrain: [Mountain b3, Fort e4, Dragon d4 facing left]

- title: Summon and Divination
  counts: [12, 128, 1111, 10768]
  position:
    light: [Duke c1, Duchess a3, Oracle e2 back]
    dark: [Duke d6, Duchess f5 back, Footman d5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}

- title: Dread, Defense, Escape and Ransom
  counts: [10, 149, 1523]
  position:
    light: [Duke d1 back, Warden c3, Footman b3]
    dark: [Duke e6, Warden d4 back, Footman d5]
    captured: {light: [Warden], dark: [Warden]}
    tiles:
      - name: Warden
        abilities: [escape, ransom]
        front: ["..D..", ".FMF.", ".M@M.", ".....", "..J.."]
        back: ["L.X.L", "..D..", ".C@C.", "..S..", "....."]

- title: Every house rule
  counts: [20, 286, 4868]
  position:
    light: [Duke c1, Footman b1, Footman c2 back, Knight e2, Duchess a2]
    dark: [Duke d6 back, Footman e6, Wizard c5, Bowman e5 back, Assassin a5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}
    terrain: [Mountain b3, Fort e4, Dragon d4 facing left]
    house_rules: [summary-2014]

- title: Counting Coup
  counts: [24, 378, 7528]
  position:
    light: [Duke c1, Footman b1, Footman c2 back, Knight e2, General d2 back]
    dark: [Duke d6 back, Footman e6, Wizard c5, Bowman e5 back, Assassin a5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}
    objective: counting-coup
    flags: {light: b1, dark: f3}
    score: {light: 2}

- title: Trophy Hunters
  counts: [24, 359, 7332]
  position:
    light: [Duke c1, Footman b1, Footman c2 back, Knight e2, General d2 back]
    dark: [Duke d6 back, Footman e6, Wizard c5, Bowman e5 back, Assassin a5]
    bags: {light: [Pikeman, Seer], dark: [Pikeman, Pikeman]}
    objective: trophy-hunters
    flags: {light: a3, dark: e2}

- title: Dark Rider
  counts: [5, 24, 108, 707, 3025]
  position:
    objective: dark-rider
    light: [Pikeman a4, Pikeman b6, Pikeman d2 back, Pikeman e1]
    dark: [Knight c5]
    turn: dark

- title: Dynastic Dispute
  counts: [3, 6, 6, 12, 24, 144, 636, 3264]
  position:
    objective: dynastic-dispute
    pool: [Knight, Pikeman, Seer]
    turn: dark
    setup: [light picks, dark picks, light picks, light Duke, dark Duke]
