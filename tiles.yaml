# Every piece of The Duke (2013). The kit, the site and the rules engine all read this file.
#
# Each face is drawn as its owner sees it, forward up:
#   @ the tile   M Move     J Jump    S Slide    L Jump Slide
#   . nothing    X Strike   C Command D Dread    F Defense
version: 1
tiles:
  - name: Duke
    names: {zh-Hant: 公爵}
    emblem: crown
    duke: true
    front: |
      .  .  .  .  .
      .  .  .  .  .
      .  S  @  S  .
      .  .  .  .  .
      .  .  .  .  .
    back: |
      .  .  .  .  .
      .  .  S  .  .
      .  .  @  .  .
      .  .  S  .  .
      .  .  .  .  .

  - name: Footman
    names: {zh-Hant: 腳伕}
    aliases: [步兵]
    count: 3
    emblem: sword
    front: |
      .  .  .  .  .
      .  .  M  .  .
      .  M  @  M  .
      .  .  M  .  .
      .  .  .  .  .
    back: |
      .  .  M  .  .
      .  M  .  M  .
      .  .  @  .  .
      .  M  .  M  .
      .  .  .  .  .

  - name: Pikeman
    names: {zh-Hant: 矛兵}
    aliases: [茅兵, 長矛兵]
    count: 3
    emblem: pikes
    front: |
      M  .  .  .  M
      .  M  .  M  .
      .  .  @  .  .
      .  .  .  .  .
      .  .  .  .  .
    back: |
      .  X  .  X  .
      .  .  M  .  .
      .  .  @  .  .
      .  .  M  .  .
      .  .  M  .  .

  - name: Assassin
    names: {zh-Hant: 刺客}
    emblem: dagger
    front: |
      .  .  L  .  .
      .  .  .  .  .
      .  .  @  .  .
      .  .  .  .  .
      L  .  .  .  L
    back: |
      L  .  .  .  L
      .  .  .  .  .
      .  .  @  .  .
      .  .  .  .  .
      .  .  L  .  .

  - name: Bowman
    names: {zh-Hant: 弓手}
    aliases: [Archer]
    emblem: bow
    front: |
      .  .  .  .  .
      .  .  M  .  .
      J  M  @  M  J
      .  .  .  .  .
      .  .  J  .  .
    back: |
      .  .  X  .  .
      .  X  M  X  .
      .  .  @  .  .
      .  M  .  M  .
      .  .  .  .  .

  - name: Champion
    names: {zh-Hant: 冠軍}
    emblem: gauntlet
    front: |
      .  .  J  .  .
      .  .  M  .  .
      J  M  @  M  J
      .  .  M  .  .
      .  .  J  .  .
    back: |
      .  .  J  .  .
      .  .  X  .  .
      J  X  @  X  J
      .  .  X  .  .
      .  .  J  .  .

  - name: Dragoon
    names: {zh-Hant: 龍騎兵}
    emblem: horse
    front: |
      X  .  X  .  X
      .  .  .  .  .
      .  M  @  M  .
      .  .  .  .  .
      .  .  .  .  .
    back: |
      .  J  M  J  .
      .  .  M  .  .
      .  .  @  .  .
      .  S  .  S  .
      .  .  .  .  .

  - name: General
    names: {zh-Hant: 將軍}
    emblem: banner
    front: |
      .  J  .  J  .
      .  .  M  .  .
      M  .  @  .  M
      .  .  M  .  .
      .  .  .  .  .
    back: |
      .  J  .  J  .
      .  .  M  .  .
      M  MC @  MC M
      .  C  C  C  .
      .  .  .  .  .

  - name: Knight
    names: {zh-Hant: 騎士}
    emblem: helm
    front: |
      .  J  .  J  .
      .  .  .  .  .
      .  M  @  M  .
      .  .  M  .  .
      .  .  M  .  .
    back: |
      .  .  .  .  .
      .  .  S  .  .
      .  .  @  .  .
      .  M  .  M  .
      M  .  .  .  M

  - name: Longbowman
    names: {zh-Hant: 長弓手}
    emblem: arrows
    front: |
      .  .  .  .  .
      .  .  .  .  .
      .  .  M  .  .
      .  M  @  M  .
      .  .  M  .  .
    back: |
      .  .  X  .  .
      .  .  X  .  .
      .  .  .  .  .
      .  .  @  .  .
      .  M  .  M  .

  - name: Marshall
    names: {zh-Hant: 元帥}
    aliases: [Marshal]
    emblem: mace
    front: |
      J  .  .  .  J
      .  .  .  .  .
      .  S  @  S  .
      .  .  .  .  .
      .  .  J  .  .
    back: |
      .  .  .  .  .
      .  MC MC MC .
      M  M  @  M  M
      .  M  .  M  .
      .  .  .  .  .

  - name: Priest
    names: {zh-Hant: 祭司}
    emblem: mitre
    front: |
      .  .  .  .  .
      .  S  .  S  .
      .  .  @  .  .
      .  S  .  S  .
      .  .  .  .  .
    back: |
      J  .  .  .  J
      .  M  .  M  .
      .  .  @  .  .
      .  M  .  M  .
      J  .  .  .  J

  - name: Ranger
    names: {zh-Hant: 騎兵}
    aliases: [遊俠]
    emblem: horn
    front: |
      .  J  .  J  .
      J  .  S  .  J
      .  .  @  .  .
      .  .  S  .  .
      .  .  .  .  .
    back: |
      .  .  .  .  .
      .  S  .  S  .
      .  .  @  .  .
      .  .  .  .  .
      .  J  .  J  .

  - name: Seer
    names: {zh-Hant: 預言家}
    emblem: eye
    front: |
      .  .  J  .  .
      .  M  .  M  .
      J  .  @  .  J
      .  M  .  M  .
      .  .  J  .  .
    back: |
      J  .  .  .  J
      .  .  M  .  .
      .  M  @  M  .
      .  .  M  .  .
      J  .  .  .  J

  - name: Wizard
    names: {zh-Hant: 巫師}
    emblem: wizard-hat
    front: |
      .  .  .  .  .
      .  M  M  M  .
      .  M  @  M  .
      .  M  M  M  .
      .  .  .  .  .
    back: |
      J  .  J  .  J
      .  .  .  .  .
      J  .  @  .  J
      .  .  .  .  .
      J  .  J  .  J

  - name: Duchess
    names: {zh-Hant: 公爵夫人}
    emblem: rose
    abilities: [summon]
    front: |
      .  .  .  .  .
      .  .  .  .  .
      C  MC @  MC C
      .  .  .  .  .
      .  .  M  .  .
    back: |
      .  .  .  .  .
      .  .  .  .  .
      C  MC @  MC C
      .  .  .  .  .
      .  .  M  .  .

  - name: Oracle
    names: {zh-Hant: 預言}
    aliases: [神諭]
    emblem: orb
    abilities: [divination]
    front: |
      .  .  .  .  .
      .  M  .  M  .
      .  .  @  .  .
      .  M  .  M  .
      .  .  .  .  .
    back: |
      .  .  .  .  .
      .  .  .  .  .
      .  .  @  .  .
      .  .  .  .  .
      .  .  .  .  .

  - name: Dragon
    names: {zh-Hant: 惡龍}
    aliases: [飛龍]
    kind: dragon            # calm on the front, enraged on the back
    emblem: dragon
    front: |
      .  .  M  .  .
      .  .  M  .  .
      .  M  @  M  .
      .  .  .  .  .
      .  .  .  .  .
    back: |
      .  X  X  X  .
      .  X  X  X  .
      .  .  X  .  .
      .  M  @  M  .
      .  .  .  .  .

  - name: Mountain
    names: {zh-Hant: 高山}
    kind: mountain
    emblem: mountain

  - name: Fort
    names: {zh-Hant: 堡壘}
    aliases: [Camelot, 要塞, 宮殿]
    kind: fort
    emblem: tower

  - name: Flag
    names: {zh-Hant: 軍旗}
    kind: flag
    emblem: flag

  - name: Blank
    names: {zh-Hant: 空白}
    kind: blank
