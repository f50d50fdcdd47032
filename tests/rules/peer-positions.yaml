# Every legal action of 100 positions, as computed by an independent open implementation,
# gatoflaco/The-Duke-Board-Game. Each list under `legal` is complete.
light: [Assassin a2 back, Longbowman b2 back, Priest c6 back, Duke e2 back, General e5 back, Footman f2, Champion f3]
dark: [Bowman a3 back, Longbowman a4, General a5, Duke b1, Pikeman c5 back, Pikeman d1, Priest e1 back, Marshall f1, Wizard f4 back, Dragoon f6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a3*b2, a3-a2, a3-b4, a4-b4, a5-a6, a5-b3, c5-c4, c5-c6, draw, e1-c3, e1-d2, e1-f2, f1-f3, f4-d2, f4-d4, f4-d6, f4-f2, f6-e4, f6-f5]
---
light: [Knight b2 back, Dragoon c2, Duke c3, Longbowman c4, General d2, Bowman e3 back, Footman f3]
dark: [Assassin b3, Footman b5, Priest c1, Knight c5, Bowman c6 back, Footman d5 back, Duke d6 back, Footman e4, Champion f6]
turn: light
bags:
  light: [Footman]
legal: [b2-a1, b2-b3, b2-c1, c2*e4, c4-b4, c4-c5, c4-d4, d2-d1, d2-d3, d2-e4, d2-f2, draw, e3-e4, e3-f2, f3-f2, f3-f4]
---
light: [Seer b2, Duke b3, Footman c2, Pikeman e5, Champion f2, Pikeman f5 back]
dark: [Marshall a1, Duke a4 back, Pikeman a5, Seer a6 back, Pikeman e4, Pikeman f1, Bowman f3, Footman f6]
turn: dark
bags:
  dark: [Footman]
legal: [a1-a3, a1-b1, a1-c1, a1-d1, a1-e1, a4-a2, a5-b4, a5-c3, a6-b6, a6-c4, draw, e4-c2, e4-d3, f3-d3, f3-e3, f3-f2, f3-f5, f6-e6, f6-f5]
---
light: [Duke b1 back, Pikeman b4 back, Footman d2, Priest e1 back, Longbowman e6 back]
dark: [Footman a4, Champion b2, Marshall b3 back, Wizard c1, Assassin c3, Footman c5, Duke e4, Priest e5, Pikeman f4, Pikeman f6 back]
turn: light
bags:
  light: [Footman]
legal: []
---
light: [Knight c2, Priest c4, Assassin c5 back, Duke d2 back]
dark: [Pikeman a2, Duke a5 back, Knight c3, General e1 back, Seer e2]
turn: light
bags:
  light: [Footman]
legal: [c4-e2, d2-d4, d2-d5, d2-d6]
---
light: [Duke b2 back, Longbowman b5, Footman d1 back, Seer e6]
dark: [Knight b6, Bowman c4, Champion c5 back, Duke e3 back, Dragoon f3 back, Longbowman f6 back]
turn: light
bags:
  light: [Footman]
legal: [b2-b1, b2-b3, b5-a5, b5-b4, b5-b6, b5-c5, d1-c2, d1-d3, d1-e2, draw, e6-c6, e6-d5, e6-e4, e6-f5]
---
light: [Seer a6 back, Priest b1, Bowman c2, Duke c3 back, Footman d4, General e5 back]
dark: [Pikeman a1, Longbowman b5 back, Seer d1, Duke d5, Marshall e2 back, Footman e3 back, General f3]
turn: dark
bags:
  dark: [Footman]
legal: [d5-e5]
---
light: [Marshall b5, Duke c6 back]
dark: [Footman a2, Assassin a6 back, Footman b4, Pikeman c1, Champion d3 back, Duke e1, Footman e3 back]
turn: dark
bags:
  dark: [Footman]
legal: [a2-a1, a2-a3, a2-b2, a6-c4, b4-a4, b4-b3, b4-b5, b4-c4, d3-b3, d3-d1, d3-d5, d3-f3, draw, e1-d1, e1-f1, e3-d2, e3-d4, e3-f2, e3-f4]
---
light: [Footman b2 back, Pikeman c4 back, Pikeman d1, Footman d2, Duke e1 back, Bowman e2, Assassin f1, Marshall f3 back]
dark: [Footman b3, Marshall b6, Knight c5, Duke c6, Pikeman d4 back, Dragoon e6 back]
turn: light
bags:
  light: [Footman]
legal: [b2-a1, b2-a3, b2-c1, b2-c3, c4*b6, c4-c2, c4-c3, c4-c5, d1-b3, d1-c2, d2-c2, d2-d3, e2-c2, e2-e3, e2-f2, f3-d3, f3-e3, f3-e4, f3-f4]
---
light: [Pikeman a4, Seer b6 back, General d4, Footman e1, Duke e4, Pikeman f2 back]
dark: [Footman a3 back, Wizard d1 back, Pikeman e2, Duke f6 back]
turn: light
bags:
  light: [Footman]
legal: [a4-b5, a4-c6, b6-a6, b6-b5, b6-c6, d4-b4, d4-c6, d4-d3, d4-d5, d4-e6, draw, e1-d1, e1-e2, e1-f1, f2-f1, f2-f3]
---
light: [Footman b1 back, Bowman b2 back, Champion c1, Duke d1, Marshall d2, Footman e1]
dark: [Footman b5 back, Bowman b6, Seer c3 back, Footman c4, Footman d5 back, Knight f5, Duke f6 back]
turn: dark
bags:
  dark: [Footman]
legal: [b5-a4, b5-a6, b5-b3, b5-c6, b6-a6, b6-c6, b6-d6, c3-a1, c3-a5, c3-b3, c3-c2, c3-d3, c3-e1, c3-e5, c4-b4, c4-c5, c4-d4, d5-c6, d5-d3, d5-e4, d5-e6, draw, f5-e3, f5-e5]
---
light: [Wizard a3, Dragoon a5, Footman c1, Duke d1, Footman d4, Bowman e1, Champion e4]
dark: [Priest a2 back, Footman b5, Pikeman c6, Seer d5, Duke d6, Pikeman e6, Champion f4, General f5 back, Footman f6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a2-b1, a2-b3, a2-c4, b5-a5, b5-b4, b5-b6, b5-c5, d5-c4, d5-d3, d5-e4, f4-d4, f4-e4, f4-f2, f4-f3, f5-e3, f5-e5, f5>e6-e5, f5>f6-e5, f6-e5]
---
light: [Footman c1, Duke d1, Footman e1]
dark: [Footman c6, Footman d5, Duke f6 back]
turn: light
bags:
  light: [Footman]
legal: [c1-b1, c1-c2, draw, e1-e2, e1-f1]
---
light: [Pikeman c3, Marshall d3, Duke d5 back, Footman e6 back, Seer f6]
dark: [Seer a5, Footman b2, Duke e2]
turn: dark
bags:
  dark: [Footman]
legal: [a5-a3, a5-b4, a5-b6, a5-c5, b2-a2, b2-b1, b2-b3, b2-c2, draw, e2-c2, e2-d2, e2-f2]
---
light: [Pikeman f3 back, Duke f6]
dark: [Marshall b4, Duke b5 back, Dragoon e2 back]
turn: light
bags:
  light: [Footman]
legal: [draw, f3-f1, f3-f2, f3-f4, f6-a6, f6-c6, f6-d6, f6-e6]
---
light: [Longbowman b1 back, Bowman b2, Duke c2, Pikeman d4, Footman e1 back]
dark: [Footman a4, Dragoon a6, Footman b3, General c5, Duke c6, Seer e6, Bowman f5]
turn: dark
bags:
  dark: [Footman]
legal: [a4-a3, a4-a5, a4-b4, a6-b6, b3-a3, b3-b2, b3-b4, b3-c3, c5-a5, c5-c4, c5-d3, c5-e5, c6-b6, c6-d6, draw, e6-d5, e6-e4, f5-d5, f5-e5, f5-f4]
---
light: [Footman a6 back, General e1 back, Pikeman e2 back, Dragoon e3, Pikeman f1 back, Knight f3, Duke f5]
dark: [Footman a3, Pikeman b1 back, Dragoon b2 back, Duke c4, Footman d3, Wizard d5, Marshall f4]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a2, a3-a4, a3-b3, b2-c3, b2-d4, b2-e5, b2-f6, c4-a4, c4-b4, c4-e4, d3-c3, d3-d2, d3-d4, d3-e3, d5-c5, d5-c6, d5-d4, d5-d6, d5-e4, d5-e5, d5-e6, draw, f4-d2, f4-d4, f4-e4, f4-f6]
---
light: [Duke a1 back, Footman a5 back, Knight b1, Pikeman c1 back, Footman c4 back, Marshall d2 back, Priest d3 back, Assassin d5, Pikeman e6, Seer f3 back, Footman f6 back]
dark: [Duke d4 back, Longbowman d6 back]
turn: dark
bags:
  dark: [Footman]
legal: [d6*d3, draw]
---
light: [Duke a1 back, Champion b2, Footman c3 back, Marshall f1 back]
dark: [Knight a5, Duke a6 back, Pikeman b3, Footman b4 back, Longbowman b5 back, Pikeman d4 back, General e4]
turn: dark
bags:
  dark: [Footman]
legal: [b3-a2, b3-c2, b3-d1, b4-a3, b4-c3, b4-c5, b5*b2, b5-c6, d4-d3, d4-d5, d4-d6, draw, e4-d2, e4-e3, e4-e5, e4-f2]
---
light: [Wizard a6, Dragoon b1, Pikeman b2, Duke b3, Pikeman c1, Longbowman c2 back, Seer c4, Champion d2, Footman d5 back, Assassin d6, Knight e3, Marshall f2]
dark: [Duke a2 back, Wizard a4, Bowman a5 back, General d1 back, Dragoon e4 back, Seer f6 back]
turn: light
bags:
  light: [Footman]
legal: [b3-c3, b3-d3, c4-a4]
---
light: [Duke a1 back, Pikeman a2, Seer b1, Pikeman c1, Wizard d1, Footman d2, Footman f3]
dark: [Footman a3 back, Seer a6, Wizard b5 back, Duke b6 back, Marshall c2, Longbowman c5 back, Footman c6 back]
turn: light
bags:
  light: [Footman]
legal: [b1-b3, b1-c2, c1-a3, c1-b2, d1-c2, d1-e1, d1-e2, d2-c2, d2-d3, d2-e2, f3-e3, f3-f2, f3-f4]
---
light: [Seer c2 back, Duke f5 back]
dark: [Footman a3 back, Priest a6, Bowman c5 back, Knight f1 back, Duke f3, Assassin f4 back]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a1, a3-b2, a3-b4, a6-b5, a6-c4, a6-d3, a6-e2, c5-b6, c5-c4, c5-d6, draw, f1-d3, f1-e2, f3-b3, f3-d3, f3-e3]
---
light: [Priest a6, Bowman b1 back, Seer c4, Pikeman d2 back, Duke d4 back, Footman e1, Marshall e3, Wizard e4 back, General e5 back, Dragoon f1 back, Footman f2]
dark: [Priest a4, Duke a5 back, Dragoon b3 back, Pikeman d6, Wizard e6, Marshall f5]
turn: light
bags:
  light: [Footman]
legal: [a6-b5, b1*b3, b1-b2, c4-a4, c4-b3, c4-b5, c4-c2, c4-c6, c4-d3, c4-d5, d2-d1, d2-d3, draw, e1-d1, e1-e2, e3-b3, e3-c3, e3-c5, e3-d3, e3-f3, e4-c2, e4-c6, e4-e2, e4-e6, e5-c5, e5-d5, e5-e6, e5-f5, e5>d4-f4, e5>e4-d5, e5>e4-f4, e5>e4-f5, f2-e2, f2-f3]
---
light: [Duke c1 back, Pikeman c2 back, Seer d5 back, Footman f3]
dark: [Knight a2, Longbowman a3 back, Seer b1, Duke b2, Pikeman b6, Footman c6 back, Pikeman d1 back, Bowman d3 back, Champion d4]
turn: light
bags:
  light: [Footman]
legal: [c2*d4, c2-c3, d5-b3, d5-c5, d5-d4, d5-d6, d5-e5, f3-e3, f3-f2, f3-f4]
---
light: [Footman d1 back, Duke d5 back, Wizard f4]
dark: [Footman b2, Pikeman b6, Priest c1, General c5, Footman d4 back, Pikeman e5 back, Duke f6 back]
turn: light
bags:
  light: [Footman]
legal: [d1-c2, d1-d3, d1-e2, d5-d4, d5-d6, draw, f4-e3, f4-e4, f4-e5, f4-f3, f4-f5]
---
light: [Duke a1, Champion a4 back, Dragoon b1, General d2 back, Bowman d3 back, Pikeman e1]
dark: [Footman b4, Seer b5 back, Footman c6, General e4, Duke e5, Champion f3 back, Bowman f5, Assassin f6]
turn: light
bags:
  light: [Footman]
legal: [a4*b4, a4-a2, a4-a6, a4-c4, b1-c1, d2-b2, d2-c2, d2-c4, d2-e2, d2-e4, d2-f2, d2>e1-c1, d2>e1-c2, d2>e1-d1, d2>e1-e2, d3*e4, d3-c2, d3-d4, d3-e2, draw, e1-f2]
---
light: [Pikeman a4, Duke a5 back, Longbowman b6 back, Priest c5 back, Seer d3, Footman d5]
dark: [Duke a1 back, Footman f3 back, Wizard f6 back]
turn: light
bags:
  light: [Footman]
legal: [a5-a6, c5-a3, c5-b4, c5-d4, c5-d6, c5-e3, d3-b3, d3-c2, d3-c4, d3-d1, d3-e2, d3-e4, d3-f3, d5-d4, d5-d6, d5-e5, draw]
---
light: [Champion a2, Wizard a3 back, Footman a5 back, Duke c1 back, Pikeman d2 back, Bowman e2, Pikeman f4]
dark: [Marshall a1 back, Pikeman b2 back, Knight b4, Longbowman c2 back, Dragoon c6, Pikeman d3, Champion d4 back, Duke d5, Footman e5, Wizard f3 back, Footman f5]
turn: light
bags:
  light: [Footman]
legal: [a2-a1, a3-a1, draw]
---
light: [Pikeman c6 back, Longbowman d1 back, Duke d2, Footman f6 back]
dark: [Bowman a4 back, Duke a6 back, Pikeman d4 back, Champion d6, Longbowman e2 back, General f5 back]
turn: light
bags:
  light: [Footman]
legal: [c6-c4, c6-c5, d1*d4, d2-b2, draw, f6-e5]
---
light: [Footman b4, Longbowman c1, Footman d3, Priest d4, Assassin e1, Duke f1 back, Wizard f2]
dark: [Pikeman a3 back, Pikeman a5 back, Marshall b6, Footman c5 back, Duke c6, Footman d5 back]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a2, a3-a4, a5-a4, a5-a6, b6-a6, b6-d4, c5-b4, c5-c3, c5-d4, c5-d6, c6-d6, d5-c4, d5-e4, d5-e6, draw]
---
light: [General c1, Footman c2, Knight c3 back, Champion c4, Duke d1, Seer d2, Pikeman e1, Footman f3]
dark: [Knight a3 back, Footman a4, Footman b3, Duke b6 back, Bowman d4, Dragoon e5]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a1, a3-a2, a3-b4, a3-c5, a4-a5, a4-b4, b3-b2, b3-b4, b3-c3, b6-b5, d4-b4, d4-c4, d4-d3, d4-d6, d4-e4, d4-f4, draw, e5*c3, e5-d5, e5-f5]
---
light: [Dragoon a2, Pikeman a3 back, Duke a6, Priest b2 back, Seer b5, Footman c6, General d2 back, Wizard e4 back, Champion f5 back]
dark: [Marshall a4 back, Pikeman b3 back, Seer c5, Footman d3, Pikeman d6 back, Duke f1 back]
turn: light
bags:
  light: [Footman]
legal: [a2*a4, a3-a4, b2-a1, b2-c1, b2-c3, b2-d4, b5-a4, b5-b3, b5-c4, b5-d5, c6-b6, c6-c5, c6-d6, d2-c2, d2-c4, d2-d3, d2-e2, d2-f2, draw, e4-c2, e4-c4, e4-e2, e4-e6, f5-d5, f5-f3]
---
light: [Footman a6, General b1, Bowman b5, Champion c1, Duke d1 back, Seer d2, Pikeman e1, Priest f5 back]
dark: [Assassin c3 back, Footman d5 back, Seer e4, Champion f3 back, Duke f4, Marshall f6]
turn: dark
bags:
  dark: [Footman]
legal: [c3-a1, c3-c5, c3-c6, c3-e1, d5-c4, d5-c6, d5-d3, d5-e6, e4-c4, e4-d3, e4-e2, e4-e6, e4-f5, f3-d3, f3-f1, f3-f5, f6-a6, f6-b6, f6-c6, f6-d4, f6-d6, f6-e6]
---
light: [Footman b1, Duke c1, Footman d2 back]
dark: [Footman c5, Duke c6, Footman d6]
turn: dark
bags:
  dark: [Footman]
legal: [c5-b5, c5-c4, c5-d5, c6-a6, c6-b6, d6-d5, d6-e6, draw]
---
light: [Footman b1, Duke c1, Footman d1]
dark: [Footman c6, Footman d5, Duke d6, Assassin e6]
turn: light
bags:
  light: [Footman]
legal: [b1-a1, b1-b2, d1-d2, d1-e1, draw]
---
light: [Priest a3, Assassin b1 back, Footman b2, Longbowman c1, General c3, Marshall d5 back, Duke e3 back, Seer e4 back, Champion e5 back]
dark: [Marshall a1 back, Pikeman b6 back, Pikeman c4 back, Assassin c6 back, General d1, Duke f2, Dragoon f6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a1-b1, a1-b2, b6-b5, c4*b2, c4-c3, c4-c5, c6-a4, c6-e4, d1-d2, d1-f1, draw, f2-d2, f6-e4, f6-f4, f6-f5]
---
light: [Duke c6, Champion e1, Bowman f4]
dark: [Dragoon a1 back, Marshall a3 back, General a6 back, Duke b2 back, Footman b5, Footman c2 back, Assassin d5, Pikeman d6 back, Wizard e5 back, Pikeman e6]
turn: light
bags:
  light: [Footman]
legal: [c6-a6, c6-d6, draw]
---
light: [Footman c2 back, Duke d1, Priest e3 back, Footman f1 back]
dark: [Footman b6 back, Footman d4 back, Bowman f5, Duke f6 back]
turn: light
bags:
  light: [Footman]
legal: [c2-b1, c2-b3, c2-c4, c2-d3, d1-a1, d1-b1, d1-c1, d1-e1, draw, e3-c1, e3-c5, e3-d2, e3-d4, e3-f2, e3-f4, f1-e2, f1-f3]
---
light: [Pikeman b1, Duke c1, Footman c2, Wizard d1, Footman d2 back]
dark: [Footman b6, Duke c6, Footman d5 back, Pikeman d6]
turn: dark
bags:
  dark: [Footman]
legal: [b6-a6, b6-b5, d5-c4, d5-d3, d5-e4, d5-e6, d6-b4, d6-c5, d6-e5, d6-f4, draw]
---
light: [Bowman b2, Duke b5, Pikeman c5 back, General d3 back, Footman d6 back, Pikeman e4 back, Wizard e6 back]
dark: [Marshall c2, Pikeman d2 back, Duke f4]
turn: dark
bags:
  dark: [Footman]
legal: [c2-b2, c2-c4, d2-d1, d2-d3, draw]
---
light: [General a4, Pikeman b3, Footman b5 back, Footman d3 back, Duke d6, Longbowman f1, Marshall f3 back, Pikeman f4, Priest f6]
dark: [Pikeman a1, Longbowman a2 back, Footman b6, Dragoon c1, Knight d2 back, General e1, Marshall e3, Duke f5 back]
turn: dark
bags:
  dark: [Footman]
legal: [a2-b3, b6-a6, b6-b5, b6-c6, c1-b1, c1-d1, d2-b4, d2-c3, d2-d1, draw, e1-e2, e3-d3, e3-e5, e3-f3]
---
light: [Knight a2, Pikeman a6 back, Duke b1, Footman c1, Dragoon c2, Bowman c5, Longbowman d3 back, Seer d5 back, Pikeman e2, Priest e3 back]
dark: [Pikeman a1, Champion a3, Longbowman b2 back, Marshall b6, Wizard c3 back, Pikeman d1, Dragoon d6 back, Duke e1, Footman e4, General f1]
turn: light
bags:
  light: [Footman]
legal: [a2-a1, a2-b2, a2-b4, a6-a4, a6-a5, c1-d1, c2*e4, c2-b2, c2-d2, c5-a5, c5-b5, c5-c3, c5-c6, c5-e5, d3*d6, d5-b3, d5-d4, d5-d6, d5-e5, d5-f3, e2-f3, e3-d2, e3-d4, e3-f2, e3-f4]
---
light: [General a2 back, Knight a6 back, Assassin b1, Pikeman c3 back, Duke d3, Wizard e1 back]
dark: [Footman a1, Dragoon a3, Footman b2, Marshall b3 back, Longbowman b4, Pikeman e5, Duke f1, Bowman f5]
turn: light
bags:
  light: [Footman]
legal: [a2-a3, a2-b2, a2-b4, a2>b1-a1, a2>b1-b2, a6-b5, a6-c4, b1-b3, d3-e3, d3-f3, draw, e1-c1, e1-e3]
---
light: [Pikeman b3 back, Pikeman b5, Assassin d2, Bowman e1 back, Duke f1 back]
dark: [Dragoon a1 back, Seer a5, Pikeman c1, Knight c2 back, Duke c4, Footman c6, Footman d1, Footman d3, Marshall d4, Wizard d5 back, General e4 back, Priest e6]
turn: light
bags:
  light: [Footman]
legal: [b3*a5, b3-b1, b3-b2, b3-b4, b5-a6, b5-c6, d2-d4, draw, e1-e2, f1-f6]
---
light: [Pikeman c1, Duke d1, Footman d3, Longbowman f1 back, Seer f3]
dark: [Footman b1 back, General b4 back, Duke d4 back, Pikeman e1 back, Knight f6]
turn: dark
bags:
  dark: [Footman]
legal: [d4-d5, d4-d6]
---
light: [Dragoon b4, Pikeman b6, Duke c2, Pikeman c6 back, Footman d4 back, Seer e1, General e2 back, Champion e4, Marshall f1, Longbowman f2 back, Footman f4]
dark: [Assassin a4, Longbowman b3 back, Duke d3]
turn: dark
bags:
  dark: [Footman]
legal: []
---
light: [Footman b4 back, Duke b6 back, Pikeman f2]
dark: [Duke b1 back, General d5, Priest f1, Footman f3 back, Knight f5]
turn: dark
bags:
  dark: [Footman]
legal: [b1-b2, b1-b3, d5-b5, d5-c3, d5-d4, d5-d6, d5-e3, draw, f1-a6, f1-b5, f1-c4, f1-d3, f1-e2, f3-e2, f3-e4, f5-e3, f5-e5, f5-f6]
---
light: [Footman d3 back, Duke e6]
dark: [Pikeman c1, Duke d2 back, Bowman e3]
turn: dark
bags:
  dark: [Footman]
legal: [d2-d1, d2-d3, draw, e3-c3, e3-d3, e3-e2, e3-e5, e3-f3]
---
light: [Footman a3, Wizard b3 back, Knight d1 back, Seer d4, Pikeman d5 back, Assassin e5, Champion f4, Duke f5 back]
dark: [Pikeman a2 back, Champion b4 back, Duke c6, Assassin d2 back, Priest d6 back, Footman e2 back, Dragoon f2 back, Bowman f3 back]
turn: light
bags:
  light: [Footman]
legal: [a3-a2, a3-a4, b3-b1, b3-b5, b3-d3, d1-d2, d4-b4, d4-c3, d4-c5, d4-d2, d4-d6, d4-e3, d5-d6, draw, e5-a1, e5-b2, e5-c3, f4-e4, f4-f2, f4-f3, f4-f6, f5-f6]
---
light: [Pikeman a5, Footman b1, Pikeman d1, Pikeman d3 back, Champion d4 back, Wizard d6, Duke e2, Priest e3, Footman e6 back, Assassin f3 back, Knight f4 back]
dark: [Duke a3, Footman b3, Pikeman c4, Knight e4 back]
turn: light
bags:
  light: [Footman]
legal: [a5-b6, b1-a1, b1-b2, b1-c1, d1-b3, d1-c2, d4*c4, d4*e4, d4-b4, d4-d2, d6-c5, d6-c6, d6-d5, d6-e5, draw, e2-a2, e2-c2, e2-d2, e2-f2, e6-d5, e6-f5, f3-c6, f3-d5, f3-f1, f4-f5, f4-f6]
---
light: [Assassin a3, Pikeman b1, Duke b4 back, Priest d1 back]
dark: [Footman a1, Pikeman a2, Assassin b3 back, Priest b6 back, Champion c1 back, Duke c4 back, Longbowman c5, Wizard d3 back, Marshall d5 back, Pikeman d6 back, Bowman e6, Pikeman f4]
turn: dark
bags:
  dark: [Footman]
legal: [a1-b1, a2-b1, b3-b5, b3-d1, b6-a5, b6-d4, c1*b1, c1*d1, c1-c3, c1-e1, c4-c3, c5-b5, c5-c6, d3-b1, d3-b5, d3-d1, d3-f1, d3-f3, d3-f5, d5-c6, d5-d4, d5-e4, d5-e5, d5-f5, d5>c4-d4, d5>c4-e4, draw, e6-c6, e6-e5, e6-f6, f4-d2, f4-e3]
---
light: [Bowman a1, General a2, Champion b2 back, Assassin b6, Seer c2, Footman c6, Longbowman d2 back, Footman d4, Duke d6, Pikeman f1 back, Marshall f3 back]
dark: [Duke c3, Bowman d1 back]
turn: light
bags:
  light: [Footman]
legal: [a1-b1, a1-c1, a2-a3, a2-b4, b2-b4, c2-b1, c2-b3, c2-c4, c2-d1, c2-d3, c2-e2, c6-c5, d2-c1, d2-e1, d4-c4, d4-d3, d4-d5, d4-e4, d6-e6, d6-f6, draw, f1-f2, f3-d3, f3-e2, f3-e3, f3-e4, f3-f4]
---
light: [Footman b2 back, Duke c1, Footman c2, Pikeman d1]
dark: [Footman a6 back, Bowman c5, Duke c6, Footman e6 back]
turn: light
bags:
  light: [Footman]
legal: [b2-a1, b2-a3, b2-b4, b2-c3, c1-a1, c1-b1, c2-c3, c2-d2, d1-e2, d1-f3, draw]
---
light: [Bowman a3 back, Wizard c3, Assassin d2 back, Duke e3 back, Footman e4, Footman e6]
dark: [Champion a6 back, Duke c6 back, Footman e5 back, Dragoon f1, Assassin f2 back, Pikeman f6 back]
turn: light
bags:
  light: [Footman]
legal: [a3-a4, a3-b2, c3-b2, c3-b3, c3-b4, c3-c2, c3-c4, c3-d3, c3-d4, d2-a5, d2-b4, d2-f4, draw, e3-e2, e4-e5, e6-d6, e6-e5, e6-f6]
---
light: [Seer a1, Footman a2 back, Pikeman a3 back, Duke b1 back, Champion b2, Longbowman b3 back, Marshall b5, Knight c1, Footman d3 back]
dark: [Bowman b6, Footman c4 back, Pikeman c5, Footman c6, Marshall d2, Assassin d5, Duke d6 back, Dragoon e6, Knight f4 back]
turn: dark
bags:
  dark: [Footman]
legal: [b6-a6, b6-b5, c4-b3, c4-b5, c4-c2, c4-d3, c5-a3, c5-b4, c5-d4, c5-e3, d2-b2, d2-c2, d2-d4, d2-e2, d2-f2, d5-d3, e6-f6, f4-e5, f4-f1, f4-f2, f4-f3]
---
light: [Duke a1 back, Marshall a3 back, Dragoon b2 back, Footman d3]
dark: [Footman b6 back, Pikeman c6, Wizard d5, Duke d6, Footman e5 back, Pikeman e6, Priest f5 back]
turn: light
bags:
  light: [Footman]
legal: [a1-a2, a3-a4, a3-b3, a3-b4, a3-c3, b2-a4, b2-b3, b2-b4, b2-c1, b2-c4, d3-c3, d3-d2, d3-d4, d3-e3, draw]
---
light: [Footman a6 back, Bowman b6 back, Pikeman c3 back, Footman d4, Marshall d6 back, Pikeman e3, Priest e5 back, Longbowman f1, Duke f6]
dark: [Priest a1 back, Duke a3, Footman a4, Bowman a5 back, Footman b5, Assassin d1 back, Champion d2, Pikeman e4 back]
turn: light
bags:
  light: [Footman]
legal: [a6-b5, b6-a5, b6-c5, c3*b5, c3-c1, c3-c2, c3-c4, d4-c4, d4-d3, d4-d5, d4-e4, d6-c5, d6-c6, d6-e6, draw, e3-f4, e5-f4, f1-e1, f1-f2, f6-e6]
---
light: [Bowman b3 back, Assassin c6, Duke d2, Footman e5]
dark: [Dragoon a1, Footman a3, Marshall a4 back, Duke a5 back, Pikeman a6 back, Pikeman b4 back, Pikeman c5 back, Wizard d6, Footman e1, General e3 back, Longbowman f1 back, Champion f3]
turn: dark
bags:
  dark: [Footman]
legal: [a1-b1, a3-a2, a3-b3, a4-b3, a4-b5, a4>a3-b3, b4-b3, b4-b5, b4-b6, c5*b3, c5-c4, c5-c6, d6-c6, d6-d5, d6-e5, d6-e6, draw, e1-d1, e1-e2, e3-c3, e3-d1, e3-d3, e3-e2, e3>f3-d3, e3>f3-d4, e3>f3-e4, e3>f3-f4, f1-e2, f3-d3, f3-f2, f3-f4, f3-f5]
---
light: [Duke a1 back, Marshall a2, Bowman b1, Pikeman b4, Footman c3 back, Longbowman f1 back]
dark: [Footman a4, Duke b6 back, Marshall d4, Priest f3 back, Footman f5]
turn: light
bags:
  light: [Footman]
legal: [a2-b2, a2-c2, a2-c4, a2-d2, a2-e2, a2-f2, b1-b2, b1-c1, b1-d1, b4-a5, b4-c5, b4-d6, c3-b2, c3-c5, c3-d2, c3-d4, f1*f3]
---
light: [Duke c1, Dragoon c2, Marshall d1, Footman d2 back, Champion d3 back, Longbowman e1, Footman f2 back]
dark: [Assassin a1, Footman a6, Bowman c4 back, Priest c6, General d4 back, Pikeman d5, Duke d6 back, Longbowman e6 back, Pikeman f4]
turn: dark
bags:
  dark: [Footman]
legal: [a1-c3, a6-a5, a6-b6, c4*c2, c4*d3, c4-b5, c4-c3, c6-a4, c6-b5, d4-c2, d4-d3, d4-e2, d4-e4, d4>c4-c5, d4>c4-e4, d4>c4-e5, d4>d5-c5, d4>d5-e4, d4>d5-e5, d5-e4, d5-f3, f4-d2, f4-e3]
---
light: [Duke a1 back, Pikeman c1 back, Footman e6]
dark: [Duke c2 back, Champion c3, Footman d3, Seer d4 back, Priest e2, Marshall e3, Pikeman e4 back, General f1 back, Dragoon f3 back, Footman f4, Pikeman f6]
turn: dark
bags:
  dark: [Footman]
legal: [c2-c1, c3-c1, e3-c1]
---
light: [Priest a5, Footman b4 back, Assassin c1, Duke d1, Longbowman d2, Footman e1, Pikeman e3 back]
dark: [Footman a3 back, Priest b6, Footman c5, Champion e4 back, Duke e6 back, Bowman f6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a1, a3-b2, a3-b4, b6-a5, c5-b5, c5-c4, c5-c6, c5-d5, draw, e4*e3, e4-c4, e4-e2, e6-e5, f6-f5]
---
light: [Pikeman a2, Footman b1, Duke b2 back, Pikeman b3, Longbowman c1 back, Priest d1 back, Knight f2, Seer f3 back]
dark: [Footman b6 back, Marshall d3, Longbowman d6, Pikeman e1 back, Knight e2 back, Bowman e4 back, Pikeman e5, Champion f4, Duke f5, General f6]
turn: light
bags:
  light: [Footman]
legal: [b1-a1, b3-a4, b3-c4, b3-d5, d1-c2, d1-e2, draw, f2-e2, f2-e4, f2-f1, f3-d5, f3-e3, f3-f4]
---
light: [Knight a1 back, Pikeman b2 back, Footman c1, Duke d1, Pikeman d2, Bowman e1, Champion e2 back, Longbowman f1]
dark: [Pikeman a6, Footman b6 back, Wizard c3, Assassin c6, Bowman d6, Footman e3 back, General e5, Duke e6 back, Dragoon f6]
turn: light
bags:
  light: [Footman]
legal: [a1-a2, a1-a3, a1-a4, a1-a5, a1-a6, b2-b1, b2-b3, c1-b1, c1-c2, d2-c3, d2-e3, e2*e3, e2-c2, e2-e4, f1-f2]
---
light: [Champion b1, Footman c3, Footman c5, Duke f1 back]
dark: [Longbowman c6 back, Footman d5 back, Pikeman d6, Marshall e5, Duke e6 back, Bowman f6]
turn: light
bags:
  light: [Footman]
legal: [b1-a1, b1-b2, b1-b3, b1-c1, b1-d1, c3-b3, c3-c2, c3-c4, c3-d3, c5-b5, c5-c4, c5-c6, c5-d5, draw, f1-f2, f1-f3, f1-f4, f1-f6]
---
light: [Marshall a5, Footman c1, Priest e1, Footman e4 back, Duke f1 back, Bowman f2, Assassin f4 back]
dark: [Footman a3 back, Pikeman a6, General b3, Dragoon b5 back, Duke b6 back, Knight c4, Assassin c6, Champion e6 back]
turn: light
bags:
  light: [Footman]
legal: [a5-a3, a5-b5, c1-b1, c1-c2, c1-d1, e1-b4, e1-c3, e1-d2, e4-d3, e4-d5, e4-e6, e4-f3, e4-f5, f2-d2, f2-e2, f2-f3, f4-d6]
---
light: [Footman c1, Priest e1, Footman e2, Duke f1 back, Wizard f2 back]
dark: [Seer a6, Footman b5 back, Duke b6 back, Wizard c5, Footman e6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a6-a4, a6-c6, b5-a4, b5-b3, b5-c4, b5-c6, c5-b4, c5-c4, c5-c6, c5-d4, c5-d5, c5-d6, draw, e6-d5, e6-e4, e6-f5]
---
light: [Pikeman a3 back, Footman b3, General c1, Duke d1, Dragoon d2, Footman e1]
dark: [Pikeman b5 back, Footman b6 back, Knight c6, Duke d6, General e3 back, Footman e6]
turn: light
bags:
  light: [Footman]
legal: []
---
light: [Duke d4 back, General e4 back]
dark: [Champion a5 back, Bowman b1 back, Knight e3, Duke e6]
turn: light
bags:
  light: [Footman]
legal: [d4-d2, d4-d5, draw, e4-d6, e4-e5, e4-f4, e4-f6, e4>d4-e3, e4>d4-f4]
---
light: [Footman b2 back, Duke b3 back, Pikeman b6, Pikeman c2 back, Seer d1 back, Assassin d4 back, Wizard d5, Marshall e1, Bowman e4 back]
dark: [Knight a2, Pikeman a4 back, Duke a6 back, Pikeman b1 back, Dragoon b5, General c4, Priest c6 back, Wizard d3 back, Seer e6 back, Longbowman f3 back, Champion f5 back, Marshall f6]
turn: light
bags:
  light: [Footman]
legal: [b3-b4]
---
light: [Pikeman b5 back, Footman c3 back, Duke f1]
dark: [Duke d3 back, Priest d6]
turn: dark
bags:
  dark: [Footman]
legal: [d3-d5, d6-a3, d6-b4, d6-c5, d6-e5, d6-f4, draw]
---
light: [Seer a3, Duke c1 back, Priest d1, Knight d5, Marshall f2, Footman f4 back]
dark: [Champion a4, Footman b1 back, General b2, Longbowman b6, Assassin c2 back, Duke c6, Pikeman d6]
turn: dark
bags:
  dark: [Footman]
legal: [a4-a2, a4-a3, a4-a5, a4-a6, a4-b4, a4-c4, b1-a2, b2-b3, b6-a6, b6-b5, c2-c4, c2-c5, d6-b4, d6-c5, d6-e5, d6-f4, draw]
---
light: [Duke a3, Bowman d2]
dark: [General a5 back, Assassin a6 back, Seer c3 back, Bowman c5, Pikeman d5 back, Knight d6 back, Pikeman e1 back, Duke e3, Longbowman f6]
turn: dark
bags:
  dark: [Footman]
legal: [a5-a4, a5-b3, a5-b5, a5>a6-b5, a5>a6-b6, a6-c4, a6-d3, a6-e2, a6-f1, c3-b3, c3-d3, c5-b5, c5-c4, c5-e5, d5-d4, draw, e1-e2, e3-f3, f6-e6, f6-f5]
---
light: [Pikeman a5, Duke a6, Assassin b3 back, Footman d5 back]
dark: [Assassin b6, Bowman d1, Duke e1 back, Longbowman e2, Dragoon e4 back, Seer f1]
turn: dark
bags:
  dark: [Footman]
legal: [b6-b3, b6-b4, d1-b1, d1-c1, d1-d3, e2-d2, e2-e3, e2-f2, e4-d2, e4-d5, e4-e3, e4-f2, e4-f5, f1-f3]
---
light: [Longbowman a1 back, Knight a4, Duke b6, Pikeman c1, Pikeman d1, Footman e3 back]
dark: [Pikeman a5 back, Bowman a6 back, Footman c3 back, Dragoon d5 back, Duke d6 back, Footman e1 back, Footman e5, Seer f5 back]
turn: dark
bags:
  dark: [Footman]
legal: [d5-c6, draw]
---
light: [Pikeman b3 back, Footman c2 back, Duke e1 back, Longbowman e2, Footman e3, Knight f1]
dark: [Pikeman a4 back, Wizard c6, Priest d5, Duke e6 back, Footman f4, Footman f6]
turn: light
bags:
  light: [Footman]
legal: [b3-b1, b3-b2, b3-b4, c2-b1, c2-c4, c2-d1, c2-d3, draw, e2-d2, e2-f2, e3-d3, e3-e4, e3-f3]
---
light: [Champion a5 back, Knight b1 back, Bowman b3, Pikeman c6 back, Duke d1 back, Footman d3 back, Marshall e2, Pikeman e5, Seer f1, Footman f4 back]
dark: [Pikeman c2, Duke d4, Dragoon d5, Seer e3, Priest f5, Longbowman f6]
turn: light
bags:
  light: [Footman]
legal: [d3-c2, e2-c2]
---
light: [Footman c1, Marshall d1, Footman d5, Duke e1 back, Longbowman e2, General e6, Footman f1]
dark: [Footman a3 back, Dragoon b3, Pikeman b6, Duke c6, Assassin d6, Priest e3 back]
turn: light
bags:
  light: [Footman]
legal: [c1-b1, c1-c2, d1-b3, d1-f3, d5-c5, d5-d4, d5-d6, d5-e5, e2-d2, e2-e3, e2-f2, e6-e5, f1-f2]
---
light: [Duke a5 back, Dragoon b1, Priest c1, Footman e1 back, Assassin e2 back]
dark: [Wizard b2, Footman b3 back, Knight c6 back, Seer d4, Pikeman e5, General f2, Duke f5]
turn: light
bags:
  light: [Footman]
legal: [a5-a6, b1*b3, b1-a1, c1-b2, c1-d2, c1-e3, c1-f4, draw, e1-d2, e1-f2, e2-a6, e2-b5, e2-c4]
---
light: [Pikeman c1, Duke d1, Dragoon d2, Assassin d4 back, Priest e1]
dark: [Duke c6, Marshall e4, Footman f3 back, Knight f4 back]
turn: dark
bags:
  dark: [Footman]
legal: [c6-a6, c6-d6, c6-e6, draw, e4-c2, e4-d4, e4-e6, f3-e2, f3-f1, f4-d6, f4-e5]
---
light: [Duke a5, Footman a6, Bowman b1, Pikeman b5 back, Knight c4 back, Longbowman c6 back, Pikeman d6, Pikeman e1, Marshall e2, Seer e6 back]
dark: [Longbowman a3 back, Duke b2, Priest c5 back]
turn: dark
bags:
  dark: [Footman]
legal: []
---
light: [Footman a5, Pikeman b1, Duke c1, Bowman c2, Pikeman d1, Footman e1, Footman f3]
dark: [General b4 back, Longbowman c5 back, Seer d3, Bowman d5, Duke d6 back, Priest e6 back, Footman f4 back]
turn: light
bags:
  light: [Footman]
legal: [a5-a4, a5-a6, a5-b5, b1-a2, c2-a2, c2-b2, c2-c3, c2-d2, c2-e2, d1-e2, e1-e2, e1-f1, f3-e3, f3-f2, f3-f4]
---
light: [Priest c1 back, Assassin d6 back, Duke e1 back, Footman f1 back]
dark: [Champion a2 back, Priest b5 back, Footman c5, Knight c6, Pikeman d5 back, General e3 back, Duke e4, Assassin e6 back]
turn: light
bags:
  light: [Footman]
legal: [c1-a3, c1-b2, c1-d2, c1-e3, d6-d1, d6-d2, d6-d3, d6-d4, draw, f1-e2, f1-f3]
---
light: [Footman a1 back, Duke c1, Footman e2 back]
dark: [Footman a3, Footman b6, Duke c6]
turn: dark
bags:
  dark: [Footman]
legal: [a3-a2, a3-a4, a3-b3, b6-a6, b6-b5, c6-d6, c6-e6, c6-f6, draw]
---
light: [Champion a1 back, Pikeman a4 back, Duke b6, General c3 back, Bowman c5 back, Pikeman d2, Dragoon e2 back, Longbowman e3, Footman e4 back, Seer f1 back, Knight f2, Wizard f3]
dark: [Duke a2 back, Bowman b3, Dragoon b4 back, Pikeman d1 back, Marshall d3 back, Knight d5 back, Footman d6, Priest f4]
turn: dark
bags:
  dark: [Footman]
legal: [a2-a1, a2-a4]
---
light: [Footman b1, Duke c1 back, Dragoon c2 back, Pikeman c3, Assassin e1, Footman e4, Footman f1, Marshall f4]
dark: [Champion a6 back, Footman b6, Knight c4 back, Assassin c5, Duke c6, General d2 back, Footman d5 back, Footman e5 back]
turn: dark
bags:
  dark: [Footman]
legal: [a6-a4, b6-b5, c4-b5, c4-c3, c5-c3, c6-e6, c6-f6, d2-c2, d2-d1, d2-e2, d2-f2, d5-d3, d5-e4, d5-e6, draw, e5-d4, e5-d6, e5-f4, e5-f6]
---
light: [Duke a2, Priest b6, General c1, Pikeman c2, Champion c3 back, Footman c5, Pikeman c6, Longbowman d4 back, Marshall d5, Dragoon e2, Footman e3 back, Wizard e6]
dark: [Duke c4, Marshall f1 back]
turn: dark
bags:
  dark: [Footman]
legal: [c4-b4]
---
light: [Pikeman a1 back, Duke a5, Longbowman b1, Dragoon b3, Footman c3 back, Bowman c4, Assassin c6 back, Pikeman d1, General d3 back, Champion e2 back, Footman e5, Knight f6]
dark: [Knight a2, Pikeman a6 back, Bowman c5, Footman d2, General d5 back, Dragoon e3, Assassin e6, Footman f2 back, Duke f3 back]
turn: light
bags:
  light: [Footman]
legal: []
---
light: [Footman a3 back, Duke b1 back, Marshall b2, Footman b4, Assassin c5 back, Pikeman f1]
dark: [Seer a4, Footman a6 back, Bowman b5, Pikeman b6, Wizard c6, Knight d3 back, Duke d6 back, Footman e5 back, Dragoon e6 back]
turn: dark
bags:
  dark: [Footman]
legal: [a4-a2, a4-b3, a4-c4, b5-a5, b5-b4, b5-c5, b5-d5, b6-a5, b6-c5, c6-c5, c6-d5, d3-c4, d3-d1, d3-d2, d3-e4, d3-f5, d6-d5, draw, e5-d4, e5-e3, e5-f4, e5-f6, e6-d4, e6-f4]
---
light: [Marshall a3, Priest a4 back, Wizard a5, Pikeman b5, Longbowman c3 back, Footman c4, Assassin c6 back, General d6 back, Footman e3 back, Duke f6]
dark: [Pikeman a6 back, Marshall b1 back, Priest b3 back, Knight c2, Longbowman c5 back, Footman d5 back, Bowman e1, Dragoon e2 back, Duke e5 back, Wizard e6 back]
turn: dark
bags:
  dark: [Footman]
legal: [e5-e3, e5-e4]
---
light: [Wizard a3 back, Dragoon b2, Marshall c1, Duke d1, Assassin d2, Footman d3 back, Pikeman e1, Footman f1]
dark: [Bowman a4 back, Wizard b6 back, Pikeman c6, Assassin d5, Duke d6, Footman e5 back, Priest e6]
turn: light
bags:
  light: [Footman]
legal: [a3-a1, a3-a5, a3-c3, a3-c5, b2-a2, b2-c2, c1-a1, c1-b1, c1-e3, d2-d4, d2-d5, d3-c2, d3-c4, d3-d5, d3-e2, d3-e4, e1-f2, f1-f2]
---
light: [Champion a2 back, Footman a4, Priest b2 back, Assassin b3 back, Knight c1, Duke c2, Pikeman d2 back, General e2 back, Seer e4, Footman f3 back, Pikeman f4, Marshall f5]
dark: [Dragoon a3, Seer a5 back, Assassin b1, Pikeman b4, Wizard d4 back, Duke f1, General f2 back]
turn: dark
bags:
  dark: [Footman]
legal: [b4-d2, d4-d2, f2-e2]
---
light: [Footman c1, Duke d1, Marshall d2, Footman e2 back]
dark: [Footman c6, Footman d4 back, Duke d6, Longbowman e6]
turn: light
bags:
  light: [Footman]
legal: [c1-b1, c1-c2, d1-e1, d1-f1, d2-a2, d2-b2, d2-b4, d2-c2, d2-f4, draw, e2-d3, e2-e4, e2-f1, e2-f3]
---
light: [Duke b1 back, Footman c2, Footman d1]
dark: [Footman c6, Priest d5, Duke d6, Footman e6]
turn: dark
bags:
  dark: [Footman]
legal: [c6-b6, c6-c5, d5-a2, d5-b3, d5-c4, d5-e4, d5-f3, e6-e5, e6-f6]
---
light: [Assassin a4, Dragoon b3 back, Duke b4, Pikeman b5, Footman c2, Priest c4, Footman e1 back]
dark: [Wizard b6, Knight c5, Champion d5 back, Duke d6 back, Footman e6 back]
turn: dark
bags:
  dark: [Footman]
legal: [b6-a5, b6-a6, b6-b5, b6-c6, c5-b3, c5-b5, c5-c6, c5-d3, d5-b5, d5-d3, d5-f5, draw, e6-e4, e6-f5]
---
light: [Footman a2, Assassin a5, Footman b3, Longbowman b4 back, General c2 back, Footman c4, Champion d3, Duke d5 back, Dragoon e2, Priest e4, Pikeman f1, Marshall f4 back]
dark: [Longbowman a3 back, General b1 back, Pikeman b2, Bowman b5 back, Duke c1 back, Pikeman c3, Champion d1, Assassin e6 back, Footman f2, Marshall f3 back]
turn: dark
bags:
  dark: [Footman]
legal: [a3-b4, b1-a1, b1>b2-a1, b1>b2-a2, b1>b2-c2, b1>c1-a2, b1>c1-c2, b2-a1, b5*b3, b5*c4, b5-a6, b5-b4, b5-c6, c1-c2, c3-d2, c3-e1, d1-d2, d1-d3, d1-e1, d1-f1, e6-c4, f2-e2, f2-f1, f3-d3, f3-e2, f3-e3, f3-e4, f3>f2-e2]
---
light: [Duke d2, Pikeman d5, Priest e1, Footman f1 back]
dark: [Bowman a5 back, Pikeman a6, Pikeman b2, Duke b5, Marshall b6 back, Footman c1, Wizard c2 back, Knight d1 back]
turn: dark
bags:
  dark: [Footman]
legal: [a5-a4, b2-a1, b5-c5, b5-d5, b6-c5, b6-c6, b6-d6, b6>a5-c5, b6>b5-c5, c1-b1, c2-a2, c2-a4, c2-c4, c2-e2, c2-e4, d1-e2, d1-f3, draw]
---
light: [Duke a1 back, Footman c2, Seer c3 back, Marshall c4, Footman e5 back]
dark: [Champion a5 back, Priest b3 back, General b5, Footman b6 back, Duke c5, Footman c6, Footman f3]
turn: dark
bags:
  dark: [Footman]
legal: [a5-a3, b3-a2, b3-a4, b3-c2, b3-c4, b3-d1, b3-d5, b5-a3, b5-b4, b5-c3, c5-d5, c6-d6, draw, f3-e3, f3-f2, f3-f4]
---
light: [Footman a2, Priest c1 back, Footman c2, Marshall c3 back, Duke d1 back]
dark: [Footman a6 back, Pikeman b6, Duke c6, Footman d5 back, General d6, Knight e4]
turn: dark
bags:
  dark: [Footman]
legal: [a6-a4, a6-b5, b6-a5, b6-c5, b6-d4, d5-c4, d5-d3, d5-e6, d6-c4, d6-f6, draw, e4-d2, e4-d4, e4-e5, e4-e6, e4-f2, e4-f4]
---
light: [Footman a2, Pikeman b4, Seer c3 back, Longbowman c5, Priest d4 back, Duke e2, Wizard f1 back, Marshall f2 back, Footman f3 back, Dragoon f6 back]
dark: [Assassin a1, Longbowman b1 back, Duke c1 back, General d1, Footman e6 back]
turn: light
bags:
  light: [Footman]
legal: [a2-a1, a2-a3, a2-b2, b4-a5, c3-a1, c3-a5, c3-b3, c3-c2, c3-c4, c3-d3, c3-e1, c3-e5, c5-b5, c5-c4, c5-c6, c5-d5, d4-b2, d4-b6, d4-e3, d4-e5, draw, e2-b2, f1-d1, f1-d3, f2-e1, f2-e3, f2>f3-e3, f3-e4, f3-f5, f6-e5]
