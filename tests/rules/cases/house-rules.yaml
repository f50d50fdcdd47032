# Each position twice: as usual, and with one house rule or the preset.
title: A Jump Slide among troops, as usual
light: [Assassin c1]
dark: [Footman c2, Footman c3, Footman c4]
terrain: [Mountain c5]
expect: {actions: [c1-c3]}
---
title: A Jump Slide among troops, with free-jump-slide
house_rules: [free-jump-slide]
light: [Assassin c1]
dark: [Footman c2, Footman c3, Footman c4]
terrain: [Mountain c5]
because: {c1-c6: mountain}
expect: {actions: [c1-c2, c1-c3, c1-c4]}
---
title: A Jump Slide against a shielded Duke, as usual
light: [Duke c1, Footman c2, Footman c3]
dark: [Assassin c6]
expect: {guard: false}
---
title: A Jump Slide against a shielded Duke, with free-jump-slide
house_rules: [free-jump-slide]
light: [Duke c1, Footman c2, Footman c3]
dark: [Assassin c6]
expect: {guard: true}
---
title: Summoning a Footman, as usual
light: [Duke c1, Duchess f3, Footman a5]
because: {summon a5-c2: summon}
---
title: Summoning a Footman, with summon-any
house_rules: [summon-any]
light: [Duke c1, Duchess f3, Footman a5]
legal: [summon a5-c2, summon f3-c2]
because: {summon c1-c2: summon}
---
title: Summoning with an enemy's or a frozen Duchess
house_rules: [summon-any]
light: [Duke c1, Duchess f3, Footman a5]
dark: [Ghoul f5, Duchess c6]
because: {summon a5-c2: summon}
---
title: Attacking a frozen tile, as usual
light: [Ghoul c2, Footman b4, Dragoon a2]
dark: [Seer c4]
because: {b4-c4: dread, a2*c4: dread}
---
title: Attacking a frozen tile, with dread-no-shelter
house_rules: [dread-no-shelter]
light: [Ghoul c2, Footman b4, Dragoon a2]
dark: [Seer c4]
legal: [b4-c4, a2*c4]
---
title: Escaping onto a frozen enemy, as usual
light: [Fugitive e4, Footman e5]
dark: [Ghoul c3, Footman c1]
because: {escape e4-c1 sacrifice e5: dread}
---
title: Escaping onto a frozen enemy, with dread-no-shelter
house_rules: [dread-no-shelter]
light: [Fugitive e4, Footman e5]
dark: [Ghoul c3, Footman c1]
legal: [escape e4-c1 sacrifice e5]
---
title: The Dragon beside a frozen tile, as usual
light: [Footman c3]
dark: [Ghoul c5]
terrain: [Dragon b3 facing right]
phase: dragon
expect: {light: [Footman c3]}
---
title: The Dragon beside a frozen tile, with dread-no-shelter
house_rules: [dread-no-shelter]
light: [Footman c3]
dark: [Ghoul c5]
terrain: [Dragon b3 facing right]
phase: dragon
expect: {light: []}
---
title: An unsheltered tile is still frozen, and keeps its Defense
house_rules: [dread-no-shelter]
light: [Footman c3, Footman e3, Fugitive b3]
dark: [Ghoul c5, Ghoul e6, Shield e4]
because: {c3-c2: dread, e3-e4: defense, escape b3-c1 sacrifice c3: dread}
---
title: Who can push the Dragon, as usual
light: [Marshall a3, Assassin c1, Champion c5]
terrain: [Dragon c3 facing right]
legal: [a3-c3, c1-c3]
because: {c5-c3: dragon-push}
---
title: Who can push the Dragon, with jump-enrages
house_rules: [jump-enrages]
light: [Marshall a3, Assassin c1, Champion c5]
terrain: [Dragon c3 facing right]
legal: [c5-c3, c1-c3]
because: {a3-c3: dragon-push}
---
title: A crooked Jump pushes the long way
house_rules: [jump-enrages]
light: [Knight b1]
terrain: [Dragon c3 facing right]
play: [b1-c3, dragon faces up]
expect: {terrain: [Dragon c4 back facing up]}
---
title: A Duke behind the Dragon from a Knight, as usual
light: [Duke c2]
dark: [Knight b5]
terrain: [Dragon c3 facing right]
expect: {guard: false}
---
title: A Duke behind the Dragon from a Knight, with jump-enrages
house_rules: [jump-enrages]
light: [Duke c2]
dark: [Knight b5]
terrain: [Dragon c3 facing right]
expect: {guard: true}
---
title: Pointing an enraged Dragon, as usual
light: [Assassin c1]
terrain: [Dragon c3 facing right]
play: [c1-c3]
expect: {actions: [dragon faces up, dragon faces down]}
---
title: Pointing an enraged Dragon, with steer-dragon
house_rules: [steer-dragon]
light: [Assassin c1]
terrain: [Dragon c3 facing right]
play: [c1-c3]
expect: {actions: [dragon faces up, dragon faces down, dragon faces left, dragon faces right]}
---
title: Pointing a Dragon that stays calm, as usual
light: [Assassin c1]
dark: [Seer c4]
terrain: [Dragon c3 facing right]
play: [c1-c3]
expect: {turn: chance}
---
title: Pointing a Dragon that stays calm, with steer-dragon
house_rules: [steer-dragon]
light: [Assassin c1]
dark: [Seer c4]
terrain: [Dragon c3 facing right]
play: [c1-c3]
expect: {turn: light, actions: [dragon faces left, dragon faces right]}
---
title: Ignoring a threat, as usual
light: [Duke c1, Footman f2]
dark: [Ranger c5, Ranger a5, Champion c3]
bags: {light: [Seer]}
because: {f2-f3: guard, draw: guard-draw, c1-a1: guard}
---
title: Ignoring a threat, with duke-only-guard
house_rules: [duke-only-guard]
light: [Duke c1, Footman f2]
dark: [Ranger c5, Ranger a5, Champion c3]
bags: {light: [Seer]}
legal: [f2-f3, draw, c1-b1]
because: {c1-a1: guard}
---
title: A Duke with nowhere to go, as usual
light: [Duke a1 back, Footman f1]
dark: [Duke f6, Ranger a5, Footman a6]
expect: {winner: dark}
---
title: A Duke with nowhere to go, with duke-only-guard
house_rules: [duke-only-guard]
light: [Duke a1 back, Footman f1]
dark: [Duke f6, Ranger a5, Footman a6]
expect: {winner: null}
---
title: The game then ends by capture
house_rules: [duke-only-guard]
light: [Duke c1, Footman f2]
dark: [Ranger c5]
play: [f2-f3, c5-c1]
expect: {winner: dark}
---
title: Command and Escape move the Duke too
house_rules: [duke-only-guard]
light: [General c3 back, Exile b2, Footman a2]
dark: [Footman d1]
legal: [c3>b2-d3, escape b2-d1 sacrifice a2]
because: {c3>b2-d2: guard, escape b2-c1 sacrifice a2: guard}
---
title: A new tile next to the flag, as usual
objective: counting-coup
light: [Duke a1]
dark: [Footman f6]
bags: {light: [Seer]}
flags: {dark: a3}
play: [Seer@a2]
expect: {score: {light: 1}}
---
title: A new tile next to the flag, with no-placement-coup
objective: counting-coup
house_rules: [no-placement-coup]
light: [Duke a1]
dark: [Footman f6]
bags: {light: [Seer]}
flags: {dark: a3}
play: [Seer@a2]
expect: {score: {}}
---
title: A ransomed tile is not a new one
objective: counting-coup
house_rules: [no-placement-coup]
light: [Duke a1]
dark: [Footman f6]
flags: {dark: b1}
captured: {dark: [Noble], light: [Fugitive]}
play: [ransom Noble for Fugitive@c1]
expect: {score: {light: 1}}
---
title: A coup flag in the middle, as usual
objective: counting-coup
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag]
because: {Flag@c3: counting-coup}
---
title: A coup flag in the middle, with flags-anywhere
objective: counting-coup
house_rules: [flags-anywhere]
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag]
legal: [Flag@c3, Flag@a1]
---
title: Where a trophy starts, as usual
objective: trophy-hunters
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag]
legal: [Flag@a1]
because: {Flag@c3: trophy-hunters}
---
title: Where a trophy starts, with flags-anywhere
objective: trophy-hunters
house_rules: [flags-anywhere]
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag]
legal: [Flag@c3, Flag@a6]
because: {Flag@a1: trophy-hunters}
---
title: Each then places their own trophy
objective: trophy-hunters
house_rules: [flags-anywhere]
light: [Duke c1]
dark: [Duke c6]
setup: [dark Flag]
play: [Flag@c3]
expect: {flags: {dark: c3}}
---
title: Attacking a Pikeman that is across, as usual
objective: dark-rider
light: [Pikeman b6, Pikeman a1]
dark: [Knight c6]
turn: dark
because: {c6-b6: dark-rider}
---
title: Attacking a Pikeman that is across, with exposed-pikemen
objective: dark-rider
house_rules: [exposed-pikemen]
light: [Pikeman b6, Pikeman a1]
dark: [Knight c6]
turn: dark
legal: [c6-b6]
---
title: The last Pikeman gets across, as usual
objective: dark-rider
light: [Pikeman a6, Pikeman c5]
dark: [Knight e6]
captured: {light: [Pikeman, Pikeman]}
play: [c5-d6]
expect: {winner: draw}
---
title: The last Pikeman gets across, with exposed-pikemen
objective: dark-rider
house_rules: [exposed-pikemen]
light: [Pikeman a6, Pikeman c5]
dark: [Knight e6]
captured: {light: [Pikeman, Pikeman]}
play: [c5-d6]
expect: {winner: null, turn: dark}
---
title: The Knight's last turn can win
objective: dark-rider
house_rules: [exposed-pikemen]
light: [Pikeman a6, Pikeman d6]
dark: [Knight e6]
turn: dark
captured: {light: [Pikeman, Pikeman]}
play: [e6-d6]
expect: {winner: dark}
---
title: Otherwise the draw falls on the Pikemen's turn
objective: dark-rider
house_rules: [exposed-pikemen]
light: [Pikeman a6, Pikeman d6]
dark: [Knight e6]
turn: dark
captured: {light: [Pikeman, Pikeman]}
play: [e6-f6]
expect: {winner: draw}
---
title: Several differences at once, as usual
light: [Duke a1, Assassin c1, Duchess f1, Footman a2]
dark: [Ranger a5]
because: {c1-c2: jump-slide, summon a2-b1: summon, a2-b2: guard}
---
title: Several differences at once, with summary-2014
house_rules: [summary-2014]
light: [Duke a1, Assassin c1, Duchess f1, Footman a2]
dark: [Ranger a5]
legal: [c1-c2, summon a2-b1, a2-b2]
