# Drawing and placing.
title: One commits before seeing the tile
light: [Duke c1]
bags: {light: [Seer, Pikeman]}
legal: [draw]
because: {Seer@c2: draw, draws Seer: draw}
---
title: Chance picks from the player's own bag
light: [Duke c1]
bags: {light: [Seer, Pikeman, Pikeman], dark: [Wizard]}
play: [draw]
because: {draws Wizard: draw, c1-b1: draw}
expect: {turn: chance, actions: [draws Seer, draws Pikeman]}
---
title: The drawn tile has to go next to the Duke
light: [Duke c1, Footman b1]
bags: {light: [Seer, Pikeman]}
play: [draw, draws Seer]
because: {Seer@d2: draw, Seer@b1: draw, Pikeman@c2: draw, c1-d1: draw, return Seer: draw}
expect: {turn: light, actions: [Seer@c2, Seer@d1]}
---
title: It enters on its front and leaves the Duke as it was
light: [Duke c1 back]
bags: {light: [Seer, Pikeman]}
play: [Seer@c2]
expect: {light: [Duke c1 back, Seer c2], bags: {light: [Pikeman]}, turn: dark}
---
title: No draw from an empty bag
light: [Duke c1]
bags: {dark: [Seer]}
because: {draw: draw}
---
title: No draw when the Duke is boxed in
light: [Duke a1, Footman a2]
dark: [Pikeman b1]
bags: {light: [Seer]}
because: {draw: draw}
---
title: No draw without a Duke
light: [Footman c1]
bags: {light: [Seer]}
because: {draw: draw}
---
title: A tile may land where it will never move
light: [Duke a6, Footman a5]
bags: {light: [Pikeman]}
play: [draw, draws Pikeman]
expect: {actions: [Pikeman@b6]}
