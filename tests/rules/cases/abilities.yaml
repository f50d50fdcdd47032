# Summon, Divination, Escape, Ransom, and tiles that act as the Duke.
title: Summon flips the Duke and not the Duchess
light: [Duke c1, Duchess f5 back]
play: [summon f5-c2]
expect: {light: [Duke c1 back, Duchess c2 back], turn: dark}
---
title: Summon needs a free square next to the Duke
light: [Duke c1, Duchess b1, Footman f5]
dark: [Pikeman d1]
legal: [summon b1-c2]
because:
  summon b1-d1: summon
  summon b1-b1: summon
  summon b1-d2: summon
  summon f5-c2: summon
  summon c1-c2: summon
---
title: Summon avoids Mountain and Fort
light: [Duke c1, Duchess f5]
terrain: [Mountain b1, Fort c2]
legal: [summon f5-d1]
because: {summon f5-b1: mountain, summon f5-c2: fort}
---
title: Divination needs the back of the right tile
light: [Duke c1, Oracle a3, Oracle e3 back, Footman f5 back]
bags: {light: [Seer]}
legal: [divine e3]
because: {divine a3: divination, divine f5: divination}
---
title: Divination needs a tile in the bag
light: [Duke c1, Oracle e3 back]
because: {divine e3: draw}
---
title: Divination needs room
light: [Duke a1, Footman a2, Oracle b1 back]
bags: {light: [Seer]}
because: {divine b1: draw}
---
title: Two tiles are not yet three
light: [Duke a1, Oracle b1 back]
bags: {light: [Seer, Wizard, Priest, Knight]}
play: [divine b1, draws Seer, draws Wizard]
expect: {turn: chance, actions: [draws Priest, draws Knight], light: [Duke a1, Oracle b1]}
---
title: Any of the three may be placed
light: [Duke a1, Oracle b1 back]
bags: {light: [Seer, Wizard, Priest, Knight]}
play: [divine b1, draws Seer, draws Wizard, draws Priest]
expect: {turn: light, actions: [Seer@a2, Wizard@a2, Priest@a2]}
---
title: The other two are then sorted
light: [Duke a1, Oracle c1 back]
bags: {light: [Seer, Wizard, Priest]}
play: [divine c1, draws Seer, draws Wizard, draws Priest, Seer@a2]
because: {Wizard@b1: divination, return Seer: draw}
expect: {turn: light, actions: [return Wizard, destroy Wizard, return Priest, destroy Priest]}
---
title: One goes back and one is gone, not captured
light: [Duke a1, Oracle b1 back]
bags: {light: [Seer, Wizard, Priest]}
play: [divine b1, draws Seer, draws Wizard, draws Priest, Seer@a2, return Wizard, destroy Priest]
expect: {turn: dark, bags: {light: [Wizard]}, lost: {light: [Priest]}, captured: {}}
---
title: A short bag gives what it has
light: [Duke a1, Oracle b1 back]
bags: {light: [Seer]}
play: [divine b1, draws Seer, Seer@a2]
expect: {turn: dark, light: [Duke a1, Oracle b1, Seer a2]}
---
title: Escape needs the ability, a neighbour and a set-up square
light: [Fugitive e4, Footman e5, Footman f5, Duke d4]
dark: [Pikeman f4]
legal: [escape e4-c1 sacrifice e5, escape e4-d1 sacrifice e5]
because:
  escape e4-c1 sacrifice f5: escape
  escape e4-c1 sacrifice f4: escape
  escape e4-c1 sacrifice d4: escape
  escape e4-b1 sacrifice e5: escape
  escape e4-c6 sacrifice e5: escape
  escape e5-c1 sacrifice f5: escape
---
title: The escaper lands on its front and captures through Defense
light: [Fugitive b1 back, Footman a1]
dark: [Tower c1]
play: [escape b1-c1 sacrifice a1]
expect: {light: [Fugitive c1], captured: {dark: [Tower]}, lost: {light: [Footman]}, turn: dark}
---
title: One friend at home is not sacrificed
light: [Fugitive e4, Footman e5, Seer c1]
legal: [escape e4-d1 sacrifice e5]
because: {escape e4-c1 sacrifice e5: escape}
---
title: Not even if the other square is a Mountain
light: [Fugitive e4, Footman e5, Seer c1]
terrain: [Mountain d1]
because: {escape e4-c1 sacrifice e5: escape, escape e4-d1 sacrifice e5: mountain}
---
title: Of two friends at home the Duke is spared
light: [Fugitive e4, Footman e5, Seer c1, Duke d1]
legal: [escape e4-c1 sacrifice e5]
because: {escape e4-d1 sacrifice e5: escape}
---
title: A full home costs two tiles
light: [Fugitive e4, Footman e5, Seer c1, Duke d1]
play: [escape e4-c1 sacrifice e5]
expect: {light: [Fugitive c1, Duke d1], lost: {light: [Footman, Seer]}}
---
title: The escaper's own square is free
light: [Fugitive c1 back, Footman c2, Seer d1]
legal: [escape c1-c1 sacrifice c2, escape c1-d1 sacrifice d1]
because: {escape c1-d1 sacrifice c2: escape}
---
title: The sacrifice's square is free
light: [Fugitive c2, Footman c1, Seer d1]
legal: [escape c2-c1 sacrifice c1]
because: {escape c2-d1 sacrifice c1: escape}
---
title: No Escape onto the Dragon or a frozen enemy
light: [Fugitive e4, Footman e5]
dark: [Ghoul c3, Footman c1]
terrain: [Dragon d1 facing right]
because: {escape e4-c1 sacrifice e5: dread, escape e4-d1 sacrifice e5: dragon}
---
title: Who is frozen is judged before the sacrifice
light: [Fugitive e2, Mystic d2 back]
dark: [Footman d1]
legal: [escape e2-c1 sacrifice d2]
because: {escape e2-d1 sacrifice d2: dread}
---
title: An Escape may end in a Fort
light: [Fugitive e4, Footman e5]
dark: [Footman c1]
terrain: [Fort c1]
legal: [escape e4-c1 sacrifice e5]
---
title: A hostage pays for an Escape and goes to its owner's bag
light: [Fugitive e4]
captured: {dark: [Noble]}
play: [escape e4-c1 ransom Noble]
expect: {light: [Fugitive c1], bags: {dark: [Noble]}, captured: {}, turn: dark}
---
title: A hostage does not pay for the second sacrifice
light: [Fugitive e4, Seer c1, Duke d1]
captured: {dark: [Noble]}
play: [escape e4-c1 ransom Noble]
expect: {lost: {light: [Seer]}}
---
title: Only a captured tile with Ransom is a hostage
light: [Fugitive e4]
captured: {dark: [Seer], light: [Noble]}
lost: {dark: [Noble]}
because: {escape e4-c1 ransom Seer: ransom, escape e4-c1 ransom Noble: ransom}
---
title: A hostage buys back an escaper
light: [Duke a3]
dark: [Pikeman c1]
captured: {dark: [Noble], light: [Fugitive]}
play: [ransom Noble for Fugitive@c1]
expect: {light: [Duke a3, Fugitive c1], bags: {dark: [Noble]}, captured: {dark: [Pikeman]}, turn: dark}
---
title: The tile bought back needs Escape and a set-up square
light: [Duke a3]
captured: {dark: [Noble], light: [Fugitive, Seer]}
legal: [ransom Noble for Fugitive@d1]
because: {ransom Noble for Seer@d1: ransom, ransom Noble for Fugitive@a2: escape}
---
title: An escaper that the Dragon ate cannot be bought back
light: [Duke a1, Fugitive d3]
terrain: [Dragon c3 facing right]
phase: dragon
captured: {dark: [Noble]}
because: {ransom Noble for Fugitive@d1: ransom}
expect: {lost: {light: [Fugitive]}}
---
title: A stand-in Duke draws and is guarded
light: [Queen c1]
dark: [Ranger d5]
bags: {light: [Seer]}
legal: [draw, c1-b1]
because: {c1-d1: guard}
---
title: Taking a stand-in Duke wins
light: [Footman b6]
dark: [Queen c6]
play: [b6-c6]
expect: {winner: light}
---
title: A stand-in Duke is set up like the Duke
setup: [light Queen, light Footman]
expect: {actions: [Queen@c1, Queen@d1]}
---
title: A Duke with Escape may flee, but not into danger
light: [Exile e4, Footman e5]
dark: [Ranger c5]
legal: [escape e4-d1 sacrifice e5]
because: {escape e4-c1 sacrifice e5: guard}
---
title: Without its Duke a side keeps only Escape and Ransom
objective: counting-coup
light: [Duchess a3, Oracle b3 back, Fugitive c3]
dark: [Duke f6]
bags: {light: [Seer]}
captured: {light: [Duke]}
legal: [escape c3-c1 sacrifice b3]
because: {draw: draw, divine b3: draw, summon a3-a2: summon}
expect: {winner: null}
