# Guard and the ends of the game.
title: Taking the Duke ends the game
light: [Duke a1, Footman c5]
dark: [Duke c6, Footman f6]
play: [c5-c6]
because: {f6-f5: end}
expect: {winner: light, actions: []}
---
title: Taking anything else does not
light: [Duke a1, Footman f5]
dark: [Duke c6, Footman f6]
play: [f5-f6]
expect: {winner: null, guard: false}
---
title: A threat must be answered
light: [Duke c1, Footman b3, Footman f2]
dark: [Ranger c5]
because: {f2-f3: guard}
expect: {guard: true, actions: [c1-a1, c1-b1, c1-d1, c1-e1, c1-f1, b3-c3]}
---
title: The Duke keeps off attacked squares
light: [Duke c1]
dark: [Ranger e5]
legal: [c1-d1, c1-f1]
because: {c1-e1: guard}
---
title: The Duke cannot hide behind itself
light: [Duke c1]
dark: [Marshall f1]
because: {c1-a1: guard}
expect: {actions: [c1-f1]}
---
title: A pinned tile stays on its line
light: [Duke c1, Footman c2]
dark: [Ranger c5]
legal: [c2-c3]
because: {c2-b2: guard}
---
title: A Command may not open a line
light: [Duke c1, Dragoon a1, Duchess e2, Footman c2]
dark: [Ranger c5]
legal: [a1-b1]
because: {e2>c2-d2: guard}
---
title: A Strike may not remove the enemy that blocks
light: [Duke c1, Dragoon a1]
dark: [Ranger c5, Pikeman c3 back]
because: {a1*c3: guard}
---
title: The threat comes from the face after the flip
light: [Duke c1]
dark: [Footman c4]
turn: dark
play: [c4-c3]
expect: {guard: true}
---
title: The face before the flip threatens nothing
light: [Duke c1]
dark: [Footman d3 back]
turn: dark
play: [d3-e2]
legal: [c1-d1, c1-f1]
because: {c1-e1: guard}
---
title: In Guard a draw needs a square that blocks
light: [Duke c1]
dark: [Ranger c5]
bags: {light: [Seer]}
play: [draw, draws Seer]
because: {Seer@b1: guard-draw}
expect: {guard: true, actions: [Seer@c2]}
---
title: No draw against a Jump
light: [Duke c1]
dark: [Champion c3]
bags: {light: [Seer]}
because: {draw: guard-draw}
---
title: No draw when the only blocking square is a Fort
light: [Duke c1]
dark: [Ranger c5]
terrain: [Fort c2]
bags: {light: [Seer]}
because: {draw: guard-draw}
---
title: No draw against two lines
light: [Duke c1]
dark: [Ranger c5, Marshall f1]
bags: {light: [Seer]}
because: {draw: guard-draw}
---
title: A lucky tile that would freeze the attacker is no excuse
light: [Duke c1]
dark: [Champion c3]
bags: {light: [Ghoul]}
because: {draw: guard-draw}
---
title: Summon and Divination answer Guard only by blocking
light: [Duke c1, Duchess f3, Oracle a3 back]
dark: [Ranger c5]
bags: {light: [Seer]}
legal: [summon f3-c2, divine a3]
because: {summon f3-b1: guard}
---
title: Divination may not turn away the Dread that protects the Duke
light: [Duke c1, Mystic c2 back]
dark: [Champion c3]
bags: {light: [Seer]}
legal: [draw]
because: {divine c2: guard-draw}
---
title: An Escape may not remove both blockers
light: [Duke f1, Fugitive f2, Footman f3, Footman e2]
dark: [Ranger f6]
legal: [escape f2-c1 sacrifice e2]
because: {escape f2-c1 sacrifice f3: guard}
---
title: A pinned enemy still threatens
light: [Duke c1, Ranger e2]
dark: [Duke e6, Priest e3]
expect: {guard: true}
---
title: The Duke may be taken at any price
light: [Duke c1, Footman c2]
dark: [Duke b2 back, Ranger c5]
legal: [c2-b2]
because: {c2-d2: guard}
---
title: A Command is a threat
light: [Duke a4]
dark: [Duchess c4, Footman e4]
expect: {guard: true}
---
title: A commander alone is none
light: [Duke a4]
dark: [Duchess c4]
expect: {guard: false}
---
title: An Escape threatens the enemy's set-up squares
light: [Duke b6]
dark: [Fugitive f3, Footman f2]
legal: [b6-e6]
because: {b6-c6: guard, b6-d6: guard}
---
title: Without a sacrifice it does not
light: [Duke b6]
dark: [Fugitive f3, Footman e2]
legal: [b6-c6]
---
title: A Ransom is a threat
light: [Duke b6]
captured: {light: [Noble], dark: [Fugitive]}
legal: [b6-e6]
because: {b6-c6: guard}
---
title: Capturing an escaper is no answer while a hostage can buy it back
light: [Duke c6, Footman a2]
dark: [Fugitive a3]
captured: {light: [Noble]}
because: {a2-a3: guard}
expect: {guard: true}
---
title: Without the hostage the capture is safe
light: [Duke c6, Footman a2]
dark: [Fugitive a3]
lost: {light: [Noble]}
legal: [a2-a3]
expect: {guard: false}
---
title: A push of the Dragon is a threat
light: [Duke a2]
dark: [Ranger c6]
terrain: [Dragon c3 facing right]
legal: [a2-b2, a2-d2]
because: {a2-c2: guard}
---
title: An enraged Dragon cannot be pushed, and is no threat by itself
light: [Duke a2]
dark: [Ranger c6]
terrain: [Dragon c3 back facing down]
legal: [a2-c2]
expect: {guard: false}
---
title: Walking up to the Dragon is legal, and fatal
light: [Duke a2]
dark: [Duke f6]
terrain: [Dragon c3 facing right]
play: [a2-c2]
expect: {winner: dark, lost: {light: [Duke]}}
---
title: Hoping that the Dragon eats the attacker is not an answer
light: [Duke c1, Footman f2]
dark: [Ranger c4]
terrain: [Dragon b4 facing right]
because: {f2-f3: guard}
---
title: No way out of Guard loses
light: [Duke a1 back]
dark: [Duke f6, Ranger a5, Footman a6]
expect: {guard: true, winner: dark}
---
title: No action loses without Guard too
light: [Duke a1]
dark: [Duke f6]
terrain: [Mountain b1]
expect: {guard: false, winner: dark, actions: []}
---
title: A draw is enough to stay alive
light: [Duke a1]
dark: [Duke f6]
terrain: [Mountain b1]
bags: {light: [Seer]}
expect: {winner: null, actions: [draw]}
---
title: A lesson without a Duke is never lost
light: [Pikeman a6]
dark: [Duke f1]
expect: {winner: null, actions: []}
