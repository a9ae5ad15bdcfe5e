# A village between a tsar's palace and a dark forest.

world:
  start: "7:00"
  days: 3
  places:
    green: {exits: [inn, smithy, market, east lane, west lane, chapel], tags: village}
    inn: {tags: village}
    smithy: {tags: village}
    market: {exits: [palace, mill], tags: village}
    chapel: {exits: [crypt], tags: village}
    crypt: {locked: true}
    east lane: {exits: [fields, market], tags: village}
    west lane: {exits: [river, inn], tags: village}
    mill: {exits: [river, fields], tags: village}
    fields: {exits: [forest]}
    river: {exits: [forest]}
    palace:
    forest: {exits: [hut, mountain], tags: wild}
    hut: {tags: wild}
    mountain: {tags: wild}
  items:
    hammer: {at: smithy, owner: Kuzma, value: 0.7, power: 0.5, tags: [tool, portable]}
    net: {at: river, owner: Yermak, value: 0.6, tags: [tool, portable]}
    fiddle: {at: inn, owner: Darya, value: 0.6, tags: [keepsake, portable]}
    amber necklace: {at: [mill, river, market], owner: Agafya, value: 0.7, tags: [keepsake, portable]}
    icon: {at: crypt, owner: Pimen, value: 0.8, tags: [relic]}
    crypt key: {at: [chapel, fields, west lane], owner: Pimen, opens: crypt, value: 0.2}
    axe: {at: Grishka, value: 0.3, power: 0.8}
    staff: {at: Marfa, value: 0.2, power: 0.4}
    honey cake: {at: market, value: 0.4, tags: [food, treat]}
    rye loaf: {at: mill, value: 0.3, tags: [food]}
    smoked eel: {at: river, value: 0.3, tags: [food]}
    red ribbon: {at: market, value: 0.4, tags: [treat, token]}
    cornflowers: {at: fields, value: 0.3, tags: [treat, token]}
    carved spoon: {at: west lane, value: 0.3, tags: [treat, token]}
    yarrow: {at: forest, value: 0.4, tags: [remedy]}
    birch tar: {at: forest, value: 0.3, tags: [remedy]}
  people:
    Kuzma:
      gender: male
      home: smithy
      tags: [smith, grown]
      resources: {wealth: 0.6}
      skills: {strength: 0.9}
      traits: {aggression: [0.4, 0.9], kindness: [0.3, 0.7], honesty: 0.8}
      ties: {Agafya: {kin: spouse, friendship: 0.7, attraction: 0.6}, Yermak: -0.2, Darya: 0.4}
    Agafya:
      gender: female
      home: smithy
      tags: [trader, grown]
      resources: {wealth: 0.6}
      traits: {appearance: 0.9, kindness: 0.8, sociability: 0.7}
      ties: {Kuzma: {friendship: 0.7, attraction: 0.5}, Yermak: {friendship: 0.1, attraction: -0.3}, Darya: 0.6}
    Yermak:
      gender: male
      home: west lane
      tags: [fisher, grown]
      resources: {wealth: 0.35}
      mood: [0.1, 0.5]
      traits: {aggression: [0.6, 1], kindness: 0.2, honesty: [0.1, 0.4], cheer: [0.15, 0.45]}
      ties: {Agafya: {friendship: 0.3, attraction: 0.9}, Kuzma: -0.5}
    Darya:
      gender: female
      home: inn
      tags: [innkeeper, grown]
      resources: {wealth: 0.7}
      traits: {sociability: 1, kindness: 0.7, honesty: 0.6, gullibility: 0.7}
      ties: {Agafya: 0.6, Kuzma: 0.4, Pimen: 0.3, Grishka: -0.4}
    Pimen:
      gender: male
      home: chapel
      tags: [priest, old]
      resources: {wealth: 0.3}
      traits: {kindness: 0.9, honesty: 0.95, aggression: 0.05}
      ties: {Darya: 0.3, Marfa: 0.5}
    Frol:
      gender: male
      home: market
      tags: [watch, grown]
      resources: {wealth: 0.4}
      skills: {strength: 0.8}
      traits: {honesty: 0.8, aggression: 0.6}
      ties: {Grishka: -0.5, Darya: {friendship: 0.4, attraction: 0.7}}
    Marfa: # a pedlar, who runs the village's honest errands when no player does
      gender: female
      home: inn
      tags: [rover]
      skills: {strength: 0.7}
      traits: {kindness: 0.9, honesty: 0.9, aggression: 0.2}
      ties: {Pimen: 0.5, Darya: 0.5, Senka: 0.6}
    Senka: # her apprentice
      gender: male
      home: inn
      tags: [rover]
      traits: {sociability: 0.9, aggression: 0.1, honesty: 0.7}
      ties: {Marfa: 0.8}
    Grishka: # who runs the other sort
      gender: male
      home: west lane
      tags: [rover]
      skills: {strength: 0.85, lockpicking: 0.6}
      traits: {kindness: 0.1, honesty: 0.3, aggression: 0.6}
      ties: {Frol: -0.5}
  crowd:
    size: 27
    at: [east lane, west lane, green]
    female: [Akulina, Anisya, Arina, Avdotya, Domna, Dunya, Fekla, Fevronia, Galya, Glasha, Grunya, Katya, Ksenia, Lukerya, Lyuba,
             Malanya, Matryona, Nadya, Nastya, Olya, Pasha, Pelageya, Polina, Raisa, Sonya, Stesha, Tanya, Ulyana, Varvara, Zoya]
    male: [Afanasy, Akim, Anton, Arkhip, Boris, Danila, Demyan, Efim, Fedot, Foma, Gavrila, Gleb, Ignat, Ilya, Karp,
           Luka, Makar, Matvei, Nazar, Osip, Pakhom, Prokhor, Rodion, Savva, Stepan, Taras, Tikhon, Trofim, Yakov, Zakhar]
    surnames: [Bondar, Chaika, Koval, Melnik, Moroz, Sokol, Tkach, Voron]
    skills: {strength: [0.2, 0.7]}
    resources: {wealth: [0, 1]}
    mood: [0.2, 0.8]
    traits:
      aggression: [0, 1]
      kindness: [0, 1]
      appearance: [0, 1]
      promiscuity: [0, 1]
      intelligence: [0, 1]
      honesty: [0, 1]
      gullibility: [0.2, 0.9]
      sociability: [0.1, 1]

society:
  homes: [east lane, west lane, mill]
  generations: [old, grown, young]
  trades: {farmer: 5, miller: 1, fisher: 2, trader: 2, woodcutter: 1}
  family: [3, 9]
  married: 0.75
  acquaintances: [3, 5]
