# Defense and paths. A Shield defends the square ahead; a Tower also those to its sides.
title: An attack from the defended square fails, one from the side works
light: [Footman d3, Footman c4]
dark: [Shield d4]
legal: [c4-d4]
because: {d3-d4: defense}
---
title: Every straight attack across the square fails
light: [Champion d2, Assassin d1]
dark: [Shield d4]
because: {d2-d4: defense, d1-d4: defense}
---
title: A Slide across the square fails but may stop on it
light: [Ranger d1]
dark: [Shield d4]
legal: [d1-d3]
because: {d1-d4: defense}
---
title: Defense that is face down does nothing
light: [Footman d3]
dark: [Shield d4 back]
legal: [d3-d4]
---
title: A Defense square is not a move
light: [Shield d3]
because: {d3-d4: defense}
---
title: Defense covers its own tile alone
light: [Footman d3]
dark: [Shield d4, Footman e3]
legal: [d3-e3]
---
title: A Command is not stopped
light: [General c4 back, Footman d3]
dark: [Tower d4]
legal: [c4>d3-d4]
because: {c4-d4: defense}
---
title: A diagonal has no way round, and needs none
light: [Priest b2]
dark: [Tower d4]
legal: [b2-d4]
---
title: A straight Strike has no way round
light: [Dragoon d2]
dark: [Shield d4]
because: {d2*d4: defense}
---
title: One open corner is enough
light: [Knight c2, Pikeman e2 back]
dark: [Shield d4]
legal: [c2-d4, e2*d4]
---
title: Both corners covered stop Jump and Strike
light: [Knight c2, Pikeman e2 back]
dark: [Tower d4]
because: {c2-d4: defense, e2*d4: defense}
---
title: A Jump cannot dodge Defense on one path and a Mountain on the other
light: [Knight c2]
dark: [Shield d4]
terrain: [Mountain c4]
because: {c2-d4: defense}
---
title: With both on one path the other is free
light: [Knight c2]
dark: [Shield d4]
terrain: [Mountain d2]
legal: [c2-d4]
---
title: A Strike's way round Defense may cross a Mountain
light: [Pikeman c2 back]
dark: [Shield d4]
terrain: [Mountain c4]
legal: [c2*d4]
---
title: A Duke's Defense keeps it out of Guard until it flips
light: [Queen c1]
dark: [Ranger c5, Ranger d5]
legal: [c1-b1]
because: {c1-c2: guard, c1-d1: guard}
expect: {guard: false}
---
title: A Duke's Defense that flips up counts at once
light: [Queen c1 back]
dark: [Ranger d5]
legal: [c1-d1]
---
title: Summon turns a Duke's Defense away
light: [Queen c1, Duchess f2]
dark: [Ranger c5]
legal: [summon f2-c2]
because: {summon f2-b1: guard}
