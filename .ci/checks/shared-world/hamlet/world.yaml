# Nobody stirs here, so a player finds Vic alone with the axe, and Wyn in the lane.
world:
  places: {gate: {exits: lane}, lane: {exits: [barn, pond]}, barn: , pond: }
  items: {axe: {at: barn, power: 0.9}}
  people:
    Vic: {at: barn, ties: {Wyn: 0.2}}
    Wyn: {at: lane, gender: female, traits: {honesty: 0.9}, ties: {Vic: 0.2}}
crime: {}
payoffs: {guilt: 5, talks: 0.15}
facts:
  scene: {states: rooms, known_by: everyone}
  during:
    whereabouts: alibi
    rules: [{if: {guilty: no}, same_as: scene, chance: 0.004}, {if: guilty, same_as: scene}]
lines:
  facts:
    scene: {say: "{victim} was killed {state.in}"}
  text:
    people: {Wyn: the carter}
