# Flags, Counting Coup and Trophy Hunters.
title: A standard game has no flag to pass
light: [Footman a1, Footman a2]
because: {flag a1-a2: flag}
---
title: A flag is picked up and carried
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {light: a2}
play: [a1-a2, f6-f5, a2-b3]
expect: {flags: {light: b3}}
---
title: Sliding over a flag neither stops nor takes it
objective: counting-coup
light: [Marshall a3]
dark: [Footman f6]
flags: {light: b3, dark: c3}
play: [a3-f3]
expect: {flags: {light: b3, dark: c3}, score: {}}
---
title: A flag goes only from its carrier to a neighbour
objective: counting-coup
light: [Footman b2, Footman b3, Footman c3]
dark: [Footman a2]
flags: {light: b2}
legal: [flag b2-b3]
because: {flag b2-c3: flag, flag b2-a2: flag, flag b2-b1: flag, flag b3-c3: flag}
---
title: Passing takes the turn and flips nothing
objective: counting-coup
light: [Footman b2, Footman b3]
dark: [Footman f6]
flags: {light: b2}
play: [flag b2-b3]
expect: {light: [Footman b2, Footman b3], flags: {light: b3}, turn: dark}
---
title: A struck carrier drops the flag
objective: counting-coup
light: [Dragoon c2]
dark: [Footman c4, Footman f6]
flags: {dark: c4}
play: [c2*c4]
expect: {flags: {dark: c4}, dark: [Footman f6]}
---
title: A new tile may land on its own flag only
objective: counting-coup
light: [Duke c1]
dark: [Footman f6]
bags: {light: [Seer]}
flags: {light: b1, dark: d1}
play: [draw, draws Seer]
because: {Seer@d1: counting-coup}
expect: {actions: [Seer@b1, Seer@c2]}
---
title: The new tile then carries it
objective: counting-coup
light: [Duke c1]
dark: [Footman f6]
bags: {light: [Seer]}
flags: {light: b1}
play: [Seer@b1, f6-f5, b1-b3]
expect: {flags: {light: b3}}
---
title: A commanded carrier takes the flag along
objective: counting-coup
light: [Duchess c3, Footman a3]
dark: [Footman f6]
flags: {light: a3}
play: [c3>a3-e3]
expect: {flags: {light: e3}}
---
title: A commanding carrier keeps it
objective: counting-coup
light: [Duchess c3, Footman a3]
dark: [Footman f6]
flags: {light: c3}
play: [c3>a3-e3]
expect: {flags: {light: c3}}
---
title: A summoned carrier drops it
objective: trophy-hunters
light: [Duke c1, Duchess c5]
dark: [Footman f6]
flags: {dark: c5}
play: [summon c5-b1]
expect: {flags: {dark: c5}, winner: null}
---
title: An escaping carrier drops it
objective: trophy-hunters
light: [Fugitive c5, Footman b5]
dark: [Footman f6]
flags: {dark: c5}
play: [escape c5-c1 sacrifice b5]
expect: {flags: {dark: c5}, winner: null}
---
title: There is no Guard in a flag game
objective: trophy-hunters
light: [Duke c1, Footman f2]
dark: [Ranger c5]
legal: [f2-f3]
expect: {guard: false}
---
title: The Duke's fall does not end a flag game
objective: counting-coup
light: [Footman c5]
dark: [Duke c6, Footman f6]
bags: {dark: [Seer]}
play: [c5-c6]
because: {draw: draw}
expect: {winner: null}
---
title: The last troop's fall does, whatever is in the bag
objective: trophy-hunters
light: [Footman c5]
dark: [Duke c6]
bags: {dark: [Seer]}
play: [c5-c6]
expect: {winner: light}
---
title: A coup flag starts on a free edge square
objective: counting-coup
light: [Duke c1]
dark: [Duke c6]
terrain: [Fort a4]
setup: [dark Flag, light Flag]
play: [Flag@a3]
legal: [Flag@f6, Flag@b1]
because: {Flag@b2: counting-coup, Flag@c1: setup, Flag@a3: setup, Flag@a4: setup}
expect: {flags: {dark: a3}, turn: light}
---
title: The enemy's coup flag is out of bounds
objective: counting-coup
light: [Footman a2, Duchess c3, Footman e3]
dark: [Footman a3]
flags: {dark: a3}
because: {a2-a3: counting-coup, c3>e3-a3: counting-coup}
---
title: Nor is it open to Summon or Escape
objective: counting-coup
light: [Duke b1, Duchess f3, Fugitive e3]
dark: [Footman f6]
flags: {dark: c1}
legal: [summon f3-a1, escape e3-d1 sacrifice f3]
because: {summon f3-c1: counting-coup, escape e3-c1 sacrifice f3: counting-coup}
---
title: Coming next to the flag scores
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
play: [a1-a2]
expect: {score: {light: 1}}
---
title: A corner does not
objective: counting-coup
light: [Footman b1]
dark: [Footman f6]
flags: {dark: a3}
play: [b1-b2]
because: {relocate f5: counting-coup}
expect: {score: {}}
---
title: Going from one neighbouring square to another does not
objective: counting-coup
light: [Footman a2 back]
dark: [Footman f6]
flags: {dark: a3}
play: [a2-b3]
expect: {score: {}}
---
title: A new tile scores
objective: counting-coup
light: [Duke a1]
dark: [Footman f6]
bags: {light: [Seer]}
flags: {dark: a3}
play: [Seer@a2]
expect: {score: {light: 1}}
---
title: A summoned tile scores
objective: counting-coup
light: [Duke a1, Duchess e3]
dark: [Footman f6]
flags: {dark: a3}
play: [summon e3-a2]
expect: {score: {light: 1}}
---
title: A commanded tile scores one point, whoever else is there
objective: counting-coup
light: [Duchess c3, Footman e3, Footman a2]
dark: [Footman f6]
flags: {dark: a3}
play: [c3>e3-b3]
expect: {score: {light: 1}}
---
title: An escaping tile scores
objective: counting-coup
light: [Fugitive e3, Footman e4]
dark: [Footman f6]
flags: {dark: b1}
play: [escape e3-c1 sacrifice e4]
expect: {score: {light: 1}}
---
title: Carrying one's flag up to an enemy gives nothing away
objective: counting-coup
light: [Footman a1]
dark: [Footman a3]
flags: {light: a1}
play: [a1-a2]
expect: {score: {}}
---
title: After a point the flag may move, or not
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
play: [a1-a2]
because: {relocate e5: counting-coup, relocate f6: counting-coup}
expect: {actions: [relocate e6, relocate f5, f6-e6, f6-f5]}
---
title: Moving the flag is free, once
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
play: [a1-a2, relocate f5]
because: {relocate e6: counting-coup}
expect: {turn: dark, flags: {dark: f5}, actions: [f6-e6, f6-f5]}
---
title: The chance to move it lapses
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
play: [a1-a2, f6-f5, a2-b1]
because: {relocate f4: counting-coup}
---
title: The flag is not moved into a Fort or onto the other flag
objective: counting-coup
light: [Footman a1]
dark: [Footman f5]
terrain: [Fort f4]
flags: {dark: a3, light: f6}
play: [a1-a2]
legal: [relocate e5]
because: {relocate f4: counting-coup, relocate f6: counting-coup}
---
title: The Dragon acts before the flag moves
objective: counting-coup
light: [Footman a1]
dark: [Footman f6, Footman e4]
terrain: [Dragon d4 facing right]
flags: {dark: a3}
play: [a1-a2]
expect: {actions: [relocate e6, relocate f5, f6-e6, f6-f5]}
---
title: The second point does not win
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
score: {light: 1, dark: 2}
play: [a1-a2]
expect: {winner: null}
---
title: The third does
objective: counting-coup
light: [Footman a1]
dark: [Footman f6]
flags: {dark: a3}
score: {light: 2}
play: [a1-a2]
expect: {winner: light}
---
title: A trophy is placed by the player who hunts it
objective: trophy-hunters
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag, light Flag]
play: [Flag@a1]
because: {Flag@a5: trophy-hunters, Flag@f1: trophy-hunters}
expect: {flags: {light: a1}, actions: [Flag@a6, Flag@b6, Flag@d6, Flag@e6, Flag@f6]}
---
title: A thief can be struck but not trodden on
objective: trophy-hunters
light: [Footman b4, Dragoon c2]
dark: [Footman c4]
flags: {light: c4, dark: a4}
legal: [c2*c4, b4-a4]
because: {b4-c4: trophy-hunters}
---
title: The trophy wins on the home row
objective: trophy-hunters
light: [Footman a2]
dark: [Footman f6]
flags: {dark: a2}
play: [a2-a1]
expect: {winner: light}
---
title: One row short does not
objective: trophy-hunters
light: [Footman a2]
dark: [Footman f6]
flags: {dark: a2}
play: [a2-b2]
expect: {winner: null}
---
title: Handing the trophy home wins too
objective: trophy-hunters
light: [Footman a2, Footman a1]
dark: [Footman f6]
flags: {dark: a2}
play: [flag a2-a1]
expect: {winner: light}
